package cards_test

import (
	"strings"
	"testing"
)

const (
	baseCards = "sets: {s: {front: basic, cards: {a: {name: Axe}, b: {name: Bow}}}}\n"
	baseRules = "Opening\n\n## The day\n\nDay\n\n### 1. <sun> Host’s call\n\nCall\n\n### 4. The vote\n\nVote\n{{page-break}}\n\n" +
		"## The night\n\nNight\n\n{{if: s/b}}\n## The $(s/b)\n\nShoot\n{{end}}\n\n{{back-cover}}\n\n## Who wins\n\nWins\n"
	adding = "extends: base/deck.yaml\nrules: {add: house.md}\n"
)

// withBase adds the deck that the others extend to an archive.
func withBase(archive, rules string) string {
	return archive + "\n-- base/deck.yaml --\nrules: rules.md\n" + baseCards + "-- base/rules.md --\n" + rules
}

func wholeRules(t *testing.T, archive, language string) string {
	t.Helper()
	rules, _ := sound(t, archive, language).Rules()
	return spell(rules.Get("blocks")) + spell(rules.Get("back"))
}

// expectRules checks that a deck prints the base's rules with some texts replaced.
func expectRules(t *testing.T, archive string, changes ...string) {
	t.Helper()
	want := "rules: r.md\n" + baseCards + "-- r.md --\n" + strings.NewReplacer(changes...).Replace(baseRules)
	expect(t, wholeRules(t, withBase(archive, baseRules), ""), wholeRules(t, want, ""))
}

func TestAddedSections(t *testing.T) {
	for house, changes := range map[string][]string{
		"": nil,
		"### 4. The vote\n{{inherited}}\nMore\n## House\nWash": {"Vote\n", "Vote\n\nMore\n", "{{back", "## House\nWash\n\n{{back"},
		"# the DAY\nNew":                        {"Day\n", "New\n"},
		"### 1. Host's call\nNew":               {"Call\n", "New\n"},
		"## The Bow\nNew\n\n{{inherited}}":      {"Shoot", "New\n\nShoot"},
		"## The night":                          {"## The night\n\nNight", ""},
		"## The day":                            {baseRules[strings.Index(baseRules, "## The day"):strings.Index(baseRules, "{{page")], ""},
		"## The day\n### 5. Appeal\nNew":        {"{{page", "### 5. Appeal\nNew\n{{page"},
		"# Ours\n## Who wins\nNew":              {"Wins\n", "New\n"},
		"First\n{{back-cover}}\n## Last\nWords": {"Opening", "Opening\n\nFirst", "Wins\n", "Wins\n## Last\nWords"},
		"First\n\n{{inherited}}":                {"Opening", "First\n\nOpening"},
	} {
		archive := adding + "-- house.md --\n" + house
		expect(t, told(withBase(archive, baseRules)), "")
		expectRules(t, archive, changes...)
	}
}

func TestFaultyAdditions(t *testing.T) {
	for house, wants := range map[string][]string{
		"\n## The vote\nNew":                        {"house.md:2:", "warning", `"4. The vote" is at game/base/rules.md:11`},
		"## Who win\n{{inherited}}":                 {"house.md:1:", "error", `"Who wins" is at`},
		"## Gone":                                   {"removes nothing"},
		"## The day\nA\n## The day\nB":              {"house.md:3:", "house.md:1"},
		"## The day\n{{inherited}}\n{{inherited}}":  {"house.md:3:", "already has"},
		"## The day\n- {{inherited}}":               {"cannot stand inside"},
		"## Ours\nA\n### The night\nB":              {"notice", "house.md:3:", "rules.md:16"},
		"## The day\n\n{{inherited}}\n\n$(s/axe)\n": {"house.md:5:", "no card"},
	} {
		expectAll(t, told(withBase(adding+"-- house.md --\n"+house, baseRules)), wants...)
	}
	for value, want := range map[string]string{"{ad: a.md}": `did you mean "add"`, "[a.md]": "one file", "{add: b.md}": "missing-file",
		"a.md": "rules: {add: a.md}", "{add: a.md}": "inherits no rules"} {
		expectAll(t, told("rules: "+value+"\n"+baseCards+"-- a.md --\n## A\n{{inherited}}"), want)
	}
	expect(t, blocks(t, "rules: {add: a.md}\n"+baseCards+"-- a.md --\nAlone", ""), "({paragraph text=Alone})")
}

func TestHeadingsThatAreNearlyInherited(t *testing.T) {
	const rules = "## 4. The vote\n## The night\n## Two players\n## Round 1\n## 3 players\n## Variant A\n## Act I\n## Changing the difficulty\n## Setting up\n## 白天的討論\n"
	for heading, near := range map[string]bool{
		"The vote": true, "4. The vot": true, "4. Teh vote": true, "Night": true, "The nihgt": true, "Two player": true, "Chaning the dificulty": true, "Settingup": true,
		"The fight": false, "Ten players": false, "Four players": false, "Round 2": false, "4 players": false, "Variant B": false, "Act II": false,
		"5. The veto": false, "House rules": false, "Getting up": false, "白天的結論": false,
	} {
		got := told(withBase("language: en\n"+adding+"-- house.md --\n## "+heading+"\nText", rules))
		if strings.Contains(got, "unclear-heading") != near {
			t.Errorf("%s: near is %v, got %q", heading, near, got)
		}
	}
}

func TestAHeadingThatOccursTwice(t *testing.T) {
	const rules = "## A\n### Example\none\n## B\n### Example\ntwo\n"
	expectAll(t, told(withBase(adding+"-- house.md --\n### Example\nnew", rules)), "house.md:1:", "rules.md:2", "rules.md:5", `"## A"`)
	got := blocks(t, withBase(adding+"-- house.md --\n## B\n### Example\nnew", rules), "")
	if expectAll(t, got, "text=one", "text=new"); strings.Contains(got, "two") {
		t.Errorf("the second example remains: %s", got)
	}
}

func TestAChangeToAHiddenSectionIsHidden(t *testing.T) {
	archive := adding + "sets: {s: {cards: {b: {copies: 0}}}}\n-- house.md --\n## The $(s/b)\n{{inherited}}\nMore"
	expectRules(t, archive, "## The $(s/b)\n\nShoot", "")
	expectAll(t, told(withBase(archive, baseRules)), "notice", "a condition hides")
}

func TestAdditionsOfSeveralDecks(t *testing.T) {
	parents := func(own, a, b string) string {
		const parent = "extends: ../base/deck.yaml\nrules: {add: h.md}\n"
		return "extends: [a/deck.yaml, b/deck.yaml]\n" + own + "\n-- a/deck.yaml --\n" + parent + "-- a/h.md --\n" + a + "\n-- b/deck.yaml --\n" + parent + "-- b/h.md --\n" + b
	}
	const night = "## The night\n{{inherited}}\n"
	expectRules(t, parents("", night+"A\n## House\nA", "## The day\nB\n## House\nB"), "Night\n", "Night\n\nA\n", "Day\n", "B\n", "{{back", "## House\nA\n\nB\n{{back")
	const removal, appeal = "## The day", "## The day\n### 5. Appeal\nNew"
	day := baseRules[strings.Index(baseRules, "Day\n"):strings.Index(baseRules, "{{page")]
	expectRules(t, parents("", removal, appeal), day, "### 5. Appeal\nNew\n")
	expectRules(t, parents("", appeal, removal), day, "### 5. Appeal\nNew\n")
	expectRules(t, parents("", night+"Same", night+"Same"), "Night\n", "Night\n\nSame\n")
	expectAll(t, told(withBase(parents("", night+"A", "\n"+night+"B"), baseRules)), "game/deck.yaml:1:", "extends-clash", "a/h.md:1", "b/h.md:2")
	expectAll(t, told(withBase(parents("", "## The day", "### 4. The vote\nB"), baseRules)), "extends-clash")
	expectRules(t, parents("rules: {add: c.md}\n-- c.md --\n"+night+"C", night+"A", night+"B"), "Night\n", "Night\n\nA\n\nB\n\nC\n")
	expect(t, blocks(t, withBase(parents("rules: c.md\n-- c.md --\nC", night+"A", night+"B"), baseRules), ""), "({paragraph text=C})")
}

func TestAnAdditionInTheParentsOtherLanguage(t *testing.T) {
	const german = "\n-- base/translations/de.po --\nmsgctxt \"rules\"\nmsgid \"The night\"\nmsgstr \"Die Nacht\"\n\nmsgctxt \"rules\"\nmsgid \"Night\"\nmsgstr \"Dunkel\"\n"
	for _, heading := range []string{"Die Nacht", "The night"} {
		archive := withBase("language: de\n"+adding+"-- house.md --\n## "+heading+"\n{{inherited}}\nMehr", baseRules) + german
		expectAll(t, blocks(t, archive, ""), "text=Die Nacht anchor=the-night} {paragraph text=Dunkel} {paragraph text=Mehr}")
	}
	expectAll(t, told(withBase("language: de\n"+adding+"-- house.md --\n## Die Nachd\nMehr", baseRules)+german), `"Die Nacht" is at game/base/rules.md:16`)
}

func TestPicturesAreFoundFromTheFileThatNamesThem(t *testing.T) {
	archive := withBase(adding+"-- house.md --\n## A\n{{inherited}}\n![](p.svg)\n-- p.svg --\nours", "## A\n![](p.svg)\n-- base/p.svg --\ntheirs")
	rules, _ := sound(t, archive, "").Rules()
	var got []string
	for _, figure := range rules.Get("blocks").Items()[1:] {
		data, _ := figure.Get("rows").Items()[0].Items()[0].Get("pictures").Items()[0].Get("image").ReadFile()
		got = append(got, strings.TrimSpace(string(data)))
	}
	expect(t, strings.Join(got, " "), "theirs ours")
}

func TestRulesThatNameADroppedCard(t *testing.T) {
	const rules, drop = "## Arms\n\nTake the $(s/b).\n", "sets: {s: {cards: {b: {copies: 0}}}}\n"
	expectAll(t, told(withBase("extends: base/deck.yaml\n"+drop, rules)), "game/deck.yaml:2:", `under "Arms", at game/base/rules.md:3`, "replace that section")
	expect(t, told(withBase(adding+drop+"-- house.md --\n## Arms\nTake none.", rules)), "")

	const replaced = "extends: base/deck.yaml\nsets: {s: {cards: [Club]}}\n"
	expectAll(t, told(withBase(replaced, rules)), "s/b is dropped here")
	expect(t, blocks(t, withBase(replaced, "{{if: s/b}}$(s/b){{else}}None{{end}}"), ""), "({paragraph text=None})")
}
