package app

import (
	"slices"
	"testing"
)

func TestRegionsOfABundledCardNameItsFields(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "extends: mansion\n"})
	var face faceRegions
	a.must("GET", "games/ours/regions?card=rooms/study&lang=vi", nil, &face)
	a.must("GET", "games/ours/picture/"+face.Look+"/96", nil, nil)
	for _, field := range []string{"name", "icon", "weapons", "clues"} {
		if !slices.ContainsFunc(face.Regions, func(r region) bool {
			return len(r.Fields) > 0 && r.Fields[0] == field && r.Path[0] == "templates" && r.Width > 0
		}) {
			t.Errorf("no region shows %s", field)
		}
	}
	if a.must("GET", "games/ours/regions?card=rooms/gone", nil, &face); face.Look != "" || len(face.Regions) > 0 {
		t.Errorf("a card that is gone has %+v", face)
	}
}
