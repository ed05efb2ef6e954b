// Package preview serves a page on the loopback address that shows a deck and follows its files.
//
// Each save loads a new snapshot of the deck and tells the open pages, which then ask for what
// they show. Nothing else is worked out: a language is composed, its sheets are arranged and a
// picture is drawn only when a page first asks.
package preview

import (
	"context"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// Options say which deck to show, and how it is printed.
type Options struct {
	// Load reads the deck afresh.
	Load func() (*cards.Deck, []cards.Problem)
	// Languages names the one or two editions that a page shows until its reader chooses.
	Languages func(*cards.Deck) []string
	Sheets    layout.SheetOptions
	LowInk    bool
	// Files plans the PDFs of an edition that has no errors.
	Files func(*cards.Edition, *layout.Document) ([]File, error)
}

// A File is a PDF on offer, written when it is asked for.
type File struct {
	Name string `json:"name"`
	// Label is the part of the name that tells the file from the edition's others, such as "cards".
	Label string `json:"label"`
	// Contents and Printing tell the reader what it holds and how to set the printer.
	Contents string                `json:"contents"`
	Printing string                `json:"printing"`
	Write    func(io.Writer) error `json:"-"`
}

type server struct {
	options  Options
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

// Serve answers on a listener, which must be on 127.0.0.1, until the context ends.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	_, port, err := net.SplitHostPort(listener.Addr().String())
	if err != nil {
		return err
	}
	s := &server{options: options, port: port, pictures: newPictureCache(cacheBytes), changed: make(chan struct{})}
	watcher := &watcher{}
	s.reload(watcher)

	ctx, cancel := context.WithCancel(ctx)
	web := &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second}
	var following sync.WaitGroup
	following.Go(func() {
		s.follow(ctx, watcher)
		_ = web.Close() // a preview has no work that is worth waiting for
	})
	err = web.Serve(listener)
	stopped := ctx.Err() != nil
	cancel()
	following.Wait()
	if stopped {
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
