// Package preview serves a page on the loopback address that shows a deck and follows its files.
//
// Each save loads a new snapshot of the deck and tells the open pages, which then ask for what
// they show. Nothing else is worked out: a language is composed, its sheets are arranged and a
// picture is drawn only when a page first asks.
package preview

import (
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

type server struct {
	path     string
	options  plan.Options
	port     string
	pictures *pictureCache

	mutex   sync.Mutex
	current *snapshot
	// described holds the last two decks that pages were told of, the latest first, since a page
	// goes on asking for the pictures of one until it has heard of the next.
	described [2]*catalogue
	// changed is closed, and replaced, when the pages have something new to show.
	changed chan struct{}
}

// Serve shows the deck at path on a listener, which must be on 127.0.0.1, until the context ends.
// A page shows the first two of the chosen languages until its reader chooses.
func Serve(ctx context.Context, listener net.Listener, path string, options plan.Options) error {
	_, port, err := net.SplitHostPort(listener.Addr().String())
	if err != nil {
		return err
	}
	s := &server{path: path, options: options, port: port, pictures: newPictureCache(cacheBytes), changed: make(chan struct{})}
	watcher := &watcher{}
	s.reload(ctx, watcher)

	web := &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second}
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return plan.Recovering(func() error { return web.Serve(listener) }) })
	group.Go(func() error { return plan.Recovering(func() error { return s.follow(running, watcher) }) })
	<-running.Done()
	_ = web.Close() // a preview has no work that is worth waiting for
	err = group.Wait()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// state returns the latest snapshot, and a channel that is closed when there is news.
func (s *server) state() (*snapshot, <-chan struct{}) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.current, s.changed
}

// announce tells the pages to look again, at a new snapshot unless next is nil.
func (s *server) announce(next *snapshot) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if next != nil {
		s.current = next
	}
	close(s.changed)
	s.changed = make(chan struct{})
}

// describe notes that a page is being told of a deck.
func (s *server) describe(c *catalogue) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if c != nil && !slices.Contains(s.described[:], c) {
		s.described = [2]*catalogue{c, s.described[0]}
	}
}

// subject finds a picture that a page has been told of.
func (s *server) subject(look string) (subject, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, c := range s.described {
		if c == nil {
			break
		}
		if found, ok := c.faces.Load(look); ok {
			return found.(subject), true
		}
	}
	return subject{}, false
}
