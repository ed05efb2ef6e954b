// Package proof sets a translation beside its original, as pages for a proofreader.
//
// Every page has four columns: keys to quote, the original, the translation, and room for notes.
package proof

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/iconcredit"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// SmallestPage is the least size, in millimetres, that has room for the columns.
var SmallestPage = frame.Vec{X: 140, Y: 140}

// A Side is one of the two languages.
type Side struct {
	Edition  *cards.Edition
	Composer *template.Composer
}

// A Source is what a proof is made from.
type Source struct {
	Original, Translated Side
	Library              *text.Library
	Page                 frame.Vec
	Sets                 []Set
	// Passages holds the texts to show. Those of a card that is not in Sets go with the shared ones.
	Passages []cards.Passage
}

// A Set is some cards under a heading.
type Set struct {
	Name  string
	Cards []Card
}

// A Card is a card's faces in both languages, and what is wrong with the translated ones.
type Card struct {
	Name, Ref string
	// Faces holds pairs of an original and a translation. Either may be nil.
	Faces  [][2]*frame.Face
	Faults []string
}

type proof struct {
	Source
	columns
	accent frame.Color
	// labels is for the proof's own words, and names for headings that the deck gives.
	labels, names, source, target voice
	strips                        []strip
}

// Typeset returns the pages of a proof.
func Typeset(source Source) []frame.Page {
	p := newProof(source)
	shown, byCard := map[string]bool{}, map[string][]cards.Passage{}
	for _, set := range p.Sets {
		for _, card := range set.Cards {
			shown[card.Ref] = true
		}
	}
	var shared, rules []cards.Passage
	for _, passage := range p.Passages {
		switch group, _, _ := strings.Cut(passage.Key, "/"); {
		case shown[passage.Card]:
			byCard[passage.Card] = append(byCard[passage.Card], passage)
		case passage.Card == "" && slices.Contains([]string{"rules", "setup", "credits", "translator-credits"}, group):
			rules = append(rules, passage)
		default:
			shared = append(shared, passage)
		}
	}
	p.opening()
	p.section("Title, labels and shared texts", shared)
	for _, set := range p.Sets {
		p.heading(set.Name)
		for _, card := range set.Cards {
			p.card(card, byCard[card.Ref])
		}
	}
	p.section("Rules", rules)
	p.add(space(6))
	p.add(p.labels.in(muted).words(p.Original.Edition.Word("icon-credit")+" "+iconcredit.Licence+" · "+iconcredit.Authors(), p.whole, 5*frame.Point)...)
	return p.paginate()
}

func newProof(source Source) *proof {
	p := &proof{Source: source, columns: newColumns(source.Page)}
	theme := source.Original.Composer.Theme
	accent, _ := theme.Named("accent")
	p.accent = accent.Darkened(0.35)
	sans, _ := source.Library.Family("noto-sans")
	p.labels = voice{typeset.NewSetter(source.Library, "en"), typeset.Style{Family: sans, Color: ink}}
	p.names = voice{source.Original.Composer.Setter, typeset.Style{Family: theme.Family("display"), Color: p.accent, Bold: true}}
	body := func(side Side) voice {
		return voice{side.Composer.Setter, typeset.Style{Family: side.Composer.Theme.Family("body"), Color: ink}}
	}
	p.source, p.target = body(source.Original), body(source.Translated)
	return p
}

func (p *proof) add(strips ...strip) { p.strips = append(p.strips, strips...) }

// release lets a page end after the latest strip.
func (p *proof) release() { p.strips[len(p.strips)-1].holdsNext = false }

func isMissing(passage cards.Passage) bool { return passage.Translation.Text() == "" }

// opening names the game, counts what needs attention and says how to use the proof.
func (p *proof) opening() {
	var missing, stale, faulty int
	for _, passage := range p.Passages {
		if passage.Stale {
			stale++
		} else if isMissing(passage) {
			missing++
		}
	}
	for _, set := range p.Sets {
		for _, card := range set.Cards {
			faulty += min(1, len(card.Faults))
		}
	}
	p.add(p.labels.bold().in(muted).words("Translation proof", p.whole, 9*frame.Point)...)
	p.add(p.names.words(p.Original.Edition.Title(), p.whole, 24*frame.Point)...)
	title := voice{p.target.setter, typeset.Style{Family: p.Translated.Composer.Theme.Family("display"), Color: ink}}
	p.add(title.words(p.Translated.Edition.Title(), p.whole, 17*frame.Point)...)
	p.add(space(5))
	counts := space(15)
	for i, count := range []struct {
		n     int
		label string
		color frame.Color
	}{{len(p.Passages), "Texts", p.accent}, {missing, "Not translated", missingColor}, {stale, "Out of date", staleColor}, {faulty, "Cards with faults", faultColor}} {
		c := column{margin + float64(i)*p.whole.width/4, p.whole.width / 4}
		if count.n == 0 {
			count.color = muted
		}
		v := p.labels.in(count.color)
		counts.items = append(counts.items, stack(0, append(v.bold().words(fmt.Sprint(count.n), c, 16*frame.Point), v.words(count.label, c, 8*frame.Point)...))...)
	}
	p.add(counts)
	p.add(p.labels.in(muted).words("To report a change, quote the text's key and its line in the translation file, or write in the last column. "+
		"Where a text is not translated or out of date, the game prints the original. A dashed pink frame marks a fault on a card, such as text that does not fit. "+
		"A word that starts with $ is filled in on each card.", p.whole, 8*frame.Point)...)
	p.add(space(7))
	p.add(p.columnHeads()...)
	p.release()
}

func (p *proof) heading(title string) {
	top := space(5)
	top.bookmark = &frame.Bookmark{Title: title}
	p.add(top)
	p.add(p.names.words(title, p.whole, 14*frame.Point)...)
	p.add(space(1.5))
}

func (p *proof) section(title string, passages []cards.Passage) {
	if len(passages) > 0 {
		p.heading(title)
	}
	for _, passage := range passages {
		p.row(passage)
		if !passage.Heading {
			p.release()
		}
	}
}

// card adds a card's faces and then its texts, which stay on one page if they can.
func (p *proof) card(card Card, passages []cards.Passage) {
	top := line(p.whole, p.accent, 0.2)
	top.height, top.bookmark = 3, &frame.Bookmark{Title: card.Name, Level: 1}
	p.add(top)
	for i, pair := range card.Faces {
		s := space(0)
		if i == 0 {
			name := append(p.names.words(card.Name, p.key, 9.5*frame.Point), p.keyLines(card.Ref)...)
			s.items = stack(0, name)
			for _, line := range name {
				s.height += line.height
			}
		}
		for side, c := range []column{p.original, p.translation} {
			if pair[side] != nil {
				item, height := p.face(pair[side], c)
				s.items, s.height = append(s.items, item), max(s.height, height)
			}
		}
		const ruling = 8
		for y := float64(ruling); y <= s.height; y += ruling {
			s.items = append(s.items, stack(y, []strip{line(p.notes, rule, hairline)})...)
		}
		p.add(s, space(3))
	}
	for _, fault := range card.Faults {
		p.add(p.labels.in(faultColor).words(fault, column{p.translation.x, p.Page.X - margin - p.translation.x}, 7*frame.Point)...)
		p.add(space(1.5))
	}
	for _, passage := range passages {
		passage.Key = strings.TrimPrefix(passage.Key, card.Ref+"/") // the ref stands above
		p.row(passage)
	}
	p.add(space(1.5))
	p.release()
}

// face draws a card as it is cut out, at its real size or as near as the column allows.
func (p *proof) face(face *frame.Face, c column) (_ frame.Item, height float64) {
	const corner = 3.5
	face = face.Upright()
	scale := min(1, c.width/face.Size.X, (p.Page.Y-topMargin-footRoom)*0.6/face.Size.Y)
	edge := face.Cut.Path(face.Trim(), 0, corner)
	return &frame.Group{Transform: frame.Scale(scale, scale).Then(frame.Translate(c.x, 0)), Items: []frame.Item{
		&frame.Group{Clip: edge, Items: []frame.Item{face.Content}}, frame.Stroked(edge, muted, hairline/scale),
	}}, face.Size.Y * scale
}

func (p *proof) keyLines(key string) []strip { return p.labels.in(muted).words(key, p.key, smallSize) }

// row adds a passage. Its cells share their lines, so that a long one can go on to the next page.
func (p *proof) row(passage cards.Passage) {
	size, source, target := bodySize, p.source, p.target
	top := line(p.whole, rule, hairline)
	top.height = cellPadding
	if passage.Heading {
		size, source, target = size*1.15, source.bold().in(p.accent), target.bold().in(p.accent)
		top.height, top.bookmark = 4, &frame.Bookmark{Title: passage.Original.Text(), Level: 1}
	}
	leading := size * 1.08 * max(source.setter.LineHeight, target.setter.LineHeight)
	label := func(v voice, words string, c column) []strip {
		return v.lines([]cards.Run{{Text: words}}, c, smallSize, leading)
	}
	key := []cards.Run{{Text: passage.Key, Bold: true}}
	if at := passage.Translation.Position(); strings.EqualFold(filepath.Ext(at.File), ".po") {
		key = append(key, cards.Run{Text: fmt.Sprintf(" line\u00a0%d", at.Line)})
	}
	keys := p.labels.in(muted).lines(key, p.key, smallSize, leading)
	var translation []strip
	var mark frame.Color
	if passage.Stale {
		mark, translation = staleColor, label(p.labels.bold().in(staleColor), "Out of date, so not printed", p.translation)
	} else if isMissing(passage) {
		mark, translation = missingColor, label(p.labels.bold().in(missingColor), "Not translated", p.translation)
	}
	translation = append(translation, target.lines(passage.Translation.Runs(), p.translation, size, leading)...)
	cells := [][]strip{keys, source.lines(passage.Original.Runs(), p.original, size, leading), translation}
	strips := []strip{top}
	for i := range max(len(cells[0]), len(cells[1]), len(cells[2])) {
		s := space(leading)
		for _, cell := range cells {
			if i < len(cell) {
				s.items = append(s.items, cell[i].items...)
			}
		}
		strips = append(strips, s)
	}
	strips = append(strips, space(cellPadding))
	for i := 0; mark.A > 0 && i < len(strips); i++ {
		// The wash reaches a little into the next strip, so that no seam shows.
		wash := frame.Rect{X: p.translation.x - gutter/2, W: p.translation.width + gutter, H: strips[i].height + 0.1}
		bar := wash
		bar.W = 0.6
		strips[i].items = slices.Insert(strips[i].items, 0, frame.Filled(wash.Path(), frame.Tint(mark, 0.09)), frame.Filled(bar.Path(), mark))
	}
	p.add(strips...)
}
