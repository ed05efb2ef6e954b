package preview

import (
	"context"
	"path/filepath"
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
	// broken is set if errors have cost the deck some or all of its cards.
	broken bool
	// shown is this deck, or if it is broken the last that was not, if any.
	shown *catalogue
}

// A catalogue holds those editions of a deck that have been asked for.
type catalogue struct {
	ctx     context.Context // ends with the preview
	deck    *cards.Deck
	options *plan.Options
	cards   int
	// editions maps a language to the func() *edition that composes it once.
	editions sync.Map
	// faces maps the look of each picture that a page has been told of to its subject.
	faces sync.Map
}

// follow reloads the deck whenever its files change, until the context ends.
func (s *server) follow(ctx context.Context, w *watcher) error {
	for pause := pollEvery; sleep(ctx, pause); {
		began := time.Now()
		now, _ := s.state()
		if now.deck != nil {
			w.add(now.deck.Files()) // the list grows as editions are composed
		}
		changed := w.changed()
		pause = max(pollEvery, 10*time.Since(began)) // a tenth of a core at most, however slow the disk
		switch {
		case changed:
			w.settle(ctx)
			s.reload(ctx, w)
		case now.deck == nil && time.Since(w.since) > retryEvery:
			s.reload(ctx, w)
		}
	}
	return ctx.Err()
}

// reload reads the deck, and announces it unless it is as unreadable as before.
func (s *server) reload(ctx context.Context, w *watcher) {
	before, _ := s.state()
	w.restart()
	var next *snapshot
	crash := guarded(func() { next = s.load(ctx, before) })
	if crash != nil {
		next = &snapshot{problems: crash, broken: true}
	}
	if next.broken && before != nil {
		next.shown = before.shown
	}
	if next.deck != nil {
		w.forgetAllBut(next.deck.Files(), before.files())
		w.add(next.deck.Files())
	}
	for _, problem := range next.problems {
		if path, err := filepath.Abs(problem.File); err == nil && next.deck == nil && problem.File != "" {
			w.add([]string{path})
		}
	}
	if before == nil || before.deck != nil || next.deck != nil ||
		!slices.Equal(describeAll(before.problems), describeAll(next.problems)) {
		s.announce(next)
	}
}

func (s *server) load(ctx context.Context, before *snapshot) *snapshot {
	deck, problems := s.options.Load(s.path)
	next := &snapshot{deck: deck, problems: problems, broken: true}
	if deck == nil {
		return next
	}
	loaded := &catalogue{ctx: ctx, deck: deck, options: &s.options}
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
func (c *catalogue) edition(language string) *edition {
	composed, _ := c.editions.LoadOrStore(language, sync.OnceValue(func() *edition { return compose(c, language) }))
	return composed.(func() *edition)()
}
