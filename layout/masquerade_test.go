package layout_test

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// courtOverlay composes a deck that extends The Masked Court and is written in a language. It returns
// all that is said of the cards and the rules, traced to the overlay as the command does.
// The document is nil if the deck does not load.
func courtOverlay(t *testing.T, language, lines string) (*layout.Document, *layout.Rules, []cards.Problem) {
	t.Helper()
	files := fstest.MapFS{"own.yaml": {Data: []byte("extends: masquerade\nlanguage: " + language + "\n" + lines)}}
	deck, problems := cards.LoadFS(files, "own.yaml", cards.Options{Bundled: decks.FS()})
	if deck == nil {
		return nil, nil, problems
	}
	edition, err := deck.Edition(language)
	if err != nil {
		t.Fatal(err)
	}
	document := layout.Compose(edition, layout.Options{})
	rules := document.Rules(layout.RulesOptions{})
	traced := edition.Trace(slices.Concat(document.Problems(), rules.Problems()), func(trial *cards.Edition) []cards.Problem {
		composed := layout.Compose(trial, layout.Options{})
		return slices.Concat(composed.Problems(), composed.Rules(layout.RulesOptions{}).Problems())
	})
	return document, rules, slices.Concat(problems, traced)
}

func courtFaults(problems []cards.Problem) []cards.Problem {
	return slices.DeleteFunc(slices.Clone(problems), func(p cards.Problem) bool { return p.Severity == cards.Notice })
}

// courtRules returns the words of the rules with no spaces, as lines may break anywhere.
func courtRules(t *testing.T, rules *layout.Rules) string {
	t.Helper()
	var pdf bytes.Buffer
	if err := rules.WritePDF(&pdf); err != nil {
		t.Fatal(err)
	}
	return unspaced(pdftest.Text(t, pdf.Bytes(), "-raw"))
}

func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }

func TestDroppingACourtCardFailsAtThatLineWithTheMend(t *testing.T) {
	for _, set := range bundledEdition(t, "masquerade", "en").Sets() {
		for _, card := range set.Cards() {
			t.Run(card.Ref(), func(t *testing.T) {
				t.Parallel()
				_, _, problems := courtOverlay(t, "en", fmt.Sprintf("sets: {%s: {cards: {%s: {copies: 0}}}}\n", set.ID(), card.ID()))
				faults := courtFaults(problems)
				if dealt := set.ID() != "summaries"; dealt != (len(faults) > 0) {
					t.Errorf("the set-up needs the card: %t, but the faults are %v", dealt, faults)
				}
				for _, p := range faults {
					if p.File != "own.yaml" || p.Line != 3 || p.Hint == "" {
						t.Errorf("%v, with the hint %q", p, p.Hint)
					}
				}
			})
		}
	}
}

func TestTheCourtsRulesNeverNameADroppedCard(t *testing.T) {
	languages, n := []string{"en", "zh-Hant", "vi"}, 0
	for _, set := range bundledEdition(t, "masquerade", "en").Sets() {
		for _, card := range set.Cards() {
			language := languages[n%len(languages)]
			n++
			t.Run(card.Ref()+"/"+language, func(t *testing.T) {
				t.Parallel()
				sets := fmt.Sprintf("sets: {%s: {cards: {%s: {copies: 0}}}}\n", set.ID(), card.ID())
				switch card.ID() { // These two are named on other cards, which must change too.
				case "judge":
					sets = "sets: {characters: {cards: {judge: {copies: 0}}}, court: {cards: {court: {text: Fines}}}}\n"
				case "court":
					sets = "sets: {characters: {cards: {judge: {copies: 0}}}, court: {cards: {court: {copies: 0}}}}\nlabels: {announce_text: Claim}\n"
				}
				_, rules, problems := courtOverlay(t, language, sets+"setup: {characters: none, court: none, purses: {take: 5}}\n")
				if faults := courtFaults(problems); len(faults) > 0 {
					t.Fatal(faults)
				}
				text := courtRules(t, rules)
				for _, other := range bundledEdition(t, "masquerade", language).Sets()[0].Cards() {
					gone := other.ID() == card.ID() || other.ID() == "judge" && card.ID() == "court"
					if named := strings.Contains(text, unspaced(other.Name())); named == gone {
						t.Errorf("%s is dropped: %t, and named: %t", other.Name(), gone, named)
					}
				}
			})
		}
	}
}

func TestTheCourtTakesSixMoreCharacters(t *testing.T) {
	run := regexp.MustCompile(`<text [^>]*font="(\d+)">(.*)</text>`)
	font := regexp.MustCompile(`<fontspec id="(\d+)" size="(\d+)"`)
	for language, words := range map[string]struct{ name, power, count string }{
		"en":      {"Envoy", "Take 2 coins from the player on your left, then give 1 to the poorest player.", "Summary cards × 16"},
		"zh-Hant": {"使者", "向左手邊的玩家拿 2 元，再把 1 元交給最窮的玩家。", "提示卡 × 16"},
		"vi":      {"Sứ Giả", "Lấy 2 xu của người bên trái, rồi đưa 1 xu cho người nghèo nhất.", "Thẻ Tóm Tắt × 16"},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			lines := "sets:\n  characters:\n    cards:\n"
			for i := range 6 {
				lines += fmt.Sprintf("      new%d: {name: %s %d, icon: scroll-unfurled, power: %q}\n", i, words.name, i, words.power)
			}
			document, rules, problems := courtOverlay(t, language, lines)
			if faults := courtFaults(problems); len(faults) > 0 {
				t.Fatal(faults)
			}
			for i := range 6 {
				if !slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Code == "setup-unused" && p.File == "own.yaml" && p.Line == 6+i }) {
					t.Errorf("no notice that new%d is never dealt", i)
				}
			}
			if text := courtRules(t, rules); !strings.Contains(text, unspaced(words.count)) || !strings.Contains(text, "(1/2)×8+(2/2)×8") {
				t.Errorf("the components do not count both parts of the summary: %s", text)
			}

			sheets := sheetsOf(t, document, layout.SheetOptions{Only: []string{"summaries"}})
			var pdf bytes.Buffer
			if err := sheets.WritePDF(&pdf); err != nil || sheets.Pieces() != 16 {
				t.Fatalf("%d pieces: %v", sheets.Pieces(), err)
			}
			// At this zoom, pdftohtml gives sizes in half points.
			page := string(pdftest.Run(t, "pdftohtml", "-xml", "-i", "-stdout", "-zoom", "2", pdftest.File(t, pdf.Bytes())))
			halfPoints := map[string]int{}
			for _, match := range font.FindAllStringSubmatch(page, -1) {
				halfPoints[match[1]], _ = strconv.Atoi(match[2])
			}
			var large strings.Builder
			for _, match := range run.FindAllStringSubmatch(page, -1) {
				if halfPoints[match[1]] >= 14 {
					large.WriteString(match[2])
				}
			}
			legible := unspaced(html.UnescapeString(regexp.MustCompile(`</?[bi]>`).ReplaceAllString(large.String(), "")))
			var want []string
			for _, card := range bundledEdition(t, "masquerade", language).Sets()[0].Cards() {
				front, _ := card.Front()
				want = append(want, card.Name()+"·"+firstText(front))
			}
			for i := range 6 {
				want = append(want, fmt.Sprintf("%s %d·%s", words.name, i, words.power))
			}
			for _, line := range want {
				if strings.HasSuffix(line, "·") || !strings.Contains(legible, unspaced(line)) {
					t.Errorf("%q is not on the summary at 7 pt or more", line)
				}
			}
		})
	}
}

// firstText returns the first text among a face's boxes, which on a character is its power.
func firstText(box cards.Value) string {
	text := box.Get("text").Text()
	for _, child := range slices.Concat(box.Get("layers").Items(), box.Get("column").Items()) {
		if text == "" {
			text = firstText(child)
		}
	}
	return text
}
