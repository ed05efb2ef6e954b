package impose

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// NoteHeight is the height of a Note.
const NoteHeight = 2.6

const (
	// noteClearance keeps notes off the bleed and the crop marks.
	noteClearance = 0.5
	// noteInset keeps a note from starting right at a crop mark beside it.
	noteInset = 1.5
	// noteSpacing is the least room between two notes.
	noteSpacing = 5.0
)

// A Note is one part of the line in a sheet's margin.
type Note struct {
	// Content lies between (0, 0) and (Width, NoteHeight).
	Content *frame.Group
	Width   float64
	// Rank orders notes by importance: the lowest is the last to be dropped.
	Rank int
}

// A strip is a free, printable stretch of margin, NoteHeight tall.
type strip struct {
	// toPage maps the strip, which starts at (0, 0) and runs along x, to the page.
	toPage frame.Matrix
	length float64
}

// share gives each note, the most important first, to the first strip with room for it. It returns
// the indices of each strip's notes, and the length that they take.
func share(strips []strip, notes []Note) (held [][]int, taken []float64) {
	byRank := make([]int, len(notes))
	for i := range byRank {
		byRank[i] = i
	}
	slices.SortStableFunc(byRank, func(a, b int) int { return notes[a].Rank - notes[b].Rank })
	held, taken = make([][]int, len(strips)), make([]float64, len(strips))
	for _, note := range byRank {
		for i, s := range strips {
			if taken[i]+notes[note].Width <= s.length {
				held[i], taken[i] = append(held[i], note), taken[i]+notes[note].Width+noteSpacing
				break
			}
		}
	}
	return held, taken
}

// Holds reports whether the sheet's margins have room for all the notes.
func (s Sheet) Holds(notes []Note) bool {
	held, _ := share(s.strips(), notes)
	return len(slices.Concat(held...)) == len(notes)
}

// MarginLine sets notes in the margins of a sheet's front, in the order given. What the widest
// margin cannot hold goes to the next, and what none can hold is left out.
func MarginLine(sheet Sheet, notes []Note, rightToLeft bool) []frame.Item {
	strips := sheet.strips()
	held, taken := share(strips, notes)
	var items []frame.Item
	for i, s := range strips {
		slices.Sort(held[i])
		// Notes spread over a strip that they nearly fill, and otherwise keep together.
		spacing := noteSpacing
		if spare := (s.length - taken[i] + noteSpacing) / float64(max(1, len(held[i])-1)); spare < 3*noteSpacing {
			spacing += spare
		}
		along := 0.0
		for _, index := range held[i] {
			note, x := notes[index], along
			if rightToLeft {
				x = s.length - along - note.Width
			}
			items = append(items, &frame.Group{
				Transform: frame.Translate(x, 0).Then(s.toPage), Items: []frame.Item{note.Content},
			})
			along += note.Width + spacing
		}
	}
	return items
}

// WidestNote is the width of the widest Note that the sheet's margins can hold.
func (s Sheet) WidestNote() float64 { return longest(s.strips()) }

func longest(strips []strip) float64 {
	widest := 0.0
	for _, free := range strips {
		widest = max(widest, free.length)
	}
	return widest
}

// strips are those of a full sheet, so that the line is in one place on all. If none of those is as
// long as the ruler, a part-filled sheet may have more room beside its pieces.
func (s Sheet) strips() []strip {
	full := s.Grid.block(s.Grid.Slots()).strips()
	if longest(full) < RulerLength {
		if own := s.Grid.block(len(s.Pieces)).strips(); longest(own) > longest(full) {
			return own
		}
	}
	return full
}

// strips lists the free stretches around the block, those of the widest margin first. Notes at
// the sides read upwards.
func (b block) strips() []strip {
	box := b.bounds()
	xs, ys := b.cuts()
	frontsEnd := box.Bottom()
	// The backs on a folded page take as much room again.
	switch b.Fold {
	case FoldDown:
		box.W, xs = b.Paper.X-2*box.X, append(xs, b.Paper.X-box.X)
	case FoldAcross:
		box.H, ys = b.Paper.Y-2*box.Y, append(ys, b.Paper.Y-box.Y)
	}
	across := func(y float64) frame.Matrix { return frame.Translate(0, y) }
	up := func(x float64) frame.Matrix { return frame.Rotate(-90).Then(frame.Translate(x, b.Paper.Y)) }
	slices.Reverse(ys)
	for i, y := range ys {
		ys[i] = b.Paper.Y - y
	}
	type margin struct {
		room, side float64
		cuts       []float64
		// crossedBy is the fold that runs through the middle of this margin.
		crossedBy Fold
		// at places a line at a distance from the trim.
		at func(distance float64) frame.Matrix
	}
	margins := []margin{
		{b.Paper.Y - box.Bottom(), b.Paper.X, xs, FoldDown, func(d float64) frame.Matrix { return across(box.Bottom() + d) }},
		{box.Y, b.Paper.X, xs, FoldDown, func(d float64) frame.Matrix { return across(box.Y - d - NoteHeight) }},
		{box.X, b.Paper.Y, ys, FoldAcross, func(d float64) frame.Matrix { return up(box.X - d - NoteHeight) }},
		{b.Paper.X - box.Right(), b.Paper.Y, ys, FoldAcross, func(d float64) frame.Matrix { return up(box.Right() + d) }},
	}
	if b.Fold == FoldAcross { // rows that are not filled lie between the fronts and the fold
		margins = append(margins, margin{b.Paper.Y/2 - frontsEnd, b.Paper.X, xs, FoldDown, func(d float64) frame.Matrix { return across(frontsEnd + d) }})
	}
	slices.SortStableFunc(margins, func(a, b margin) int { return int((b.room - a.room) * 100) })
	var strips []strip
	for _, m := range margins {
		add := func(distance, from, to float64) {
			ends := b.Cutting.Registration.endRoom()
			from, to = max(from, ends), min(to, m.side-ends)
			if fold := m.side / 2; b.Fold == m.crossedBy && from < fold && fold < to {
				strips = append(strips, strip{frame.Translate(from, 0).Then(m.at(distance)), fold - noteInset - from})
				from = fold + noteInset
			}
			strips = append(strips, strip{frame.Translate(from, 0).Then(m.at(distance)), to - from})
		}
		fits := func(distance float64) bool { return distance+NoteHeight+unprintable <= m.room }
		pastArt := max(b.Bleed, b.guard())
		_, pastMarks := markReach(m.room, pastArt)
		if b.Tiled() {
			// Slanted lines leave no room between them.
			pastMarks = b.overhang(m.room)
			pastArt = pastMarks
		} else if !b.Cut.FillsTrim() {
			pastMarks = max(b.InnerBleed(), b.guard())
		}
		if distance := pastMarks + noteClearance; fits(distance) {
			add(distance, m.cuts[0], m.cuts[len(m.cuts)-1])
		} else if distance := pastArt + noteClearance; fits(distance) {
			for i := 1; i < len(m.cuts); i++ {
				add(distance, m.cuts[i-1]+noteInset, m.cuts[i]-noteInset)
			}
		}
	}
	return strips
}

// RulerLength is the length of the ruler by which a reader checks the printer's scale.
const RulerLength = 50.0

// Ruler draws a scale from (0, 0), as tall as a Note, with a tick at every 5 mm.
func Ruler(color frame.Color) frame.Item {
	const base = NoteHeight - 0.6
	path := frame.Straight(frame.Vec{Y: base}, frame.Vec{X: RulerLength, Y: base})
	for mm := 0; mm <= RulerLength; mm += 5 {
		height := 0.6
		if mm%RulerLength == 0 {
			height = 1.8
		} else if mm%10 == 0 {
			height = 1.1
		}
		x := float64(mm)
		path = append(path, frame.Straight(frame.Vec{X: x, Y: base + markWidth/2}, frame.Vec{X: x, Y: base - height})...)
	}
	return frame.Stroked(path, color, markWidth)
}
