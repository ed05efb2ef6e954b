package layout_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func boxOf(t *testing.T, document *layout.Document, options layout.BoxOptions) *layout.Box {
	t.Helper()
	box, err := document.Box(options)
	if err != nil {
		t.Fatal(err)
	}
	return box
}

func boxedDeck(title, size string, copies int) string {
	return fmt.Sprintf("format: 1\ntitle: %s\nplayers: 2-5\nminutes: 45\nsize: %s\nsets:\n  herbs: {name: Herbs, cards: {a: {name: A, copies: %d}}}\n", title, size, copies)
}

func TestBoxShowsTheTitleAndFactsWithoutRules(t *testing.T) {
	var file bytes.Buffer
	if err := boxOf(t, compose(t, boxedDeck("Hedgerow", "63x88mm", 50)), layout.BoxOptions{}).WritePDF(&file); err != nil {
		t.Fatal(err)
	}
	pdftest.Check(t, file.Bytes())
	text := pdftest.Text(t, file.Bytes())
	for _, want := range []string{"Hedgerow", "2–5 players", "45 minutes", "50 × Herbs", "game-icons.net"} {
		if !strings.Contains(text, want) {
			t.Errorf("the box lacks %q:\n%s", want, text)
		}
	}
}

func TestBundledGamesHaveBoxesInEveryLanguage(t *testing.T) {
	for _, game := range []string{"mansion", "masquerade"} {
		for _, language := range []string{"en", "vi", "zh-Hant", "pseudo"} {
			edition := bundledEdition(t, game, language)
			document := layout.Compose(edition, layout.Options{})
			for _, options := range []layout.BoxOptions{{}, {Paper: paperOf(t, "letter"), Sleeved: true}} {
				box := boxOf(t, document, options)
				if wantProblems(t, box.Problems()); box.Pages() != 1 {
					t.Errorf("%s in %s takes %d pages", game, language, box.Pages())
				}
			}
		}
	}
}

func TestBoxAllowsForHowTheCardsArePrinted(t *testing.T) {
	document := compose(t, boxedDeck("Hedgerow", "63x88mm", 50))
	for sides, want := range map[layout.Sides]string{layout.Manual: "65 90 18.0", layout.Sleeves: "69 93.5 34.5", layout.Fold: "65 90 34.0"} {
		width, height, depth := boxOf(t, document, layout.BoxOptions{Sides: sides}).Size()
		if got := fmt.Sprintf("%g %g %.1f", width, height, depth); got != want {
			t.Errorf("%s: got %s, want %s", sides, got, want)
		}
	}
}

func TestBoxThatCannotBeRightIsRefused(t *testing.T) {
	for want, deck := range map[string]string{
		"error box-too-large":     boxedDeck("Hedgerow", "63x88mm", 600),
		"error text-overflow":     boxedDeck(strings.Repeat("Hedgerow ", 200), "41x63mm", 20),
		"error missing-character": boxedDeck("Hedge\U00013000", "63x88mm", 20),
	} {
		box := boxOf(t, compose(t, deck), layout.BoxOptions{})
		if wantProblems(t, box.Problems(), want); box.WritePDF(io.Discard) == nil {
			t.Errorf("%s: the box was written", want)
		}
	}
}
