package booklet

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/iconcredit"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// credits sets the deck's own credits, and those owed for what the cover and the strips show.
func (b *book) credits(cover *frame.Group, strips []*strip) []*strip {
	used := usage{families: map[string]bool{}, seen: map[*frame.Group]bool{}, icons: b.CardsUseIcons}
	used.note(cover, b.footer(2))
	// The credits have fonts of their own, so a first setting of them is surveyed too.
	for _, s := range slices.Concat(strips, b.creditLines("Noto", true)) {
		used.note(s.items...)
	}
	return b.creditLines(strings.Join(slices.Sorted(maps.Keys(used.families)), ", "), used.icons)
}

func (b *book) creditLines(families string, icons bool) []*strip {
	c, small := b.textColumn(), b.body.scaled(0.8).colored(b.muted)
	strips := spaced(b.lines(b.phrase(b.Edition.Word("credits"), b.display.scaled(1.1)), c, centered), paragraphGap*3)
	join(strips, firm)
	for _, credit := range b.Rules.Credits {
		strips = append(strips, spaced(b.lines(b.passage(credit, b.body.scaled(0.88)), c, centered), paragraphGap/2)...)
	}
	owed := []string{b.Edition.Word("made-with")}
	if families != "" {
		owed = slices.Insert(owed, 0, b.Edition.Word("font-credit", "fonts", families))
	}
	if icons {
		owed = slices.Insert(owed, 0, b.Edition.Word("icon-credit"))
	}
	lines := b.lines(b.phrase(strings.Join(owed, "\n"), small), c, centered)
	if icons {
		lines = []*strip{b.withIconAuthors(owed, small, heightOf(lines))}
	}
	strips = append(strips, spaced(lines, paragraphGap/2)...)
	if len(strips) > 0 {
		join(strips[:len(strips)-1], preferred)
	}
	return strips
}

// withIconAuthors sets the owed credits closely, and under the first, which is the icons', their
// licence and authors. It aims for a height, so that naming them costs the booklet no page.
func (b *book) withIconAuthors(owed []string, f font, height float64) *strip {
	const (
		namesSize = 5 * frame.Point
		// overhang is how far the credits, which end their page, may reach towards its footer.
		overhang = 3.6
	)
	f.size, f.leading = f.size*0.85, f.leading*0.66
	names := font{f.Style, namesSize, namesSize * 1.15}
	c, s := b.textColumn(), &strip{}
	s.add(0, slices.Concat(
		b.lines(b.phrase(owed[0], f), c, centered),
		b.lines(b.phrase(iconcredit.Licence+" · "+iconcredit.Authors(), names), c, centered),
		b.lines(b.phrase(strings.Join(owed[1:], "\n"), f), c, centered),
	)...)
	s.height = max(height, s.height-overhang)
	return s
}

// closingLeaf is a back cover with no content of its own: the title, and the credits at its foot.
func (b *book) closingLeaf(credits []*strip) leaf {
	c, height := b.textColumn(), b.textHeight()
	emblem := &strip{}
	if title := b.phrase(b.title(), b.display.scaled(1.9)).shrunk(c.width, height/8, 0.5); title.minWidth() <= c.width && title.height(c.width) <= height/8 {
		emblem.add(height*0.36-title.height(c.width), b.lines(title, c, centered)...)
	}
	emblem.items = append(emblem.items, b.flourish(c.middle(c.width*0.45), height*0.36+4, b.accent, frame.White)...)
	var l leaf
	for _, s := range append([]*strip{emblem}, credits...) {
		l.place(s)
	}
	if len(credits) > 0 {
		l.sink(credits[0], height)
	}
	return l
}

// A usage is what some frames owe credit for.
type usage struct {
	families map[string]bool
	icons    bool
	seen     map[*frame.Group]bool
	last     frame.Font
}

// wordStart finds where the words of a font's name, such as NotoSansTC, meet.
var wordStart = regexp.MustCompile(`([a-z])([A-Z0-9])`)

func (u *usage) note(items ...frame.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			if !u.seen[item] {
				u.seen[item] = true
				u.note(item.Items...)
			}
		case *frame.Stamp:
			u.icons = true
		case *frame.Text:
			// A deck's own fonts have licences of their own, for the deck's credits to name.
			if item.Font != u.last && text.IsBundled(item.Font) {
				family, _, _ := strings.Cut(item.Font.Name(), "-")
				u.families[wordStart.ReplaceAllString(family, "$1 $2")], u.last = true, item.Font
			}
		}
	}
}
