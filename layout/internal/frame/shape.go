package frame

// Filled returns a path filled with one colour.
func Filled(path Path, color Color) Item { return &Shape{Path: path, Fill: Paint{Color: color}} }

// Stroked returns a path drawn as a line of one colour.
func Stroked(path Path, color Color, width float64) *Shape {
	return &Shape{Path: path, Stroke: &Stroke{Paint: Paint{Color: color}, Width: width}}
}

// Traced is like Stroked, with round corners.
func Traced(path Path, color Color, width float64) *Shape {
	return &Shape{Path: path, Stroke: &Stroke{Paint: Paint{Color: color}, Width: width, Join: RoundJoin}}
}

// Diamond returns a filled square that stands on a corner.
func Diamond(at Vec, radius float64, color Color) Item {
	return Filled(Polygon(Vec{at.X - radius, at.Y}, Vec{at.X, at.Y - radius}, Vec{at.X + radius, at.Y}, Vec{at.X, at.Y + radius}), color)
}

// IsStroked reports whether the shape has a stroke that leaves a mark.
func (s *Shape) IsStroked() bool {
	return s.Stroke != nil && s.Stroke.Width > 0 && s.Stroke.Paint.Visible()
}

// Hull returns a rectangle around all that the shape paints.
func (s *Shape) Hull() Rect {
	if !s.IsStroked() {
		return s.Path.Hull()
	}
	return s.Path.Hull().Inset(-s.Stroke.Reach())
}

// Hull returns the rectangle around a path's points, controls included. It is quicker than Bounds.
func (p Path) Hull() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	low, high := p[0].P[0], p[0].P[0]
	for i := range p {
		for _, point := range p[i].Points() {
			low = Vec{min(low.X, point.X), min(low.Y, point.Y)}
			high = Vec{max(high.X, point.X), max(high.Y, point.Y)}
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Matrix maps the stamp's outline to its box.
func (s *Stamp) Matrix() Matrix {
	return Matrix{A: s.Box.W / s.Outline.Size, D: s.Box.H / s.Outline.Size, E: s.Box.X, F: s.Box.Y}
}

// GlyphOrigin is in the coordinates of the run. A raised accent leans along with its letter.
func (t *Text) GlyphOrigin(g Glyph) Vec {
	x, y := float64(g.X), float64(g.Y)
	return Vec{t.Origin.X + (x-t.Slant*y)*t.Size, t.Origin.Y + y*t.Size}
}

// GlyphMatrix maps a glyph's outline to the coordinates of the run.
func (t *Text) GlyphMatrix(g Glyph) Matrix {
	unit, origin := t.Size/float64(t.Font.UnitsPerEm()), t.GlyphOrigin(g)
	return Matrix{A: unit, C: -t.Slant * unit, D: unit, E: origin.X, F: origin.Y}
}

// Encloses reports whether flattened contours hold a point, by the even-odd rule.
func Encloses(contours [][]Vec, p Vec) bool {
	inside := false
	for _, contour := range contours {
		for i, a := range contour {
			b := contour[(i+1)%len(contour)]
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				inside = !inside
			}
		}
	}
	return inside
}
