package cli

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// A wording is one language's short text, long name and sentence.
type wording struct{ short, name, sentence string }

var (
	english = wording{"Owl", "The Keeper of the Last Gate", "When this arrives, each player draws a card and then discards one. "}
	chinese = wording{"猫头鹰", "最后之门的沉默守护者", "当这张牌进场时，每位玩家抽一张牌，然后弃一张牌。"}
	arabic  = wording{"بومة", "حارس البوابة الأخيرة", "عندما تصل هذه البطاقة، يسحب كل لاعب بطاقة ثم يتخلص من أخرى. "}
)

// designRows returns a header, a card with little text and one with much. Art is added to each.
func designRows(design string, w wording) [][]string {
	long := func(sentences int) string { return strings.TrimSpace(strings.Repeat(w.sentence, sentences)) }
	return map[string][][]string{
		"battle": {{"name", "cost", "type", "text", "flavour", "attack", "defence"},
			{w.short, "0", "", "", "", "", ""}, {w.name, "12", w.name, long(3), w.name, "10", "12"}},
		"role":  {{"name", "team", "text", "goal", "flavour"}, {w.short, "", "", "", ""}, {w.name, w.name, long(2), long(1), w.name}},
		"party": {{"text", "kind", "pick"}, {w.short, "answer", ""}, {long(2), "answer", ""}, {long(2) + " ____", "prompt", "2"}},
		"flash": {{"question", "answer", "hint", "category"}, {w.short, w.short, "", ""}, {long(2), long(3), long(1), w.name}},
		"reference": {{"name", "type", "level", "text", w.short},
			{w.short, "", "", "", ""}, {w.name, w.name, "10", long(14), long(1)}},
		"playing": {{"rank", "suit"}, {"A", "spades"}, {"10", "hearts"}, {"Q", "clubs"}, {"Joker", "red"}},
	}[design]
}

// saveDesignTable writes each row with no art, with an image and, if the design has them, with an icon.
func saveDesignTable(t *testing.T, design string, w wording) string {
	t.Helper()
	dir, rows := t.TempDir(), designRows(design, w)
	table := [][]string{append(rows[0], "image", "icon")}
	for _, row := range rows[1:] {
		for _, art := range [][]string{{"", ""}, {"art.png", ""}, {"", "barn-owl"}} {
			if design != "playing" || art[1] == "" {
				table = append(table, append(row[:len(row):len(row)], art...))
			}
		}
	}
	var text, picture bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(table); err != nil {
		t.Fatal(err)
	}
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 600))); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"cards.csv": text.Bytes(), "art.png": picture.Bytes()} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "cards.csv")
}

// mustRun runs a command that must succeed, and returns all that it says.
func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	var said strings.Builder
	if Run(args, &said, &said) != exitDone {
		t.Fatalf("%s:\n%s", strings.Join(args, " "), &said)
	}
	return said.String()
}

func TestEachDesignPassesStrict(t *testing.T) {
	for _, design := range designNames() {
		for _, c := range []struct {
			name  string
			words wording
			flags []string
		}{
			{"en", english, nil}, {"pseudo", english, []string{"--lang", "pseudo"}}, {"low-ink", english, []string{"--low-ink"}},
			{"zh-Hans", chinese, []string{"--lang", "zh-Hans"}}, {"ar", arabic, []string{"--lang", "ar"}},
		} {
			t.Run(design+"/"+c.name, func(t *testing.T) {
				table := saveDesignTable(t, design, c.words)
				dir := filepath.Join(t.TempDir(), "game")
				mustRun(t, "new", dir, "--design", design, "--from", table)
				if c.words != english { // which a table of playing cards cannot show by its text
					appendTo(t, filepath.Join(dir, "deck.yaml"), "language: "+c.name+"\n")
				}
				if said := mustRun(t, append([]string{"build", dir, "--strict", "-o", t.TempDir()}, c.flags...)...); strings.Contains(said, "unused-field") {
					t.Errorf("a cell is left out:\n%s", said)
				}
			})
		}
	}
}

func appendTo(t *testing.T, path, text string) {
	t.Helper()
	old, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, append(old, text...), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestACopyOfADesignsTemplatesPrintsTheSame(t *testing.T) {
	for _, design := range cards.Designs() {
		t.Run(design.Name, func(t *testing.T) {
			for _, from := range [][]string{nil, {"--from", saveDesignTable(t, design.Name, english)}} {
				var printed [2][]byte
				for i, copied := range [][]string{nil, {"--copy-templates"}} {
					dir := filepath.Join(t.TempDir(), "game")
					mustRun(t, append(append([]string{"new", dir, "--design", design.Name}, from...), copied...)...)
					mustRun(t, "build", dir, "--strict", "-o", filepath.Join(dir, "out"))
					var err error
					if printed[i], err = os.ReadFile(filepath.Join(dir, "out", "game-en-a4-cards.pdf")); err != nil {
						t.Fatal(err)
					}
				}
				if !bytes.Equal(printed[0], printed[1]) {
					t.Errorf("with %q the copy prints differently", from)
				}
			}
		})
	}
}

func TestTheGalleryShowsEachDesignAndItsGameBuilds(t *testing.T) {
	const docs, game = "../../../docs/", "../../../docs/examples/designs/four-banners"
	page, err := os.ReadFile(docs + "designs.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(designNames(), "four-banners") {
		picture := "images/design-" + name + ".jpg"
		if _, err := os.Stat(docs + picture); err != nil || !bytes.Contains(page, []byte(picture)) {
			t.Errorf("the page does not show %s (%v)", picture, err)
		}
	}
	if deck, err := os.ReadFile(game + "/deck.yaml"); err != nil || !bytes.Contains(page, deck) {
		t.Errorf("the page does not show the game's deck as it is (%v)", err)
	}
	said := mustRun(t, "build", game, "--strict", "-o", t.TempDir())
	if !strings.Contains(said, "60 pieces") || !strings.Contains(said, `color from "Faction"`) {
		t.Errorf("the game is not 60 cards in their factions' colours:\n%s", said)
	}
}
