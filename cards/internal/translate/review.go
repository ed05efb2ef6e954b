package translate

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Drafts returns a function that finds, for one of the phrases that has no sound translation, what a
// translator last wrote for it and where. The text is blank for an empty entry, and nil for none.
func (c *Catalog) Drafts(phrases []bind.Phrase) func(bind.Phrase) *source.Node {
	current := make(map[key]bool, len(phrases))
	for _, phrase := range phrases {
		current[keyOf(phrase)] = true
	}
	return func(phrase bind.Phrase) *source.Node {
		e := c.entries[keyOf(phrase)]
		if e.Entry == nil {
			e = c.predecessor(phrase, current)
		}
		if e.Entry == nil {
			return nil
		}
		return source.NewScalar(strings.TrimSpace(e.Text), e.pos())
	}
}

// Identity is equal for phrases that have one entry.
func Identity(phrase bind.Phrase) [2]string {
	k := keyOf(phrase)
	return [2]string{k.context, k.text}
}
