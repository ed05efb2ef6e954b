package booklet

import (
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestAPictureInASentenceStaysInItsLine(t *testing.T) {
	page := pagesOf(t, game, "Pay ![a coin](tall.png) now.")[1]
	pay, now := find(t, page, "Pay"), find(t, page, " now")
	if pay.Y != now.Y || now.X <= pay.X {
		t.Errorf("the sentence starts at %v and ends at %v", pay, now)
	}
}

func TestAPictureAloneInACellIsLargerThanALine(t *testing.T) {
	rowHeight := func(cell string) float64 {
		page := pagesOf(t, game, "|a|b|\n|-|-|\n|"+cell+"|First|\n|c|Second|")[1]
		return find(t, page, "Second").Y - find(t, page, "First").Y
	}
	if got := rowHeight("![](tall.png)"); math.Abs(got-cellPicture-2*rowPadding) > slack {
		t.Errorf("the picture's row is %.1f mm high", got)
	}
	if got, want := rowHeight("<img src=tall.png width=16>"), rowHeight("2"); got != want {
		t.Errorf("a symbol makes its row %.1f mm high, and not %.1f", got, want)
	}
	if got, want := rowHeight("2 ![](tall.png)"), rowHeight("2"); got != want {
		t.Errorf("a picture beside a number makes its row %.1f mm high, and not %.1f", got, want)
	}
}

func TestATaskHasABoxForItsBulletAndOneAfterItsNumber(t *testing.T) {
	start := func(markdown string) float64 { return find(t, pagesOf(t, game, markdown)[1], "Deal").X }
	if start("- [x] Deal") != start("- Deal") {
		t.Error("a box does not take the place of the bullet")
	}
	if start("1. [ ] Deal") <= start("1. Deal") {
		t.Error("a numbered task has no room for its box")
	}
}

func TestADiagramKeepsItsColumns(t *testing.T) {
	for _, head := range []string{"", "language: he\n"} {
		page := pagesOf(t, head+game, "```\nmmmm  1\ni.  | 7 3\n```")[1]
		one, seven, three := find(t, page, "1"), find(t, page, "7"), find(t, page, "3")
		if math.Abs(one.X-seven.X) > slack || three.X <= seven.X {
			t.Errorf("%s1 is at %v, 7 at %v and 3 at %v", head, one, seven, three)
		}
	}
	_, problems := Typeset(sourceOf(t, game, "```\n"+strings.Repeat("| a ", 50)+"\n|\n```"))
	if len(problems) != 1 || problems[0].Code != "markdown-slip" {
		t.Errorf("a diagram wider than the page gives %v", problems)
	}
}

func TestAFigureIsNoHigherThanItAsks(t *testing.T) {
	below := func(pixels string) float64 {
		return find(t, pagesOf(t, game, "<img src=tall.png height="+pixels+">\n\nAfter")[1], "After").Y
	}
	if got := below("300px") - below("200"); math.Abs(got-13) > slack {
		t.Errorf("100 pixels more make it %.1f mm higher", got)
	}
}

func TestALopsidedBackIsMirroredThoughItHasTheFrontsTemplate(t *testing.T) {
	const deck = `title: Game
rules: rules.md
sets: {all: {size: 60x60mm, cut: M0 0H40V50H100V100H0Z, front: same, back: same, cards: {one: {name: One}}}}
templates: {same: {background: red}}
`
	for side, wantLeft := range map[string]bool{"card": true, "back": false} {
		var outlines [][]frame.Vec
		var visit func(frame.Item)
		visit = func(item frame.Item) {
			if group, ok := item.(*frame.Group); ok && group != nil && outlines == nil {
				if contours := group.Clip.Flatten(0.01); len(contours) == 1 && len(contours[0]) >= 6 {
					outlines = contours
				}
				for _, child := range group.Items {
					visit(child)
				}
			}
		}
		visit(pagesOf(t, deck, "![]("+side+":all/one)")[1].Content)
		left, right := frame.Encloses(outlines, frame.Vec{X: 10, Y: 10}), frame.Encloses(outlines, frame.Vec{X: 50, Y: 10})
		if left != wantLeft || right == wantLeft {
			t.Errorf("%s: the outline is %v", side, outlines)
		}
	}
}
