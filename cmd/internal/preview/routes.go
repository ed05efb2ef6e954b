package preview

import (
	"embed"
	"net/http"
	"path"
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

func routes(game http.Handler, port string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) { servePage(w, r, "index.html") })
	mux.HandleFunc("/page/{name}", func(w http.ResponseWriter, r *http.Request) { servePage(w, r, r.PathValue("name")) })
	mux.Handle("/", game)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !isOwnHost(r.Host, port):
			http.Error(w, "the preview answers only at http://127.0.0.1:"+port+"/", http.StatusForbidden)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "the preview can only be read", http.StatusMethodNotAllowed)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}

// isOwnHost keeps out a web site that has pointed its own name at the loopback address.
func isOwnHost(host, own string) bool {
	name, port, found := strings.Cut(strings.ToLower(host), ":")
	if !found {
		port = "80"
	}
	return port == own && (name == "127.0.0.1" || name == "localhost")
}

func servePage(w http.ResponseWriter, r *http.Request, name string) {
	body, err := page.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", pageTypes[path.Ext(name)])
	_, _ = w.Write(body) // a failure means that the browser has gone
}
