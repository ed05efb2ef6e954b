package deck

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

func TestDesignsAreSoundAndAgreeWithTheirSamples(t *testing.T) {
	for _, shared := range Designs {
		var report source.Report
		design := &Design{Name: shared.Name} // not yet loaded, so that it reports
		names := design.load(&report).Names
		if len(report.Problems) > 0 || !slices.Contains(names, design.Name) || !slices.Contains(names, design.Name+"-back") {
			t.Errorf("%s has the templates %q and the problems %v", design.Name, names, report.Problems)
		}
		for _, name := range names {
			if designOf(name) != shared {
				t.Errorf("the template %s is not named after %s", name, design.Name)
			}
		}
		declared := design.sample().Get("sets").Entries[0].Value.Get("fields").Keys()
		if !slices.Equal(slices.Sorted(slices.Values(declared)), slices.Sorted(slices.Values(shared.fields))) {
			t.Errorf("%s has the fields %q, but its sample declares %q", design.Name, shared.fields, declared)
		}
	}
}

func TestNoUsualNameMeansTwoFieldsOfADesign(t *testing.T) {
	var report source.Report
	if yamltree.Parse(&source.File{Text: columnsText}, &report); len(report.Problems) > 0 {
		t.Fatal(report.Problems[0].Message)
	}
	for _, design := range Designs {
		meant := map[string]string{}
		for _, field := range design.fields {
			for _, name := range design.usualNames(field) {
				if other := meant[name]; other != "" && other != field {
					t.Errorf("in %s, %q is both %s and %s", design.Name, name, other, field)
				}
				meant[name] = field
			}
		}
	}
}

func TestADeckHasOnlyTheDesignsThatItNames(t *testing.T) {
	for set, want := range map[string]string{
		"{front: basic, cards: [battle]}":                "",
		"{front: role, back: flash-back, cards: [Wolf]}": "flash role",
		"{front: $look, cards: [{look: party}]}":         "party",
	} {
		var report source.Report
		d := Read(fstest.MapFS{"deck.yaml": {Data: []byte("sets: {a: " + set + "}")}}, "deck.yaml", Options{}, &report)
		got := slices.DeleteFunc(slices.Sorted(slices.Values(DesignNames())), func(name string) bool { return d.Templates.Get(name) == nil })
		if strings.Join(got, " ") != want || report.HasErrors() {
			t.Errorf("%s has the designs %q, want %q", set, got, want)
		}
	}
}
