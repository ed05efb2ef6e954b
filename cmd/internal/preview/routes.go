package preview

import (
	"bytes"
	"embed"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
)

//go:embed page
var page embed.FS

// pageTypes does not rely on the system's table, in which Windows may call a script plain text.
var pageTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// policy lets the page use nothing but this server, and never turn text into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) { servePage(w, r, "index.html") })
	mux.HandleFunc("/page/{name}", func(w http.ResponseWriter, r *http.Request) { servePage(w, r, r.PathValue("name")) })
	mux.HandleFunc("/events", s.serveEvents)
	mux.HandleFunc("/view/{part}", s.serveView)
	mux.HandleFunc("/picture/{look}/{dpi}", s.servePicture)
	mux.HandleFunc("/file/{language}/{name}", s.serveFile)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !s.isOwnHost(r.Host):
			http.Error(w, "the preview answers only at http://127.0.0.1:"+s.port+"/", http.StatusForbidden)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "the preview can only be read", http.StatusMethodNotAllowed)
		default:
			crash := guarded(func() { mux.ServeHTTP(w, r) })
			if crash != nil {
				http.Error(w, crash[0].Message, http.StatusInternalServerError)
			}
		}
	})
}

// isOwnHost keeps out a web site that has pointed its own name at the loopback address.
func (s *server) isOwnHost(host string) bool {
	name, port, found := strings.Cut(strings.ToLower(host), ":")
	if !found {
		port = "80"
	}
	return port == s.port && (name == "127.0.0.1" || name == "localhost")
}

func send(w http.ResponseWriter, kind string, body []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // a failure means that the browser has gone
}

func servePage(w http.ResponseWriter, r *http.Request, name string) {
	body, err := page.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	send(w, pageTypes[path.Ext(name)], body)
}

// serveEvents sends an event at once, and another whenever the page should look again.
func (s *server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for r.Method == http.MethodGet {
		_, changed := s.state()
		if _, err := io.WriteString(w, "retry: 1000\ndata: changed\n\n"); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *server) serveView(w http.ResponseWriter, r *http.Request) {
	part := r.PathValue("part")
	if !slices.Contains([]string{partCards, partSheets, partRules, partFiles}, part) {
		http.NotFound(w, r)
		return
	}
	now, _ := s.state()
	s.describe(now.shown)
	var shown view
	crash := guarded(func() { shown = now.view(part, r.URL.Query()["lang"]) })
	if crash != nil {
		shown = (&snapshot{broken: true, problems: crash}).view(part, nil)
	}
	body, err := json.Marshal(shown)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	send(w, "application/json", body)
}

func (s *server) servePicture(w http.ResponseWriter, r *http.Request) {
	dpi, _ := strconv.Atoi(r.PathValue("dpi"))
	key := pictureKey{r.PathValue("look"), dpi, r.URL.Query().Has("bleed")}
	subject, known := s.subject(key.look)
	if !known || !slices.Contains(resolutions, dpi) {
		http.NotFound(w, r)
		return
	}
	png, err := s.pictures.get(r.Context(), key, subject.draw)
	switch {
	case r.Context().Err() != nil:
	case err != nil:
		s.fail(w, subject.edition, err)
	default:
		w.Header().Set("Cache-Control", "private, max-age=3600, immutable") // another look has another address
		send(w, "image/png", png)
	}
}

func (s *server) serveFile(w http.ResponseWriter, r *http.Request) {
	now, _ := s.state()
	var e *edition
	if language := r.PathValue("language"); !now.broken {
		if !slices.Contains(now.shown.languages(), language) {
			http.NotFound(w, r)
			return
		}
		e = now.shown.edition(language)
	}
	if e == nil || len(e.files()) == 0 {
		http.Error(w, "there are no PDFs while the deck has errors", http.StatusConflict)
		return
	}
	for _, file := range e.files() {
		if file.Name != r.PathValue("name") {
			continue
		}
		var pdf bytes.Buffer // so that a failure never downloads as half a file
		if err := file.Write(&pdf); err != nil {
			s.fail(w, e, err)
			return
		}
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
		send(w, "application/pdf", pdf.Bytes())
		return
	}
	http.NotFound(w, r)
}

// fail answers a request that could not be drawn or written, and lets the pages know the reason.
func (s *server) fail(w http.ResponseWriter, e *edition, err error) {
	if e.findDamage() {
		s.announce(nil)
	}
	http.Error(w, err.Error(), http.StatusInternalServerError)
}
