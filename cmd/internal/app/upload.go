package app

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/scaffold"
	"github.com/pnpress/pnpress/layout"
)

// maxFile is the size in bytes of the largest file that a deck reads.
const maxFile = 64 << 20

// An uploadKind is a kind of file that a game can be given.
type uploadKind struct {
	folder  string
	endings []string
	// trial is a deck that uses the file %s.
	trial string
}

var uploadKinds = []uploadKind{
	{"art", []string{".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg"},
		"format: 1\ntemplates: {trial: {image: %s}}\nsets: {trial: {front: trial, cards: [{id: a}]}}\n"},
	{"fonts", []string{".ttf", ".otf", ".ttc"},
		"format: 1\ntheme: {fonts: {own: {file: %s, face: 1}}}\ntemplates: {trial: {text: a, font: own}}\nsets: {trial: {front: trial, cards: [{id: a}]}}\n"},
}

// upload keeps the request's body, a picture or a font, under a free name like the query's "name".
// It answers with the path by which the deck can use it. With the "group" of the edit that does
// so, the two are one step of undo.
func upload(c *call) (any, error) {
	if c.game.bundled() {
		return nil, errReadOnly
	}
	stem, ending, content, err := c.readFile()
	if err != nil {
		return nil, err
	}
	// Any other file is tried as a picture, whose reader knows many that it cannot use, and what to do about each.
	known := slices.IndexFunc(uploadKinds, func(kind uploadKind) bool { return slices.Contains(kind.endings, ending) })
	kind, called := uploadKinds[max(known, 0)], stem+ending
	if known < 0 {
		ending = "." + strings.TrimPrefix(http.DetectContentType(content), "image/")
		if !slices.Contains(kind.endings, ending) {
			ending = ""
		}
	}
	if err := kind.try("file"+ending, called, content); err != nil {
		return nil, err
	} else if ending == "" {
		return nil, refused("the file's name must end in one of %s", strings.Join(kind.endings, " ")).because("unreadable")
	}
	var there []byte
	name := unused(kind.folder+"/"+cmp.Or(plainName(stem), "file"), func(name string) bool {
		there, err = c.game.store.read(name + ending)
		return there != nil && !bytes.Equal(there, content)
	}) + ending
	if err == nil {
		err = c.game.store.save(c.r.URL.Query().Get("group"), change{name, there, content})
	}
	if err != nil {
		return nil, err
	}
	return struct {
		gameState
		Path string `json:"path"`
	}{c.game.state(), name}, nil
}

// readFile returns a request's body, and the parts of the query's "name". The ending is in lower case.
func (c *call) readFile() (stem, ending string, content []byte, err error) {
	name := path.Base(strings.ReplaceAll(c.r.URL.Query().Get("name"), `\`, "/"))
	content, err = io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxFile))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		err = refused("%s is over the limit of %d MB", name, maxFile>>20).because("too-large")
	}
	return strings.TrimSuffix(name, path.Ext(name)), strings.ToLower(path.Ext(name)), content, err
}

// try refuses what a deck would refuse, in the same words but for what the user called the file.
func (k uploadKind) try(name, called string, content []byte) error {
	deck, problems := loadFiles(scaffold.Files{"deck.yaml": fmt.Appendf(nil, k.trial, "./"+name), name: content}, "deck.yaml", cards.Loader{})
	if deck != nil {
		edition, _ := deck.Edition("")
		document := layout.Compose(edition, layout.Options{})
		problems = slices.Concat(document.Problems(), document.CheckPictures())
	}
	if i := slices.IndexFunc(problems, isError); i >= 0 {
		said := strings.ReplaceAll(problems[i].Message+"; "+problems[i].Hint, "./"+name, called)
		return refused("%s", strings.TrimSuffix(said, "; ")).because("unreadable")
	}
	return nil
}

func isError(problem cards.Problem) bool { return problem.Severity == cards.Error }

// loadFiles reads a deck that is on no disk.
func loadFiles(files scaffold.Files, main string, loader cards.Loader) (*cards.Deck, []cards.Problem) {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: content}
	}
	return loader.Load(folder, main)
}
