// Package live follows the files of one deck, and tells web pages what it looks like.
//
// Each save loads a new snapshot of the deck and tells the open pages, which then ask for what
// they show. Nothing else is worked out: a language is composed, its sheets are arranged and a
// picture is drawn only when a page first asks.
package live

import (
	"context"
	"net/http"
	"slices"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// A Game is a deck that is being followed. As an http.Handler it has the routes /events,
// /view/{part}, /picture/{look}/{dpi} and /file/{language}/{name}, and leaves it to its caller to
// decide who may ask.
type Game struct {
	http.Handler
	ctx      context.Context
	path     string
	settings settings
	pictures *pictureCache

	// reading guards the watcher, and lets one reload run at a time.
	reading sync.Mutex
	watcher watcher

	mutex   sync.Mutex
	current *snapshot
	// described holds the last two decks that pages were told of, the latest first, since a page
	// goes on asking for the pictures of one until it has heard of the next.
	described [2]*catalogue
	// changed is closed, and replaced, when the pages have something new to show.
	changed chan struct{}
}

// settings give the options of each reading of the deck.
type settings struct {
	read  func() (plan.Options, error)
	files []string
}

// Open reads the deck at path. A page shows the first two of the chosen languages until its reader
// chooses. The end of the context stops all work on the game.
func Open(ctx context.Context, path string, options plan.Options) *Game {
	return OpenWith(ctx, path, func() (plan.Options, error) { return options, nil })
}

// OpenWith is Open for options that depend on files, such as the saved printer settings. Those are
// followed like the deck's own, and an error from options is shown as a problem.
func OpenWith(ctx context.Context, path string, options func() (plan.Options, error), files ...string) *Game {
	g := &Game{ctx: ctx, path: path, settings: settings{options, slices.Sorted(slices.Values(files))}, pictures: newPictureCache(cacheBytes), changed: make(chan struct{})}
	g.Handler = g.routes()
	g.reload()
	return g
}

// Reload reads the deck now, for a caller that has just changed its files.
func (g *Game) Reload() {
	g.reading.Lock()
	defer g.reading.Unlock()
	g.watcher.changed() // so that Follow does not read the same change again
	g.reload()
}

// Deck returns the deck as it was last read, which is nil if it could not be, and what reading found.
func (g *Game) Deck() (*cards.Deck, []cards.Problem) {
	now, _ := g.state()
	return now.deck, now.problems
}

// Edition returns a language of the deck, composed once for each save. A name that the deck lacks,
// such as "", gives its own language. If errors have cost the deck its cards, stale is set and the
// edition is from before them, or nil.
func (g *Game) Edition(language string) (edition *Edition, stale bool) {
	now, _ := g.state()
	if now.shown == nil {
		return nil, true
	}
	g.describe(now.shown)
	return now.shown.edition(now.shown.resolve(language)), now.broken
}

// state returns the latest snapshot, and a channel that is closed when there is news.
func (g *Game) state() (*snapshot, <-chan struct{}) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.current, g.changed
}

// announce tells the pages to look again, at a new snapshot unless next is nil.
func (g *Game) announce(next *snapshot) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if next != nil {
		g.current = next
	}
	close(g.changed)
	g.changed = make(chan struct{})
}

// describe notes that a page is being told of a deck.
func (g *Game) describe(c *catalogue) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if c != nil && !slices.Contains(g.described[:], c) {
		g.described = [2]*catalogue{c, g.described[0]}
	}
}

// subject finds a picture that a page has been told of.
func (g *Game) subject(look string) (subject, bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for _, c := range g.described {
		if c == nil {
			break
		}
		if found, ok := c.faces.Load(look); ok {
			return found.(subject), true
		}
	}
	return subject{}, false
}
