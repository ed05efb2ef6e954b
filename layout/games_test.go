package layout_test

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func bundledEdition(tb testing.TB, name, language string) *cards.Edition {
	tb.Helper()
	deck, problems := cards.LoadFS(decks.FS(), name, cards.Options{})
	if len(problems) > 0 {
		tb.Fatal(problems)
	}
	edition, err := deck.Edition(language)
	if err != nil {
		tb.Fatal(err)
	}
	return edition
}

func gameSheets(tb testing.TB, edition *cards.Edition, paperName string, w io.Writer) *layout.Sheets {
	tb.Helper()
	paper, err := layout.ParsePaper(paperName)
	if err != nil {
		tb.Fatal(err)
	}
	document := layout.Compose(edition, layout.Options{})
	sheets, err := document.Sheets(layout.SheetOptions{Paper: paper})
	if err != nil {
		tb.Fatal(err)
	}
	if problems := append(document.Problems(), sheets.Problems()...); len(problems) > 0 {
		tb.Fatal(problems)
	}
	if err := sheets.WritePDF(w); err != nil {
		tb.Fatal(err)
	}
	return sheets
}

func gameRules(tb testing.TB, edition *cards.Edition, paperName string) *layout.Rules {
	tb.Helper()
	paper, err := layout.ParsePaper(paperName)
	if err != nil {
		tb.Fatal(err)
	}
	rules := layout.Compose(edition, layout.Options{}).Rules(layout.RulesOptions{Paper: paper})
	if rules == nil {
		tb.Fatal("the game has no rules")
	}
	if problems := rules.Problems(); len(problems) > 0 {
		tb.Fatal(problems)
	}
	if err := rules.WritePDF(io.Discard); err != nil {
		tb.Fatal(err)
	}
	return rules
}

// countCharacters adds the visible characters of every text among a face's boxes, in lower case.
func countCharacters(box cards.Value, copies int, counts map[rune]int) {
	for _, span := range box.Get("text").Spans() {
		for _, r := range strings.ToLower(span.Text) {
			if span.Icon == "" && !unicode.IsSpace(r) {
				counts[r] += copies
			}
		}
	}
	for _, key := range []string{"row", "column", "layers"} {
		for _, child := range box.Get(key).Items() {
			countCharacters(child, copies, counts)
		}
	}
}

func TestBundledGamesPrintWhole(t *testing.T) {
	for name, pieces := range map[string]int{"mansion": 63, "masquerade": 70} {
		for _, language := range []string{"en", "zh-Hant", "vi"} {
			t.Run(name+"/"+language, func(t *testing.T) {
				t.Parallel()
				edition := bundledEdition(t, name, language)
				var pdf, again bytes.Buffer
				for _, sheets := range []*layout.Sheets{gameSheets(t, edition, "a4", &pdf), gameSheets(t, edition, "letter", io.Discard)} {
					if sheets.Pieces() != pieces || name == "mansion" && (sheets.Count() != 7 || sheets.Pages() != 14) {
						t.Errorf("%d pieces on %d sheets, %d pages", sheets.Pieces(), sheets.Count(), sheets.Pages())
					}
				}
				if gameSheets(t, bundledEdition(t, name, language), "a4", &again); !bytes.Equal(pdf.Bytes(), again.Bytes()) {
					t.Error("two builds differ")
				}
				pdftest.Check(t, pdf.Bytes())

				owed := map[rune]int{}
				for _, set := range edition.Sets() {
					for _, card := range set.Cards() {
						front, _ := card.Front()
						back, _ := card.Back()
						countCharacters(front, card.Copies(), owed)
						countCharacters(back, card.Copies(), owed)
					}
				}
				if len(owed) < 20 {
					t.Fatalf("the cards hold only %d different characters", len(owed))
				}
				// In raw order, pdftotext neither joins hyphenated words nor merges repeated text.
				for _, r := range strings.ToLower(string(pdftest.Run(t, "pdftotext", "-raw", pdftest.File(t, pdf.Bytes()), "-"))) {
					owed[r]--
				}
				for r, lost := range owed {
					if lost > 0 {
						t.Errorf("%q (%U) comes back %d times too few", r, r, lost)
					}
				}
			})
		}
	}
}

// The pseudo-language is 30% longer than English: a design that holds it has room for a translator.
func TestBundledGamesHaveRoomForLongerWords(t *testing.T) {
	for _, name := range []string{"mansion", "masquerade"} {
		for _, paper := range []string{"a4", "letter"} {
			t.Run(name+"/"+paper, func(t *testing.T) {
				t.Parallel()
				edition := bundledEdition(t, name, "pseudo")
				gameSheets(t, edition, paper, io.Discard)
				gameRules(t, edition, paper)
			})
		}
	}
}

func TestBundledRulesHaveNoProblems(t *testing.T) {
	for _, name := range []string{"mansion", "masquerade"} {
		for _, language := range []string{"en", "zh-Hant", "vi"} {
			t.Run(name+"/"+language, func(t *testing.T) {
				t.Parallel()
				edition := bundledEdition(t, name, language)
				for _, paper := range []string{"a4", "letter"} {
					if pages := gameRules(t, edition, paper).Pages(); pages != 12 {
						t.Errorf("%d pages on %s, want the 12 of three folded sheets", pages, paper)
					}
				}
			})
		}
	}
}

func BenchmarkMansionCards(b *testing.B) {
	for _, language := range []string{"en", "zh-Hant"} {
		b.Run(language, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				gameSheets(b, bundledEdition(b, "mansion", language), "a4", io.Discard)
			}
		})
	}
}
