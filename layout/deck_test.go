package layout_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

func editionOf(t testing.TB, yaml string) *cards.Edition {
	t.Helper()
	deck, problems := cards.LoadFS(fstest.MapFS{"game.yaml": {Data: []byte(yaml)}}, "game.yaml", cards.Options{})
	if deck == nil {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	return edition
}

// compose returns the document of a deck that has no problems.
func compose(t testing.TB, yaml string) *layout.Document {
	t.Helper()
	document := layout.Compose(editionOf(t, yaml), layout.Options{})
	wantProblems(t, document.Problems())
	return document
}

func sheetsOf(t testing.TB, document *layout.Document, options layout.SheetOptions) *layout.Sheets {
	t.Helper()
	sheets, err := document.Sheets(options)
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

func pdfOf(t testing.TB, sheets *layout.Sheets) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := sheets.WritePDF(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func paperOf(t testing.TB, name string) layout.Paper {
	t.Helper()
	paper, err := layout.ParsePaper(name)
	if err != nil {
		t.Fatal(err)
	}
	return paper
}

// wantProblems takes each problem as its severity, its code and any card.
func wantProblems(t testing.TB, problems []cards.Problem, want ...string) {
	t.Helper()
	var got []string
	for _, p := range problems {
		spelt := fmt.Sprintf("%s %s", p.Severity, p.Code)
		if p.Card != "" {
			spelt += " " + p.Card
		}
		got = append(got, spelt)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got problems %q, want %q\n%v", got, want, problems)
	}
}
