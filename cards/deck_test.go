package cards_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pnpress/pnpress/cards"
)

func inventory(edition *cards.Edition) string {
	var spelt []string
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			spelt = append(spelt, fmt.Sprintf("%s=%s*%d", card.Ref(), card.Name(), card.Copies()))
		}
	}
	return strings.Join(spelt, " ")
}

func TestIDsComeFromNamesAndCopiesFromTheSet(t *testing.T) {
	edition := sound(t, `
sets:
  s:
    copies: 2
    cards:
      - {cost: 1, name: King's Man}
      - {name: Orc, copies: 3.0}
      - {name: Orc, copies: ""}
      - {id: orc-2, name: Chief}
      - {word: 書房}
      - {name: Gone, copies: 0}
`, "")
	expect(t, inventory(edition), "s/kings-man=King's Man*2 s/orc=Orc*3 s/orc-3=Orc*2 s/orc-2=Chief*2 s/書房=書房*2")
}

func TestExtendsMergesMapsAndReplacesListsAndTemplates(t *testing.T) {
	edition := sound(t, `
extends: base/deck.yaml
title:
sets:
  s:
    cards:
      a: {name: , tags: [z]}
      b: {copies: 0}
      c: {name: C, tags: []}
templates:
  t: {text: $name $tags}
-- base/deck.yaml --
title: Base
sets: {s: {front: t, fields: {tags: list of keyword}, cards: [{name: A, tags: [x, y]}, {name: B}]}}
templates: {t: {text: old, bold: true}}
`, "")
	expect(t, edition.Title()+" "+fronts(edition), "Base {text=A z}\n{text=C}")
}

func TestSizes(t *testing.T) {
	for typed, want := range map[string]string{
		"poker": "63.5x88.9mm", "Tarot landscape": "120.65x69.85mm", "2.5x3.5in": "63.5x88.9mm", "63 × 88": "63x88mm",
		"6cm x 2in": "60x50.8mm", "25mm round": "25mm round", "1in round": "25.4mm round",
		"2.5x3.5": "", "63": "", "NaNx88": "", "1e3x88": "", "-63x88": "", "99999x88mm": "",
	} {
		if size, err := cards.ParseSize(typed); (err != nil) != (want == "") || err == nil && size.String() != want {
			t.Errorf("%q gives %v, %v; want %q", typed, size, err, want)
		}
	}
}

func TestFilesReadAlikeHoweverTheyWereSaved(t *testing.T) {
	const clean = "sets:\n  s:\n    cards:\n      a: {name: Nhà Vua}\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		"\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), utf16,
		strings.ReplaceAll(clean, "à", "a\u0300"),
	} {
		fsys := files("")
		fsys["game/deck.yaml"].Data = []byte(saved)
		deck, problems := allProblems(fsys)
		if len(problems) > 0 {
			t.Fatalf("%q: %v", saved, problems)
		}
		edition, _ := deck.Edition("")
		expect(t, inventory(edition), "s/a=Nhà Vua*1")
	}
	_, problems := allProblems(files(strings.ReplaceAll(clean, "à", "\xe0")))
	if len(problems) != 1 || problems[0].Code != "encoding" || problems[0].Line != 4 {
		t.Errorf("Windows-1252 gives %v", problems)
	}
}

func TestADeckReadsNothingOutsideItsFolder(t *testing.T) {
	root := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("private.md", "private")
	write("game/text/rules.md", "public")
	if err := os.Symlink(filepath.Join(root, "private.md"), filepath.Join(root, "game", "link.md")); err != nil {
		t.Skip("this system makes no links")
	}
	for _, test := range []struct{ path, root, code string }{
		{`Text\Rules.MD`, "", ""}, {"text/ruels.md", "", "missing-file"}, {"text", "", "unreadable-file"},
		{"../private.md", "", "outside-folder"}, {"link.md", "", "outside-folder"},
		{filepath.Join(root, "private.md"), "", "outside-folder"}, {"https://example.invalid/r.md", "", "remote-file"},
		{"../private.md", root, ""}, {"link.md", root, ""},
	} {
		write("game/deck.yaml", "sets: {s: {cards: [A]}}\nrules: '"+test.path+"'")
		_, problems := cards.Load(filepath.Join(root, "game"), cards.Options{Root: test.root})
		code := ""
		for _, problem := range problems {
			code += problem.Code
		}
		if code != test.code {
			t.Errorf("%s with root %q gives %v, want %q", test.path, test.root, problems, test.code)
		}
	}
}

func TestTranslationsChangeWhatIsPrintedAndNothingElse(t *testing.T) {
	edition := sound(t, `
title: Game
sets:
  s:
    front: t
    cards:
      a: {side: child, icon: key, old: New words, unsure: Maybe}
templates:
  t:
    row:
      - {if: {side: child}, text: "$side, $deck.title"}
      - {icon: $icon}
      - {text: Side}
      - {text: $old $unsure}
-- translations/zh_Hant.po --
msgctxt "title"
msgid "Game"
msgstr "遊戲"

msgctxt "s/a/side"
msgid "child"
msgstr "子女"

msgctxt "s/a/icon"
msgid "key"
msgstr "鑰匙"

msgctxt "templates/t"
msgid "Side"
msgstr "陣營"

msgctxt "s/a/old"
msgid "Old words"
msgstr "舊"

#, fuzzy
msgctxt "s/a/unsure"
msgid "Maybe"
msgstr "也許"

msgctxt "words/contents"
msgid "Contents"
msgstr "目次"
`, "zh-TW")
	expect(t, fronts(edition), "{row=({text=子女, 遊戲} {icon=key} {text=陣營} {text=New words Maybe})}")
	expect(t, edition.Language()+edition.Word("contents")+edition.Word("sheet", "n", "1", "total", "2"), "zh-Hant目次第 1 張，共 2 張")
}
