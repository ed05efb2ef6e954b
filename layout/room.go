package layout

import (
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// measuredCards is on how many cards of a set each box of a template is measured. Further cards are
// given the least room of those, so that a huge deck takes no longer.
const measuredCards = 40

// ample is how many times its own length a text may grow before its room is not worth telling. A name
// that could fill a whole card would otherwise seem to be meant to.
const ample = 20

// proseSample has the usual mix of wide and narrow letters, in words that are short enough for any box.
const proseSample = "When the old bell rings, draw a card and move one room. "

// wideSamples holds a square character for each script that is written in them.
var wideSamples = map[string]string{"Hans": "文", "Hant": "文", "Hani": "文", "Jpan": "文", "Kore": "한글 "}

// Rooms measures how long the texts on an edition's cards may become in another language, which is a
// BCP 47 tag. The result is for [cards.Deck.WithRooms]. A text that fills several boxes has the
// least room of them, and one with no limit is left out.
func Rooms(ed *cards.Edition, into string) map[cards.Position]cards.Room {
	engine, _ := template.New(ed, library(), template.Options{}) // a build reports the theme's problems
	m := roomMeter{composer: engine.NewComposer(), sample: proseSample, rooms: map[cards.Position]cards.Room{}, leads: map[cards.Position]bool{}}
	script, _ := language.Make(into).Script()
	if sample, ok := wideSamples[script.String()]; ok {
		m.sample, m.wide = sample, true
	}
	for _, set := range ed.Sets() {
		piece := template.PieceOf(set)
		pieces := [2]template.Piece{piece, piece.Back()}
		m.boxes = map[bound.Written]*measuredBox{}
		done := map[*bound.Box]bool{nil: true}
		for _, card := range set.Cards() {
			front, _ := card.BoundFront()
			back, _ := card.BoundBack()
			for side, root := range []*bound.Box{front, back} {
				if !done[root] {
					done[root], m.piece = root.Shared, pieces[side]
					m.visit(root, root)
				}
			}
		}
	}
	return m.rooms
}

type roomMeter struct {
	composer *template.Composer
	sample   string
	wide     bool
	rooms    map[cards.Position]cards.Room
	// leads marks the texts that are most of some box. That box then counts, and not a sentence that
	// only mentions them.
	leads map[cards.Position]bool
	// piece and boxes belong to the set in hand.
	piece template.Piece
	boxes map[bound.Written]*measuredBox
}

// A measuredBox is a box of a template: how often it was measured, and the least that it held.
type measuredBox struct {
	times int
	least cards.Room
}

func (m *roomMeter) visit(root, b *bound.Box) {
	for _, child := range b.Children {
		m.visit(root, child)
	}
	spans := cards.ValueOf(b.Content).Runs()
	if b.Kind != bound.Text || len(spans) == 0 {
		return
	}
	whole := m.measure(root, b)
	if whole.Letters == 0 {
		return
	}
	lengths, total := map[cards.Position]int{}, 0
	for _, span := range spans {
		length := utf8.RuneCountInString(span.Text)
		if span.Icon != "" {
			length = 2
		}
		lengths[span.Position] += length
		total += length
	}
	if whole.Letters > ample*total {
		return
	}
	for at, length := range lengths {
		// Texts that share a box share its room, each by its length.
		room := whole
		room.Letters = roundDown(max(1, whole.Letters*length/max(1, total)))
		room.Lines = max(1, (whole.Lines*length+total-1)/max(1, total))
		leads := 2*length > total
		if known, ok := m.rooms[at]; !ok || leads && !m.leads[at] || leads == m.leads[at] && room.Letters < known.Letters {
			m.rooms[at], m.leads[at] = room, leads
		}
	}
}

func (m *roomMeter) measure(root, b *bound.Box) cards.Room {
	known := m.boxes[b.At]
	if known == nil {
		known = &measuredBox{}
		m.boxes[b.At] = known
	}
	if known.times++; known.times > measuredCards {
		return known.least
	}
	room := cards.Room{Wide: m.wide}
	room.Letters, room.Lines = m.composer.Room(root, b, m.piece, []rune(m.sample))
	if room.Letters > 0 && (known.least.Letters == 0 || room.Letters < known.least.Letters) {
		known.least = room
	}
	return room
}

// roundDown keeps a count from looking more exact than it is.
func roundDown(n int) int {
	switch {
	case n >= 100:
		return n - n%10
	case n >= 30:
		return n - n%5
	}
	return n
}
