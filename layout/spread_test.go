package layout_test

import (
	"bytes"
	"math"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

func TestTallLettersMoveTightLinesApartIfThereIsRoom(t *testing.T) {
	for keys, want := range map[string]float64{
		"line-height: 1.1, height: 30mm":                   15,
		"line-height: 1.1, min-size: 8pt":                  15,
		"line-height: 1.1, height: 24pt":                   13,
		"line-height: 1.1, height: 22pt, min-size: 9.99pt": 11,
		"line-height: 11pt, height: 30mm":                  11,
	} {
		files := fstest.MapFS{"deck.yaml": {Data: []byte(`
sets: {notes: {front: face, cards: [{name: upper น้ำที่<br>lower ปู่}]}}
templates: {face: {padding: 5mm, column: [{size: 10pt, text: $name, ` + keys + `}]}}`)}}
		deck, problems := cards.LoadFS(files, "deck.yaml", cards.Options{})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		edition, err := deck.Edition("")
		if err != nil {
			t.Fatal(err)
		}
		var pdf bytes.Buffer
		gameSheets(t, edition, "a4", &pdf)
		tops := map[string]float64{}
		for _, word := range placedWords(t, pdf.Bytes()) {
			tops[word.text] = word.y
		}
		if got := tops["lower"] - tops["upper"]; math.Abs(got-want) > 0.1 {
			t.Errorf("with %s the lines are %.2fpt apart, want %g", keys, got, want)
		}
	}
}
