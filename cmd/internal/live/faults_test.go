package live

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

func TestAFaultIsMarkedOnItsOwnSideAndLanguage(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("W", 90)
	d := newDesk(t, "game/deck.yaml", `
sets:
  tools:
    front: face
    back: reverse
    cards:
      rope: {name: Rope, motto: Up}
      lamp: {name: Lamp, motto: `+long+`}
templates:
  face: {padding: 8mm, text: $name}
  reverse: {padding: 8mm, text: $motto}
`, "game/translations/de.po", "msgctxt \"tools/rope/name\"\nmsgid \"Rope\"\nmsgstr \""+long+"\"\n\n"+
		"msgctxt \"tools/lamp/motto\"\nmsgid \""+long+"\"\nmsgstr \"Hell\"\n")
	v := d.view("cards?lang=en&lang=de")
	type marks = map[string]cards.Severity
	for i, want := range [][]marks{{nil, {"back": cards.Error}}, {{"front": cards.Error}, nil}} {
		for c, card := range v.Editions[i].Sets[0].Cards {
			if !maps.Equal(card.Faults, want[c]) {
				t.Errorf("%s in %s is marked %v, want %v", card.Ref, v.Editions[i].Language, card.Faults, want[c])
			}
		}
	}
	var told []string
	for _, n := range v.Problems.Notes[:v.Problems.Errors] {
		told = append(told, n.Card+" "+n.Language+" "+n.Side)
	}
	if want := []string{"tools/lamp en back", "tools/rope de front"}; !slices.Equal(told, want) {
		t.Errorf("got %q, want %q", told, want)
	}
}

func TestAnOddSecretBackIsMarkedUnlessItsCardIsLeftOut(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", `
sets: {roles: {secret: true, front: basic, back: reverse, cards: {a: {motto: Up}, b: {motto: Up}, c: {motto: Down}}}}
templates: {reverse: {padding: 8mm, text: $motto}}
`)
	if v := d.view("cards"); v.card(2).Faults["back"] != cards.Error || v.card(0).Faults != nil || v.Problems.Notes[0].Side != "back" {
		t.Errorf("got %+v", v)
	}
	d.follow(d.path("game"), plan.Options{Sheets: layout.SheetOptions{Only: []string{"roles/a"}}})
	if v := d.view("cards"); v.card(2).Faults != nil || v.Problems.Errors > 0 {
		t.Errorf("with one card chosen, got %+v", v)
	}
}

func TestTheErrorThatIsUnlikeTheOthersComesFirst(t *testing.T) {
	for _, severity := range []cards.Severity{cards.Error, cards.Warning} {
		var problems []cards.Problem
		for line := range mostProblems + 50 {
			problems = append(problems, cards.Problem{Severity: severity, Code: "symptom", Position: cards.Position{Line: line}})
		}
		problems = append(problems, cards.Problem{Severity: cards.Error, Code: "cause"})
		if first := Notes(problems).Notes[0]; first.Code != "cause" {
			t.Errorf("among %ss, the first is %+v", severity, first)
		}
	}
}

func TestAnIndentationErrorShowsItsIndentationAndNeighbours(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", strings.Replace(twoCards, "    back: plain", "   back: plain", 1))
	n := d.view("cards").Problems.Notes[0]
	got := slices.Concat(n.Above, []string{n.Indent + n.Before + n.At + n.After}, n.Below)
	want := []string{"sets:", "  tools:", "    front: basic", "   back: plain", "    cards:", "      rope: {name: Rope, text: Climb., copies: 3}"}
	if n.Line != 5 || !slices.Equal(got, want) {
		t.Errorf("line %d is shown as %q", n.Line, got)
	}
}

func TestReversedBacksCarryTheirOwnSheetsNumbers(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", spells(20))
	looks := func(reverse bool) map[string]string {
		d.follow(d.path("game"), plan.Options{Sheets: layout.SheetOptions{Sides: layout.Manual, ReverseBacks: reverse}})
		byLabel := map[string]string{}
		for _, page := range d.view("sheets").Editions[0].Pages {
			byLabel[page.Label] = page.Look
		}
		return byLabel
	}
	inOrder, reversed := looks(false), looks(true)
	if len(inOrder) != 6 || inOrder["Sheet 1, back"] == inOrder["Sheet 3, back"] || !maps.Equal(inOrder, reversed) {
		t.Errorf("in order the pages are %v, and reversed %v", inOrder, reversed)
	}
}

func TestANewTranslationOfABundledGameIsFollowed(t *testing.T) {
	d := &desk{TB: t, dir: t.TempDir()}
	t.Chdir(d.dir)
	d.follow("mansion", plan.Options{})
	rest()
	d.check(os.Mkdir(d.path("mansion"), 0o755))
	rest()
	d.save("mansion/deck.yaml", "extends: mansion\n")
	d.save("mansion/translations/de.po", "msgctxt \"title\"\nmsgid \"Mansion\"\nmsgstr \"Villa\"\n")
	d.await("cards", "the translation", func(v view) bool { return slices.Contains(v.Languages, "de") })
}
