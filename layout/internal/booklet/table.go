package booklet

import (
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// tableSizes are tried in turn until a table's longest words fit side by side. scale is of the
// body's size, and padding lies at each side of a cell, in millimetres.
var tableSizes = []struct{ scale, padding float64 }{{0.94, 2}, {0.88, 1.4}, {0.82, 1}, {0.76, 0.7}}

const (
	rowPadding = 1.1
	// shortTable is the height up to which a table would rather move than be divided.
	shortTable = 50.0
	// cellPicture is the most width and height of a picture that has a cell to itself. It may shrink
	// to leastCellPicture in width.
	cellPicture, leastCellPicture = 30.0, 10.0
)

// A cell holds text, or else a picture that is too large for a line of text.
type cell struct {
	passage
	picture *picture
	// least and most are the widths that it needs and could use.
	least, most float64
}

func (b *book) cell(text bound.Written, f font) cell {
	p := b.passage(text, f)
	c := cell{passage: p, least: p.minWidth(), most: p.maxWidth()}
	spans := cards.ValueOf(text).Runs()
	if len(spans) != 1 || spans[0].Image.IsZero() {
		return c
	}
	image, problem := b.Composer.Theme.Image(spans[0].Image)
	if problem != nil {
		return c // the passage has reported it
	}
	size := times(image.Size, 25.4/imageDPI)
	if size.Y > f.leading {
		size = within(size, frame.Vec{X: min(size.X, cellPicture), Y: cellPicture})
		c.picture = &picture{size: size, image: image, name: spans[0].Image}
		c.least, c.most = min(size.X, leastCellPicture), size.X
	}
	return c
}

func (b *book) cellLines(c cell, in column, align float64) []*strip {
	if c.picture == nil {
		return b.uncheckedLines(c.passage, in, align)
	}
	size := times(c.picture.size, min(1, in.width/c.picture.size.X))
	box := b.box(column{in.start + (in.width-size.X)*align, size.X}, 0, size.Y)
	return []*strip{{height: size.Y, items: []frame.Item{b.drawPicture(*c.picture, box)}}}
}

func (b *book) table(table bound.Table, at cards.Position, a area) []*strip {
	rows := table.Rows
	cells := make([][]cell, len(rows))
	var least, most []float64 // each column's width at the body's size
	for i, row := range rows {
		f := a.font
		if i == 0 {
			f = f.colored(b.accent).bold()
		}
		for j, text := range row.Cells {
			c := b.cell(text, f)
			if cells[i] = append(cells[i], c); j == len(least) {
				least, most = append(least, 0), append(most, 0)
			}
			least[j], most[j] = max(least[j], c.least), max(most[j], c.most)
		}
	}
	if len(least) == 0 {
		return nil
	}
	size, room := tableSizes[0], 0.0
	for _, size = range tableSizes {
		if room = (a.width - 2*size.padding*float64(len(least))) / size.scale; sum(least) <= room {
			break
		}
	}
	if excess := (sum(least) - room) * size.scale; excess > slack {
		b.fault(at, "table-overflow", "use fewer columns or shorter words, or swap its rows and columns",
			"this table is %s too wide for the page, even in small type", millimetres(excess))
	}
	columns, start := make([]column, len(least)), a.start
	for j, width := range columnWidths(least, most, room) {
		columns[j] = column{start + size.padding, width * size.scale}
		start = columns[j].end() + size.padding
	}
	aligns := make([]float64, max(len(columns), len(table.Align)))
	for j, align := range table.Align {
		aligns[j] = template.Share(align, b.rightToLeft)
	}

	strips := make([]*strip, len(rows))
	for i := range rows {
		strips[i] = b.tableRow(cells[i], columns, aligns, size.scale, i == 0)
		strips[i].origin, strips[i].panels = position(rows[i].At), a.panels
		b.dressRow(strips[i], a, i, len(rows))
	}
	if !slices.ContainsFunc(cells[0], func(c cell) bool { return c.most > 0 }) {
		strips[0].height, strips[0].items = 0, append(strips[0].items[:0], b.rule(a.column, 0, 0.35, b.accent))
	}
	for _, s := range strips[1:] {
		s.header, strips[0].bond = strips[0], firm
	}
	joinEnds(strips[1:], preferred)
	if heightOf(strips) < shortTable {
		join(strips[:len(strips)-1], preferred)
	}
	return strips
}

func (b *book) tableRow(cells []cell, columns []column, aligns []float64, scale float64, isHeader bool) *strip {
	row := &strip{noun: "row of the table", code: "table-overflow"}
	lines, tallest := make([][]*strip, len(cells)), b.body.leading*scale
	for j, c := range cells {
		c.font = c.font.scaled(scale)
		lines[j] = b.cellLines(c, columns[j], aligns[j])
		tallest = max(tallest, heightOf(lines[j]))
	}
	for _, cell := range lines {
		if isHeader {
			row.add(rowPadding+tallest-heightOf(cell), cell...)
		} else {
			row.add(rowPadding, cell...)
		}
	}
	row.height = tallest + 2*rowPadding
	return row
}

// dressRow gives a row its ground and its rules.
func (b *book) dressRow(row *strip, a area, index, rows int) {
	whole := b.box(a.column, 0, row.height).Path()
	switch {
	case index == 0:
		row.items = slices.Insert(row.items, 0, frame.Filled(whole, frame.Tint(b.accent, 0.13)), b.rule(a.column, 0, 0.35, b.accent))
	case index%2 == 0 && len(a.panels) == 0:
		row.items = slices.Insert(row.items, 0, frame.Filled(whole, frame.Tint(b.accent, 0.04)))
	}
	weight, color := hairline, frame.Tint(b.accent, 0.3)
	if index == 0 || index == rows-1 {
		color = b.accent
	}
	if index == rows-1 {
		weight = 0.35
	}
	row.items = append(row.items, b.rule(a.column, row.height-weight/2, weight, color))
}

// columnWidths shares room among columns that need least and could use most. Short columns stay
// unwrapped where they can, and the long ones share the rest by how much they hold.
func columnWidths(least, most []float64, room float64) []float64 {
	widths := slices.Clone(least)
	if spare := room - sum(most); spare >= 0 {
		for j := range widths {
			widths[j] = most[j] + spare/float64(len(widths))
		}
		return widths
	}
	for j := range widths {
		if most[j] <= room/float64(len(widths)) && sum(widths)-widths[j]+most[j] <= room {
			widths[j] = most[j]
		}
	}
	if spare, wanted := room-sum(widths), sum(most)-sum(widths); spare > 0 {
		for j := range widths {
			widths[j] += (most[j] - widths[j]) * spare / wanted
		}
	}
	return widths
}

func sum(lengths []float64) float64 {
	total := 0.0
	for _, length := range lengths {
		total += length
	}
	return total
}
