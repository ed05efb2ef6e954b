package bind

import (
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// withBreaks carries out the \n in a text, or its translation, that was written at origin. Only a
// table's cells have them: YAML and JSON have escapes of their own.
func withBreaks(text string, origin source.Pos) string {
	broken := markup.CellBreaks(text)
	if broken != text && origin.File != nil && (origin.File.Sheet != "" || table.IsSpreadsheet(origin.File.Name)) {
		return broken
	}
	return text
}
