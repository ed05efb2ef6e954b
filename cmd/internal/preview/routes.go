package preview

import (
	"net/http"

	"github.com/pnpress/pnpress/cmd/internal/page"
)

// policy is for all that is not the page, which has its own.
const policy = "default-src 'none'; frame-ancestors 'none'"

func routes(game http.Handler, port string) http.Handler {
	mux, files := http.NewServeMux(), page.Handler("preview")
	mux.Handle("/{$}", files)
	mux.Handle("/page/", files)
	mux.Handle("/", game)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !page.IsOwnHost(r.Host, port):
			http.Error(w, "the preview answers only at http://127.0.0.1:"+port+"/", http.StatusForbidden)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "the preview can only be read", http.StatusMethodNotAllowed)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}
