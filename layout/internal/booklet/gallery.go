package booklet

import (
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// galleryScale is the share of its real size at which a gallery shows a card.
	galleryScale                       = 0.3
	galleryGap, galleryRowGap, textGap = 5.0, 3.2, 3.2
	// spreadStep is the share of a picture that shows beside the one that overlaps it.
	spreadStep = 0.5
)

// The limits of a gallery's picture, in millimetres.
var largestThumbnail, smallestThumbnail = frame.Vec{X: 28, Y: 30}, frame.Vec{X: 13, Y: 13}

// An exhibit is an entry of a gallery.
type exhibit struct {
	pictures    []picture
	sizes       []frame.Vec
	title, text passage
}

func (b *book) gallery(gallery bound.Gallery, at cards.Position, a area) []*strip {
	entries := gallery.Entries
	described := slices.ContainsFunc(entries, func(entry bound.Entry) bool {
		_, text := b.entryWords(entry)
		return len(text) > 0
	})
	titleFont := b.display.scaled(1.06)
	if !described {
		titleFont = a.font.scaled(0.88).bold()
	}
	exhibits, pictureWidth := make([]exhibit, len(entries)), 0.0
	for i, entry := range entries {
		title, text := b.entryWords(entry)
		e := exhibit{
			pictures: b.pictures(entry.Pictures),
			title:    b.shape(title, titleFont, position(entry.Title)), text: b.shape(text, a.font.scaled(0.96), position(entry.Text)),
		}
		for _, p := range e.pictures {
			e.sizes = append(e.sizes, thumbnail(p))
		}
		exhibits[i], pictureWidth = e, max(pictureWidth, min(e.spread().X, 1.15*largestThumbnail.X))
	}
	across, draw := gridColumns(exhibits, pictureWidth, a.width), b.titledExhibit
	if described {
		across, draw = listColumns(exhibits, pictureWidth, a.width), b.describedExhibit
	}
	if excess := pictureWidth - a.width; excess > slack && len(exhibits) > 0 {
		b.fault(at, "figure-overflow", "move them out of the list or call-out",
			"these pictures are %s too wide for their place on the page", millimetres(excess))
	}
	var strips []*strip
	for row := range slices.Chunk(exhibits, across) {
		s := &strip{before: galleryRowGap, noun: "card with its text", code: "figure-overflow", origin: at}
		cell, box := column{a.start, cellWidth(a.width, across)}, frame.Vec{X: pictureWidth}
		if !described {
			cell.start += float64(across-len(row)) * (cell.width + galleryGap) / 2
		}
		for _, e := range row {
			box.Y = max(box.Y, e.spread().Y)
		}
		for _, e := range row {
			draw(s, e, cell, box)
			cell.start = cell.end() + galleryGap
		}
		strips = append(strips, s)
	}
	return strips
}

func thumbnail(p picture) frame.Vec {
	size := times(p.size, galleryScale)
	if p.image != nil || size.X > largestThumbnail.X || size.Y > largestThumbnail.Y {
		return within(size, largestThumbnail)
	}
	if size.X < smallestThumbnail.X && size.Y < smallestThumbnail.Y {
		return within(size, smallestThumbnail)
	}
	return size
}

// spread is the size of the exhibit's pictures, each overlapping the next.
func (e exhibit) spread() frame.Vec {
	var whole frame.Vec
	for _, size := range e.sizes {
		whole = frame.Vec{X: max(whole.X, size.X), Y: max(whole.Y, size.Y)}
	}
	whole.X *= 1 + spreadStep*float64(max(0, len(e.sizes)-1))
	return whole
}

func cellWidth(width float64, across int) float64 {
	return (width+galleryGap)/float64(across) - galleryGap
}

// gridColumns returns how many pictures with titles stand side by side, in rows that are even.
func gridColumns(exhibits []exhibit, pictureWidth, width float64) int {
	need := max(pictureWidth, smallestThumbnail.X)
	for _, e := range exhibits {
		need = max(need, e.title.minWidth(), min(e.title.maxWidth()/2, largestThumbnail.X))
	}
	most := max(1, int((width+galleryGap)/(need+galleryGap)))
	rows := max(1, (len(exhibits)+most-1)/most)
	return max(1, (len(exhibits)+rows-1)/rows)
}

// listColumns returns 2 if every text is short enough to stand beside its picture in half the width.
func listColumns(exhibits []exhibit, pictureWidth, width float64) int {
	const narrowest = 23.0
	room := cellWidth(width, 2) - pictureWidth - textGap
	for _, e := range exhibits {
		if room < max(narrowest, e.title.minWidth(), e.text.minWidth()) || e.title.height(room)+e.text.height(room) > largestThumbnail.Y {
			return 1
		}
	}
	return max(1, min(2, len(exhibits)))
}

// drawSpread adds the pictures in the middle of a column and of a height, the first on top.
func (b *book) drawSpread(s *strip, e exhibit, c column, height float64) {
	c = c.middle(min(c.width, e.spread().X))
	for i, size := range slices.Backward(e.sizes) {
		place := c.middle(size.X)
		if len(e.sizes) > 1 {
			place.start = c.start + (c.width-size.X)*float64(i)/float64(len(e.sizes)-1)
		}
		s.items = append(s.items, b.drawPicture(e.pictures[i], b.box(place, (height-size.Y)/2, size.Y)))
	}
	s.height = max(s.height, height)
}

func (b *book) titledExhibit(s *strip, e exhibit, cell column, box frame.Vec) {
	b.drawSpread(s, e, cell.middle(box.X), box.Y)
	s.add(box.Y+1.4, b.lines(e.title, cell, centered)...)
}

func (b *book) describedExhibit(s *strip, e exhibit, cell column, box frame.Vec) {
	b.drawSpread(s, e, column{cell.start, box.X}, box.Y)
	if box.X > 0 {
		cell = cell.inset(box.X+textGap, 0)
	}
	lines := append(b.lines(e.title, cell, atStart), spaced(b.lines(e.text, cell, atStart), 0.4)...)
	s.add(max(0, (box.Y-heightOf(lines))/2), lines...)
}
