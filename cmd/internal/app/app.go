// Package app serves the pages in which games are chosen, changed and printed without a terminal.
//
// All is served beneath an address that holds this run's secret. A screen has its own files here,
// and its lines in the table of routes. Whatever changes a game's files goes through its store.
package app

import (
	"context"
	"crypto/rand"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// Options say what the app starts with.
type Options struct {
	// Folder holds the user's games, and gets the new ones. It is made when it is first needed.
	Folder string
	// Deck is the path or bundled name of the game to open, or "" for the home screen.
	Deck string
	// Linger, unless 0, ends the app once no page has been open for so long.
	Linger time.Duration
	// Show, unless nil, opens a folder in the file manager.
	Show func(folder string) error
	// ReadOrder says what a command line of build, export or pack would produce.
	ReadOrder func(args []string) (plan.Order, error)
}

// A Server is one run of the app.
type Server struct {
	ctx      context.Context
	quit     context.CancelFunc
	options  Options
	listener net.Listener
	port     string
	secret   string
	games    *shelf
	visitors visitors
	// changing is held for reading by each request that may write, so that the end can wait for them.
	changing sync.RWMutex
}

// New prepares the app on a listener, which must be on 127.0.0.1. It ends with the context.
func New(ctx context.Context, listener net.Listener, options Options) *Server {
	s := &Server{options: options, listener: listener, secret: strings.ToLower(rand.Text())}
	s.ctx, s.quit = context.WithCancel(ctx)
	_, s.port, _ = net.SplitHostPort(listener.Addr().String())
	s.games = newShelf(s.ctx, options.Folder)
	return s
}

// Address is where a browser finds the first screen.
func (s *Server) Address() string {
	address := "http://" + s.listener.Addr().String() + "/" + s.secret + "/"
	if s.options.Deck != "" {
		address += "#/game/" + s.games.at(s.options.Deck).id + "/cards"
	}
	return address
}

// Serve answers until the context ends or the user quits. A save that has begun is finished first.
func (s *Server) Serve() error {
	defer s.quit()
	web := &http.Server{Handler: s.guard(s.visitors.count(s.routes())), ReadHeaderTimeout: 10 * time.Second}
	if s.options.Linger > 0 {
		s.visitors.whenGone(s.options.Linger, s.quit)
	}
	failed := make(chan error, 1)
	go func() { failed <- plan.Recovering(func() error { return web.Serve(s.listener) }) }()
	var err error
	select {
	case err = <-failed:
	case <-s.ctx.Done():
	}
	_ = web.Close()
	s.changing.Lock()
	defer s.changing.Unlock()
	return err
}
