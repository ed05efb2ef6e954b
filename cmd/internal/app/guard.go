package app

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/page"
)

// policy keeps any answer but the page, which has its own, from running or being framed.
const policy = "default-src 'none'; frame-ancestors 'none'"

// guard admits only the app's own page, and hands on its requests without the secret in their paths.
func (s *Server) guard(next http.Handler) http.Handler {
	next = http.StripPrefix("/"+s.secret, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin") // links to other sites must not carry the secret
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		secret, _, slash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case !page.IsOwnHost(r.Host, s.port) || subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) != 1:
			http.Error(w, "pnpress has a new address each time that it starts. Use the one that it opened last, or start it again.", http.StatusForbidden)
		case r.Method == http.MethodGet || r.Method == http.MethodHead:
			if !slash {
				http.Redirect(w, r, "/"+s.secret+"/", http.StatusFound)
				return
			}
			next.ServeHTTP(w, r)
		case r.Header.Get("Origin") != "http://"+r.Host:
			sendError(w, &fault{status: http.StatusForbidden, Kind: kindRefused, Message: "only pnpress's own page may change anything"})
		default:
			s.changing.RLock()
			defer s.changing.RUnlock()
			next.ServeHTTP(w, r)
		}
	})
}
