package impose

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Flip names the edge over which a printer turns a portrait sheet.
type Flip uint8

// The edges to flip on.
const (
	LongEdge Flip = iota
	ShortEdge
)

// A Press draws the sides of sheets, and shares the groups that sheets have in common so that a
// writer stores them once. The zero value flips on the long edge. It serves one goroutine.
type Press struct {
	Flip Flip

	cropMarks map[block]*frame.Group
	lastBack  drawnBack
	// clips holds the latest clip of each slot, which most sheets repeat.
	clips map[int]frame.Path
}

type drawnBack struct {
	grid    Grid
	faces   []*frame.Face
	content *frame.Group
}

// A side says where a page's faces go.
type side struct {
	// mirror maps a place on the front page to the same place on this one.
	mirror frame.Matrix
	// turn gives how far a face is turned clockwise, in degrees, from how far its front is.
	turn func(front float64) float64
}

func frontSide(Grid) side { return side{turn: func(front float64) float64 { return front }} }

// backSide is such that a cut card, turned over like the page of a book, shows its back upright.
func backSide(g Grid, flip Flip) side {
	if flip == ShortEdge {
		return side{frame.Matrix{A: 1, D: -1, F: g.Paper.Y}, func(front float64) float64 { return 180 - front }}
	}
	return side{frame.Matrix{A: -1, D: 1, E: g.Paper.X}, func(front float64) float64 { return -front }}
}

// Front draws the fronts and the marks to cut by, and then any items for the margin. On a sheet
// to fold, it draws the backs and the fold too.
func (p *Press) Front(sheet Sheet, margin []frame.Item) frame.Page {
	faces := make([]*frame.Face, len(sheet.Pieces))
	for i, piece := range sheet.Pieces {
		faces[i] = piece.Front
	}
	items := append(p.place(sheet.Grid, faces, frontSide(sheet.Grid)), p.chosenMarks(sheet))
	if fold := sheet.Grid.Fold; fold != Unfolded {
		items = append(items, p.backs(sheet, fold.flip()), foldLine(sheet.Grid))
	}
	content := &frame.Group{Items: append(items, margin...)}
	return frame.Page{Size: sheet.Grid.Paper, Content: content, Bookmarks: sheet.Bookmarks}
}

// Back draws the backs. It has no marks, since a mark that has drifted would mislead.
func (p *Press) Back(sheet Sheet) frame.Page {
	return frame.Page{Size: sheet.Grid.Paper, Content: p.backs(sheet, p.Flip)}
}

func (p *Press) backs(sheet Sheet, flip Flip) *frame.Group {
	faces := make([]*frame.Face, len(sheet.Pieces))
	for i, piece := range sheet.Pieces {
		faces[i] = piece.Back
	}
	if p.lastBack.grid != sheet.Grid || !slices.Equal(p.lastBack.faces, faces) {
		items := p.place(sheet.Grid, faces, backSide(sheet.Grid, flip))
		p.lastBack = drawnBack{sheet.Grid, faces, &frame.Group{Items: items}}
	}
	return p.lastBack.content
}

func (p *Press) marks(sheet Sheet) *frame.Group {
	draw := cropMarks
	if sheet.Grid.Tiled() {
		draw = straightCuts
	} else if !sheet.Grid.Cut.FillsTrim() {
		return cutRings(sheet.Grid, len(sheet.Pieces))
	}
	used := sheet.Grid.block(len(sheet.Pieces))
	if p.cropMarks == nil {
		p.cropMarks = map[block]*frame.Group{}
	}
	if p.cropMarks[used] == nil {
		p.cropMarks[used] = draw(used)
	}
	return p.cropMarks[used]
}

// place puts each face in its slot, clipped to its bleed.
func (p *Press) place(g Grid, faces []*frame.Face, on side) []frame.Item {
	items := make([]frame.Item, 0, len(faces)+2)
	for i, window := range windows(g, faces) {
		face := faces[i]
		if face == nil || face.Content == nil {
			continue
		}
		toPage := centred(face.Size, on.turn(g.turn(i)), on.mirror.Apply(g.Slot(i).Center()))
		toFace, _ := toPage.Invert()
		items = append(items, &frame.Group{
			Transform: toPage,
			Clip:      p.sharedClip(i, window.Transformed(on.mirror.Then(toFace))),
			Items:     []frame.Item{face.Content},
		})
	}
	return items
}

// sharedClip returns a slot's last clip in place of an equal one, to save memory.
func (p *Press) sharedClip(slot int, clip frame.Path) frame.Path {
	if p.clips == nil {
		p.clips = map[int]frame.Path{}
	}
	if len(clip) == 0 || !slices.Equal(p.clips[slot], clip) {
		p.clips[slot] = clip
	}
	return p.clips[slot]
}
