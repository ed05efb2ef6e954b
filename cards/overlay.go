package cards

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Ancestors lists the Names of the decks that this one extends, directly or not, oldest first.
func (e *Edition) Ancestors() []string {
	var names []string
	layers := e.deck.model.Layers
	for _, layer := range layers[:len(layers)-1] {
		names = append(names, layer.Name)
	}
	return names
}

// Design returns the names that an overlay can give new values, apart from those of the Theme. It is a map of
//
//	labels     each label's text in this language, with its markup
//	keywords   the keys of each keyword, likewise; absent if the deck has none
//	look-ups   the ids of the cards of each set with "print: false"; absent if the deck has none
//	templates  for each of the deck's own templates, a map with the ids of the sets whose front or back it is
func (e *Edition) Design() Value {
	model := e.deck.model
	sets := map[string]map[string][]string{"front": {}, "back": {}}
	for _, set := range model.Printed() {
		for _, card := range set.Cards {
			for side, name := range map[string]string{"front": card.Front.String(), "back": card.Back.String()} {
				if !slices.Contains(sets[side][name], set.ID) {
					sets[side][name] = append(sets[side][name], set.ID)
				}
			}
		}
	}
	id := func(id string) *source.Node { return source.NewScalar(id, source.Pos{}) }
	templates := &source.Node{Kind: source.Map}
	for _, name := range model.Templates.Names {
		if !model.IsBuiltin(name) {
			sides := []source.Entry{{Key: "front", Value: viewList(sets["front"][name], id)}, {Key: "back", Value: viewList(sets["back"][name], id)}}
			templates.Put(source.Entry{Key: name, Value: &source.Node{Kind: source.Map, Pos: model.Templates.Get(name).Node.Pos, Entries: sides}})
		}
	}
	labels := e.binder.Labels()
	design := &source.Node{Kind: source.Map, Entries: []source.Entry{{Key: "labels", Value: labels}, {Key: "templates", Value: templates}}}
	if keywords := e.binder.Keywords(); keywords != nil {
		design.Put(source.Entry{Key: "keywords", Value: keywords})
	}
	lookUps := &source.Node{Kind: source.Map}
	for _, set := range model.Sets {
		if set.LookUp {
			lookUps.Put(source.Entry{Key: set.ID, Value: viewList(set.CardIDs(), id)})
			design.Put(source.Entry{Key: "look-ups", Value: lookUps})
		}
	}
	return Value{design}
}
