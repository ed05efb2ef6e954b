package app

import (
	"io"
	"net/http"
	"sync"
	"time"
)

// visitors counts the requests under way. An open page always has one: a game's events, or present.
type visitors struct {
	mutex  sync.Mutex
	open   int
	linger time.Duration
	// timer runs while there is no request. It is nil if the app never ends by itself.
	timer *time.Timer
}

// whenGone calls end once there has been no request for some time. It must come before the first.
func (v *visitors) whenGone(linger time.Duration, end func()) {
	v.linger, v.timer = linger, time.AfterFunc(linger, end)
}

func (v *visitors) count(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v.add(1)
		defer v.add(-1)
		next.ServeHTTP(w, r)
	})
}

func (v *visitors) add(n int) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	switch v.open += n; {
	case v.timer == nil:
	case v.open == 0:
		v.timer.Reset(v.linger)
	default:
		v.timer.Stop()
	}
}

// present is a stream of one event, which a page that follows no game holds open.
func present(c *call) (any, error) {
	c.w.Header().Set("Content-Type", "text/event-stream")
	if _, err := io.WriteString(c.w, "retry: 1000\ndata: here\n\n"); err == nil && http.NewResponseController(c.w).Flush() == nil {
		<-c.r.Context().Done()
	}
	return nil, nil
}

func quit(c *call) (any, error) {
	sendJSON(c.w, http.StatusOK, struct{}{})
	_ = http.NewResponseController(c.w).Flush() // before the connection is closed
	c.server.quit()
	return nil, nil
}
