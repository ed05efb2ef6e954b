package tuckbox

import "github.com/pnpress/pnpress/layout/internal/frame"

const (
	tabWidth   = 8.0
	flapLength = 15.0
	// ease keeps a flap from rubbing on its neighbours.
	ease = 0.8
)

// A role is what a panel is in the folded box.
type role uint8

// The four walls come first, in the order in which they lie.
const (
	leftSide role = iota
	front
	rightSide
	back
	lid
	bottom
	tuckFlap
	dustFlap
	glueTab
)

const walls = 4

// A panel is a flat part of the box, between folds.
type panel struct {
	role role
	frame.Rect
}

// A seam is a number printed both on a glue tab and beside the edge that it goes under.
type seam struct {
	number int
	at     frame.Vec
}

// A piece is a run of walls that is cut out as one. Their top edge lies at y = 0.
type piece struct {
	panels []panel
	// cut runs clockwise from the top left corner of the first wall.
	cut   frame.Path
	folds []frame.Path
	seams []seam
}

// unfold returns the box in 1, 2 or 4 pieces. Tabs are on the front and the back alone, so that
// every seam's number has a side's dust flap to hide on.
func unfold(size Size, count int) []piece {
	pieces, each := make([]piece, count), role(walls/count)
	for i := range pieces {
		p, first := &pieces[i], role(i)*each
		var x float64
		for wall := first; wall < first+each; wall++ {
			width := size.Width
			if wall.isSide() {
				width = size.Depth
			}
			p.panels = append(p.panels, panel{wall, frame.Rect{X: x, W: width, H: size.Height}})
			if wall > first {
				p.fold(frame.Vec{X: x}, frame.Vec{X: x, Y: size.Height})
			}
			x += width
		}
		row := p.panels[:each:each]
		// Seam n lies before piece n, counting from 1.
		before, after := i+1, (i+1)%count+1
		p.cut.MoveTo(frame.Vec{})
		for _, wall := range row {
			p.edge(wall, size, -1)
		}
		p.end(row[each-1], size, after, 1)
		for j := range row {
			p.edge(row[len(row)-1-j], size, 1)
		}
		p.end(row[0], size, before, -1)
		p.cut.Close()
	}
	return pieces
}

func (r role) isSide() bool { return r == leftSide || r == rightSide }

func (p *piece) fold(from, to frame.Vec) { p.folds = append(p.folds, frame.Straight(from, to)) }

// edge cuts along the top of a wall (way -1) or back along its bottom (way 1), round whatever
// hangs on it.
func (p *piece) edge(wall panel, size Size, way float64) {
	// at is a distance along the cut and one out from the wall.
	at := func(along, out float64) frame.Vec {
		if way < 0 {
			return frame.Vec{X: wall.X + along, Y: -out}
		}
		return frame.Vec{X: wall.Right() - along, Y: wall.H + out}
	}
	w := wall.W
	hang := func(r role, from, to float64) {
		a, b := at(0, from), at(w, to)
		p.panels = append(p.panels, panel{r, frame.Rect{X: wall.X, Y: min(a.Y, b.Y), W: w, H: to - from}})
		p.fold(a, at(w, from))
	}
	switch {
	case wall.role.isSide():
		length, taper := min(flapLength, size.Width*0.45), min(3, w/4)
		hang(dustFlap, 0, length)
		for _, point := range []frame.Vec{at(ease, 0), at(taper, length), at(w-taper, length), at(w-ease, 0)} {
			p.cut.LineTo(point)
		}
	case wall.role == back && way < 0, wall.role == front && way > 0:
		d, length := size.Depth, min(flapLength, size.Height/2)
		radius := min(length*0.7, w/3)
		hang(map[role]role{back: lid, front: bottom}[wall.role], 0, d)
		hang(tuckFlap, d, d+length)
		p.cut.LineTo(at(0, d))
		p.cut.LineTo(at(ease, d))
		p.cut.LineTo(at(ease, d+length-radius))
		p.cut.CornerTo(at(ease, d+length-radius), at(ease, d+length), at(ease+radius, d+length))
		p.cut.LineTo(at(w-ease-radius, d+length))
		p.cut.CornerTo(at(w-ease-radius, d+length), at(w-ease, d+length), at(w-ease, d+length-radius))
		p.cut.LineTo(at(w-ease, d))
		p.cut.LineTo(at(w, d))
	case wall.role == front:
		half, deep := notch(wall.Rect)
		p.cut.LineTo(at(w/2-half, 0))
		p.cut.CornerTo(at(w/2-half, 0), at(w/2-half, -deep), at(w/2, -deep))
		p.cut.CornerTo(at(w/2, -deep), at(w/2+half, -deep), at(w/2+half, 0))
	}
	p.cut.LineTo(at(w, 0))
}

// notch returns the half width and the depth of the front's thumb notch.
func notch(front frame.Rect) (half, deep float64) {
	half = min(9, front.W/7)
	return half, half * 0.75
}

// end cuts down the right end of a piece (way 1) or up its left end (way -1).
func (p *piece) end(wall panel, size Size, number int, way float64) {
	x, from, to := wall.Right(), 0.0, wall.H
	if way < 0 {
		x, from, to = wall.X, wall.H, 0
	}
	if wall.role.isSide() {
		p.seams = append(p.seams, seam{number, frame.Vec{X: x - way*min(4, wall.W/3), Y: -3}})
	} else {
		// The tab lies flat against a side, and so can be no wider.
		width := min(tabWidth, size.Depth-ease)
		slope := way * min(4, wall.H/4)
		tab := frame.Rect{X: min(x, x+way*width), W: width, H: wall.H}
		p.panels, p.seams = append(p.panels, panel{glueTab, tab}), append(p.seams, seam{number, tab.Center()})
		p.fold(frame.Vec{X: x, Y: from}, frame.Vec{X: x, Y: to})
		p.cut.LineTo(frame.Vec{X: x + way*width, Y: from + slope})
		p.cut.LineTo(frame.Vec{X: x + way*width, Y: to - slope})
	}
	p.cut.LineTo(frame.Vec{X: x, Y: to})
}
