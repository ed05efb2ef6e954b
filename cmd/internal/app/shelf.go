package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/decks"
)

// A shelf holds the games that this run has met, each under an id that it keeps.
type shelf struct {
	ctx context.Context
	// folder is absolute, and is where the user's games live.
	folder string

	mutex sync.Mutex
	games []*game
}

func newShelf(ctx context.Context, folder string) *shelf {
	s := &shelf{ctx: ctx, folder: absolute(folder)}
	for _, name := range decks.Names() {
		s.games = append(s.games, newGame(ctx, name, name, ""))
	}
	return s
}

// find returns the game of an id, or nil.
func (s *shelf) find(id string) *game {
	games := s.known()
	hasID := func(g *game) bool { return g.id == id }
	if !slices.ContainsFunc(games, hasID) {
		games = s.all()
	}
	if i := slices.IndexFunc(games, hasID); i >= 0 {
		return games[i]
	}
	return nil
}

func (s *shelf) known() []*game {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.games)
}

// all looks for games in the folder and its subfolders, and returns them with those met before.
func (s *shelf) all() []*game {
	dirs := []string{s.folder}
	entries, _ := os.ReadDir(s.folder) // it may not have been made yet
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			dirs = append(dirs, filepath.Join(s.folder, entry.Name()))
		}
	}
	for _, dir := range dirs {
		if deckFileIn(dir) != "" {
			s.at(dir)
		}
	}
	return s.known()
}

// at returns the game of a path or a bundled name, and puts it on the shelf if it is new.
func (s *shelf) at(path string) *game {
	dir := ""
	if info, err := os.Stat(path); err == nil || !slices.Contains(decks.Names(), path) {
		path = absolute(path)
		if dir = path; err != nil || !info.IsDir() {
			dir = filepath.Dir(path)
		}
		if path == deckFileIn(dir) {
			path = dir
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.IndexFunc(s.games, func(g *game) bool { return g.path == path }); i >= 0 {
		return s.games[i]
	}
	words := strings.FieldsFunc(strings.ToLower(filepath.Base(path)), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	id := unused(cmp.Or(strings.Join(words, "-"), "game"), func(id string) bool {
		return slices.ContainsFunc(s.games, func(g *game) bool { return g.id == id })
	})
	s.games = append(s.games, newGame(s.ctx, id, path, dir))
	return s.games[len(s.games)-1]
}

// unused returns name, or else the first of name-2, name-3 and so on that is not taken.
func unused(name string, taken func(string) bool) string {
	candidate := name
	for n := 2; taken(candidate); n++ {
		candidate = fmt.Sprintf("%s-%d", name, n)
	}
	return candidate
}

// deckFileIn returns the path of a folder's deck, or "".
func deckFileIn(dir string) string {
	for _, name := range []string{"deck.yaml", "deck.yml"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
