// Package preview serves a page on the loopback address that shows a deck and follows its files.
package preview

import (
	"context"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// Serve shows the deck at path on a listener, which must be on 127.0.0.1, until the context ends.
// The options are asked for again whenever the deck or one of the files changes.
func Serve(ctx context.Context, listener net.Listener, path string, options func() (plan.Options, error), files ...string) error {
	_, port, err := net.SplitHostPort(listener.Addr().String())
	if err != nil {
		return err
	}
	group, running := errgroup.WithContext(ctx)
	game := live.OpenWith(running, path, options, files...)
	web := &http.Server{Handler: routes(game, port), ReadHeaderTimeout: 10 * time.Second}
	group.Go(func() error { return plan.Recovering(func() error { return web.Serve(listener) }) })
	group.Go(func() error { return plan.Recovering(game.Follow) })
	<-running.Done()
	_ = web.Close() // a preview has no work that is worth waiting for
	err = group.Wait()
	if ctx.Err() != nil {
		return nil
	}
	return err
}
