package layout_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// ownMansion gives an edition of a deck that extends the mansion, with the faults of its cards and
// rules. The edition is nil if the deck cannot be read.
func ownMansion(t *testing.T, lines, language string) (*cards.Edition, []cards.Problem) {
	t.Helper()
	files := fstest.MapFS{
		"own.yaml": {Data: []byte("extends: mansion\n" + lines)},
		"tall.svg": {Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"><rect width="3" height="4" fill="#0f0"/></svg>`)},
	}
	deck, problems := cards.LoadFS(files, "own.yaml", cards.Options{Bundled: decks.FS()})
	var edition *cards.Edition
	if deck != nil {
		var err error
		if edition, err = deck.Edition(language); err != nil {
			t.Fatal(err)
		}
		find := func(e *cards.Edition) []cards.Problem {
			document := layout.Compose(e, layout.Options{})
			return slices.Concat(document.Problems(), document.Rules(layout.RulesOptions{}).Problems())
		}
		problems = slices.Concat(problems, edition.Trace(find(edition), find))
	}
	return edition, slices.DeleteFunc(problems, func(p cards.Problem) bool { return p.Severity == cards.Notice })
}

// soundMansion is ownMansion for a deck that must have no fault.
func soundMansion(t *testing.T, lines, language string) *cards.Edition {
	t.Helper()
	edition, faults := ownMansion(t, lines, language)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return edition
}

// mansionRules gives the printed words of the rules, with one space between each two.
func mansionRules(t *testing.T, edition *cards.Edition) string {
	t.Helper()
	var pdf bytes.Buffer
	if err := layout.Compose(edition, layout.Options{}).Rules(layout.RulesOptions{}).WritePDF(&pdf); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(pdftest.Text(t, pdf.Bytes(), "-raw")), " ")
}

func wantPhrases(t *testing.T, text string, printed bool, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) != printed {
			t.Errorf("%q: printed is %v, want %v", phrase, !printed, printed)
		}
	}
}

// wantCounts compares the list of components with the sets.
func wantCounts(t *testing.T, edition *cards.Edition, rules string) {
	t.Helper()
	for _, set := range edition.Sets() {
		pieces := 0
		for _, card := range set.Cards() {
			pieces += card.Copies()
		}
		if !regexp.MustCompile(fmt.Sprintf(`%s ?× ?%d\b`, set.Name(), pieces)).MatchString(rules) {
			t.Errorf("the rules do not count %d %s", pieces, set.Name())
		}
	}
}

// mended gives the lines that drop a card, changed as the hint of their fault says.
func mended(t *testing.T, drop, hint string) string {
	t.Helper()
	if _, lists, ok := strings.Cut(hint, "under sets: in this deck: "); ok {
		return strings.TrimSuffix(drop, "}\n") + ", " + lists + "}\n"
	}
	if line := regexp.MustCompile(`players: \d-\d`).FindString(hint); line != "" {
		return drop + line + "\n"
	}
	other := regexp.MustCompile(`drop rooms/(\S+) too`).FindStringSubmatch(hint)
	if other == nil {
		t.Fatalf("no mend in %q", hint)
	}
	return strings.TrimSuffix(drop, "}}}\n") + ", " + other[1] + ": {copies: 0}}}}\n"
}

func TestMansionDropsAnyCardOrSaysWhyNot(t *testing.T) {
	for _, set := range bundledEdition(t, "mansion", "en").Sets() {
		for _, card := range set.Cards() {
			t.Run(card.Ref(), func(t *testing.T) {
				t.Parallel()
				drop := fmt.Sprintf("sets: {%s: {cards: {%s: {copies: 0}}}}\n", set.ID(), card.ID())
				edition, faults := ownMansion(t, drop, "en")
				// A room lists every item, and a guest room looks on to the garden.
				if needed := set.ID() == "items" || card.ID() == "garden"; needed != (len(faults) > 0) {
					t.Fatalf("another card needs it: %v, and the faults are %v", needed, faults)
				}
				for _, fault := range faults {
					if fault.File != "own.yaml" || fault.Line != 2 || fault.Hint == "" || !strings.Contains(fault.Message, card.Ref()) {
						t.Errorf("want the card, the line that drops it and a mend, got %v (%s)", fault, fault.Hint)
					}
				}
				if len(faults) > 0 {
					// Once an item is off the lists, nine players are still a card short.
					for hints := 0; len(faults) > 0; hints++ {
						if hints == 2 {
							t.Fatalf("two hints do not mend it: %v", faults)
						}
						drop = mended(t, drop, faults[0].Hint)
						edition, faults = ownMansion(t, drop, "en")
					}
					rules := mansionRules(t, edition)
					wantCounts(t, edition, rules)
					if regexp.MustCompile(`\b` + card.Name() + `\b`).MatchString(rules) {
						t.Errorf("the rules still name the %s", card.Name())
					}
					return
				}
				rules := mansionRules(t, edition)
				wantCounts(t, edition, rules)
				// The two plain guest rooms share a name.
				wantPhrases(t, rules, card.Name() == "Guest Room", card.Name())
				wantPhrases(t, rules, card.ID() != "garden-guest-room", "a thumb")
				wantPhrases(t, rules, set.ID() == "identities", "too few:")
				if set.ID() == "rooms" && !strings.Contains(card.ID(), "guest") {
					wantPhrases(t, rules, true, "6 4 + 1 × Guest Room", "9 4 + 4 × Guest Room")
				}
			})
		}
	}
}

func TestMansionManagesWithoutItsGardenInEachLanguage(t *testing.T) {
	for language, garden := range map[string]string{"en": "Garden", "zh-Hant": "花園", "vi": "Vườn"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			wantPhrases(t, mansionRules(t, soundMansion(t, "", language)), true, garden)
			edition := soundMansion(t, `sets:
  rooms: {cards: {garden: {copies: 0}, garden-guest-room: {copies: 0}}}
  identities: {cards: {illegitimate-child: {copies: 0}}}
`, language)
			wantPhrases(t, mansionRules(t, edition), false, garden, "{{", "$")
		})
	}
}

func TestMansionTakesARoomAChildAndAVisitor(t *testing.T) {
	edition := soundMansion(t, `labels: {victim: Uncle Bert}
theme: {colors: {amethyst: "#225522", ruby: "#333333"}}
sets:
  rooms:
    cards:
      attic: {name: Attic, icon: ladder, weapons: [rope, hammer], clues: [keys, will]}
  identities:
    cards:
      twin: {name: Twin, icon: top-hat, side: child, story: You were overlooked., goal: You win if there is a tie.}
      chef: {name: Chef, image: tall.svg, side: visitor, story: You cooked., goal: You win if you get one vote.}
`, "en")
	rules := mansionRules(t, edition)
	wantCounts(t, edition, rules)
	wantPhrases(t, rules, true, "Attic", "Twin", "Chef", "Uncle Bert is found dead", "Uncle Bert’s child", "7 6 3 each", "8 6 + 1 × Guest Room")
	wantPhrases(t, rules, false, "tycoon", "seven players", "three children", "purple", " red ", " his ", " him ")
}

// drawn counts the boxes of a face that have a key, such as image.
func drawn(box cards.Value, key string) int {
	count := 0
	if !box.Get(key).IsZero() {
		count++
	}
	for _, kind := range []string{"row", "column", "layers"} {
		for _, child := range box.Get(kind).Items() {
			count += drawn(child, key)
		}
	}
	return count
}

func TestMansionShowsAPictureInPlaceOfEveryIcon(t *testing.T) {
	plain, lines := bundledEdition(t, "mansion", "en"), "sets:\n"
	icons := map[string]int{}
	for _, set := range plain.Sets() {
		lines += "  " + set.ID() + ":\n    cards:\n"
		for _, card := range set.Cards() {
			lines += "      " + card.ID() + ": {image: tall.svg, focus: [30%, 20%]}\n"
			front, _ := card.Front()
			icons[card.Ref()] = drawn(front, "icon")
		}
	}
	for _, language := range []string{"en", "zh-Hant", "vi"} {
		for _, set := range soundMansion(t, lines, language).Sets() {
			for _, card := range set.Cards() {
				front, _ := card.Front()
				if pictures, left := drawn(front, "image"), drawn(front, "icon"); pictures == 0 || pictures != icons[card.Ref()] || left > 0 {
					t.Errorf("%s in %s has %d pictures and %d icons, in place of %d icons", card.Ref(), language, pictures, left, icons[card.Ref()])
				}
			}
		}
	}
}
