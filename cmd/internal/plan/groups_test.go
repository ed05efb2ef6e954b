package plan

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

const manyWays = `title: Ways
sets:
  tiles: {size: 50mm hex, front: face, back: face, cards: [a]}
  counters: {sides: fold, front: face, back: face, cards: {b: {name: Before}}}
  aids: {sides: short-edge, front: face, back: face, cards: [c]}
  labels: {sides: fronts, front: face, back: rear, cards: [d]}
templates:
  face: {padding: 15mm, align: center, text: $name}
  rear: {background: red}
`

func TestEachWayOfPrintingHasItsOwnFileAndSteps(t *testing.T) {
	dir := t.TempDir()
	deck := filepath.Join(dir, "ways.yaml")
	must(t, os.WriteFile(deck, []byte(manyWays), 0o600))
	// Each file is given as its label and words of its steps.
	expect := func(options Options, want ...string) *Plan {
		t.Helper()
		options.Dir = dir
		p, err := Make(t.Context(), []string{deck}, options, Print)
		must(t, err)
		pdfs := slices.DeleteFunc(slices.Clone(p.Outputs), func(o Output) bool { return o.Printing == "" })
		if len(pdfs) != len(want) {
			t.Fatalf("planned %+v, want %q", pdfs, want)
		}
		for i, pdf := range pdfs {
			if label, words, _ := strings.Cut(want[i], ": "); pdf.Name != "ways-en-a4-"+label+".pdf" || !strings.Contains(pdf.Printing, words) {
				t.Errorf("got %s, to print %s; want %s", pdf.Name, pdf.Printing, want[i])
			}
		}
		return p
	}
	expect(Options{Split: true},
		"tiles-cards: every straight line", "counters-cards: Glue", "aids-cards: short edge", "labels-cards: single-sided")
	expect(Options{Sheets: layout.SheetOptions{Sides: layout.Manual}},
		"fronts: two passes", "backs: two passes", "fold-cards: Glue", "single-sided-cards: single-sided")
	expect(Options{Sheets: layout.SheetOptions{Sides: layout.Fronts}}, "cards: single-sided")
	expect(Options{Sheets: layout.SheetOptions{Only: []string{"aids"}, BackOffset: layout.Offset{X: 1}}},
		"short-edge-cards: offset is not used")
	whole := expect(Options{},
		"cards: long edge", "fold-cards: Glue", "short-edge-cards: short edge", "single-sided-cards: single-sided")
	must(t, whole.Write(t.Context()))

	// A back that is never printed is no reason to print again.
	must(t, os.WriteFile(deck, []byte(strings.NewReplacer("Before", "After", "red", "blue").Replace(manyWays)), 0o600))
	expect(Options{ChangedSince: filepath.Join(dir, "ways-en-a4-manifest.json")}, "fold-cards: Glue")
}
