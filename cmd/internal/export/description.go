package export

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
)

// description is the text of a card's front, a box to a line, without its name and its ornament.
// A turned box that repeats a line, as the second index of a playing card does, is left out too.
func description(c *cards.Card) string {
	var lines []string
	var visit func(box *bound.Box, inherited bound.Inherited, turned bool)
	visit = func(box *bound.Box, inherited bound.Inherited, turned bool) {
		style := bound.Style{Inherited: inherited}
		for _, setting := range box.Settings {
			if setting.Apply != nil {
				setting.Apply(&style)
			}
		}
		turned = turned || style.Rotate != 0
		if box.Kind == bound.Text && !style.Decorative {
			line := plainText(box.Content, style.NoReminders)
			if line != "" && line != c.Name() && (!turned || !slices.Contains(lines, line)) {
				lines = append(lines, line)
			}
		}
		for _, child := range box.Children {
			visit(child, style.Inherited, turned)
		}
	}
	if front, _ := c.BoundFront(); front != nil { // the document has its problems
		visit(front, bound.Inherited{}, false)
	}
	return strings.Join(lines, "\n")
}

func plainText(text bound.Written, noReminders bool) string {
	var plain strings.Builder
	for _, span := range cards.ValueOf(text).Runs() {
		if !span.Reminder || !noReminders {
			plain.WriteString(span.Text)
		}
	}
	return strings.TrimSpace(plain.String())
}
