package app

import (
	"cmp"
	"context"
	"net/http"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// A game is one deck that the app can show.
type game struct {
	id string
	// path is what a command would be given: an absolute path, or a bundled name.
	path string
	// dir is the absolute path of its folder, or "" for a bundled game.
	dir   string
	store *store
	// live reads the deck when it is first called, and follows its files from then on.
	live func() *live.Game

	// editing lets one edit at a time read the files and write them.
	editing sync.Mutex
	// lastEdited serves for the next edit, if the last has left a deck that cannot be read.
	lastEdited *cards.Deck
}

func newGame(ctx context.Context, id, path, dir string) *game {
	g := &game{id: id, path: path, dir: dir}
	g.live = sync.OnceValue(func() *live.Game {
		followed := live.Open(ctx, path, plan.Options{})
		if !g.bundled() {
			go func() { _ = plan.Recovering(followed.Follow) }() // ends with the context
		}
		return followed
	})
	g.store = &store{dir: dir, written: func() { g.live().Reload() }}
	return g
}

func (g *game) bundled() bool { return g.dir == "" }

// deck returns the game as it was last read, or nil if nothing could be.
func (g *game) deck() *cards.Deck {
	deck, _ := g.live().Deck()
	return deck
}

// A gameState is what the frame round every screen shows. It is also the answer to a save.
type gameState struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Bundled bool   `json:"bundled"`
	Folder  string `json:"folder"`
	CanUndo bool   `json:"canUndo"`
	CanRedo bool   `json:"canRedo"`
}

func (g *game) state() gameState {
	state := gameState{ID: g.id, Title: g.id, Bundled: g.bundled(), Folder: g.dir}
	if deck := g.deck(); deck != nil {
		own, _ := deck.Edition("")
		state.Title = cmp.Or(own.Title(), g.id)
	}
	state.CanUndo, state.CanRedo = g.store.history()
	return state
}

func (g *game) stateAfter(err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return g.state(), nil
}

// follow hands a request to package live.
func follow(c *call) (any, error) {
	http.StripPrefix("/games/"+c.game.id, c.game.live()).ServeHTTP(c.w, c.r)
	return nil, nil
}

func about(c *call) (any, error) { return c.game.state(), nil }
func undo(c *call) (any, error)  { return c.game.stateAfter(c.game.store.undo()) }
func redo(c *call) (any, error)  { return c.game.stateAfter(c.game.store.redo()) }
