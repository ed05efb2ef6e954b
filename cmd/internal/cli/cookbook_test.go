package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCookbookShowsItsExampleDecksAndTheyBuild(t *testing.T) {
	const docs = "../../../docs"
	page, err := os.ReadFile(filepath.Join(docs, "cookbook.md"))
	if err != nil {
		t.Fatal(err)
	}
	recipes := fenced.FindAllStringSubmatch(string(page), -1)
	decks, _ := filepath.Glob(filepath.Join(docs, "examples/cookbook/*.yaml"))
	if len(recipes) == 0 || len(recipes) != len(decks) {
		t.Fatalf("the page has %d recipes for %d decks", len(recipes), len(decks))
	}
	for _, recipe := range recipes {
		name, shown := recipe[2], recipe[3]
		path := filepath.Join(docs, "examples/cookbook", name)
		if deck, err := os.ReadFile(path); err != nil || string(deck) != shown {
			t.Errorf("the page does not show %s as it is (%v)", name, err)
		}
		picture := "images/cookbook-" + strings.TrimSuffix(name, ".yaml") + ".png"
		if _, err := os.Stat(filepath.Join(docs, picture)); err != nil || !strings.Contains(string(page), picture) {
			t.Errorf("the page does not show %s (%v)", picture, err)
		}
		var stderr strings.Builder
		if Run([]string{"build", path, "--strict", "-o", t.TempDir()}, io.Discard, &stderr) != exitDone {
			t.Errorf("%s does not build:\n%s", name, &stderr)
		}
	}
}
