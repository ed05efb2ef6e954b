package live

import (
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// pseudo names the pseudo-language, whose tag depends on the deck's own.
const pseudo = "pseudo"

// retryEvery is how often a deck that cannot be read is tried again. Such a deck cannot say which
// files it needs, so not every mend can be watched for.
const retryEvery = 500 * time.Millisecond

// A snapshot is the deck as it was at one save.
type snapshot struct {
	// deck is nil if nothing could be read.
	deck     *cards.Deck
	problems []cards.Problem
	// standIn is, for a bundled deck, the file that would take its place, as translating it makes one.
	standIn string
	// broken is set if errors have cost the deck some or all of its cards.
	broken bool
	// shown is this deck, or if it is broken the last that was not, if any.
	shown *catalogue
}

// A catalogue holds those editions of a deck that have been asked for.
type catalogue struct {
	ctx     context.Context // ends with the game
	deck    *cards.Deck
	options plan.Options
	cards   int
	// editions maps a language to the func() *Edition that composes it once.
	editions sync.Map
	// excerpts does likewise for a language and some of its cards.
	excerpts sync.Map
	// faces maps the look of each picture that a page has been told of to its subject.
	faces sync.Map
}

// Follow reloads the deck whenever its files change, until the game's context ends.
func (g *Game) Follow() error {
	for pause := pollEvery; sleep(g.ctx, pause); {
		pause = max(pollEvery, 10*g.poll()) // a tenth of a core at most, however slow the disk
	}
	return g.ctx.Err()
}

// poll reloads the deck if need be, and returns how long it took to find that out.
func (g *Game) poll() time.Duration {
	g.reading.Lock()
	defer g.reading.Unlock()
	began, w := time.Now(), &g.watcher
	now, _ := g.state()
	w.add(now.files()) // the list grows as editions are composed
	changed := w.changed()
	took := time.Since(began)
	switch {
	case changed:
		w.settle(g.ctx)
		g.reload()
	case now.deck == nil && time.Since(w.since) > retryEvery:
		g.reload()
	}
	return took
}

// reload reads the deck, and announces it unless it is as unreadable as before.
func (g *Game) reload() {
	w := &g.watcher
	before, _ := g.state()
	w.restart()
	var next *snapshot
	crash := guarded(func() { next = g.load(before) })
	if crash != nil {
		next = &snapshot{problems: crash, broken: true}
	}
	if next.broken && before != nil {
		next.shown = before.shown
	}
	if next.deck != nil {
		w.forgetAllBut(next.files(), before.files(), g.settings.files)
		w.add(next.files())
	}
	w.add(g.settings.files)
	for _, problem := range next.problems {
		if path, err := filepath.Abs(problem.File); err == nil && next.deck == nil && problem.File != "" {
			w.add([]string{path})
		}
	}
	if before == nil || before.deck != nil || next.deck != nil ||
		!reflect.DeepEqual(describeAll(before.problems), describeAll(next.problems)) {
		g.announce(next)
	}
}

func (g *Game) load(before *snapshot) *snapshot {
	options, err := g.settings.read()
	if err != nil {
		return &snapshot{problems: []cards.Problem{problemOf(err)}, broken: true}
	}
	deck, problems := options.Load(g.path)
	next := &snapshot{deck: deck, problems: problems, broken: true}
	if deck == nil {
		return next
	}
	if folder, err := filepath.Abs(g.path); err == nil && len(deck.Files()) == 0 {
		next.standIn = filepath.Join(folder, "deck.yaml")
	}
	loaded := &catalogue{ctx: g.ctx, deck: deck, options: options}
	if own, err := deck.Edition(""); err == nil {
		for _, set := range own.Sets() {
			loaded.cards += len(set.Cards())
		}
	}
	least := 1
	if before != nil && before.shown != nil {
		least = max(least, before.shown.cards)
	}
	if next.broken = hasErrors(problems) && loaded.cards < least; !next.broken {
		next.shown = loaded
	}
	return next
}

func (s *snapshot) files() []string {
	if s == nil || s.deck == nil {
		return nil
	}
	if s.standIn != "" {
		return []string{s.standIn}
	}
	return s.deck.Files()
}

// languages lists the names by which a page may ask for an edition.
func (c *catalogue) languages() []string { return append(c.deck.Languages(), pseudo) }

// resolve returns the one of languages that serves a name. It is the deck's own if none does,
// since a page may still ask for a translation that has been deleted.
func (c *catalogue) resolve(name string) string {
	if slices.Contains(c.languages(), name) {
		return name
	}
	found, err := c.deck.Edition(name)
	switch {
	case err != nil:
		return c.deck.Language()
	case slices.Contains(c.deck.Languages(), found.Language()):
		return found.Language()
	}
	return pseudo
}

// edition composes one of languages, once.
func (c *catalogue) edition(language string) *Edition {
	composed, _ := c.editions.LoadOrStore(language, sync.OnceValue(func() *Edition { return compose(c, language) }))
	return composed.(func() *Edition)()
}
