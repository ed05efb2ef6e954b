package export

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
)

// description is the text of a card's front, a box to a line, without its name, ornament and repeats.
func description(c *cards.Card) string {
	lines := []string{c.Name()}
	var visit func(box *bound.Box, style bound.Inherited)
	visit = func(box *bound.Box, inherited bound.Inherited) {
		style := bound.Style{Inherited: inherited}
		for _, setting := range box.Settings {
			if setting.Apply != nil {
				setting.Apply(&style)
			}
		}
		if box.Kind == bound.Text && !style.Decorative {
			if line := plainText(box.Content, style.NoReminders); line != "" && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		for _, child := range box.Children {
			visit(child, style.Inherited)
		}
	}
	if front, _ := c.BoundFront(); front != nil { // the document has its problems
		visit(front, bound.Inherited{})
	}
	return strings.Join(lines[1:], "\n")
}

func plainText(text bound.Written, noReminders bool) string {
	var plain strings.Builder
	for _, span := range cards.ValueOf(text).Spans() {
		if !span.Reminder || !noReminders {
			plain.WriteString(span.Text)
		}
	}
	return strings.TrimSpace(plain.String())
}
