package template_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// numbered returns the words w<from>x and on, each of which can be told from the others in print.
func numbered(from, count int) []string {
	words := make([]string, count)
	for i := range words {
		words[i] = fmt.Sprintf("w%dx", from+i)
	}
	return words
}

func prose(from, count int) string { return strings.Join(numbered(from, count), " ") }

// lineByLine returns numbered words as a YAML text, each a paragraph.
func lineByLine(from, count int) string {
	return `"` + strings.Join(numbered(from, count), `\n`) + `"`
}

var numberedWord = regexp.MustCompile(`w\d+x`)

func (r *result) parts() []*result { return append([]*result{r}, r.further...) }

func (r *result) words() []string { return numberedWord.FindAllString(r.printed(), -1) }

// counts returns how many numbered words each part has.
func (r *result) counts() (counts []int) {
	for _, part := range r.parts() {
		counts = append(counts, len(part.words()))
	}
	return counts
}

func (r *result) wantCounts(t *testing.T, want ...int) {
	t.Helper()
	if got := r.want(t).counts(); !slices.Equal(got, want) {
		t.Errorf("the parts have %v words, want %v", got, want)
	}
}

// tenLines is a face with room for ten lines and a number, or eleven without.
const tenLines = "{padding: [17.5mm, 5mm], size: 10pt, line-height: 5mm, continue: true, %s}"

func TestNoWordIsLostOrPrintedTwiceAcrossParts(t *testing.T) {
	random, continued := rand.New(rand.NewPCG(1, 2)), 0
	for range 60 {
		total, icons := 0, 0
		text := func() string {
			var all strings.Builder
			for range 1 + random.IntN(4) {
				all.WriteString([]string{"", `\n`, "- "}[random.IntN(3)])
				for _, word := range numbered(total, 1+random.IntN(50)) {
					form := []string{"%s ", "%s ", "%s ", "**%s** ", "<u>%s</u> ", "%s <key> "}[random.IntN(6)]
					fmt.Fprintf(&all, form, word)
					total, icons = total+1, icons+strings.Count(form, "<key>")
				}
				all.WriteString(`.\n`)
			}
			return `"` + all.String() + `"`
		}
		var body string
		switch random.IntN(4) {
		case 0:
			body = "{continue: true, height: fill, text: " + text() + "}"
		case 1:
			body = "{continue: true, gap: 1mm, column: [{text: " + text() + "}, {height: 1mm}, {column: [{text: Label}, {text: " + text() + "}]}]}"
		case 2:
			body = "{continue: true, each: [" + text() + ", " + text() + "], text: $item}"
		default:
			body = "{row: [{continue: true, width: fill, text: " + text() + "}, {continue: true, width: fill, text: " + text() + "}]}"
		}
		tr := trial{
			box: fmt.Sprintf("{padding: 5mm, size: 11pt, min-size: %dpt, align: %s, column: [{text: Head}, %s]}",
				7+random.IntN(5), []string{"start", "center"}[random.IntN(2)], body),
			size: fmt.Sprintf("%dx%dmm", 60+random.IntN(20), 45+random.IntN(45)),
		}
		parts := tr.compose(t).want(t).parts()
		var words []string
		sizes := map[float64]bool{}
		for i, part := range parts {
			words, icons = append(words, part.words()...), icons-len(part.icons)
			number := fmt.Sprintf("%d/%d", i+1, len(parts))
			if got := part.printed(); !strings.HasPrefix(got, "Head") || strings.Contains(got, number) != (len(parts) > 1) {
				t.Fatalf("%v: part %s is %q", tr, number, got)
			}
			for _, run := range part.texts {
				if numberedWord.MatchString(run.chars) && len(parts) > 1 {
					sizes[run.points] = true
				}
			}
		}
		if !slices.Equal(words, numbered(0, total)) || icons != 0 || len(sizes) > 1 {
			t.Fatalf("%v: printed %v at %v, with %d icons missing", tr, words, sizes, icons)
		}
		continued += min(1, len(parts)-1)
	}
	if continued < 30 {
		t.Errorf("only %d faces continued", continued)
	}
}

func TestPartsAreAsFewAndAsEvenAsTheyCanBe(t *testing.T) {
	for lines, want := range map[int][]int{11: {11}, 12: {6, 6}, 20: {10, 10}, 21: {7, 7, 7}} {
		compose(t, fmt.Sprintf(tenLines, "text: "+lineByLine(0, lines))).wantCounts(t, want...)
	}
}

func TestTextShrinksBeforeItContinuesAndGrowsAgainAfter(t *testing.T) {
	box := func(lines int, key string) string {
		return fmt.Sprintf(strings.Replace(tenLines, "continue: true", key, 1), "min-size: 8pt, text: "+lineByLine(0, lines))
	}
	if compose(t, box(13, "continue: true")).want(t).fingerprint != compose(t, box(13, "continue: false")).want(t).fingerprint {
		t.Error("continue changed a card that fits by shrinking")
	}
	face := compose(t, box(16, "continue: true"))
	if face.wantCounts(t, 8, 8); face.texts[0].points < 9.99 {
		t.Errorf("the text stayed at %gpt", face.texts[0].points)
	}
}

func TestBreaksPreferTheEndOfAParagraphAndStrandNoLine(t *testing.T) {
	// Each word fills a line.
	narrow := strings.Replace(tenLines, "5mm]", "24mm]", 1)
	for _, c := range []struct {
		first, second int
		want          []int
	}{{5, 9, []int{5, 9}}, {2, 14, []int{8, 8}}, {7, 11, []int{9, 9}}, {8, 11, []int{10, 9}}} {
		text := fmt.Sprintf(`text: "%s\n%s"`, prose(100, c.first), prose(200, c.second))
		compose(t, fmt.Sprintf(narrow, text)).wantCounts(t, c.want...)
	}
}

func TestABoxOfAColumnIsDividedOnlyIfItIsTallerThanTheRoom(t *testing.T) {
	column := func(first, second int) string {
		return fmt.Sprintf(tenLines, "column: [{text: "+lineByLine(0, first)+"}, {text: "+lineByLine(100, second)+"}]")
	}
	compose(t, column(2, 10)).wantCounts(t, 2, 10)
	compose(t, column(2, 12)).wantCounts(t, 7, 7)
}

func TestTheSecondContinuingBoxStartsWhereTheFirstEnds(t *testing.T) {
	face := compose(t, "{padding: [17.5mm, 5mm], size: 10pt, line-height: 5mm, column: [{continue: true, text: "+
		lineByLine(0, 12)+"}, {continue: true, text: "+lineByLine(12, 4)+"}]}").want(t)
	if len(face.further) != 1 || !slices.Equal(face.words(), numbered(0, 8)) || !slices.Equal(face.further[0].words(), numbered(8, 8)) {
		t.Errorf("the parts have %v words", face.counts())
	}
}

func TestMaxLinesCountsForEachPart(t *testing.T) {
	compose(t, fmt.Sprintf(tenLines, "max-lines: 3, text: "+lineByLine(0, 9))).wantCounts(t, 3, 3, 3)
}

func TestTheNumberCanBeReadOnADarkGroundAndFromRightToLeft(t *testing.T) {
	for _, language := range []string{"en", "ar"} {
		box := fmt.Sprintf(tenLines, "background: black, column: [{color: white, text: "+lineByLine(0, 12)+"}]")
		face := trial{box: box, language: language}.compose(t)
		if face.wantCounts(t, 6, 6); !strings.HasSuffix(face.printed(), "1/2") {
			t.Errorf("%s: printed %q", language, face.printed())
		}
	}
}

func TestWhatCanNeverFitIsStillAnError(t *testing.T) {
	wide := strings.Repeat("w", 60)
	for _, c := range []struct {
		box, says string
		want      []string
	}{
		{fmt.Sprintf(tenLines, "column: [{text: a}, {icon: key, height: 70mm}]"), "too tall", []string{"error box-overflow"}},
		{fmt.Sprintf(tenLines, "column: [{row: [{text: "+lineByLine(0, 12)+"}]}]"), "too tall", []string{"error text-overflow"}},
		{"{padding: [45mm, 5mm], continue: true, text: " + prose(0, 90) + "}", "too tall", []string{"error text-overflow"}},
		{fmt.Sprintf(tenLines, "column: [{text: "+wide+"}, {text: "+prose(0, 200)+"}, {text: "+wide+"}]"), "too wide", []string{"error text-overflow", "error text-overflow"}},
		{fmt.Sprintf(tenLines, "text: "+lineByLine(0, 501)), "more than 50 cards", []string{"error text-overflow"}},
		{fmt.Sprintf(tenLines, "layers: [{text: a}]"), "works only on", []string{"error bad-value"}},
	} {
		face := compose(t, c.box).want(t, c.want...)
		if len(face.further) > 0 || !strings.Contains(face.problems[0].Message, c.says) {
			t.Errorf("%d further parts, and %v", len(face.further), face.problems)
		}
	}
	if face := compose(t, fmt.Sprintf(tenLines, "text: "+lineByLine(0, 500))).want(t); len(face.parts()) != 50 {
		t.Errorf("the longest text takes %d cards", len(face.parts()))
	}
}

func TestOnlyWhatIsTooTallIsToldThatItCouldContinue(t *testing.T) {
	for text, want := range map[string]bool{prose(0, 300): true, strings.Repeat("w", 60): false} {
		hint := compose(t, "{padding: 5mm, text: "+text+"}").want(t, "error text-overflow").problems[0].Hint
		if strings.Contains(hint, "continue: true") != want {
			t.Errorf("the hint is %q", hint)
		}
	}
}

func TestBuiltinTemplatesContinue(t *testing.T) {
	for _, builtin := range []string{"basic", "table"} {
		var words []string
		for _, part := range (trial{box: "{use: " + builtin + "}", fields: "name: Tome, text: " + prose(0, 600)}).compose(t).want(t).parts() {
			words = append(words, part.words()...)
		}
		if !slices.Equal(words, numbered(0, 600)) {
			t.Errorf("%s printed %v", builtin, words)
		}
	}
}
