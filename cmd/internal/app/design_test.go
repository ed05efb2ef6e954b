package app

import (
	"slices"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestDesignTellsWhatIsInheritedAndWhereAProblemLies(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "extends: mansion\nlanguage: zh-Hant\ntheme: {colors: {ink: black, accent: nonesuch}}\n"})
	var view designView
	a.must("GET", "games/ours/design", nil, &view)
	if accent, ink := view.Colors[0], view.Colors[1]; !accent.Overrides || len(accent.Notes) != 1 || ink.Text != "black" || len(ink.Notes) > 0 {
		t.Errorf("accent is %+v, and ink %+v", accent, ink)
	}
	if display := view.Fonts[0]; !display.Inherited || display.Text != "playfair-display" || display.Printed != "noto-serif-tc" {
		t.Errorf("the font of titles is %+v", display)
	}
	if keys := view.Keys; !keys["padding"].List || !keys["column"].Nested || keys["size"].Nested || !slices.Contains(keys["align"].Choices, "center") {
		t.Errorf("the keys are %+v", keys)
	}
	var box struct{ Keys []designSetting }
	a.must("GET", "games/ours/design/box?path=templates&path=name-band&path=column&path=1", nil, &box)
	if !slices.ContainsFunc(box.Keys, func(s designSetting) bool { return s.Name == "text" && s.Text == "$name" && s.Inherited }) {
		t.Errorf("the box has %+v", box.Keys)
	}
}

func TestABoxOfABuiltInDesignCanBeChanged(t *testing.T) {
	for _, design := range cards.Designs() {
		a := startApp(t, map[string]string{"ours/deck.yaml": "sets: {notes: {design: " + design.Name + ", cards: {one: {name: One, text: Hello, rank: A, suit: hearts}}}}\n"})
		var before, after faceRegions
		a.must("GET", "games/ours/regions?card=notes/one", nil, &before)
		i := slices.IndexFunc(before.Regions, func(r region) bool { return r.Kind == "text" })
		if i < 0 {
			t.Errorf("%s shows no text", design.Name)
			continue
		}
		a.must("POST", "games/ours/edit", map[string]any{"path": append(before.Regions[i].Path, "rotate"), "value": "0"}, nil)
		a.must("GET", "games/ours/regions?card=notes/one", nil, &after)
		if problems := a.source("ours", "").Problems; after.Look != before.Look || problems.Errors > 0 || after.Regions[i].Settings["rotate"] != "0" {
			t.Errorf("turning a box of %s by nothing changed its look, or gave %+v", design.Name, problems)
		}
	}
}
