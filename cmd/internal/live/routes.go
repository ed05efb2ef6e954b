package live

import (
	"bytes"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
)

func (g *Game) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /events", g.serveEvents)
	mux.HandleFunc("GET /view/{part}", g.serveView)
	mux.HandleFunc("GET /picture/{look}/{dpi}", g.servePicture)
	mux.HandleFunc("GET /file/{language}/{name}", g.serveFile)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if crash := guarded(func() { mux.ServeHTTP(w, r) }); crash != nil {
			http.Error(w, crash[0].Message, http.StatusInternalServerError)
		}
	})
}

func send(w http.ResponseWriter, kind string, body []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // a failure means that the browser has gone
}

// serveEvents sends an event at once, and another whenever the page should look again.
func (g *Game) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for r.Method == http.MethodGet {
		_, changed := g.state()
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

func (g *Game) serveView(w http.ResponseWriter, r *http.Request) {
	part := r.PathValue("part")
	if !slices.Contains([]string{partCards, partSheets, partRules, partFiles}, part) {
		http.NotFound(w, r)
		return
	}
	now, _ := g.state()
	g.describe(now.shown)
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

func (g *Game) servePicture(w http.ResponseWriter, r *http.Request) {
	dpi, _ := strconv.Atoi(r.PathValue("dpi"))
	key := pictureKey{r.PathValue("look"), dpi, r.URL.Query().Has("bleed")}
	subject, known := g.subject(key.look)
	if !known || !slices.Contains(resolutions, dpi) {
		http.NotFound(w, r)
		return
	}
	png, err := g.pictures.get(r.Context(), key, subject.draw)
	switch {
	case r.Context().Err() != nil:
	case err != nil:
		g.fail(w, subject.edition, err)
	default:
		w.Header().Set("Cache-Control", "private, max-age=3600, immutable") // another look has another address
		send(w, "image/png", png)
	}
}

func (g *Game) serveFile(w http.ResponseWriter, r *http.Request) {
	now, _ := g.state()
	var e *Edition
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
			g.fail(w, e, err)
			return
		}
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
		send(w, "application/pdf", pdf.Bytes())
		return
	}
	http.NotFound(w, r)
}

// fail answers a request that could not be drawn or written, and lets the pages know the reason.
func (g *Game) fail(w http.ResponseWriter, e *Edition, err error) {
	if e.findDamage() {
		g.announce(nil)
	}
	http.Error(w, err.Error(), http.StatusInternalServerError)
}
