package layout

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/publish"
)

// Cover is a picture of the title over a hand of cards, 1890 by 1500 pixels at 300 dpi. The problems
// do not repeat the document's.
func (d *Document) Cover() (*View, []cards.Problem) {
	return d.picture(publish.Cover(d.presented()))
}

// Overview is a picture of the whole game, 3000 by 2000 pixels at 300 dpi: the distinct fronts of each
// set after its first back, and the cover of the rules unless they are nil. Of a very large game it
// shows an even sample. The problems do not repeat the document's.
func (d *Document) Overview(rules *Rules) (*View, []cards.Problem) {
	var sets []publish.Set
	for _, set := range d.sets {
		shown, pieces := publish.Set{Name: set.Name()}, selection{}.pieces(set)
		places := map[*frame.Face]int{}
		for _, piece := range pieces {
			if piece.Front == nil || piece.Front.Trim().Empty() {
				continue // the document has an error about it
			}
			if shown.Count++; shown.Count == 1 && piece.Back != nil && !alike(piece.Front, piece.Back) {
				shown.Piles = append(shown.Piles, publish.Pile{Face: piece.Back.Upright(), Copies: len(pieces)})
			}
			if _, known := places[piece.Front]; !known {
				places[piece.Front], shown.Piles = len(shown.Piles), append(shown.Piles, publish.Pile{Face: piece.Front.Upright()})
			}
			shown.Piles[places[piece.Front]].Copies++
		}
		if shown.Count > 0 {
			sets = append(sets, shown)
		}
	}
	if len(sets) == 0 {
		if _, explained := firstError(d.problems); !explained {
			return d.pageViews([]frame.Page{{}})[0], []cards.Problem{d.nothingToPrint(nil)}
		}
	}
	if rules != nil && len(rules.pages) > 0 {
		// At its true size the booklet would take the room of six cards.
		const height = 88.0
		page := rules.pages[0]
		scale := height / page.Size.Y
		cover := &frame.Face{
			Size: frame.Vec{X: page.Size.X * scale, Y: height}, Cut: frame.Rectangle,
			Content: &frame.Group{Transform: frame.Scale(scale, scale), Items: []frame.Item{page.Content}},
		}
		sets = append(sets, publish.Set{Name: d.edition.Word("guide-booklet"), Piles: []publish.Pile{{Face: cover, Copies: 2}}})
	}
	return d.picture(publish.Overview(d.presented(), sets))
}

func alike(a, b *frame.Face) bool {
	var prints frame.Fingerprinter
	return prints.Face(a) == prints.Face(b)
}

func (d *Document) presented() publish.Source {
	sans, _ := library().Family("noto-sans") // it is bundled
	return publish.Source{Edition: d.edition, Composer: d.engine.NewComposer(), Sans: sans, Fronts: d.handFronts(), UsesIcons: d.usesIcons()}
}

// handFronts lists the fronts of the printed cards that a player might hold, or failing those of every piece.
func (d *Document) handFronts() []*frame.Face {
	const shortestCard = 40.0 // mm across; anything smaller is a counter
	var held, all []*frame.Face
	for _, set := range d.sets {
		piece := set.Piece()
		for _, card := range set.cards {
			face := card.front.face
			if face == nil || card.Copies() == 0 {
				continue
			}
			all = append(all, face)
			if !piece.Poster && !piece.Standee && min(face.Size.X, face.Size.Y) >= shortestCard && face.Cut != frame.Circle {
				held = append(held, face)
			}
		}
	}
	if len(held) == 0 {
		return all
	}
	return held
}

func (d *Document) picture(page frame.Page, found []finding.Finding) (*View, []cards.Problem) {
	return d.pageViews([]frame.Page{page})[0], d.untold(found)
}
