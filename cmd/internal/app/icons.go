package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// searchIcons lists the icons that match q or, without one, all of them, with first those of each word of like.
func searchIcons(c *call) (any, error) {
	query := c.r.URL.Query()
	if q := strings.TrimSpace(query.Get("q")); q != "" {
		return append([]string{}, layout.Icons(q)...), nil
	}
	const mostWords, mostOfWord, shortest = 8, 24, 3
	var names []string
	words := strings.Fields(query.Get("like"))
	for _, word := range words[:min(len(words), mostWords)] {
		if found := layout.Icons(word); len(word) >= shortest {
			names = append(names, found[:min(len(found), mostOfWord)]...)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(append(names, layout.Icons("")...), func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	}), nil
}

// drawIcon sends a bundled icon as SVG. An unknown name, which has its own problem, is blank.
func drawIcon(c *call) (any, error) {
	c.w.Header().Set("Content-Type", "image/svg+xml")
	c.w.Header().Set("Cache-Control", "private, max-age=3600, immutable")
	path := layout.IconPath(strings.TrimSuffix(c.r.PathValue("name"), ".svg"))
	_, _ = fmt.Fprintf(c.w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="%s"/></svg>`, path)
	return nil, nil
}
