package booklet

import (
	"cmp"
	"slices"

	"github.com/pnpress/pnpress/cards"
)

// wellFilled is the share of a page that must be used for a preferred bond to hold.
const wellFilled = 0.72

// A leaf is a page whose strips are chosen but not yet drawn.
type leaf struct {
	strips []*strip
	// tops holds the y of each strip, from the top of the text.
	tops     []float64
	numbered bool
}

// place puts a strip below the others, and returns the height that the leaf then needs.
func (l *leaf) place(s *strip) float64 {
	top := float64(len(s.panels)) * panelPadding
	if n := len(l.strips); n > 0 {
		above := l.strips[n-1]
		edges := len(above.panels) + len(s.panels) - 2*sharedPanels(above, s)
		top = l.tops[n-1] + above.height + s.before + float64(edges)*panelPadding
	}
	l.strips, l.tops = append(l.strips, s), append(l.tops, top)
	return l.bottom()
}

func (l *leaf) bottom() float64 {
	last := len(l.strips) - 1
	return l.tops[last] + l.strips[last].height + float64(len(l.strips[last].panels))*panelPadding
}

// sink moves a strip and those after it to the foot of the leaf, if it is on this leaf.
func (l *leaf) sink(first *strip, height float64) {
	if from := slices.Index(l.strips, first); from >= 0 {
		spare := max(0, height-l.bottom())
		for i := from; i < len(l.tops); i++ {
			l.tops[i] += spare
		}
	}
}

func sharedPanels(a, b *strip) int {
	n := 0
	for n < len(a.panels) && n < len(b.panels) && a.panels[n] == b.panels[n] {
		n++
	}
	return n
}

// paginate deals strips onto leaves. It never looks further ahead than one page.
func (b *book) paginate(strips []*strip) []leaf {
	var leaves []leaf
	for len(strips) > 0 {
		var l leaf
		if header := strips[0].header; header != nil {
			l.place(header)
		}
		repeated := len(l.strips)
		taken := b.fill(&l, strips)
		l.strips, l.tops = l.strips[:repeated+taken], l.tops[:repeated+taken]
		leaves, strips = append(leaves, l), strips[taken:]
	}
	return leaves
}

// fill places strips until one does not fit, and returns how many should stay: at least one.
func (b *book) fill(l *leaf, strips []*strip) int {
	// For each strength of bond, the most strips that fit and end with it, and their height.
	var count [firm + 1]int
	var height [firm + 1]float64
	for i, s := range strips {
		if i > 0 && s.startsPage {
			return i
		}
		bottom := l.place(s)
		if bottom <= b.textHeight()+slack {
			count[s.bond], height[s.bond] = i+1, bottom
			continue
		}
		switch {
		case height[loose] >= wellFilled*b.textHeight():
			return count[loose]
		case count[loose] > 0 || count[preferred] > 0:
			return max(count[loose], count[preferred])
		case i == 0 || s.header == strips[i-1]:
			b.fault(s.origin, cmp.Or(s.code, "text-overflow"), "shorten it or divide it, or use a larger --paper",
				"this %s is %s too tall for a page", cmp.Or(s.noun, "text"), millimetres(bottom-b.textHeight()))
			return i + 1
		case s.code != "":
			b.fault(s.origin, s.code, "shorten it, or put some text between it and the heading",
				"this %s is %s too tall to share a page with its heading", s.noun, millimetres(bottom-b.textHeight()))
		default:
			b.report(cards.Problem{
				Severity: cards.Warning, Code: "stranded-heading", Position: strips[i-1].origin,
				Message: "this heading ends a page, since more than a page of headings comes with no text between",
				Hint:    "write some text under the headings",
			})
		}
		return i
	}
	return len(strips)
}
