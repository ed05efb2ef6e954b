package rules

import (
	"fmt"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostPictures bounds one group of a figure, far beyond what a page can show.
const mostPictures = 200

// widestImage and widestRow, in millimetres, bound the widths that <img> tags get as they ask.
// Beyond them, the pictures are fitted to the page.
const widestImage, widestRow = 60, 90

// figure returns a figure with a row for each line of pictures, or nothing if conditions hide them all.
func (e *edition) figure(lines []*source.Node) []bound.Block {
	var figure bound.Figure
	for _, line := range lines {
		var groups []bound.Group
		row := e.picturesIn(e.chosen(line, e.togglesAround(line.Text)))
		for _, p := range row {
			label, title := p.label, p.title
			if p.isTag {
				label = "" // alt is no caption
				if mm := float64(p.pixels) * pixel; p.wide && mm <= widestImage && mm*float64(len(row)) <= widestRow {
					title = fmt.Sprintf("%.1fmm", mm)
				}
			}
			group := bound.Group{At: at(line.Pos)}
			if !p.wide {
				group.MaxHeight = float64(max(0, p.pixels)) * pixel
			}
			if mm, err := measure.Length(title); err == nil && mm > 0 {
				group.Width, group.WrittenWidth = mm, format.Written(source.NewScalar(title, line.Pos))
			} else if title != "" {
				label = strings.TrimSpace(label + "\n" + title)
			}
			group.Label, group.Pictures = e.inlineAs("caption", source.NewScalar(label, line.Pos)), e.pictures(p, line.Pos)
			groups = append(groups, group)
		}
		if len(groups) > 0 {
			figure.Rows = append(figure.Rows, groups)
		}
	}
	if len(figure.Rows) == 0 {
		return nil
	}
	return []bound.Block{block(lines[0].Pos, figure)}
}

// pictures returns what a target shows: "card:", "back:" or "list:" and a list of cards, or an image file.
func (e *edition) pictures(p picture, pos source.Pos) []bound.Picture {
	if !p.showsCards() {
		return []bound.Picture{{Image: format.Written(p.file(pos))}}
	}
	side, refs, _ := strings.Cut(e.chosen(source.NewScalar(p.target, pos), togglesIn(p.target)), ":")
	if side == "list" {
		refs = strings.Join(source.Names(e.listed(refs, pos), (*deck.Card).Ref), ",")
		if refs == "" {
			return nil
		}
	}
	var pictures []bound.Picture
	for ref := range strings.SplitSeq(refs, ",") {
		cards := e.cardsAt(strings.TrimSpace(ref), pos)
		if side == "back" && !strings.Contains(ref, "/") {
			cards = cards[:min(len(cards), 1)]
		}
		if len(pictures)+len(cards) > mostPictures {
			e.report.Errorf(pos, "figure-overflow", "this figure shows more than %d cards", mostPictures).
				WithHint("name a few, or list the set with {{cards: SET}}")
			return nil
		}
		if !e.show(len(cards), pos) {
			return nil
		}
		for _, card := range cards {
			if side == "back" && card.Back == nil {
				e.report.Errorf(pos, "bad-figure", "%s has no back to show", card.Ref())
			}
			pictures = append(pictures, e.face(card, side == "back")...)
		}
	}
	return pictures
}

// cardsAt returns the cards of "set", the card "set/id", or those that "set/id/field" refers to.
func (e *edition) cardsAt(ref string, pos source.Pos) []*deck.Card {
	parts := strings.SplitN(ref, "/", 3)
	if len(parts) == 1 {
		if set := e.set(ref, pos); set != nil {
			return set.Cards
		}
		return nil
	}
	card := e.card(parts[0], parts[1], pos)
	if card == nil {
		return nil
	} else if len(parts) == 2 {
		return []*deck.Card{card}
	}
	set := card.Set
	field := set.Field(parts[2])
	if field == nil || field.Target == nil {
		e.report.Errorf(pos, "unknown-field", "%s has no field %q that refers to cards", set.ID, parts[2]).Suggest(parts[2], set.FieldNames())
		return nil
	}
	return card.Listed(field)
}

func (e *edition) set(id string, pos source.Pos) *deck.Set {
	set := e.deck.Set(id)
	if set == nil {
		e.report.Errorf(pos, "unknown-reference", "there is no set %q", id).Suggest(id, e.deck.SetIDs())
	}
	return set
}

// face returns the picture of one side of a card, or none. The card reports its own problems.
func (e *edition) face(card *deck.Card, back bool) []bound.Picture {
	template := card.Front
	if back {
		template = card.Back
	}
	boxes, _ := e.binder.Face(card, template)
	if boxes == nil {
		return nil
	}
	return []bound.Picture{{Face: boxes, Set: card.Set.ID, Card: card.ID, Back: back}}
}
