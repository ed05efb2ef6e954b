package layout_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

const ruledDeck = `title: Game
sets:
  animals: {front: face, cards: {cat: {name: Cat}, dog: {name: Dog}}}
templates:
  face: {padding: 5mm, text: $name}
`

func documentWithRules(t testing.TB, language, markdown string, options layout.Options) *layout.Document {
	t.Helper()
	files := fstest.MapFS{
		"game.yaml": {Data: []byte(ruledDeck + "rules: rules.md\nlanguage: " + language + "\n")},
		"rules.md":  {Data: []byte(markdown)},
	}
	deck, problems := cards.LoadFS(files, "game.yaml", cards.Options{})
	if deck == nil {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	return layout.Compose(edition, options)
}

func bytesOf(t testing.TB, write func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// textOfPages returns the words on each page that lie within a width from an x, in points.
func textOfPages(t *testing.T, pdf []byte, x, width int) []string {
	t.Helper()
	pages := strings.Split(pdftest.Text(t, pdf, "-raw", "-x", strconv.Itoa(x), "-y", "0", "-W", strconv.Itoa(width), "-H", "1000"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages[:len(pages)-1]
}

func TestTheFoldedBookletReadsAsTheRules(t *testing.T) {
	for written := 1; written <= 40; written++ {
		t.Run(strconv.Itoa(written), func(t *testing.T) {
			t.Parallel()
			paper, half, language := "a4", 421, "en"
			if written%2 == 0 {
				paper, half = "letter", 396
			}
			if written%5 == 0 {
				language = "he"
			}
			var markdown strings.Builder
			for page := range written {
				fmt.Fprintf(&markdown, "{{page-break}}\n\nleaf%dof%d\n\n", page+1, written)
			}
			rules := documentWithRules(t, language, markdown.String(), layout.Options{}).Rules(layout.RulesOptions{Paper: paperOf(t, paper)})
			want := textOfPages(t, bytesOf(t, rules.WritePDF), 0, half)
			if pages := (written + 2 + 3) / 4 * 4; len(want) != pages || rules.Pages() != pages {
				t.Fatalf("the file has %d pages and Pages says %d, want %d", len(want), rules.Pages(), pages)
			}
			for page := 1; page <= written; page++ {
				if !strings.Contains(want[page], fmt.Sprintf("leaf%dof", page)) {
					t.Fatalf("page %d reads %q", page+1, want[page])
				}
			}
			booklet := bytesOf(t, rules.WriteBooklet)
			left, right := textOfPages(t, booklet, 0, half), textOfPages(t, booklet, half, half)
			if language == "he" {
				left, right = right, left
			}
			// Each sheet is folded around those that follow it. Its right half is a leaf before
			// them, backed by the left half of its other side; its left half is a leaf after them.
			var folded []string
			for outside := len(left) - 2; outside >= 0; outside -= 2 {
				folded = slices.Concat([]string{right[outside], left[outside+1]}, folded, []string{right[outside+1], left[outside]})
			}
			if !slices.Equal(folded, want) {
				t.Errorf("folded, it reads\n%q, want\n%q", folded, want)
			}
		})
	}
}

func TestRulesFilesAreSoundAndRepeatable(t *testing.T) {
	write := func() (reading, booklet []byte) {
		rules := documentWithRules(t, "en", sampleChapters(3), layout.Options{}).Rules(layout.RulesOptions{})
		return bytesOf(t, rules.WritePDF), bytesOf(t, rules.WriteBooklet)
	}
	reading, booklet := write()
	if again, bookletAgain := write(); !bytes.Equal(reading, again) || !bytes.Equal(booklet, bookletAgain) {
		t.Error("the same rules gave different bytes")
	}
	if !bytes.Contains(booklet, []byte("/DuplexFlipShortEdge")) {
		t.Error("the booklet does not ask for a flip on the short edge")
	}
	pdftest.Check(t, reading)
	pdftest.Check(t, booklet)
	if size := pdftest.Render(t, booklet, 0, 25.4).Bounds().Size(); math.Abs(float64(size.X-297)) > 1 || math.Abs(float64(size.Y-210)) > 1 {
		t.Errorf("a sheet measures %v mm", size)
	}
}

func TestFaultyRulesAreWrittenOnlyAsADraft(t *testing.T) {
	const tooWide = `![](card:animals/cat "125mm")`
	rules := documentWithRules(t, "en", tooWide, layout.Options{}).Rules(layout.RulesOptions{})
	wantProblems(t, rules.Problems(), "error figure-overflow")
	var file bytes.Buffer
	if rules.WritePDF(&file) == nil || rules.WriteBooklet(&file) == nil || file.Len() > 0 {
		t.Error("rules with an error were written")
	}
	draft := documentWithRules(t, "en", tooWide, layout.Options{Draft: true}).Rules(layout.RulesOptions{})
	wantProblems(t, draft.Problems(), "warning figure-overflow")
	pdftest.Check(t, bytesOf(t, draft.WriteBooklet))
}

func TestRulesRefuseWrongOptions(t *testing.T) {
	document := documentWithRules(t, "en", "Text.", layout.Options{})
	small := document.Rules(layout.RulesOptions{Paper: paperOf(t, "80x100mm")})
	wantProblems(t, small.Problems(), "error paper-too-small")
	if small.WriteBooklet(io.Discard) == nil || document.Rules(layout.RulesOptions{DPI: -1}).WritePDF(io.Discard) == nil {
		t.Error("rules were written with a wrong option")
	}
	wantProblems(t, document.Rules(layout.RulesOptions{Paper: paperOf(t, "100x140mm")}).Problems())
}

func TestADeckWithoutRulesHasNone(t *testing.T) {
	if rules := compose(t, ruledDeck).Rules(layout.RulesOptions{}); rules != nil {
		t.Errorf("got %d pages of rules", rules.Pages())
	}
}

// sampleChapters returns rules of about a page a chapter.
func sampleChapters(chapters int) string {
	const sentence = "Each player draws a card, reads it **in secret** and passes it to the left. "
	var markdown strings.Builder
	for i := range chapters {
		fmt.Fprintf(&markdown, "# Chapter %d\n\n%s\n\n1. %s\n2. %[3]s\n\n> [!TIP]\n> %[3]s\n\n", i+1, strings.Repeat(sentence, 7), sentence)
		fmt.Fprintf(&markdown, "| Players | Rule |\n|-|-|\n%s\n![Animals](card:animals)\n\n", strings.Repeat("| 4 | "+sentence+"|\n", 3))
	}
	return markdown.String()
}

// BenchmarkRules covers reading the Markdown, typesetting and writing both files.
func BenchmarkRules(b *testing.B) {
	for _, pages := range []int{20, 200} {
		b.Run(strconv.Itoa(pages), func(b *testing.B) {
			markdown := sampleChapters(pages*97/100 - 2)
			b.ReportAllocs()
			var rules *layout.Rules
			for b.Loop() {
				rules = documentWithRules(b, "en", markdown, layout.Options{}).Rules(layout.RulesOptions{})
				bytesOf(b, rules.WritePDF)
				bytesOf(b, rules.WriteBooklet)
			}
			b.ReportMetric(float64(rules.Pages()), "pages")
		})
	}
}
