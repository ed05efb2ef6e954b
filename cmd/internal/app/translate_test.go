package app

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

const (
	mansionOverlay = "format: 1\nextends: mansion\n"
	twoCards       = `format: 1
title: Pair
templates:
  plain: {padding: 5, column: [{text: $name, height: 12}, {text: $text}]}
sets:
  things:
    front: plain
    cards:
      - {id: key, name: Key, text: Opens $(things/door) at once.}
      - {id: door, name: Door, text: Stays shut.}
`
)

func (a *testApp) translation(language string) (view translationView) {
	a.t.Helper()
	a.must("GET", "games/ours/translations/"+language, nil, &view)
	return view
}

func (a *testApp) entry(language, key string) entryView {
	a.t.Helper()
	view := a.translation(language)
	i := slices.IndexFunc(view.Entries, func(e entryView) bool { return e.Key == key })
	if i < 0 {
		a.t.Fatalf("no entry %s: %+v", key, view.Problems)
	}
	return view.Entries[i]
}

func typing(e entryView, forms ...string) map[string]any {
	return map[string]any{"key": e.Key, "source": e.Source, "was": strings.Join(e.Forms, "\n"), "forms": forms}
}

func (a *testApp) translate(language, key string, forms ...string) entryView {
	a.t.Helper()
	a.must("POST", "games/ours/translations/"+language+"/entry", typing(a.entry(language, key), forms...), nil)
	return a.entry(language, key)
}

func TestAHalfTranslatedCardIsShownWithTheFaultBesideItsEntry(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": twoCards})
	a.must("POST", "games/ours/translations/de", nil, nil)
	looks := []string{a.entry("de", "things/key/name").Picture.Look}
	for _, c := range []struct{ key, text, code string }{
		{"things/key/name", "Schlüssel", ""},
		{"things/key/name", strings.Repeat("Schlüssel ", 60), "text-overflow"},
		{"things/key/name", "Schlüssel \U00013000", "missing-character"},
		{"things/key/name", "Dietrich", ""},
		{"things/key/text", "Öffnet $(things/door|Door) sofort.", ""},
		{"things/key/text", "Öffnet $(thi", "placeholder-mismatch"},
	} {
		e := a.translate("de", c.key, c.text)
		code := ""
		for _, p := range e.Problems {
			code += p.Code
		}
		if code != c.code || e.Picture == nil || e.Picture.Look == looks[len(looks)-1] {
			t.Fatalf("%q gives %+v, want %q and a new picture", c.text, e, c.code)
		}
		looks = append(looks, e.Picture.Look)
		a.must("GET", "games/ours/picture/"+e.Picture.Look+"/48", nil, nil)
	}
}

func TestEveryCountedTextOfTheBundledGamesHasItsPicture(t *testing.T) {
	for _, game := range []string{"mansion", "masquerade"} {
		a := startApp(t, map[string]string{"ours/deck.yaml": "format: 1\nextends: " + game + "\n"})
		entries, pages := a.translation("vi").Entries, map[int]bool{}
		for _, e := range entries {
			if e.Optional {
				continue
			}
			if e.Picture == nil {
				t.Fatalf("%s: %s has no picture", game, e.Key)
			}
			if pages[e.Picture.Page] = true; e.Key != "rules" || len(e.Keep) > 0 {
				continue
			}
			if len(e.Source)%32 == 0 { // a sample
				a.must("POST", "games/ours/translations/vi/entry", typing(e, "X"+e.Forms[0]), nil)
				now := a.translation("vi").Entries
				i := slices.IndexFunc(now, func(other entryView) bool { return other.Key == e.Key && other.Source == e.Source })
				if now[i].Picture.Look == e.Picture.Look {
					t.Errorf("%s: page %d does not show %q", game, e.Picture.Page, e.Source)
				}
				a.must("POST", "games/ours/undo", nil, nil)
			}
		}
		if len(pages) < 5 {
			t.Errorf("%s: the texts are only on the pages %v", game, pages)
		}
	}
}

func TestAStaleEntryTellsWhatChangedAndIsConfirmedInItsPlace(t *testing.T) {
	const head = "msgid \"\"\r\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\r\n\r\n# Ask Anna.\r\nmsgctxt \"things/door/text\"\r\n"
	const tail = "msgstr \"Bleibt zu.\"\r\n\r\n# The end"
	a := startApp(t, map[string]string{"ours/deck.yaml": twoCards, "ours/translations/de.po": head + "msgid \"Is shut.\"\r\n" + tail})
	if e := a.entry("de", "things/door/text"); !e.Stale || e.Previous != "Is shut." {
		t.Fatalf("%+v", e)
	}
	e := a.translate("de", "things/door/text", "Bleibt zu.")
	if got := a.readFile("ours/translations/de.po"); e.Stale || got != head+"msgid \"Stays shut.\"\r\n"+tail {
		t.Errorf("%+v in %q", e, got)
	}
}

func TestATranslationChangedElsewhereIsNotOverwritten(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": mansionOverlay})
	seen := a.translate("vi", "rooms/study/name", "Mine")
	file := a.readFile("ours/translations/vi.po")
	if strings.Count(file, "msgctxt") != 1 {
		t.Errorf("an inherited language was copied whole:\n%s", file)
	}
	a.writeFile("ours/translations/vi.po", strings.Replace(file, "Mine", "Theirs", 1))
	f := a.mustFail(kindConflict, "POST", "games/ours/translations/vi/entry", typing(seen, "Mine too"))
	if f.Theirs != "Theirs" || a.entry("vi", seen.Key).Forms[0] != "Theirs" {
		t.Errorf("%+v", f)
	}
	a.mustFail(kindReadOnly, "POST", "games/mansion/translations/de", nil)
	a.mustFail(kindRefused, "POST", "games/ours/translations/no%20tag", nil)
	a.mustFail(kindRefused, "POST", "games/ours/translations/vi/entry", typing(a.entry("vi", seen.Key), "a\x00"))
}

func TestASpreadsheetIsSentAndTakenBack(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": twoCards})
	a.must("POST", "games/ours/translations/de", nil, nil)
	empty := a.readFile("ours/translations/de.po")
	a.translate("de", "things/key/name", "Schlüssel")
	workbook := a.must("GET", "games/ours/translations/de/sheet", nil, nil)
	a.must("POST", "games/ours/undo", nil, nil)

	var taken struct {
		Added    int
		Problems struct{ Errors int }
	}
	var faulty bytes.Buffer
	if err := csv.NewWriter(&faulty).WriteAll([][]string{
		{"key", "source", "translation"}, {"things/door/name", "Door", "Tür"}, {"things/key/text", "Opens $(things/door) at once.", "Öffnet."},
	}); err != nil {
		t.Fatal(err)
	}
	a.must("POST", "games/ours/translations/de/sheet?name=a.csv", faulty.Bytes(), &taken)
	if taken.Problems.Errors != 1 || a.readFile("ours/translations/de.po") != empty {
		t.Errorf("a file with an error gave %+v", taken)
	}
	a.must("POST", "games/ours/translations/de/sheet?name=a.xlsx", workbook, &taken)
	want := strings.Replace(empty, "msgid \"Key\"\nmsgstr \"\"", "msgid \"Key\"\nmsgstr \"Schlüssel\"", 1)
	if got := a.readFile("ours/translations/de.po"); taken.Added != 1 || got != want {
		t.Errorf("%+v in\n%s", taken, got)
	}
}

// untidyPolish has no plural rule, odd wrapping, flags, and entries that are fuzzy, outdated and obsolete.
const untidyPolish = `# Ours.
msgid ""
msgstr ""
"Project-Id-Version: x\nPO-Revision-Date: 2026-01-01 00:00+0000\nLast-Translator: x\nLanguage-Team: x\n"
"Language: pl\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"

#, fuzzy, no-wrap
#| msgid "Old "
#| "key"
msgctxt "things/key/name"
msgid   "K"
  "ey"
msgstr "Kl"
"ucz"

# Stays.
msgctxt "things/door/text"
msgid "Is shut."
msgstr "Zamknięte."

#~ msgctxt "things/door/name"
#~ msgid "Door"
#~ msgstr "Drzwi"

msgctxt "things/key/text"
msgid "Opens $(things/door) at once."
msgstr ""`

func TestWhateverIsTypedReadsBackAndLeavesTheOtherEntries(t *testing.T) {
	msgfmt, err := exec.LookPath("msgfmt")
	if err != nil {
		t.Skip("needs msgfmt")
	}
	awkward := []string{
		"a", " ", "\n", "\r", "\t", `"`, `\`, `\n`, "#~ ", "msgstr", "%s", "$", "<b>", "*", "Nhà", "e\u0301", "龍", "😀",
		"שלום\u200f", "\u2028", "\ufeff", "\x1b", "7", strings.Repeat("long word ", 9),
	}
	for seed, c := range []struct{ deck, language, file, end, mark string }{
		{deck: twoCards, language: "pl", file: untidyPolish},
		{deck: twoCards, language: "pl", file: untidyPolish, end: "\r\n", mark: "\ufeff"},
		{deck: mansionOverlay, language: "ar"},
	} {
		random, end := rand.New(rand.NewPCG(18, uint64(seed))), cmp.Or(c.end, "\n")
		name, route := "ours/translations/"+c.language+".po", "games/ours/translations/"+c.language
		files := map[string]string{"ours/deck.yaml": c.deck}
		if c.file != "" {
			files[name] = c.mark + strings.ReplaceAll(c.file, "\n", end)
		}
		a := startApp(t, files)
		a.must("POST", route, nil, nil)
		entries := a.translation(c.language).Entries
		var history []string
		for _, i := range entriesToTry(entries, random) {
			forms := make([]string, len(entries[i].Forms))
			for form := range forms {
				for range 6 {
					forms[form] += awkward[random.IntN(len(awkward))]
				}
			}
			before := a.readFile(name)
			a.must("POST", route+"/entry", typing(entries[i], forms...), nil)
			after, now := a.readFile(name), a.translation(c.language).Entries
			for form, text := range forms {
				entries[i].Forms[form], entries[i].Stale = norm.NFC.String(strings.Trim(text, "\n")), false
			}
			if !slices.EqualFunc(now, entries, func(a, b entryView) bool { return slices.Equal(a.Forms, b.Forms) && a.Stale == b.Stale }) {
				t.Fatalf("%q for %s does not read back alone from\n%s", forms, entries[i].Key, after)
			}
			rest, changed := after, 0
			for block := range strings.SplitSeq(before, end+end) {
				if _, tail, kept := strings.Cut(rest, strings.TrimSuffix(block, end)); kept {
					rest = tail
				} else if needsRule := !strings.Contains(before, "Plural-Forms") && strings.Contains(block, "Project-Id"); !needsRule {
					changed++
				}
			}
			if changed > 1 || strings.Count(after, "\n") != strings.Count(after, end) || !strings.HasPrefix(after, c.mark+before[len(c.mark):][:5]) {
				t.Fatalf("%d entries changed, from\n%s\nto\n%s", changed, before, after)
			}
			checked := filepath.Join(t.TempDir(), "checked.po")
			if err := os.WriteFile(checked, []byte(strings.TrimPrefix(after, c.mark)), 0o666); err != nil { // gettext reads no mark
				t.Fatal(err)
			}
			if said, err := exec.Command(msgfmt, "--check", "-o", checked+".mo", checked).CombinedOutput(); err != nil {
				t.Fatalf("%s in\n%s", said, after)
			}
			history = append(history, before)
		}
		if file := a.readFile(name); c.file != "" && (!strings.Contains(file, "# Stays.") || !strings.Contains(file, "#, no-wrap")) {
			t.Errorf("a comment or a flag is lost from\n%s", file)
		}
		for _, want := range slices.Backward(history) {
			if a.must("POST", "games/ours/undo", nil, nil); a.readFile(name) != want {
				t.Fatalf("undo gave\n%s\nwant\n%s", a.readFile(name), want)
			}
		}
	}
}

// entriesToTry picks the first few entries, a plural one and some others, each once.
func entriesToTry(entries []entryView, random *rand.Rand) []int {
	plural := slices.IndexFunc(entries, func(e entryView) bool { return len(e.Forms) > 1 })
	picked := append([]int{2, 3, 4, 5, plural}, random.Perm(len(entries))[:3]...)
	slices.Sort(picked)
	picked = slices.Compact(picked)
	random.Shuffle(len(picked), func(i, j int) { picked[i], picked[j] = picked[j], picked[i] })
	return picked
}

func BenchmarkAKeystrokeInATranslation(b *testing.B) {
	a := startApp(b, map[string]string{"ours/deck.yaml": mansionOverlay})
	e := a.entry("vi", "rooms/study/name")
	for n := 0; b.Loop(); n++ {
		a.must("POST", "games/ours/translations/vi/entry", typing(e, "Phòng "+strings.Repeat("a", n%9)+string(rune('a'+n%26))), nil)
		e = a.entry("vi", e.Key)
		a.must("GET", "games/ours/picture/"+e.Picture.Look+"/144", nil, nil)
	}
}
