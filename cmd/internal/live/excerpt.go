package live

import (
	"strings"
	"sync"
)

// mostComposed is the most cards that are all laid out again at each key that is typed.
const mostComposed = 120

// Excerpt is Edition for a page that shows only some cards, named by their refs. Of a large deck it
// composes just those, so it is not for printing.
func (g *Game) Excerpt(language string, refs ...string) (edition *Edition, stale bool) {
	now, _ := g.state()
	c := now.shown
	if c == nil || c.cards <= mostComposed {
		return g.Edition(language)
	}
	g.describe(c)
	language = c.resolve(language)
	key := [2]string{language, strings.Join(refs, ",")} // no id has a comma
	composed, _ := c.excerpts.LoadOrStore(key, sync.OnceValue(func() *Edition { return compose(c, language, refs...) }))
	return composed.(func() *Edition)(), now.broken
}
