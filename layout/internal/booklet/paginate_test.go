package booklet

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A manuscript is Markdown whose every word is numbered, so that it can be found in print.
type manuscript struct {
	strings.Builder
	// kinds and passages hold, for each word, what it is part of and that part's number.
	kinds    []string
	passages []int
}

var numberedWord = regexp.MustCompile(`w(\d+)x`)

func (m *manuscript) words(kind string, count int) string {
	words, passage := make([]string, count), len(m.kinds)
	for i := range words {
		words[i] = fmt.Sprintf("w%dx", len(m.kinds))
		m.kinds, m.passages = append(m.kinds, kind), append(m.passages, passage)
	}
	return strings.Join(words, " ")
}

func (m *manuscript) addBlock(t *rapid.T) {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	prose := func() string { return m.words("prose", number(1, 12)*number(1, 12)) }
	for range max(0, number(-2, 2)) {
		m.WriteString(strings.Repeat("#", number(1, 4)) + " " + m.words("heading", number(1, 9)) + "\n\n")
	}
	switch number(0, 5) {
	case 0:
		m.WriteString(prose() + "\n")
	case 1:
		for range number(1, 6) {
			m.WriteString("1. " + prose() + "\n   - " + prose() + "\n")
		}
	case 2:
		m.WriteString("> [!TIP]\n> " + prose() + "\n>\n> > " + prose() + "\n>\n> - " + prose() + "\n")
	case 3:
		m.WriteString("| Left | Right |\n|---|--:|\n")
		for range number(1, 30) {
			m.WriteString("| " + m.words("cell", number(1, 3)) + " | " + m.words("cell", number(1, 25)) + " |\n")
		}
	case 4:
		m.WriteString("![" + m.words("label", number(1, 6)) + "](card:animals)\n")
	case 5:
		m.WriteString("{{page-break}}\n\n" + prose() + "\n")
	}
	m.WriteString("\n")
}

func TestPagesKeepEveryWordAndLeaveNoLineAlone(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "60", "rapid.nofailfile": "true"} {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		var m manuscript
		m.WriteString("Start\n\n")
		for range rapid.IntRange(1, 25).Draw(t, "blocks") {
			m.addBlock(t)
		}
		pages := pagesOf(t, game, m.String())
		if len(pages)%4 != 0 {
			t.Fatalf("%d pages cannot be folded", len(pages))
		}
		next, started := 0, false
		// lines holds the baselines of each paragraph, by page.
		lines := map[int]map[int]map[float64]bool{}
		for number, page := range pages {
			first := next
			for _, r := range runsOf(page) {
				started = started || r.chars == "Start" // the contents come before it
				for _, match := range numberedWord.FindAllStringSubmatch(r.chars, -1) {
					if !started {
						continue
					}
					if match[1] != strconv.Itoa(next) {
						t.Fatalf("page %d has word %s where word %d is due", number+1, match[1], next)
					}
					if r.at.Y < topMargin || r.at.Y > a5.Y-bottomMargin || r.at.X < leastMargin {
						t.Fatalf("word %d lies in the margin, at %v", next, r.at)
					}
					if passage := m.passages[next]; m.kinds[next] == "prose" {
						if lines[passage] == nil {
							lines[passage] = map[int]map[float64]bool{}
						}
						if lines[passage][number] == nil {
							lines[passage][number] = map[float64]bool{}
						}
						lines[passage][number][r.at.Y] = true
					}
					next++
				}
			}
			if next == first {
				continue
			}
			// A heading with nothing under it may stand before a page break, but these all have text.
			if m.kinds[next-1] == "heading" {
				t.Fatalf("page %d ends with a heading", number+1)
			}
			if m.kinds[first] == "cell" && !strings.Contains(textOf(page), "Left Right w"+strconv.Itoa(first)+"x") {
				t.Fatalf("page %d goes on with a table, without its header", number+1)
			}
		}
		if next != len(m.kinds) {
			t.Fatalf("%d words of %d were printed", next, len(m.kinds))
		}
		for passage, byPage := range lines {
			for number, baselines := range byPage {
				if len(byPage) > 1 && len(baselines) == 1 {
					t.Fatalf("the paragraph from word %d has one line alone on page %d", passage, number+1)
				}
			}
		}
	})
}
