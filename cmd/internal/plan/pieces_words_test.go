package plan

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

// sheetText reads the first PDF of a build, as words between single spaces.
func sheetText(t *testing.T, deck string, sheets layout.SheetOptions) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	_, pdf := firstFile(t, gameIn(t, "game", "deck.yaml", deck), Options{Sheets: sheets}, Print)
	command := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-", "-")
	command.Stdin = bytes.NewReader(pdf)
	text, err := command.Output()
	must(t, err)
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestPlayersAreToldHowToCutTiles(t *testing.T) {
	const advice = "Cut each straight line from end to end"
	for size, want := range map[string]bool{"50mm hex": true, "poker": false} {
		deck := "sets: {tiles: {size: " + size + ", cards: [Hill]}}"
		_, pack := firstFile(t, gameIn(t, "game", "deck.yaml", deck), Options{}, Pack(layout.Paper{}))
		for _, text := range []string{guideText(t, pack), sheetText(t, deck, layout.SheetOptions{})} {
			if strings.Contains(text, advice) != want {
				t.Errorf("%s: want the advice: %v; got %q", size, want, text)
			}
		}
	}
}

func TestAPartSheetOfFoldedCountersHasItsMarginLine(t *testing.T) {
	const deck = `sets: {troops: {size: 0.5x0.5in, safe: 0.8mm, sides: fold, front: c, back: c, copies: 20, cards: ["1"]}}
templates: {c: {padding: safe, text: $name}}`
	for _, name := range []string{"a4", "letter"} {
		paper, err := layout.ParsePaper(name)
		must(t, err)
		text := sheetText(t, deck, layout.SheetOptions{Paper: paper})
		for _, want := range []string{"Sheet 1 of 1", "Fold on the dashed line", "50 mm"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: no %q in %q", name, want, text)
			}
		}
	}
}
