package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// patience is how long a test waits for what should take milliseconds, since the machine may be busy.
const patience = time.Minute

const twoCards = `title: Tools
sets:
  tools:
    front: basic
    back: plain
    cards:
      rope: {name: Rope, text: Climb., copies: 3}
      lamp: {name: Lamp, text: See.}
`

// A desk is a folder of files, in which the deck in the subfolder "game" is followed.
type desk struct {
	testing.TB
	dir, address string
	game         *Game
}

// newDesk saves the files, given as a name and a content in turn, and then follows the deck.
func newDesk(t testing.TB, files ...string) *desk {
	d := &desk{TB: t, dir: t.TempDir()}
	for i := 0; i < len(files); i += 2 {
		d.save(files[i], files[i+1])
	}
	d.follow(d.path("game"), plan.Options{})
	return d
}

func (d *desk) follow(path string, options plan.Options) {
	game := Open(d.Context(), path, options)
	d.game = game
	server, ended := httptest.NewServer(d.game), make(chan error)
	d.address = server.URL
	go func() { ended <- game.Follow() }()
	d.Cleanup(func() {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			d.Errorf("the following ended with %v", err)
		}
		server.Close()
	})
}

func (d *desk) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) save(name, content string) {
	d.check(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.check(os.WriteFile(d.path(name), []byte(content), 0o644))
}

// ask sends a request to the game, under another host's name unless host is "".
func (d *desk) ask(method, host, path string) (*http.Response, []byte) {
	request, err := http.NewRequest(method, d.address+path, nil)
	d.check(err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	d.check(err)
	body, err := io.ReadAll(response.Body)
	d.check(err)
	d.check(response.Body.Close())
	return response, body
}

func (d *desk) get(path string) []byte {
	d.Helper()
	response, body := d.ask("GET", "", path)
	if response.StatusCode != http.StatusOK {
		d.Fatalf("%s: %s: %s", path, response.Status, body)
	}
	return body
}

func (d *desk) view(query string) (v view) {
	d.check(json.Unmarshal(d.get("/view/"+query), &v))
	return v
}

// await returns the first view that is as wanted.
func (d *desk) await(query, what string, wanted func(view) bool) view {
	d.Helper()
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if v := d.view(query); wanted(v) {
			return v
		} else if time.Since(began) > patience {
			d.Fatalf("waited for %s, and still have %+v", what, v)
		}
	}
}

// rest lets the extra reading that follows a fresh file pass, so that it cannot hide a missed save.
func rest() { time.Sleep(5 * pollEvery) }

func (v view) card(i int) cardView {
	if len(v.Editions) == 0 || len(v.Editions[0].Sets) == 0 || len(v.Editions[0].Sets[0].Cards) <= i {
		return cardView{}
	}
	return v.Editions[0].Sets[0].Cards[i]
}

func named(name string) func(view) bool {
	return func(v view) bool { return !v.Broken && v.card(0).Name == name }
}

func broken(v view) bool { return v.Broken }
func faulty(v view) bool { return v.Problems.Errors > 0 }
func sound(v view) bool  { return v.Problems.Errors == 0 }

func spells(count int) string {
	deck := []byte("title: Spells\nsets:\n  spells:\n    front: basic\n    back: plain\n    cards:\n")
	for i := range count {
		deck = fmt.Appendf(deck, "      s%d: {name: Spell %d, icon: fire, text: Deal **%d** damage to each foe in the room and then draw a card.}\n", i, i, i)
	}
	return string(deck)
}
