package booklet

import (
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A figure's cards are all drawn at one share of their real size, the largest that fits.
const (
	largestScale  = 0.52
	smallestScale = 0.13
	// wrappedScale is the largest at which a group that is alone in its row may take several lines.
	wrappedScale = 0.2
	// tallFigure is the share of a page that a figure keeps to if it can, to leave room for text.
	tallFigure = 0.62

	pictureGap, groupGap, figureRowGap, labelGap = 1.4, 4.5, 3.5, 3.2
)

// A group is pictures side by side above one label.
type group struct {
	pictures []picture
	label    passage
	// width, unless 0, is the width that was asked for each picture.
	width float64
	// maxHeight, unless 0, bounds the height of each image that has no width.
	maxHeight float64
}

// An arrangement is a group at one scale.
type arrangement struct {
	group
	sizes []frame.Vec
	// perLine is how many pictures stand side by side.
	perLine int
	// size is that of the pictures together, and room the width given to them and their label.
	size frame.Vec
	room float64
}

func (b *book) figure(figure bound.Figure, at cards.Position, a area) []*strip {
	var rows [][]group
	for _, row := range figure.Rows {
		var groups []group
		for _, item := range row {
			groups = append(groups, group{b.pictures(item.Pictures), b.passage(item.Label, b.body.scaled(0.86).colored(b.muted)), item.Width, item.MaxHeight})
		}
		if len(groups) > 0 {
			rows = append(rows, groups)
		}
	}
	if len(rows) == 0 {
		return nil
	}
	var arranged [][]arrangement
	var size frame.Vec
	for scale := largestScale; scale >= smallestScale; scale *= 0.98 {
		arranged, size = arrange(rows, scale, frame.Vec{X: max(a.width, 1), Y: tallFigure * b.textHeight()})
		allowed := tallFigure * b.textHeight()
		if scale <= wrappedScale || !shrinks(rows) {
			allowed = 0.85 * b.textHeight()
		}
		if size.X <= a.width+slack && size.Y <= allowed {
			break
		}
	}
	if excess := size.X - a.width; excess > slack {
		b.fault(at, "figure-overflow", "put fewer pictures in a row, or give them a smaller width or shorter labels",
			"this figure is %s too wide for the page", millimetres(excess))
	}
	s := &strip{noun: "figure", code: "figure-overflow", origin: at, height: -figureRowGap}
	for _, row := range arranged {
		b.drawRow(s, row, a.column, s.height+figureRowGap)
	}
	return []*strip{s}
}

// shrinks reports whether any picture's size is left to the figure.
func shrinks(rows [][]group) bool {
	return slices.ContainsFunc(slices.Concat(rows...), func(g group) bool { return g.width == 0 })
}

// arrange lays out rows at a scale, and returns the size that they take. An image with no width of
// its own starts from the largest size that fits room.
func arrange(rows [][]group, scale float64, room frame.Vec) ([][]arrangement, frame.Vec) {
	arranged, whole := make([][]arrangement, len(rows)), frame.Vec{Y: -figureRowGap}
	for i, groups := range rows {
		row, width := make([]arrangement, len(groups)), groupGap*float64(len(groups)-1)
		for j, g := range groups {
			row[j] = g.arrange(scale, room, len(groups) == 1 && scale <= wrappedScale)
			width += row[j].room
		}
		// Labels take what the pictures leave.
		share, pictures, labels := max(0, room.X-width)/float64(len(row)), 0.0, 0.0
		for j := range row {
			r := &row[j]
			r.room = max(r.room, min(r.label.maxWidth(), r.room+share))
			pictures = max(pictures, r.size.Y)
			if r.label.maxWidth() > 0 {
				labels = max(labels, labelGap+r.label.height(r.room))
			}
		}
		arranged[i], whole = row, frame.Vec{X: max(whole.X, width), Y: whole.Y + figureRowGap + pictures + labels}
	}
	return arranged, whole
}

func (g group) arrange(scale float64, room frame.Vec, wraps bool) arrangement {
	r := arrangement{group: g, perLine: max(1, len(g.pictures))}
	widest := 0.0
	if g.maxHeight > 0 {
		room.Y = min(room.Y, g.maxHeight)
	}
	for _, p := range g.pictures {
		size := times(p.size, scale)
		if g.width > 0 {
			size = times(p.size, g.width/p.size.X)
		} else if p.image != nil {
			size = times(within(p.size, frame.Vec{X: min(p.size.X, room.X), Y: room.Y}), scale/largestScale)
		}
		r.sizes, widest = append(r.sizes, size), max(widest, size.X)
	}
	if wraps && extent(r.sizes).X > room.X {
		most := max(1, int((room.X+pictureGap)/(widest+pictureGap)))
		lines := (len(r.sizes) + most - 1) / most
		r.perLine = (len(r.sizes) + lines - 1) / lines
	}
	for line := range slices.Chunk(r.sizes, r.perLine) {
		r.size = frame.Vec{X: max(r.size.X, extent(line).X), Y: r.size.Y + extent(line).Y + pictureGap}
	}
	r.size.Y = max(0, r.size.Y-pictureGap)
	r.room = max(r.size.X, g.label.minWidth())
	return r
}

// extent is the size of pictures side by side.
func extent(sizes []frame.Vec) frame.Vec {
	whole := frame.Vec{X: -pictureGap}
	for _, size := range sizes {
		whole = frame.Vec{X: whole.X + pictureGap + size.X, Y: max(whole.Y, size.Y)}
	}
	return whole
}

// drawRow adds a row of groups to a strip, in the middle of a column.
func (b *book) drawRow(s *strip, row []arrangement, c column, y float64) {
	width, height := -groupGap, 0.0
	for _, r := range row {
		width, height = width+groupGap+r.room, max(height, r.size.Y)
	}
	s.height = y + height
	start := c.middle(width).start
	for _, r := range row {
		room, top, next := column{start, r.room}, y+(height-r.size.Y)/2, 0
		for line := range slices.Chunk(r.sizes, r.perLine) {
			whole := extent(line)
			along := room.middle(whole.X).start
			for _, size := range line {
				s.items = append(s.items, b.drawPicture(r.pictures[next], b.box(column{along, size.X}, top+(whole.Y-size.Y)/2, size.Y)))
				along, next = along+size.X+pictureGap, next+1
			}
			top += whole.Y + pictureGap
		}
		if r.label.maxWidth() > 0 {
			above := labelGap / 2
			if len(r.pictures) > 1 || len(row) > 1 {
				above = labelGap
				s.items = append(s.items, b.bracket(room.middle(r.size.X), y+height+labelGap*0.7))
			}
			s.add(y+height+above, b.uncheckedLines(r.label, room, centered)...)
		}
		start = room.end() + groupGap
	}
}

// bracket gathers the pictures of a column towards their label.
func (b *book) bracket(c column, y float64) frame.Item {
	const tick = 0.9
	path := frame.Straight(b.point(c.start, y-tick), b.point(c.start, y))
	path.LineTo(b.point(c.end(), y))
	path.LineTo(b.point(c.end(), y-tick))
	return frame.Stroked(path, frame.Tint(b.accent, 0.7), 0.2)
}
