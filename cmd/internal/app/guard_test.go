package app

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// Every route is tried, so a new one is guarded without anyone's thinking of it.
func TestNoRouteAnswersAStranger(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay})
	for pattern := range table {
		method, route, _ := strings.Cut(strings.ReplaceAll(pattern, "{id}", "ours"), " /")
		strangers := map[string]func(*http.Request){
			"no secret":      func(r *http.Request) { r.URL.Path = "/" + route },
			"half a secret":  func(r *http.Request) { r.URL.Path = "/" + a.secret[:13] + "/" + route },
			"a longer one":   func(r *http.Request) { r.URL.Path = "/" + a.secret + "x/" + route },
			"another name":   func(r *http.Request) { r.Host = "example.test:" + a.port; r.Header.Set("Origin", "http://"+r.Host) },
			"another's port": func(r *http.Request) { r.Host = "127.0.0.1:1"; r.Header.Set("Origin", "http://"+r.Host) },
		}
		if method != "GET" {
			for _, origin := range []string{"", "null", "http://example.test", "http://127.0.0.1:1", "https://127.0.0.1:" + a.port} {
				strangers["the origin "+origin] = func(r *http.Request) { r.Header.Set("Origin", origin) }
			}
		}
		for name, disguise := range strangers {
			r := a.request(method, route, wish{Design: "role"})
			disguise(r) // the request still goes to this app's own port
			if status, body := a.send(r); status != http.StatusForbidden || strings.Contains(string(body), a.secret) {
				t.Errorf("%s with %s: %d %s", pattern, name, status, body)
			}
		}
	}
	if got := a.allFiles(); !slices.Equal(got, []string{"ours/deck.yaml"}) {
		t.Errorf("the folder holds %q", got)
	}
	a.must("GET", "games/ours/about", nil, nil)
}

func TestEachRunHasItsOwnSecret(t *testing.T) {
	a, b := startApp(t, nil), startApp(t, nil)
	if a.secret == b.secret || len(a.secret) < 26 || a.Address() != "http://127.0.0.1:"+a.port+"/"+a.secret+"/" {
		t.Errorf("the addresses are %s and %s", a.Address(), b.Address())
	}
}

func TestNoAddressLeadsToOtherFiles(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay, "private.js": "private"})
	for _, route := range []string{"games/..%2f/about", "games/nothing/about", "games/ours/deck.yaml", "games/ours/..%2fprivate.js", "page/..%2fprivate.js", "private.js"} {
		if status, body := a.send(a.request("GET", route, nil)); status < 400 {
			t.Errorf("%s: %d %s", route, status, body)
		}
	}
}

func (a *testApp) endsWithin(wait time.Duration) bool {
	select {
	case <-a.ended:
		return true
	case <-time.After(wait):
		return false
	}
}

func TestQuitAnswersAndEnds(t *testing.T) {
	a := startApp(t, nil)
	if a.must("POST", "quit", nil, nil); !a.endsWithin(time.Minute) {
		t.Error("the app still runs")
	}
}

func TestTheAppEndsWhenNoPageComes(t *testing.T) {
	if a := startAppWith(t, Options{Linger: time.Millisecond}, nil); !a.endsWithin(time.Minute) {
		t.Error("the app still runs")
	}
}

func TestTheAppOutlastsItsLastPage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var v visitors
		var ended atomic.Bool
		v.whenGone(time.Minute, func() { ended.Store(true) })
		v.add(2)
		v.add(-1)
		time.Sleep(time.Hour)
		v.add(-1)
		if time.Sleep(59 * time.Second); ended.Load() {
			t.Error("it ended too soon")
		}
		if time.Sleep(2 * time.Second); !ended.Load() {
			t.Error("it did not end")
		}
	})
}
