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
// A page shows the first two of the chosen languages until its reader chooses.
func Serve(ctx context.Context, listener net.Listener, path string, options plan.Options) error {
	_, port, err := net.SplitHostPort(listener.Addr().String())
	if err != nil {
		return err
	}
	group, running := errgroup.WithContext(ctx)
	game := live.Open(running, path, options)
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
