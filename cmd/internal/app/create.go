package app

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cmd/internal/scaffold"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/decks"
)

// A wish is what the user has said of a new game. All of it may be left out.
type wish struct {
	Title string `json:"title"`
	// Language is the one that they will write in.
	Language string `json:"language"`
	Design   string `json:"design"`
}

// makeMine starts a game that extends another.
func makeMine(c *call) (any, error) {
	var w wish
	if err := c.read(&w); err != nil {
		return nil, err
	}
	deck := c.game.deck()
	if deck == nil {
		return nil, refused("the game cannot be read")
	}
	if w.Language == deck.Language() || !slices.Contains(deck.Languages(), w.Language) {
		w.Language = ""
	}
	return c.server.create(w.Title, "my-"+deck.Name(), func(dir string) (scaffold.Files, error) {
		return scaffold.Overlay(dir, []scaffold.Parent{{Deck: deck, Path: c.game.path}}, w.Language)
	})
}

// create makes a game in a new folder, named after its title or else plainly, and answers with its state.
func (s *Server) create(title, plainly string, scaffolding func(dir string) (scaffold.Files, error)) (any, error) {
	name := unused(cmp.Or(plainName(title), plainly), func(name string) bool {
		_, err := os.Lstat(filepath.Join(s.games.folder, name))
		return err == nil || slices.Contains(decks.Names(), name) // a folder would hide the bundled game
	})
	dir := filepath.Join(s.games.folder, name)
	files, err := scaffolding(dir)
	if err != nil {
		return nil, err
	}
	if title = strings.TrimSpace(title); title != "" {
		files.SetTitle(title)
	}
	// It gets its name once it is whole, so that a killed app leaves no game with half its cards.
	spare := filepath.Join(s.games.folder, ".pnpress-"+rand.Text()+".tmp")
	if err := files.Create(spare); err != nil {
		return nil, fmt.Errorf("cannot make the folder %s: %w", dir, cause(err))
	}
	if err := os.Rename(spare, dir); err != nil {
		_ = os.RemoveAll(spare)
		return nil, fmt.Errorf("cannot make the folder %s: %w", dir, cause(err))
	}
	return s.games.at(dir).state(), nil
}

// plainName makes of any text a name that every system allows a file, or "".
func plainName(text string) string {
	const most = 48 // characters, of up to four bytes
	words := strings.FieldsFunc(norm.NFC.String(strings.ToLower(text)), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	letters := []rune(strings.Join(words, "-"))
	return staging.FileName(strings.TrimRight(string(letters[:min(len(letters), most)]), "-"))
}
