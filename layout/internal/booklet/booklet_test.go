package booklet

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestWhatCannotFitIsReportedAtItsLine(t *testing.T) {
	long := strings.Repeat("word ", 3000)
	for name, c := range map[string]struct{ markdown, want string }{
		"wide table":     {strings.Repeat("| Extraordinary ", 12) + "|\n" + strings.Repeat("|-", 12) + "|\n", "error table-overflow 3"},
		"tall row":       {"| A |\n|-|\n| short |\n| " + long + " |\n", "error table-overflow 6"},
		"tall first row": {"| A |\n|-|\n| " + long + " |\n", "error table-overflow 5"},
		"wide figure":    {`![](card:animals/cat "130mm")`, "error figure-overflow 3"},
		"crowded figure": {strings.Repeat("![](card:animals) ", 9), "error figure-overflow 3"},
		"tall figure":    {`![](tall.png "60mm")`, "error figure-overflow 3"},
		"tall entry":     {"{{cards: animals | " + long + "}}", "error figure-overflow 3"},
		"missing image":  {"![](nowhere.png)", "error missing-file 3"},
		"wide word":      {strings.Repeat("0", 150), "error text-overflow 3"},
		"no such letter": {"a \U00013000", "error missing-character 3"},
		"long back":      {"{{back-cover}}\n\nShort.\n\n" + long, "error back-overflow 7"},
		"only headings":  {strings.Repeat("# A\n", 20), "warning stranded-heading 16"},
	} {
		t.Run(name, func(t *testing.T) {
			pages, problems := Typeset(sourceOf(t, game, "First.\n\n"+c.markdown))
			var got []string
			for _, p := range problems {
				if got = append(got, fmt.Sprintf("%s %s %d", p.Severity, p.Code, p.Line)); p.File != "rules.md" {
					t.Errorf("%s is not in the rules", p)
				}
			}
			if got = slices.Compact(got); !slices.Equal(got, []string{c.want}) {
				t.Errorf("got %v, want %s", problems, c.want)
			}
			if len(pages) == 0 || len(pages)%4 != 0 {
				t.Errorf("a draft would have %d pages", len(pages))
			}
		})
	}
}

func TestAnImageWithNoWidthShrinksToThePage(t *testing.T) {
	page := pagesOf(t, game, "# Map\n\n![The house](tall.png)\n")[1]
	if got := textOf(page); got != "Map The house 2 Game" {
		t.Errorf("page 2 reads %q", got)
	}
}

func TestContentsLinksAndBookmarksLeadToTheHeadings(t *testing.T) {
	pages := pagesOf(t, game, "## One\n\nSee [below](#three) or [this](https://example.org/a).\n\n{{page-break}}\n\n### Two\n\nText.\n\n{{back-cover}}\n\n## Three\n\nText.\n")
	if got, want := textOf(pages[1]), "Contents One 2 Two 3 Three 4 One See"; !strings.HasPrefix(got, want) {
		t.Errorf("page 2 reads %q, want it to start %q", got, want)
	}
	var targets, marks []string
	for _, link := range pages[1].Links {
		targets = append(targets, fmt.Sprint(link.Page, link.URL))
	}
	if want := []string{"1", "2", "3", "3", "0https://example.org/a"}; !slices.Equal(targets, want) {
		t.Fatalf("links lead to %q, want %q", targets, want)
	}
	if area, word := pages[1].Links[3].Area, find(t, pages[1], "below"); math.Abs(area.X-word.X) > 0.01 || word.Y < area.Y || word.Y > area.Bottom() {
		t.Errorf("the link covers %v, but its word is at %v", area, word)
	}
	for i, page := range pages {
		for _, mark := range page.Bookmarks {
			marks = append(marks, fmt.Sprintf("%s level %d page %d", mark.Title, mark.Level, i+1))
		}
	}
	if want := []string{"One level 0 page 2", "Two level 1 page 3", "Three level 0 page 4"}; !slices.Equal(marks, want) {
		t.Errorf("got bookmarks %q, want %q", marks, want)
	}
}

func TestTheEndOfTheBooklet(t *testing.T) {
	const threePages = "a\n\n{{page-break}}\n\nb\n\n{{page-break}}\n\nc\n\n"
	for name, c := range map[string]struct {
		markdown string
		want     []string // how each page after the cover starts
	}{
		"credits on the back":      {"# A\n\n# B\n\ntext", []string{"A B text", "", "Game Credits"}},
		"credits on a spare page":  {threePages + "{{back-cover}}\n\nz", []string{"a", "b", "c", "", "", "Credits", "z"}},
		"credits after the text":   {"a\n\n{{page-break}}\n\nb\n\n{{back-cover}}\n\nz", []string{"a", "b Credits", "z"}},
		"nothing but a back cover": {"{{back-cover}}\n\nz", []string{"", "Credits", "z"}},
	} {
		t.Run(name, func(t *testing.T) {
			pages := pagesOf(t, game, c.markdown)[1:]
			if len(pages) != len(c.want) {
				t.Fatalf("got %d pages after the cover, want %d", len(pages), len(c.want))
			}
			for i, want := range c.want {
				if got := textOf(pages[i]); !strings.HasPrefix(got, want) || want == "" && got != "" {
					t.Errorf("page %d reads %q, want %q", i+2, got, want)
				}
			}
		})
	}
}

func TestCreditsNameWhatIsUsed(t *testing.T) {
	bare := textOf(pagesOf(t, game, "Text.")[3])
	if !strings.Contains(bare, "Fonts: Noto Sans, under") || strings.Contains(bare, "Icons") {
		t.Errorf("plain rules credit %q", bare)
	}
	rich := textOf(pagesOf(t, game+"theme: {fonts: {display: alegreya-sc}}\ncredits: [Thanks to all]\n", "<meeple> שלום")[3])
	for _, want := range []string{"Thanks to all", "game-icons.net", "Fonts: Alegreya SC, Noto Sans, Noto Sans Hebrew, under"} {
		if !strings.Contains(rich, want) {
			t.Errorf("%q lacks %q", rich, want)
		}
	}
}

func TestCovers(t *testing.T) {
	const details = "authors: [The Makers]\nplayers: 2\nage: 8+\n"
	if got, want := textOf(pagesOf(t, game+details, "Text.")[0]), "Game The Makers 2 players Age 8+"; got != want {
		t.Errorf("the default cover reads %q, want %q", got, want)
	}
	if got := textOf(pagesOf(t, game+"  cover: {padding: 20mm, text: My own}\n", "Text.")[0]); got != "My own" {
		t.Errorf("the deck's own cover reads %q", got)
	}
}

func TestRightToLeftEditionsAreMirrored(t *testing.T) {
	const markdown = "# H\n\n7. item\n\n# I\n\n| first | second |\n|-|-|\n| a | b |\n\n# J\n\n![near](card:animals/cat) ![far](card:animals/dog)\n"
	for language, direction := range map[string]float64{"en": 1, "he": -1} {
		page := pagesOf(t, game+"language: "+language+"\n", markdown)[1]
		for _, pair := range [][2]string{{"7", "item"}, {"first", "second"}, {"near", "far"}, {"2", "Game"}} {
			if (find(t, page, pair[1]).X-find(t, page, pair[0]).X)*direction <= 0 {
				t.Errorf("in %s, %q does not come before %q", language, pair[0], pair[1])
			}
		}
	}
}

func TestALightThemeStillReadsOnWhite(t *testing.T) {
	d := newDesign(sourceOf(t, game+"theme: {colors: {ink: white, paper: navy, accent: yellow}}\n", "Text."))
	if navy := (frame.Color{B: 128, A: 255}); d.ink != navy || d.accent.Luma() > 0.41 {
		t.Errorf("got ink %v and accent %v", d.ink, d.accent)
	}
}

func TestColumnWidths(t *testing.T) {
	for _, c := range []struct{ least, most, want []float64 }{
		{[]float64{10, 10}, []float64{20, 60}, []float64{30, 70}},
		{[]float64{5, 10, 10}, []float64{20, 110, 210}, []float64{20, 30, 50}},
		{[]float64{60, 60}, []float64{70, 80}, []float64{60, 60}},
	} {
		if got := columnWidths(c.least, c.most, 100); !slices.Equal(got, c.want) {
			t.Errorf("from %v to %v: got %v, want %v", c.least, c.most, got, c.want)
		}
	}
}
