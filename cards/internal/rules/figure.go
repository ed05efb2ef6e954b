package rules

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// pictureSyntax matches ![label](target "title"). Unlike Markdown it allows spaces in the target,
// as people's file names have them.
var pictureSyntax = regexp.MustCompile(`!\[((?:[^\[\]\\]|\\.)*)\]\(\s*<?((?:[^()"<>]|\([^()]*\))*?)>?(?:\s+"([^"]*)")?\s*\)`)

// mostPictures bounds one group of a figure, far beyond what a page can show.
const mostPictures = 200

func isFigureRow(line string) bool {
	return strings.HasPrefix(line, "![") && strings.TrimSpace(pictureSyntax.ReplaceAllString(line, "")) == ""
}

// figure returns a figure with a row for each line of pictures.
func (e *edition) figure(lines []*source.Node) *source.Node {
	var rows []*source.Node
	for _, line := range lines {
		var groups []*source.Node
		for _, match := range pictureSyntax.FindAllStringSubmatch(line.Text, -1) {
			label, target, title := match[1], match[2], match[3]
			var width *source.Node
			if mm, err := measure.Length(title); err == nil && mm > 0 {
				width = source.NewScalar(title, line.Pos)
			} else if title != "" {
				label = strings.TrimSpace(label + "\n" + title)
			}
			groups = append(groups, object(line.Pos, "label", e.inline(source.NewScalar(label, line.Pos)),
				"width", width, "pictures", list(e.pictures(target, line.Pos))))
		}
		rows = append(rows, list(groups))
	}
	return block("figure", lines[0].Pos, "rows", list(rows))
}

// pictures returns what a target shows: "card:" or "back:" and a list of cards, or an image file.
func (e *edition) pictures(target string, pos source.Pos) []*source.Node {
	side, refs, _ := strings.Cut(target, ":")
	if side != "card" && side != "back" {
		if path, err := url.PathUnescape(target); err == nil {
			target = path
		}
		return []*source.Node{object(pos, "image", source.NewScalar(target, pos))}
	}
	var pictures []*source.Node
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
		for _, card := range cards {
			if side == "back" && card.Back == nil {
				e.report.Errorf(pos, "bad-figure", "%s has no back to show", card.Ref())
			}
			pictures = append(pictures, e.face(card, side == "back", pos)...)
		}
	}
	return pictures
}

// cardsAt returns the cards of "set", the card "set/id", or those that "set/id/field" refers to.
func (e *edition) cardsAt(ref string, pos source.Pos) []*deck.Card {
	parts := strings.SplitN(ref, "/", 3)
	set := e.set(parts[0], pos)
	if set == nil {
		return nil
	} else if len(parts) == 1 {
		return set.Cards
	}
	if set.CheckReference(parts[1], pos, e.report) != nil {
		return nil
	}
	card := set.Card(parts[1])
	if len(parts) == 2 {
		return []*deck.Card{card}
	}
	field := set.Field(parts[2])
	if field == nil || field.Target == nil {
		e.report.Errorf(pos, "unknown-field", "%s has no field %q that refers to cards", set.ID, parts[2]).Suggest(parts[2], set.FieldNames())
		return nil
	}
	var cards []*deck.Card
	for _, id := range field.IDs(card.Fields.Get(field.Name)) {
		if target := field.Target.Card(strings.TrimSpace(id.Text)); target != nil && target.Copies > 0 {
			cards = append(cards, target)
		}
	}
	return cards
}

func (e *edition) set(id string, pos source.Pos) *deck.Set {
	set := e.deck.Set(id)
	if set == nil {
		e.report.Errorf(pos, "unknown-reference", "there is no set %q", id).Suggest(id, e.deck.SetIDs())
	}
	return set
}

// face returns the picture of one side of a card, or none. The card reports its own problems.
func (e *edition) face(card *deck.Card, back bool, pos source.Pos) []*source.Node {
	template := card.Front
	if back {
		template = card.Back
	}
	boxes, _ := e.binder.Face(card, template)
	if boxes == nil {
		return nil
	}
	return []*source.Node{object(pos, "face", boxes, "size", word(card.Set.Size.String()), "card", word(card.Ref()))}
}
