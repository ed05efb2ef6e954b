package cli

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
)

var (
	htmlLink    = regexp.MustCompile(`<(?:a|img)\b[^>]*?\b(?:href|src)="([^"]*)"`)
	htmlHeading = regexp.MustCompile(`<h\d>(.*?)</h\d>`)
	// notInAnchor matches what GitHub drops from a heading to name it: tags, entities and punctuation.
	notInAnchor = regexp.MustCompile(`<[^>]*>|&\w+;|[^\pL\pM\pN _-]`)
)

func TestLinksOfTheManualResolve(t *testing.T) {
	project := os.DirFS("../../..")
	pages, _ := fs.Glob(project, "docs/*.md")
	screens, _ := fs.Glob(project, "docs/app/*.md")
	if len(pages) == 0 {
		t.Fatal("the manual has no pages")
	}
	for _, page := range slices.Concat(pages, screens, []string{"README.md"}) {
		for _, link := range brokenLinks(t, project, page) {
			t.Errorf("%s links to %s, which does not exist", page, link)
		}
	}
}

func TestLinksThatLeadNowhereAreFound(t *testing.T) {
	files := fstest.MapFS{
		"a.md": {Data: []byte("# Top\n[1](#top) [2](d/b.md#its-a-set-up-1) [3](https://example.com/x) `[4](code.md)`\n" +
			"[5](d/b.md#top) ![6](gone.png) <img src=\"lost.png\">")},
		"d/b.md": {Data: []byte("# It's a `set-up`\n# It's a set-up")},
	}
	if got, want := brokenLinks(t, files, "a.md"), []string{"d/b.md#top", "gone.png", "lost.png"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

// brokenLinks lists a page's links and pictures whose file or heading is missing. Web addresses are not followed.
func brokenLinks(t *testing.T, files fs.FS, page string) (broken []string) {
	for _, match := range htmlLink.FindAllStringSubmatch(asHTML(t, files, page), -1) {
		link, err := url.Parse(match[1])
		if err != nil {
			t.Fatalf("%s: %v", page, err)
		}
		if link.IsAbs() {
			continue
		}
		target := page
		if link.Path != "" {
			target = path.Join(path.Dir(page), link.Path)
		}
		if _, err := fs.Stat(files, target); err != nil || link.Fragment != "" && !anchorsOf(asHTML(t, files, target))[link.Fragment] {
			broken = append(broken, match[1])
		}
	}
	return broken
}

func asHTML(t *testing.T, files fs.FS, page string) string {
	source, err := fs.ReadFile(files, page)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe())).Convert(source, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) map[string]bool {
	anchors := map[string]bool{}
	for _, heading := range htmlHeading.FindAllStringSubmatch(page, -1) {
		base := strings.ReplaceAll(strings.ToLower(notInAnchor.ReplaceAllString(heading[1], "")), " ", "-")
		name := base
		for repeat := 1; anchors[name]; repeat++ {
			name = fmt.Sprintf("%s-%d", base, repeat)
		}
		anchors[name] = true
	}
	return anchors
}
