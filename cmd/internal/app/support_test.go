package app

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

// A testApp is a running app, called as its page would call it.
type testApp struct {
	*Server
	t testing.TB
	// folder holds the user's games.
	folder string
	// ended is closed when the app has.
	ended chan struct{}
}

// startApp serves a new folder with files such as "ours/deck.yaml", which is the game "ours".
func startApp(t testing.TB, files map[string]string) *testApp {
	t.Helper()
	return startAppWith(t, Options{}, files)
}

func startAppWith(t testing.TB, options Options, files map[string]string) *testApp {
	t.Helper()
	a := &testApp{t: t, folder: t.TempDir(), ended: make(chan struct{})}
	for name, content := range files {
		a.writeFile(name, content)
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	options.Folder = a.folder
	a.Server = New(t.Context(), listener, options)
	go func() {
		defer close(a.ended)
		if err := a.Serve(); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { <-a.ended })
	return a
}

func (a *testApp) writeFile(name, content string) {
	a.t.Helper()
	path := filepath.Join(a.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		a.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		a.t.Fatal(err)
	}
}

func (a *testApp) readFile(name string) string {
	a.t.Helper()
	content, err := os.ReadFile(filepath.Join(a.folder, name))
	if err != nil {
		a.t.Fatal(err)
	}
	return string(content)
}

// request is for a route such as "games/ours/about". A body of bytes goes as it is, and any other as JSON.
func (a *testApp) request(method, route string, body any) *http.Request {
	a.t.Helper()
	content, raw := body.([]byte)
	if !raw && body != nil {
		content, _ = json.Marshal(body)
	}
	origin := "http://127.0.0.1:" + a.port
	r, err := http.NewRequestWithContext(a.t.Context(), method, origin+"/"+a.secret+"/"+route, bytes.NewReader(content))
	if err != nil {
		a.t.Fatal(err)
	}
	r.Header.Set("Origin", origin)
	return r
}

func (a *testApp) send(r *http.Request) (status int, body []byte) {
	a.t.Helper()
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		a.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if body, err = io.ReadAll(response.Body); err != nil {
		a.t.Fatal(err)
	}
	return response.StatusCode, body
}

// must makes a request that has to succeed, and decodes its JSON into answer unless that is nil.
func (a *testApp) must(method, route string, body, answer any) []byte {
	a.t.Helper()
	status, content := a.send(a.request(method, route, body))
	if status != http.StatusOK {
		a.t.Fatalf("%s %s: %d %s", method, route, status, content)
	}
	if answer != nil {
		if err := json.Unmarshal(content, answer); err != nil {
			a.t.Fatalf("%s %s: %v in %s", method, route, err, content)
		}
	}
	return content
}

// mustFail makes a request that has to give a fault of some kind.
func (a *testApp) mustFail(kind, method, route string, body any) fault {
	a.t.Helper()
	status, content := a.send(a.request(method, route, body))
	var f fault
	if err := json.Unmarshal(content, &f); err != nil || status < 400 || f.Kind != kind {
		a.t.Fatalf("%s %s: %d %s, want a fault of the kind %s", method, route, status, content, kind)
	}
	return f
}
