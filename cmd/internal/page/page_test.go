package page

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
)

func get(address string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	Handler("app").ServeHTTP(w, httptest.NewRequest(http.MethodGet, address, nil))
	return w
}

func TestFilesAreServedWithTheirTypeAndThePolicy(t *testing.T) {
	for address, want := range map[string]string{
		"/":                                 "text/html",
		"/page/app/main.js":                 "text/javascript",
		"/page/shared/base.css":             "text/css",
		"/page/fonts/noto-sans/Regular.ttf": "font/ttf",
	} {
		w := get(address)
		if got := w.Header().Get("Content-Type"); w.Code != http.StatusOK || !strings.HasPrefix(got, want) {
			t.Errorf("%s: %d %s, want %s", address, w.Code, got, want)
		}
		if got := w.Header().Get("Content-Security-Policy"); !strings.HasPrefix(got, "default-src 'none'") || strings.Contains(got, "unsafe") ||
			!strings.HasSuffix(got, "require-trusted-types-for 'script'; trusted-types 'none'") {
			t.Errorf("%s has the policy %q", address, got)
		}
	}
	for _, address := range []string{"/other", "/page/", "/page/app", "/page/app/none.js", "/page/fonts/noto-sans/", "/page/vendor/preact.d.ts"} {
		if code := get(address).Code; code != http.StatusNotFound {
			t.Errorf("%s: %d, want 404", address, code)
		}
	}
}

// Chinese fonts and CodeMirror load only when they are needed, so a visit need not meet every link.
func TestEveryLinkBetweenThePagesFilesLeadsSomewhere(t *testing.T) {
	link := regexp.MustCompile(`(?:from |import\(?|@import |url\(|href=|src=) ?['"]([\w./-]+\.(?:js|css|svg|ttf))['"]`)
	links := 0
	err := fs.WalkDir(files, "files", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, "files/vendor/") {
			return err
		}
		content, err := files.ReadFile(name)
		for _, match := range link.FindAllStringSubmatch(string(content), -1) {
			address := path.Join("/page", path.Dir(strings.TrimPrefix(name, "files/")), match[1])
			if strings.HasPrefix(match[1], "page/") {
				address = "/" + match[1]
			}
			if links++; get(address).Code != http.StatusOK {
				t.Errorf("%s leads to %s, which is not served", name, match[1])
			}
		}
		return err
	})
	if err != nil || links == 0 {
		t.Fatalf("%d links: %v", links, err)
	}
}
