package worksheet

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// A header is what a row says of the columns.
type header struct {
	// columns has the number of each, or 0 if the row does not name it.
	columns  [len(headers)]int
	language string
	// twice is a cell that names a column again.
	twice *table.Cell
	// padded is set if a name has spaces round it.
	padded bool
}

// withLanguage matches the name that headersFor gives to the translations.
var withLanguage = lazy.Regexp(`^translation ?\(([a-z]{2,3}(?:-[a-z0-9]+)*)\)$`)

func headerOf(cells []table.Cell) (h header) {
	for _, cell := range cells {
		h.padded = h.padded || strings.TrimSpace(cell.Text) != cell.Text
		name := strings.ToLower(strings.Trim(cell.Text, " \t\n\u00a0\ufeff\u200b"))
		if match := withLanguage().FindStringSubmatch(name); match != nil {
			if tag, ok := locale.Canonical(match[1]); ok {
				name, h.language = headers[translationColumn], tag
			}
		}
		if i := slices.Index(headers[:], name); i >= 0 {
			if h.columns[i] != 0 {
				h.twice = &cell
			}
			h.columns[i] = cell.Column
		}
	}
	return h
}

// missing lists the columns that are needed and not named. The notes may be deleted.
func (h header) missing() (columns []int) {
	for i, number := range h.columns[:noteColumn] {
		if number == 0 {
			columns = append(columns, i)
		}
	}
	return columns
}

// reportMissing is for the row that came nearest to being a header.
func (h header) reportMissing(file *source.File, report *source.Report) {
	at, missing := source.Pos{File: file}, h.missing()
	if len(missing) > 1 {
		report.Errorf(at, "translation-table", "no row of this file names the columns key, source and translation").
			WithHint("keep the first row as pnpress translate --to wrote it")
		return
	}
	name := headers[missing[0]]
	report.Errorf(at, "translation-table", "this file has no column named %q", name).
		WithHint("if you renamed it, type %s at its top again; if you deleted it, undo that, or write a new file with --to and copy your translations into it", name)
}
