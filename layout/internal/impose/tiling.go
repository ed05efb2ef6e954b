package impose

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// coincide is how far apart two points of outlines may be and still count as one.
const coincide = 0.02

// A tile is a shape whose copies can lie so that every side is on a straight line, which runs
// across the sheet and through no piece.
type tile uint8

const (
	untiled tile = iota
	// hexagons lie corner to corner in staggered rows, with a triangle of waste at every side.
	hexagons
	// triangles lie in rows, every other one upside down.
	triangles
)

// A tiling is the rows of a grid of tiles. Its vectors have X along a row and Y from row to row.
type tiling struct {
	tile tile
	// down is set if the rows run down the page.
	down bool
	// baseFirst is set if the first triangle has its base towards the start of the page.
	baseFirst bool
	// size is a piece's box. The pieces lie as larger ones would that touch, and spread is how much
	// larger, as a factor.
	size   frame.Vec
	spread float64
	// perRow holds the number of pieces in the even rows and in the odd ones.
	perRow [2]int
}

// Tiled reports whether the pieces are hexagons or triangles that are cut out along straight lines.
func (g Grid) Tiled() bool { return g.tiling.tile != untiled }

// swap turns a vector of the page into one of the rows, and back.
func (t tiling) swap(v frame.Vec) frame.Vec {
	if t.down {
		return frame.Vec{X: v.Y, Y: v.X}
	}
	return v
}

// tilingOf recognises a tile by its corners, which lie in a box of a size.
func tilingOf(corners []frame.Vec, size frame.Vec) (tiling, bool) {
	for _, shape := range []struct {
		tiling
		// corners are shares of the box.
		corners [][2]float64
	}{
		{tiling{tile: hexagons}, [][2]float64{{0, 0.5}, {0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}}},
		{tiling{tile: triangles}, [][2]float64{{0.5, 0}, {1, 1}, {0, 1}}},
		{tiling{tile: triangles, baseFirst: true}, [][2]float64{{0, 0}, {1, 0}, {0.5, 1}}},
	} {
		for _, shape.down = range []bool{false, true} {
			shape.size = shape.swap(size)
			lacks := func(share [2]float64) bool {
				want := shape.swap(frame.Vec{X: share[0] * shape.size.X, Y: share[1] * shape.size.Y})
				return !slices.ContainsFunc(corners, func(p frame.Vec) bool { return distance(p, want) < coincide/4 })
			}
			if len(corners) == len(shape.corners) && !slices.ContainsFunc(shape.corners, lacks) {
				return shape.tiling, true
			}
		}
	}
	return tiling{}, false
}

// tiled lays a grid's pieces out for straight cuts. It has no slots unless they are tiles.
func (g Grid) tiled(spacing Spacing) Grid {
	sharp := g
	sharp.Cut = frame.Sharp(g.Cut)
	corners := cornersOf(sharp.edge(frame.Rect{W: g.Cell.X, H: g.Cell.Y}, 0))
	t, ok := tilingOf(corners, g.Cell)
	if !ok {
		return Grid{}
	}
	// Triangles that touch have no waste between them, for bleed or for a line to cut by.
	if g.Gap = spacing.Gap; t.tile == triangles && !spacing.GapGiven {
		g.Gap = max(g.Gap, 2*Drift)
	}
	middle, nearest := centroid(corners), math.Inf(1)
	for _, side := range sidesOf(corners) {
		nearest = min(nearest, side.beyond(side.from)-side.beyond(middle))
	}
	t.spread = 1 + g.Gap/(2*nearest)

	room := t.swap(frame.Vec{X: g.Paper.X - 2*spacing.Margin, Y: g.Paper.Y - 2*spacing.Margin})
	count := func(spare, pitch float64) int { return max(0, int(math.Floor((spare+slack)/pitch))+1) }
	pitch := t.pitch()
	t.perRow = [2]int{count(room.X-t.size.X, pitch.X), count(room.X-t.size.X-t.stagger(), pitch.X)}
	g.Columns, g.Rows = t.perRow[0], count(room.Y-t.size.Y-t.drop(), pitch.Y)
	if t.perRow[1] == 0 {
		g.Rows = min(g.Rows, 1)
	}
	g.tiling = t
	return g
}

// pitch is the distance from a piece to the next in its row, and from row to row.
func (t tiling) pitch() frame.Vec {
	pitch := frame.Vec{X: t.spread * t.size.X, Y: t.spread * t.size.Y}
	if t.tile == triangles {
		pitch.X /= 2
	}
	return pitch
}

// stagger is how much later the odd rows start.
func (t tiling) stagger() float64 {
	if t.tile == hexagons {
		return t.pitch().X / 2
	}
	return 0
}

// drop is how much further across its row a triangle lies if its tip comes first.
func (t tiling) drop() float64 {
	if t.tile == triangles {
		return (t.spread - 1) * t.size.Y / 3
	}
	return 0
}

func (t tiling) slots(rows int) int { return (rows+1)/2*t.perRow[0] + rows/2*t.perRow[1] }

// extent is the size on the page of a number of full rows.
func (t tiling) extent(rows int) frame.Vec {
	pitch := t.pitch()
	last := float64(t.perRow[0]-1) * pitch.X
	if rows > 1 {
		last = max(last, t.stagger()+float64(t.perRow[1]-1)*pitch.X)
	}
	return t.swap(frame.Vec{X: last + t.size.X, Y: float64(rows-1)*pitch.Y + t.drop() + t.size.Y})
}

// place says where a piece's box starts on the page, from the start of the rows, and whether the
// piece is upside down.
func (t tiling) place(index int) (at frame.Vec, inverted bool) {
	pair := t.perRow[0] + t.perRow[1]
	row, column := index/pair*2, index%pair
	if column >= t.perRow[0] {
		row, column = row+1, column-t.perRow[0]
	}
	pitch := t.pitch()
	at = frame.Vec{X: float64(column)*pitch.X + float64(row%2)*t.stagger(), Y: float64(row) * pitch.Y}
	if inverted = t.tile == triangles && (row+column)%2 == 1; inverted == t.baseFirst {
		at.Y += t.drop()
	}
	return t.swap(at), inverted
}

// tileCorners returns the corners of the first pieces, on the page. Rounded ones are cut sharp first.
func (g Grid) tileCorners(pieces int) [][]frame.Vec {
	first := g.outline(0)
	upright := cornersOf(frame.Sharp(first.Cut).Path(first.Trim, 0, 0))
	all := make([][]frame.Vec, pieces)
	for i := range all {
		toPage := g.outline(i).ToPage
		for _, corner := range upright {
			all[i] = append(all[i], toPage.Apply(corner))
		}
	}
	return all
}

// tileWindows gives each tile its bleed along every side, as far as halfway to any neighbour, and a
// tuck further under one that will hide it.
func tileWindows(g Grid, faces []*frame.Face) []frame.Path {
	pieces := len(faces)
	tiles := g.tileCorners(pieces)
	middles, hides := make([]frame.Vec, pieces), make([]bool, pieces)
	for i, corners := range tiles {
		middles[i], hides[i] = centroid(corners), hasGround(faces[i], g.Bleed)
	}
	// Halfway is judged as if the tiles were regular, so that it never cuts into a stretched one.
	size := g.tiling.size
	weight := g.tiling.swap(frame.Vec{X: 1 / (size.X * size.X), Y: 0.75 / (size.Y * size.Y)})
	reach := math.Hypot(size.X+2*g.Bleed, size.Y+2*g.Bleed) + max(size.X, size.Y)/3
	paths := make([]frame.Path, pieces)
	for i, corners := range tiles {
		box := g.Slot(i).Inset(-g.Bleed).Corners()
		window := box[:]
		for _, side := range sidesOf(corners) {
			window = keep(window, side.outwards, side.beyond(side.from)+g.Bleed)
		}
		for j, other := range middles {
			if j != i && distance(other, middles[i]) < reach {
				towards := frame.Vec{X: (other.X - middles[i].X) * weight.X, Y: (other.Y - middles[i].Y) * weight.Y}
				limit := dot(towards, frame.Between(middles[i], other, 0.5))
				if j > i && hides[j] {
					limit += tuck * math.Hypot(towards.X, towards.Y)
				}
				window = keep(window, towards, limit)
			}
		}
		paths[i] = frame.Polygon(window...)
	}
	return paths
}
