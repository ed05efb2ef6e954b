package scaffold

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
)

// Copy returns, for dir, all the files of a deck that was loaded from path.
func Copy(dir string, deck *cards.Deck, path string) (Files, error) {
	if isBundled(deck) {
		return copyBundled(deck.Name(), nil)
	}
	home, main := path, ""
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		home, main = filepath.Dir(path), filepath.Base(path)
	}
	files, err := usedFiles(deck, home)
	if err != nil {
		return nil, err
	}
	if main == "" || main == deckFile {
		// The folder is the deck's own, so even what is not used yet belongs to it.
		rest, err := readTree(os.DirFS(home))
		if err != nil {
			return nil, err
		}
		maps.Copy(files, rest)
		if main = deckFile; files[main] == nil {
			main = "deck.yml"
		}
	}
	files = files.withTranslationsOf(deck.Name())
	if bytes.Equal(files[main], StandIn(deck.Name())) {
		delete(files, main)
		return copyBundled(deck.Name(), files)
	}
	written := deck.Source()
	if !hasDeckKeys(written) {
		return files.withTableDeck(dir, main), nil
	}
	text, err := keepParents(files[main], written.Get("extends"), home, dir)
	if err != nil {
		return nil, err
	}
	delete(files, main)
	if !utf8.Valid(text) || bytes.Contains(text, []byte{0}) { // UTF-16
		files[deckFile] = text
		return files, nil
	}
	return files.withDeck(string(text)), nil
}

// copyBundled returns a bundled deck's files, with others laid over them.
func copyBundled(name string, over Files) (Files, error) {
	game, err := fs.Sub(decks.FS(), name)
	if err != nil {
		return nil, err
	}
	files, err := readTree(game)
	maps.Copy(files, over)
	return files.withDeck(string(files[deckFile])), err
}

// hasDeckKeys tells a deck's file from one that holds only cards.
func hasDeckKeys(written cards.Value) bool {
	for key := range written.Entries() {
		if key == "sets" || key == "extends" {
			return true
		}
	}
	return false
}

const tableDeck = `format: 1
title: %s
size: standard
sets:
  cards:
    cards: %s
    front: table # Shows every column. "basic" shows name, icon (or image) and text.
    back: plain
`

// Table returns, for dir, a deck whose cards are in a table with this name and content.
func Table(dir, name string, content []byte) Files {
	return Files{name: content}.withTableDeck(dir, name)
}

func (f Files) withTableDeck(dir, table string) Files {
	return f.withDeck(fmt.Sprintf(tableDeck, quoted(title(dir)), quoted(table)))
}

// AddTableKeys adds keys and values, given in turn, to the set of a deck copied from a bare table.
func (f Files) AddTableKeys(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			f[deckFile] = fmt.Appendf(f[deckFile], "    %s: %s\n", pairs[i], quoted(pairs[i+1]))
		}
	}
}

// keepParents makes each name of an extends that is a path from home lead to the same deck from dir.
func keepParents(saved []byte, extends cards.Value, home, dir string) ([]byte, error) {
	text := saved
	for _, name := range slices.Backward(extends.Items()) {
		parent := filepath.Join(home, strings.ReplaceAll(name.Text(), `\`, "/"))
		if !exists(parent) {
			continue
		}
		path, err := pathFrom(dir, parent)
		if err != nil {
			return nil, err
		}
		changed, err := name.Splice(saved, quoted(path))
		if err != nil {
			return nil, err
		}
		// Splice takes only the bytes as they were read, so the later names' changes are joined on.
		same := 0
		for same < min(len(saved), len(changed)) && saved[len(saved)-1-same] == changed[len(changed)-1-same] {
			same++
		}
		text = slices.Concat(changed[:len(changed)-same], text[len(saved)-same:])
	}
	return text, nil
}

// withTranslationsOf moves the PO files of a deck file with this stem to where deck.yaml has them.
func (f Files) withTranslationsOf(stem string) Files {
	moved := Files{}
	for name, content := range f {
		if rest, ok := strings.CutPrefix(name, stem+".translations/"); ok {
			name = "translations/" + rest
		}
		moved[name] = content
	}
	return moved
}

// usedFiles returns the files within home that any edition of the deck reads.
func usedFiles(deck *cards.Deck, home string) (Files, error) {
	for _, language := range deck.Languages() {
		if edition, err := deck.Edition(language); err == nil {
			layout.Compose(edition, layout.Options{}).Rules(layout.RulesOptions{})
		}
	}
	home, err := filepath.Abs(home)
	if err == nil {
		home, err = filepath.EvalSymlinks(home)
	}
	if err != nil {
		return nil, err
	}
	// Unlike the os package's functions, a root follows no link out of the folder.
	root, err := os.OpenRoot(home)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	files := Files{}
	for _, path := range deck.Files() {
		name, _ := filepath.Rel(home, path) // the root refuses what is not within home
		if info, err := root.Stat(name); err == nil && staging.IsFile(info.Mode()) {
			if files[filepath.ToSlash(name)], err = root.ReadFile(name); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// readTree returns a folder's files, apart from links, hidden files and built output.
func readTree(folder fs.FS) (Files, error) {
	files := Files{}
	return files, fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		switch hidden := path != "." && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
		case entry.IsDir() && (hidden || path == "out"):
			return fs.SkipDir
		case staging.IsFile(entry.Type()) && !hidden:
			files[path], err = fs.ReadFile(folder, path)
		}
		return err
	})
}
