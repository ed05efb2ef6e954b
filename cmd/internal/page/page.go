// Package page holds the browser's side of the app and of the preview, and serves it.
//
// The code in files needs no build step. Only files/vendor is generated, by "npm run vendor";
// "npm run check" lints and type-checks the rest, and "npm test" drives it in a browser.
package page

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/pnpress/pnpress/fonts"
)

//go:embed files
var files embed.FS

// Licences holds the licences of the libraries and icons in files/vendor.
//
//go:embed files/vendor/licences.txt
var Licences string

// policy lets the page load and reach nothing but its own server, and turn no text into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// types does not rely on the system's table, which on Windows can call a script plain text.
var types = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
	".ttf":  "font/ttf",
}

// Handler serves the page of that name, "app" or "preview", at "/", and all that it loads under "/page/".
func Handler(name string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		serve(w, r, files, "files/"+name+"/index.html", "no-store")
	})
	mux.HandleFunc("GET /page/{file...}", func(w http.ResponseWriter, r *http.Request) {
		serve(w, r, files, "files/"+r.PathValue("file"), "no-cache")
	})
	mux.HandleFunc("GET /page/fonts/{file...}", func(w http.ResponseWriter, r *http.Request) {
		serve(w, r, fonts.Files(), r.PathValue("file"), "max-age=86400")
	})
	return mux
}

func serve(w http.ResponseWriter, r *http.Request, from fs.FS, name, caching string) {
	kind := types[strings.ToLower(path.Ext(name))]
	if _, err := fs.Stat(from, name); err != nil || kind == "" {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", kind)
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // the app's address holds its secret
	header.Set("Cache-Control", caching)
	http.ServeFileFS(w, r, from, name)
}
