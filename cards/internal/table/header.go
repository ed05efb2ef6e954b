package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// headerRows is how many of the first records may be the header.
const headerRows = 12

// familiar holds the usual names of columns. They never choose between rows that are equally wide.
var familiar = slices.Concat(CopiesNames, strings.Fields(
	"id name title text type cost front back description effect word question answer prompt"))

func (r record) familiarNames() int {
	count := 0
	for _, c := range r.values() {
		if slices.Contains(familiar, fold(c.text)) {
			count++
		}
	}
	return count
}

// findHeader returns the place of the header among records, of which there is at least one: the
// first row as wide as the table. A row that fills most of its columns will do, since working cells
// beside the cards have no name.
func findHeader(records []record) int {
	sample := records[:min(len(records), sampleRecords)]
	end := tableEnd(sample)
	width := 0
	for _, r := range sample {
		width = max(width, r.filledBefore(end))
	}
	records = sample[:max(min(len(sample)-1, headerRows), 1)]
	at := max(0, slices.IndexFunc(records, func(r record) bool {
		return 2*r.filledBefore(end) > width || r.familiarNames() == len(r.cells)
	}))
	// That row may yet be a long note, which a wider row of names shows.
	widest := len(records[at].values())
	for i := at + 1; i < len(records); i++ {
		// A card with a working cell beside it is wider too, but stands alone among the cards.
		isWider := func(r record) bool { return r.unbroken() > widest }
		startsTable := i == at+1 || records[i].row > records[i-1].row+1 || slices.ContainsFunc(sample[i+1:], isWider)
		if isWider(records[i]) && startsTable && records[i].familiarNames() > records[at].familiarNames() {
			at = i
		}
		widest = max(widest, records[i].unbroken())
	}
	return at
}

// unbroken counts a record's values up to its first gap, beyond which lie working cells.
func (r record) unbroken() int {
	end := 1
	for end < len(r.cells) && r.cells[end].column == r.cells[end-1].column+1 {
		end++
	}
	return len(record{cells: r.cells[:end]}.values())
}

// tableEnd returns the column before which the table ends: where most rows end, or at an empty
// column. What lies beyond is working cells, or was pushed there by a stray separator.
func tableEnd(records []record) int {
	titles := max(0, slices.IndexFunc(records, func(r record) bool { return len(r.values()) > 1 }))
	var ends []int
	used := map[int]bool{}
	for _, r := range records[titles:] {
		ends = append(ends, r.width)
		for _, c := range r.cells {
			used[c.column] = true
		}
	}
	slices.Sort(ends)
	end, columns := ends[(len(ends)-1)/2], 0
	for column := range end {
		if used[column] {
			columns++
		} else if columns > 1 {
			return column
		}
	}
	return end
}

func (r record) filledBefore(column int) int {
	count := 0
	for _, c := range r.values() {
		if c.column < column {
			count++
		}
	}
	return count
}

// header returns the row of names and the records under it, or false after reporting why not.
func (g *grid) header() (record, []record, bool) {
	if fold(g.options.HeaderRow.String()) == "none" {
		return g.letters(), g.records, true
	}
	if g.lacksHeader() {
		g.tellOfNoHeader()
		return g.letters(), g.records, true
	}
	at, found := g.chosenHeader()
	if !found {
		return record{}, nil, false
	}
	header, below := g.records[at], g.records[at+1:]
	if at > 0 {
		header = header.toldApartBy(g.records[at-1])
		g.tellOfTitle(g.records[:at], header)
	}
	return header, below, true
}

// tellOfTitle names the rows above the header. It warns if the table may start among them: the last
// touches the header and is filled in as a row of the table is.
func (g *grid) tellOfTitle(above []record, header record) {
	const message = "%s left out: above the names of the columns in row %d"
	pos, last := above[0].cells[0].pos, above[len(above)-1]
	touches := last.row == header.row-1 && last.unbroken() > 1 && last.cells[0].column == header.cells[0].column
	mayBeCard := len(above) > 1 && above[len(above)-2].unbroken() > 1 && 2*last.unbroken() > len(header.cells)
	switch {
	case g.options.HeaderRow != nil:
		g.report.Noticef(pos, "table-title", message, rowsAre(above), header.row)
	case touches && (header.familiarNames() == 0 || mayBeCard):
		g.report.Warnf(pos, "table-header", message+", which may itself be a card", rowsAre(above), header.row).
			WithHint("give the row of the names, %d or another, with %s", header.row, headerOption)
	default:
		g.report.Noticef(pos, "table-title", message, rowsAre(above), header.row).
			WithHint("if the names are in another row, give its number, or none, with %s", headerOption)
	}
}

// toldApartBy puts before each name that a header repeats the heading of its group, from the row above:
// "Wood" under "Cost" and again under "Gain" gives "Cost Wood" and "Gain Wood".
func (r record) toldApartBy(above record) record {
	uses := map[string]int{}
	for _, c := range r.cells {
		uses[fold(c.text)]++
	}
	r.cells = slices.Clone(r.cells)
	for i, c := range r.cells {
		for _, heading := range slices.Backward(above.values()) {
			if uses[fold(c.text)] > 1 && heading.column <= c.column && above.row == r.row-1 && len(above.values()) > 1 {
				r.cells[i].text = heading.text + " " + c.text
				break
			}
		}
	}
	return r
}

const headerOption = "--header-row (in a set, header-row:)"

func (g *grid) chosenHeader() (at int, found bool) {
	if g.options.HeaderRow == nil {
		return findHeader(g.records), true
	}
	row, err := strconv.Atoi(fold(g.options.HeaderRow.Text))
	if err != nil || row < 1 {
		g.report.Errorf(g.options.HeaderRow.Pos, "bad-value", "%q is not the number of a row", g.options.HeaderRow.Text).
			WithHint("count the rows from 1, or write none")
		return 0, false
	}
	at = slices.IndexFunc(g.records, func(r record) bool { return int(r.row) == row })
	if at < 0 {
		g.report.Errorf(g.options.HeaderRow.Pos, "table-header", "row %d of %s is empty, so it cannot name the columns", row, g.file.Name).
			WithHint("the names seem to be in row %d", g.records[findHeader(g.records)].row)
	}
	return at, at >= 0
}

// letters returns a header that calls each column in use by its letter.
func (g *grid) letters() record {
	var header record
	first := map[int]source.Pos{}
	for _, r := range g.records {
		header.width = max(header.width, r.cells[len(r.cells)-1].column+1)
		for _, c := range r.values() {
			if _, seen := first[c.column]; !seen {
				first[c.column] = c.pos
			}
		}
	}
	for column := range header.width {
		if pos, used := first[column]; used {
			header.cells = append(header.cells, cell{text: source.ColumnLetters(column + 1), column: column, pos: pos})
		}
	}
	return header
}

const ifCard = "if this row is a card, use --header-row none (in a set, header-row: none), or add a row above it that names each column"

// readHeader returns the columns by their place in a row; one with no header has no name.
func (g *grid) readHeader(header record) ([]Column, bool) {
	names := header.values()
	columns := make([]Column, names[len(names)-1].column+1)
	places, sound := map[string]int{}, true
	for _, c := range names {
		name := strings.Join(strings.Fields(c.text), " ")
		if first, taken := places[fold(name)]; taken {
			sound = false
			problem := g.report.Errorf(c.pos, "duplicate-column", "columns %s and %s are both called %q",
				source.ColumnLetters(first+1), source.ColumnLetters(c.column+1), name).
				WithHint("give each column a name of its own in row %d; case does not tell them apart", header.row)
			if header.familiarNames() == 0 {
				problem.WithHint("give each column a name of its own; " + ifCard)
			}
		}
		places[fold(name)], columns[c.column] = c.column, Column{Name: name, Pos: c.pos, Lettered: header.row == 0}
	}
	return columns, sound
}

// warnOfSecondTable reports a row that has two of the header's names in their own columns.
func (g *grid) warnOfSecondTable(r, header record) {
	same, names := 0, header.cells
	for _, c := range r.values() {
		at, found := slices.BinarySearchFunc(names, c.column, byColumn)
		if found && names[at].text == c.text && formOf(c.text) != formNumber {
			same++
		}
	}
	if same > 1 && header.row > 0 {
		g.report.Warnf(r.cells[0].pos, "table-header", "row %d repeats some names of the columns, so it may start another table, but is printed as a card", r.row).
			WithHint("give each table a file or a sheet of its own")
	}
}

// remarkOnHeader speaks up when the row taken as the header may be a note, or the first card.
func (g *grid) remarkOnHeader(header record, below []record) {
	namesCopies := func(c cell) bool { return IsCopiesName(c.text) }
	if g.options.HeaderRow != nil || header.row == 0 || header.familiarNames() > 0 || slices.ContainsFunc(header.cells, namesCopies) {
		return
	}
	previous := header
	for _, r := range below[:min(len(below), headerRows)] {
		startsTable := previous.row == header.row || r.row > previous.row+1
		namesCards := slices.ContainsFunc(r.cells, func(c cell) bool { return fold(c.text) == "name" || namesCopies(c) })
		if startsTable && (r.familiarNames() > 1 || namesCards && len(r.cells) > 1) {
			g.report.Warnf(r.cells[0].pos, "table-header", "row %d was read as the names of the columns, but row %d looks more like them", header.row, r.row).
				WithHint("give the right row, %d or %d, with %s", r.row, header.row, headerOption)
			return
		}
		previous = r
	}
	for _, c := range header.cells {
		if _, err := strconv.Atoi(c.text); err == nil {
			g.report.Warnf(c.pos, "table-header", "row %d was read as the names of the columns, but it holds the number %s", header.row, c.text).
				WithHint(ifCard)
			return
		}
	}
	g.report.Noticef(header.cells[0].pos, "table-header", "row %d was read as the names of the columns", header.row).WithHint(ifCard)
}
