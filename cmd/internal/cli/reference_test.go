package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A block that is named as a file, as in "yaml lantern.yaml", is saved beside the others of its page.
// Each YAML file among them is a whole deck, and must pass with no warning.
func TestDecksOfTheReferenceAreSound(t *testing.T) {
	for _, name := range []string{
		"format.md", "tables.md", "templates.md", "overlays.md", "rules.md", "setup.md",
		"keywords.md", "generating.md", "symbols.md", "pieces.md", "fonts.md",
	} {
		t.Run(name, func(t *testing.T) {
			page, err := os.ReadFile(filepath.Join("../../../docs", name))
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
				if file, body := block[2], block[3]; file != "" {
					if err := os.WriteFile(filepath.Join(dir, file), []byte(body), 0o644); err != nil {
						t.Fatal(err)
					}
				}
			}
			decks, _ := filepath.Glob(filepath.Join(dir, "*.yaml"))
			if len(decks) == 0 {
				t.Fatal("the page has no whole deck")
			}
			for _, deck := range decks {
				var stderr strings.Builder
				if Run([]string{"check", deck, "--strict"}, io.Discard, &stderr) != exitDone {
					t.Errorf("%s does not pass:\n%s", filepath.Base(deck), &stderr)
				}
			}
		})
	}
}
