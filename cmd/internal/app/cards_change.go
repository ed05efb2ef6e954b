package app

// This file changes, adds, copies and removes cards.

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards"
)

type cardChange struct {
	cardPlace
	// Action is "set", "copy", "remove", "restore" or "add". The Value of "add" is the new card's name.
	Action string `json:"action"`
	Field  string `json:"field"`
	// Value and Was, which the user saw, have a line for each item of a list.
	Value string `json:"value"`
	Was   string `json:"was"`
	Group string `json:"group"`
}

// changeCard answers with the place of the card that was changed or made.
func changeCard(c *call) (any, error) {
	var asked cardChange
	if err := c.read(&asked); err != nil {
		return nil, err
	}
	if c.game.bundled() {
		return nil, errReadOnly
	}
	x, err := c.game.readCards()
	if err != nil {
		return nil, err
	}
	request, err := asked.request(c.game, x)
	if err != nil {
		return nil, err
	}
	request.Group = asked.Group
	path, err := c.game.edit(request)
	if err != nil {
		return nil, err
	}
	return cardPlace{Set: asked.Set, ID: path[3]}, nil
}

func (asked cardChange) request(g *game, x *cardIndex) (editRequest, error) {
	set := x.set(asked.Set)
	if set.about.IsZero() {
		return editRequest{}, notFound("there is no such set").because("missing")
	}
	if asked.Action == "add" {
		return editRequest{Action: "add", Path: []string{"sets", set.id, "cards"}, Value: x.newCard(set, asked.Value)}, nil
	}
	i, err := set.find(asked.cardPlace)
	if err != nil {
		return editRequest{}, err
	}
	if asked.Action == "copy" || asked.Action == "remove" {
		return editRequest{Action: asked.Action, Path: set.path(i)}, nil
	}
	if asked.Action == "restore" { // a card with no copies gets those of its set, if it was given none of its own here
		if written := x.deck.Written(set.path(i, "copies")...); !written.Inherited && written.Value.Text() != "" {
			return editRequest{Action: "reset", Path: set.path(i, "copies")}, nil
		}
		return editRequest{Path: set.path(i, "copies"), Value: asJSON("1")}, nil
	}
	fields := append(set.fields, copiesField)
	at := slices.IndexFunc(fields, func(f cardField) bool { return f.Name == asked.Field })
	if asked.Action != "set" || at < 0 {
		return editRequest{}, refused("the card has no field %q", asked.Field).because("missing")
	}
	field := fields[at]
	found := x.deck.Written(set.path(i, field.Name)...)
	written, now := found.Value, x.text(set, i, field, found)
	shared := field.Name == copiesField.Name && now == "" && asked.Was == strconv.Itoa(set.copies(i))
	if !field.same(now, asked.Was) && !field.same(now, asked.Value) && !shared {
		file, _ := g.whereIs(cmp.Or(written.Position().File, set.cards[i].Position().File))
		return editRequest{}, conflict(file, now)
	}
	return editRequest{Path: set.path(i, field.Name), Value: asJSON(field.written(asked.Value)), Was: asJSON(plainValue(written))}, nil
}

// same reports whether two of the page's texts differ by no more than saving and reading may make them.
func (f cardField) same(a, b string) bool {
	if a, b = norm.NFC.String(a), norm.NFC.String(b); f.List {
		return slices.Equal(splitList(a), splitList(b))
	}
	return strings.TrimSpace(a) == strings.TrimSpace(b)
}

// written undoes read. Blank lines are no items.
func (f cardField) written(text string) any {
	if !f.List {
		return text
	}
	return slices.DeleteFunc(strings.Split(text, "\n"), func(item string) bool { return strings.TrimSpace(item) == "" })
}

// asJSON is for texts, and for lists and maps of them, which cannot fail.
func asJSON(value any) json.RawMessage {
	spelt, _ := json.Marshal(value)
	return spelt
}

// newCard returns the fields of a card that is valid as it stands. It has the choices, numbers and references
// of the set's first printed card, a stand-in for each text that all the cards have, and no photo unless all have one.
func (x *cardIndex) newCard(s *cardSet, name string) json.RawMessage {
	const textStandIn, iconStandIn = "…", "sparkles"
	model := slices.IndexFunc(s.cards, func(card cards.Value) bool { return card.Get("copies").Text() != "0" })
	var pairs []string // in the order of the fields, which a map would lose
	put := func(name string, value any) { pairs = append(pairs, string(asJSON(name))+":"+string(asJSON(value))) }
	for at, field := range s.fields {
		always := model >= 0
		for i := range s.ids {
			always = always && (s.copies(i) == 0 || len(s.value(i, field).Items()) > 0)
		}
		var value any
		switch {
		case at == s.naming():
			value = name
		case model < 0 || len(s.value(model, field).Items()) == 0 || !isFlat(s.value(model, field)):
			continue
		case !always && slices.Contains([]string{"text", "image", "focus"}, field.Type) && !isNumber(s.value(model, field).Text()):
			continue
		case field.Type == "icon" && !field.List:
			value = iconStandIn
		case field.Type == "text" && !field.List && !isNumber(s.value(model, field).Text()):
			value = textStandIn
		default:
			value = field.written(field.read(s.value(model, field)))
		}
		put(field.Name, value)
	}
	for _, side := range []string{"front", "back"} {
		if model < 0 {
			break
		}
		if template := x.deck.Written(s.path(model, side)...).Value.Text(); template != "" {
			put(side, template)
		}
	}
	return json.RawMessage("{" + strings.Join(pairs, ",") + "}")
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return err == nil
}
