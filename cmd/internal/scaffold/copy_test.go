package scaffold

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pnpress/pnpress/cards"
)

func TestACopyExtendsTheSameDeckAndKeepsEveryOtherByte(t *testing.T) {
	wide := func(text string) string {
		saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return saved
	}
	for saved, want := range map[string]string{
		"# e\u0301\r\nextends: 'base.yaml' # why\r\n": schemaLine + "# e\u0301\r\nextends: ../base.yaml # why\r\n",
		"\uFEFFextends: base.yaml\n":                  schemaLine + "extends: ../base.yaml\n",
		"{\"extends\":\n  base.yaml}":                 schemaLine + "{\"extends\":\n  ../base.yaml}",
		wide("extends: base.yaml\r\n"):                wide("extends: ../base.yaml\r\n"),
	} {
		home := t.TempDir()
		for name, text := range map[string]string{"base.yaml": "sets: {s: {cards: [A]}}", "mine.yaml": saved} {
			if err := os.WriteFile(filepath.Join(home, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		path := filepath.Join(home, "mine.yaml")
		deck, _ := cards.Load(path, cards.Options{})
		files, err := Copy(filepath.Join(home, "copy"), deck, path)
		if got := string(files[deckFile]); err != nil || got != want {
			t.Errorf("%q gives %q, %v; want %q", saved, got, err, want)
		}
	}
}
