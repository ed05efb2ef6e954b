package layout_test

import (
	"fmt"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

func TestAWrongLiteralWarnsUntilACardShowsIt(t *testing.T) {
	const deck = "sets: {s: {front: t, cards: {a: {rare: no}, b: {rare: %s}}}}\ntemplates: {t: {padding: safe, column: [{if: $rare, %s}]}}"
	for keys, code := range map[string]string{
		"width: banana": "bad-value", "padding: [1mm, wide]": "bad-value", "repeat: often, gap: 1": "bad-value", "shape: blob": "bad-value",
		"color: banana": "bad-color", "background: banana": "bad-color", "font: banana": "unknown-font",
		"icon: no-such-icon": "unknown-icon", "image: none.png": "missing-file",
	} {
		t.Run(keys, func(t *testing.T) {
			wantProblems(t, layout.Compose(editionOf(t, fmt.Sprintf(deck, "no", keys)), layout.Options{}).Problems(), "warning "+code)
			wantProblems(t, layout.Compose(editionOf(t, fmt.Sprintf(deck, "yes", keys)), layout.Options{}).Problems(), "error "+code+" s/b")
		})
	}
	compose(t, fmt.Sprintf(deck, "no", "width: 5mm, color: accent, icon: key"))
}

func TestAWrongLiteralThatNothingReadsStillBuilds(t *testing.T) {
	for _, deck := range []string{
		"templates: {t: {padding: safe, text: A, fit: banana}}",
		"templates: {t: {padding: safe, text: A, style: big, size: 9pt}}\ntheme: {styles: {big: {size: huge}}}",
		"templates: {t: {padding: safe, text: A}}\ntheme: {languages: {de: {styles: {big: {size: huge}}}}}",
	} {
		wantProblems(t, layout.Compose(editionOf(t, "sets: {s: {front: t, cards: [A]}}\n"+deck), layout.Options{}).Problems(), "warning bad-value")
	}
}
