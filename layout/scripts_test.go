package layout_test

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// scriptFonts names the font in which each edition of the sample deck is mainly set.
var scriptFonts = map[string]string{
	"en": "NotoSans", "el": "NotoSans", "ru": "NotoSans", "vi": "NotoSans",
	"zh-Hant": "NotoSansTC", "zh-Hans": "NotoSansSC", "ja": "NotoSansJP", "ko": "NotoSansKR",
	"ar": "NotoSansArabic", "he": "NotoSansHebrew", "th": "NotoSansThai", "hi": "NotoSansDevanagari",
}

func TestTheSampleDeckPrintsInEveryScript(t *testing.T) {
	deck, problems := cards.Load("../docs/examples/scripts", cards.Options{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if len(deck.Languages()) != len(scriptFonts) {
		t.Errorf("the deck has the editions %v", deck.Languages())
	}
	for language, font := range scriptFonts {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			edition, err := deck.Edition(language)
			if err != nil {
				t.Fatal(err)
			}
			document := layout.Compose(edition, layout.Options{})
			sheets, err := document.Sheets(layout.SheetOptions{})
			if err != nil {
				t.Fatal(err)
			}
			rules := document.Rules(layout.RulesOptions{})
			if problems := slices.Concat(document.Problems(), sheets.Problems(), rules.Problems()); len(problems) > 0 {
				t.Fatal(problems)
			}
			sheetsPDF, booklet := bytesOf(t, sheets.WritePDF), bytesOf(t, rules.WriteBooklet)
			rightToLeft := language == "ar" || language == "he"
			if bytes.Contains(bytesOf(t, rules.WritePDF), []byte("/R2L")) != rightToLeft {
				t.Error("a viewer would turn the pages of the rules the wrong way")
			}
			checkScriptFonts(t, sheetsPDF, font)
			checkScriptFonts(t, booklet, font)
			checkBinding(t, booklet, rightToLeft)
			checkMirroring(t, sheetsPDF, rightToLeft)
		})
	}
}

// checkScriptFonts wants an edition's own font and no other edition's. All may use Noto Sans.
func checkScriptFonts(t *testing.T, pdf []byte, own string) {
	t.Helper()
	used := strings.ToLower(string(pdftest.Run(t, "pdffonts", pdftest.File(t, pdf))))
	for _, font := range scriptFonts {
		if has := strings.Contains(used, strings.ToLower(font)+"-"); has != (font == own) && (font != "NotoSans" || font == own) {
			t.Fatalf("want %s and no other script's font, got\n%s", own, used)
		}
	}
}

// checkBinding looks for the red front cover, which lies left of the fold if the spine is on its right.
func checkBinding(t *testing.T, booklet []byte, rightToLeft bool) {
	t.Helper()
	const dpi = 10
	outside := pdftest.Render(t, booklet, 0, dpi)
	isCover := func(x float64) bool { return pdftest.ColorAt(outside, dpi, x, 25).G < 100 }
	if left, right := isCover(74), isCover(223); left != rightToLeft || right == rightToLeft {
		t.Errorf("cover left of the fold: %v; right of it: %v", left, right)
	}
}

// checkMirroring finds the moons of the first card: their box changes sides, but is pinned within.
func checkMirroring(t *testing.T, sheets []byte, rightToLeft bool) {
	t.Helper()
	leftmost := math.Inf(1)
	for _, word := range placedWords(t, sheets) {
		// Poppler joins the three into one word, from left to right.
		if word.text == "○◑●" {
			leftmost = min(leftmost, word.x)
		}
	}
	const middleOfFirstCard = 118 // points
	if math.IsInf(leftmost, 1) {
		t.Error("the moons do not wax from left to right")
	} else if (leftmost < middleOfFirstCard) != rightToLeft {
		t.Errorf("the moons start %g points from the left", leftmost)
	}
}

func TestTallScriptsGetMoreRoomBetweenLines(t *testing.T) {
	for language, want := range map[string]float64{"en": 1.25, "zh-Hant": 1.25, "ar": 1.5, "fa": 1.5, "th": 1.5} {
		files := fstest.MapFS{"deck.yaml": {Data: []byte("language: " + language + `
sets: {notes: {front: face, cards: [{name: upper<br>lower}]}}
templates: {face: {padding: 5mm, size: 10pt, text: $name}}`)}}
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
		if got := (tops["lower"] - tops["upper"]) / 10; math.Abs(got-want) > 0.01 {
			t.Errorf("%s: lines are %.2f ems apart, want %g", language, got, want)
		}
	}
}

// A placedWord has its top left corner in points.
type placedWord struct {
	text string
	x, y float64
}

func placedWords(t *testing.T, pdf []byte) (words []placedWord) {
	t.Helper()
	pattern := regexp.MustCompile(`<word xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>([^<]*)<`)
	for _, match := range pattern.FindAllStringSubmatch(pdftest.Text(t, pdf, "-bbox", "-l", "1"), -1) {
		x, _ := strconv.ParseFloat(match[1], 64) // the pattern admits only numbers
		y, _ := strconv.ParseFloat(match[2], 64)
		words = append(words, placedWord{match[3], x, y})
	}
	return words
}
