package cards_test

import (
	"bytes"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
)

var awkwardTexts = []string{
	"no", "1e3", "null", "~", "# x", "a: b", "=1+1", `"`, "'", `\`, " ", "\n", "\t", "👩‍👩‍👧", "مرحبا", "貓：", "e\u0301", ",", ";", "|", ">", "- ", "[", "}",
	"*a", "&a", "!", "%", "@", "`", "?", ":", "---", "<<", "#fff", "007", "\u00a0", "\u2028", "\u0085", "\x07", "word", "two words", "$name",
}

func awkwardText(random *rand.Rand) string {
	text := ""
	for range 1 + random.IntN(3) {
		text += awkwardTexts[random.IntN(len(awkwardTexts))]
	}
	return text
}

// gatherTexts adds every text of a value to found, by its path.
func gatherTexts(value cards.Value, path string, found map[string]cards.Value) {
	for key, inner := range value.Entries() {
		gatherTexts(inner, path+"/"+key, found)
	}
	if items := value.Items(); len(items) == 1 && items[0] == value && value.Text() != "" {
		found[path] = value
	} else if len(items) > 0 && items[0] != value {
		for i, item := range items {
			gatherTexts(item, path+"/"+strconv.Itoa(i), found)
		}
	}
}

// texts returns all that a game says, apart from which decks and files it reads.
func (g *editedGame) texts() map[string]cards.Value {
	found := map[string]cards.Value{}
	for _, key := range []string{"title", "credits", "labels", "theme", "templates"} {
		gatherTexts(g.deck.Written(key).Value, key, found)
	}
	for id := range g.deck.Written("sets").Value.Entries() {
		gatherTexts(g.deck.Written("sets", id, "cards").Value, "sets/"+id+"/cards", found)
	}
	return found
}

// roundValue returns the bytes before and after a value, as the reader of the deck finds them.
func roundValue(saved []byte, value cards.Value) (before, after []byte, ok bool) {
	marked, err := value.Splice(saved, "\x01")
	before, after, _ = bytes.Cut(marked, []byte{1})
	return before, after, err == nil
}

const untidyCSV = "\uFEFFOur game;;;\r\n\r\nID; Name ;\"Text\";Flavour;\r\na;Ant;\"one; \"\"two\"\"\r\nthree\";5\" tall;\r\n;;;\r\n" +
	"b; Bee ; spaced \nc;\"Cat\";\"Run!\" she said;x;\r\nd;Đà Nẵng;最後;y"

// Each edit reads back as typed and changes no other text, and no byte outside its value; what it
// replaced is the file as it was, so that writing those back undoes them all.
func TestEditsChangeOnlyTheirValue(t *testing.T) {
	games := map[string][]string{"untidy CSV": {"deck.yaml", "sets: {s: {cards: c.csv}}\n", "c.csv", untidyCSV}}
	for _, name := range decks.Names() {
		text, _ := fs.ReadFile(decks.FS(), name+"/deck.yaml")
		games[name+" copy"] = []string{"deck.yaml", string(text)}
		games[name+" overlay"] = []string{"deck.yaml", "# Mine\r\nextends: " + name + "\r\n# More to come"}
	}
	for name, files := range games {
		t.Run(name, func(t *testing.T) {
			g, random := gameToEdit(t, files...), rand.New(rand.NewPCG(18, uint64(len(name))))
			var history []cards.EditedFile
			before := g.texts()
			edits := 12 // a whole game is loaded after each
			if name == "untidy CSV" {
				edits = 300
			}
			for range edits {
				paths := slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(path string) bool {
					return strings.HasSuffix(path, "/id") || name == "untidy CSV" && !strings.HasPrefix(path, "sets")
				})
				if random.IntN(2) == 0 { // most texts are in templates
					paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(path, "t") })
				}
				path, text := paths[random.IntN(len(paths))], awkwardText(random)
				if steps := strings.Split(path, "/"); len(steps) == 5 && steps[0] == "sets" && random.IntN(4) == 0 {
					path = strings.Join(steps[:4], "/") + "/extra"
				}
				file := g.checkOneEdit(path, text)
				history = append(history, file...)
				after := g.texts()
				if after[path].Text() != text {
					t.Fatalf("%s reads %q after %q was typed", path, after[path].Text(), text)
				}
				before[path] = after[path]
				if !maps.EqualFunc(before, after, func(a, b cards.Value) bool { return a.Text() == b.Text() }) {
					t.Fatalf("typing %q at %s changed another text", text, path)
				}
			}
			for _, file := range slices.Backward(history) {
				if now, _ := os.ReadFile(file.Path); !bytes.Equal(now, file.After) {
					t.Fatal("undoing met another file than the edit gave")
				}
				g.write(file.Path, file.Before)
			}
			if last := len(files) - 2; g.text(files[last]) != files[last+1] {
				t.Error("undoing did not restore the file")
			}
		})
	}
}

// checkOneEdit sets a text. The bytes round an old value must stay; a new one may only add bytes.
func (g *editedGame) checkOneEdit(path, text string) []cards.EditedFile {
	steps := strings.Split(path, "/")
	old := g.deck.Written(steps...)
	edited, err := g.apply(cards.Change{Path: steps, Value: text})
	if err != nil {
		g.t.Fatalf("%q at %s: %v", text, path, err)
	}
	for _, file := range edited.Files {
		start, end, ok := roundValue(file.Before, old.Value)
		kept := bytes.HasPrefix(file.After, start) && bytes.HasSuffix(file.After, end)
		if !ok || old.Inherited {
			kept = onlyGains(file.Before, file.After)
		}
		if !kept {
			g.t.Fatalf("%q at %s changed other bytes:\n%s", text, path, file.After)
		}
		if !ok && !old.Inherited && !old.Value.IsZero() {
			g.t.Fatalf("%s has no place in its file", path)
		}
	}
	return edited.Files
}

func onlyGains(before, after []byte) bool {
	for _, b := range after {
		if len(before) > 0 && before[0] == b {
			before = before[1:]
		}
	}
	return len(before) == 0
}
