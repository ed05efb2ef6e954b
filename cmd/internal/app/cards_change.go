package app

// This file changes, adds, copies and removes cards.

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards"
)

type cardChange struct {
	cardPlace
	// Action is "set", "copy", "remove" or "add". The Value of "add" is the new card's name.
	Action string `json:"action"`
	Field  string `json:"field"`
	// Value and Was, which the user saw, are texts or lists of texts.
	Value any    `json:"value"`
	Was   any    `json:"was"`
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
	planned, err := asked.plan(c.game, x)
	if err != nil {
		return nil, err
	}
	edited, err := x.deck.Edit(planned)
	if refusal, ok := errors.AsType[*cards.Refusal](err); ok {
		return nil, refused("%s", refusal.Message).because(refusal.Reason)
	} else if err != nil {
		return nil, err
	}
	var changes []change
	for _, file := range edited.Files {
		changes = append(changes, change{file.Path, file.Before, file.After})
	}
	if err := c.game.store.save(asked.Group, changes...); err != nil {
		return nil, err
	}
	return cardPlace{Set: asked.Set, ID: edited.Path[3]}, nil
}

func (asked cardChange) plan(g *game, x *cardIndex) (cards.Change, error) {
	set := x.set(asked.Set)
	if set.about.IsZero() {
		return cards.Change{}, notFound("there is no such set").because("missing")
	}
	if asked.Action == "add" {
		return cards.Change{Action: "add", Path: []string{"sets", set.id, "cards"}, Value: x.newCard(set, plainText(asked.Value))}, nil
	}
	i, err := set.find(asked.cardPlace)
	if err != nil {
		return cards.Change{}, err
	}
	if asked.Action == "copy" || asked.Action == "remove" {
		return cards.Change{Action: asked.Action, Path: set.path(i)}, nil
	}
	fields := append(set.fields, copiesField)
	at := slices.IndexFunc(fields, func(f cardField) bool { return f.Name == asked.Field })
	if asked.Action != "set" || at < 0 {
		return cards.Change{}, refused("the card has no field %q", asked.Field).because("missing")
	}
	field := fields[at]
	written := x.deck.Written(set.path(i, field.Name)...).Value
	now, was := field.read(written), plainText(asked.Was)
	shared := field.Name == copiesField.Name && now == "" && was == strconv.Itoa(set.copies(i))
	if was != plainText(now) && plainText(asked.Value) != plainText(now) && !shared {
		file, _ := g.whereIs(set.cards[i].Position().File)
		if !written.IsZero() {
			file, _ = g.whereIs(written.Position().File)
		}
		return cards.Change{}, conflict(file, plainText(now))
	}
	return cards.Change{Path: set.path(i, field.Name), Value: asked.Value}, nil
}

// plainText spells a text or a list so that what was typed equals what a file gives back for it.
func plainText(value any) string {
	switch value := value.(type) {
	case string:
		return strings.TrimSpace(norm.NFC.String(value))
	case []string:
		return plainText(strings.Join(splitList(strings.Join(value, ",")), ", "))
	case []any:
		var items []string
		for _, item := range value {
			items = append(items, plainText(item))
		}
		return plainText(items)
	}
	return ""
}

// newCard returns the fields of a card that is valid as it stands. It has the choices, numbers and references
// of the set's first printed card, a stand-in for each text that all the cards have, and no photo unless all have one.
func (x *cardIndex) newCard(s *cardSet, name string) json.RawMessage {
	const textStandIn, iconStandIn = "…", "sparkles"
	model := slices.IndexFunc(s.cards, func(card cards.Value) bool { return card.Get("copies").Text() != "0" })
	var pairs []string // in the order of the fields, which a map would lose
	put := func(name string, value any) {
		key, _ := json.Marshal(name)
		spelt, _ := json.Marshal(value)
		pairs = append(pairs, string(key)+":"+string(spelt))
	}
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
			value = field.read(s.value(model, field))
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
