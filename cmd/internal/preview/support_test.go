package preview

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

const twoCards = `title: Tools
sets:
  tools:
    front: basic
    back: plain
    cards:
      rope: {name: Rope, text: Climb., copies: 3}
      lamp: {name: Lamp, text: See.}
`

// A desk is a folder of files, with a preview of the deck in its subfolder "game".
type desk struct {
	testing.TB
	dir, address string
}

// newDesk saves the files, given as a name and a content in turn, and then starts the preview.
func newDesk(t testing.TB, files ...string) *desk {
	d := &desk{TB: t, dir: t.TempDir()}
	for i := 0; i < len(files); i += 2 {
		d.save(files[i], files[i+1])
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	d.check(err)
	d.address = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() {
		ended <- Serve(ctx, listener, d.path("game"), func() (plan.Options, error) { return plan.Options{}, nil })
	}()
	t.Cleanup(func() {
		stop()
		d.check(<-ended)
	})
	d.get("/") // answered once the deck has been read
	return d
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

// ask sends a request to the preview, under another host's name unless host is "".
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
