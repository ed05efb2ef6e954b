package template

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
)

// asRead returns the size of a piece as it is held to read a face. A token is always held one way.
func asRead(root *bound.Box, size cards.Size) cards.Size {
	for _, setting := range root.Settings {
		if setting.Key != "orientation" || setting.Apply == nil || !CutOf(size).FillsTrim() {
			continue
		}
		var style bound.Style
		setting.Apply(&style)
		if (style.Orientation == bound.Landscape) != (size.Width > size.Height) {
			size.Width, size.Height = size.Height, size.Width
		}
	}
	return size
}
