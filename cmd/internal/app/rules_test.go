package app

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func (a *testApp) rules(game string) (view rulesView) {
	a.t.Helper()
	a.must("GET", "games/"+game+"/rules", nil, &view)
	return view
}

func (a *testApp) section(game, key string) sectionView {
	a.t.Helper()
	sections := a.rules(game).Sections
	i := slices.IndexFunc(sections, func(s sectionView) bool { return s.Key == key })
	if i < 0 {
		a.t.Fatalf("there is no section %q in %+v", key, sections)
	}
	return sections[i]
}

// onSection acts on a section of the game "ours" as it now stands.
func (a *testApp) onSection(action, key, text string) *anchor {
	a.t.Helper()
	var answer struct{ At *anchor }
	a.must("POST", "games/ours/rules", rulesChange{Action: action, Key: key, Title: text, Text: text, Was: a.section("ours", key).Text}, &answer)
	return answer.At
}

func (a *testApp) wantFile(name, want string) {
	a.t.Helper()
	if got := a.readFile(name); got != want {
		a.t.Fatalf("%s holds\n%q, want\n%q", name, got, want)
	}
}

const deckWithRules = "title: Ours\nrules: rules.md\nsets: {notes: {cards: {one: {name: One}}}}\n"

func TestWritingASectionKeepsEveryOtherByte(t *testing.T) {
	const untidy = "\uFEFF<!-- ## not one -->\r\nOpening.  \r\n\r\nSet-up\r\n------\r\n\r\n\r\nOLD\r\n\r\n{{page-break}}\n" +
		"{{if: notes/one}}\r\n##Cafe\u0301 \r\n```\r## code\r\n```\r\n{{end}}\r\n<h2>End</h2>\r\n\r\nLast"
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)
		return encoded
	}
	for name, encode := range map[string]func(string) string{"UTF-8": strings.Clone, "UTF-16": utf16} {
		t.Run(name, func(t *testing.T) {
			a := startApp(t, map[string]string{"ours/deck.yaml": deckWithRules, "ours/rules.md": encode(untidy)})
			var texts []string
			for _, s := range a.rules("ours").Sections {
				texts = append(texts, s.Title+"="+s.Text)
			}
			if want := []string{"=<!-- ## not one -->\nOpening.", "Set-up=OLD", "Café=```\n## code\n```", "End=Last"}; !slices.Equal(texts, want) {
				t.Errorf("the sections are %q, want %q", texts, want)
			}
			a.onSection("write", "Set-up", "新\n\ntext")
			a.wantFile("ours/rules.md", encode(strings.Replace(untidy, "OLD", "新\r\n\r\ntext", 1)))
			a.must("POST", "games/ours/undo", nil, nil)
			a.wantFile("ours/rules.md", encode(untidy))
		})
	}
}

func TestTypingThatBreaksOrPartsASectionStaysInItsPlace(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": deckWithRules, "ours/rules.md": "## A\n\nOld.\n\n## B\n\nOld.\n"})
	was := "x"
	answer := struct{ At *anchor }{a.onSection("write", "A", was)}
	for _, text := range []string{"", "{{if: ", "{{if: notes/one}}\n", "<!--", "x\n\n## B\n\nOld.\n\n", "New."} {
		a.must("POST", "games/ours/rules", rulesChange{Action: "write", Key: "A", Text: text, Was: was, At: answer.At}, &answer)
		a.wantFile("ours/rules.md", "## A\n\n"+text+"\n\n## B\n\nOld.\n")
		was = text
	}

	typed := rulesChange{Action: "write", Key: "A", Text: "Newer.", Was: was, At: answer.At}
	a.writeFile("ours/rules.md", "## A\n\nTheirs.\n\n## B\n\nOld.\n")
	if f := a.mustFail(kindConflict, "POST", "games/ours/rules", typed); f.Theirs != "Theirs." {
		t.Errorf("theirs is %q", f.Theirs)
	}
	a.writeFile("ours/rules.md", "## First\n\nTheirs.\n\n## A\n\nNew.\n")
	a.must("POST", "games/ours/rules", typed, nil)
	a.wantFile("ours/rules.md", "## First\n\nTheirs.\n\n## A\n\nNewer.\n")
}

func TestAnOverlayWritesJustItsOwnSections(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "extends: mansion # ours\n", "ours/rules.md": "Notes of ours."})
	if s := a.section("ours", "4. The vote"); !s.Inherited || s.Changed || s.Page < 1 {
		t.Errorf("the vote is %+v", s)
	}
	if bundled, ours := a.section("mansion", "The story"), a.section("ours", "The story"); bundled != ours {
		t.Errorf("typing that starts in the bundled game, at %+v, would go on at %+v", bundled, ours)
	}
	a.must("POST", "games/ours/rules", rulesChange{Action: "add", Title: "House rules", Text: "Wash up."}, nil)
	a.onSection("write", "4. The vote", "Shout.")
	a.wantFile("ours/rules-2.md", "## House rules\n\nWash up.\n\n## The day\n\n### 4. The vote\n\nShout.\n")
	a.wantFile("ours/rules.md", "Notes of ours.")
	if deck := a.readFile("ours/deck.yaml"); !strings.HasPrefix(deck, "extends: mansion # ours\n") || !strings.Contains(deck, "add: rules-2.md") {
		t.Errorf("the deck is %q", deck)
	}
	a.onSection("restore", "4. The vote", "")
	a.onSection("rename", "House rules", "Our\nway")
	a.wantFile("ours/rules-2.md", "## Our way\n\nWash up.\n")
	a.mustFail(kindRefused, "POST", "games/ours/rules", rulesChange{Action: "add", Title: "the END!", Text: "x"})
	a.mustFail(kindReadOnly, "POST", "games/mansion/rules", rulesChange{Action: "add", Title: "New", Text: "x"})
}

func TestAnOverlayInAnotherLanguageStartsFromThatEdition(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "extends: mansion\nlanguage: vi\n"})
	story := a.rules("ours").Sections[0]
	if story.Title == "The story" || strings.Contains(story.Text, "Late one night") || !strings.Contains(story.Text, "$labels.victim") || story.Page < 1 {
		t.Fatalf("the first section is %+v", story)
	}
	a.onSection("write", story.Key, story.Text+" Hết.")
	if view := a.rules("ours"); !view.Sections[0].Changed || len(view.Problems.Notes) > 0 {
		t.Errorf("afterwards it is %+v, with %+v", view.Sections[0], view.Problems)
	}
}

func TestAGameWithoutRulesCanStartThem(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "sets: {notes: {cards: {one: {name: One}}}}\n"})
	if a.rules("ours").Named {
		t.Error("it has rules already")
	}
	a.must("POST", "games/ours/rules", rulesChange{Action: "add", Title: "How to play", Text: "Draw."}, nil)
	a.wantFile("ours/rules.md", "## How to play\n\nDraw.\n")
	if view := a.rules("ours"); len(view.Pages) == 0 || view.File != "rules.md" {
		t.Errorf("the rules are %+v", view)
	}
}

// Whatever is done in whatever order, each section reads as it was left, and no other changes.
func TestSectionsOfAnOverlayChangeOneAtATime(t *testing.T) {
	const parent = "## A\n\na\n\n### Same\n\na1\n\n#### Deep\n\nd\n\n### Other\n\na2\n\n## B\n\nb\n\n### Same\n\nb1\n\n{{back-cover}}\n\n## C\n\nc\n"
	a := startApp(t, map[string]string{"base/deck.yaml": deckWithRules, "base/rules.md": parent, "ours/deck.yaml": "extends: ../base\n"})
	original := a.rules("ours").Sections
	want, random := slices.Clone(original), rand.New(rand.NewPCG(1, 2))
	family := func(i int) []sectionView {
		end := i + 1
		for end < len(want) && want[end].Level > want[i].Level {
			end++
		}
		return want[i:end]
	}
	for step := range 80 {
		i, action := random.IntN(len(want)), []string{"write", "write", "restore", "restore", "remove"}[random.IntN(5)]
		if want[i].Removed && (action != "restore" || !want[i].Changed) {
			continue
		}
		text := "Step " + strings.Repeat("i", step+1)
		a.onSection(action, want[i].Key, text)
		switch changed := family(i); {
		case action == "write":
			want[i].Text, want[i].Changed = text, true
		case action == "remove" || want[i].Removed:
			for j := range changed {
				changed[j].Text, changed[j].Removed, changed[j].Changed = original[i+j].Text, action == "remove", action == "remove" && j == 0
			}
		default:
			want[i].Text, want[i].Changed = original[i].Text, false
		}
		view := a.rules("ours")
		if !slices.EqualFunc(view.Sections, want, func(a, b sectionView) bool {
			return a.Text == b.Text && a.Removed == b.Removed && a.Changed == b.Changed
		}) ||
			len(view.Problems.Notes) > 0 {
			t.Fatalf("after step %d, %s of %s:\n%s\n%+v, want\n%+v\n%+v", step, action, want[i].Key, a.readFile("ours/rules.md"), view.Sections, want, view.Problems)
		}
	}
}

func TestSectionsThatAreTakenOverUnchangedPrintAsBefore(t *testing.T) {
	for _, game := range []string{"mansion", "masquerade", "mansion\nlanguage: zh-Hant"} {
		a := startApp(t, map[string]string{"ours/deck.yaml": "extends: " + game + "\n"})
		before := a.rules("ours")
		var own strings.Builder
		for _, s := range before.Sections {
			own.WriteString(heading(s.Level, s.Title) + "\n\n" + s.Text + "\n\n")
		}
		a.writeFile("ours/own.md", own.String())
		a.must("POST", "games/ours/edit", map[string]any{"path": []string{"rules", "add"}, "value": "own.md"}, nil)
		if after := a.rules("ours"); !after.Sections[0].Changed || len(after.Problems.Notes) > 0 || !slices.Equal(after.Pages, before.Pages) {
			t.Errorf("%s has the pages\n%v, not\n%v, and %+v", game, after.Pages, before.Pages, after.Problems)
		}
	}
}
