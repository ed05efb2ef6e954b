package app

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/fonts"
)

const plainOverlay = "format: 1\nextends: mansion\n"

func blankPNG(side int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side)))
	return file.Bytes()
}

// allFiles lists what the folder of games holds.
func (a *testApp) allFiles() (names []string) {
	_ = fs.WalkDir(os.DirFS(a.folder), ".", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			names = append(names, path)
		}
		return nil
	})
	return names
}

func TestUploadsGetFreeNamesInTheGamesFolder(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay, "ours/art/cat.png": "theirs"})
	font, err := fs.ReadFile(fonts.Files(), "alegreya/Bold.ttf")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name    string
		content []byte
		want    string
	}{
		{"Cat.PNG", blankPNG(4), "art/cat-2.png"},
		{"cat.png", blankPNG(5), "art/cat-3.png"},
		{"cat.png", blankPNG(4), "art/cat-2.png"}, // the same picture is kept once
		{"../../up.png", blankPNG(4), "art/up.png"},
		{`C:\Photos\Bà $ngoại #1.png`, blankPNG(4), "art/bà-ngoại-1.png"},
		{"nul.png", blankPNG(4), "art/_nul.png"},
		{"deck.yaml", blankPNG(4), "art/deck.png"},
		{"", blankPNG(4), "art/file.png"},
		{"mark.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>`), "art/mark.svg"},
		{"My Font.ttf", font, "fonts/my-font.ttf"},
	} {
		var answer struct{ Path string }
		a.must("POST", "games/ours/upload?name="+url.QueryEscape(c.name), c.content, &answer)
		if answer.Path != c.want || a.readFile("ours/"+c.want) != string(c.content) {
			t.Errorf("%q was kept as %q, want %q", c.name, answer.Path, c.want)
		}
	}
	if a.readFile("ours/art/cat.png") != "theirs" || a.readFile("ours/deck.yaml") != plainOverlay {
		t.Error("an upload replaced a file")
	}
}

func TestUploadsThatADeckCannotUseLeaveNothing(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay})
	for name, c := range map[string]struct{ content, want string }{
		"empty.png":  {"", "empty"},
		"cut.png":    {string(blankPNG(40)[:60]), "cut short"},
		"notes.txt":  {"hello", "picture"},
		"phone.heic": {"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic", "HEIC"},
		"font.ttf":   {"hello", "font"},
		"large.jpg":  {strings.Repeat("x", maxFile+1), "64 MB"},
	} {
		if f := a.mustFail(kindRefused, "POST", "games/ours/upload?name="+name, []byte(c.content)); !strings.Contains(f.Message, c.want) {
			t.Errorf("%s: %q does not say %q", name, f.Message, c.want)
		} else {
			t.Log(f.Message)
		}
	}
	a.mustFail(kindReadOnly, "POST", "games/mansion/upload?name=a.png", blankPNG(4))
	if got := a.allFiles(); !slices.Equal(got, []string{"ours/deck.yaml"}) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestUploadsFollowNoLinkOutOfTheFolder(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay, "elsewhere/kept": ""})
	if err := os.Symlink(filepath.Join(a.folder, "elsewhere"), filepath.Join(a.folder, "ours", "art")); err != nil {
		t.Skip(err)
	}
	a.mustFail(kindRefused, "POST", "games/ours/upload?name=a.png", blankPNG(4))
	if got := a.allFiles(); len(got) != 3 {
		t.Errorf("the folder holds %q", got)
	}
}
