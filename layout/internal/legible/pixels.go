package legible

import (
	"image"
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/raster"
)

const (
	// finest is the pixels to a millimetre: the stem of 6 pt type is over one of them wide.
	finest = 8.0
	// enoughPixels, across an icon or an em, lets a larger mark be judged more coarsely.
	enoughPixels = 16
	// mostPixels lowers that for a board, whose pictures would take too long.
	mostPixels = 4e6
)

// A window is the part of the face round one mark, as pixels.
type window struct {
	*Judge
	mark   *layer
	canvas raster.Canvas
	// left holds layers that are left out, in the search for a cover.
	left map[frame.Item]bool
	// bare is the face without the mark. white and black have those colours all over the mark's place
	// in the pile, so that their difference is how much of the mark shows. Those two are nil for a
	// mark that shows in full.
	bare, white, black *image.RGBA
}

// inspect judges a mark by drawing the face round it.
func (j *Judge) inspect(i int) (Fault, bool) {
	mark, trim := &j.layers[i], j.face.Trim()
	if mark.bounds.Intersect(trim).Empty() {
		return Fault{Kind: Hidden, Mark: mark.item, Area: mark.bounds}, true
	}
	w := j.newWindow(mark)
	w.bare = w.draw(nil)
	if j.pixelsOnly || !j.isExposed(i) {
		w.white, w.black = w.draw(&frame.White), w.draw(&frame.Black)
	}
	if w.bare == nil {
		return Fault{}, false // a damaged picture is reported where pictures are checked or written
	}
	verdicts, allClear := w.verdicts(j.standIns(i))
	if allClear {
		return Fault{}, false
	}
	fault := Fault{Kind: Faint, Mark: mark.item, Needs: mark.needs()}
	worst := math.Inf(1)
	for _, letter := range lettersOf(mark) {
		t := w.tally(letter, verdicts)
		if t.hidden+t.faint <= letter.most*t.all {
			continue
		}
		isHidden := t.hidden > t.faint
		if fault.Area == (frame.Rect{}) || isHidden && fault.Kind == Faint {
			fault.Word = letter.word
		}
		fault.Area = fault.Area.Union(t.area)
		if isHidden && fault.Kind == Faint {
			fault.Kind, fault.Other = Hidden, w.cover(i, letter, verdicts)
		}
		if t.faint > 0 && t.leastContrast < worst {
			worst, fault.Ink, fault.Ground = t.leastContrast, w.inked(t.faintest, mark.color), colorAt(w.bare, t.faintest)
		}
	}
	return fault, fault.Area != frame.Rect{}
}

func (j *Judge) newWindow(mark *layer) *window {
	trim := j.face.Trim()
	scale := min(finest, math.Sqrt(mostPixels/max(trim.W*trim.H, mark.bounds.W*mark.bounds.H)))
	size, finer := mark.size(), 1.0
	for size*scale >= 2*enoughPixels {
		scale, finer = scale/2, finer*2
	}
	left, top := math.Floor(mark.bounds.X*scale), math.Floor(mark.bounds.Y*scale)
	return &window{Judge: j, mark: mark, canvas: raster.Canvas{
		Width: int(mark.bounds.Right()*scale-left) + 1, Height: int(mark.bounds.Bottom()*scale-top) + 1,
		Transform: frame.Matrix{A: scale, D: scale, E: -left, F: -top}, Finer: finer,
	}}
}

// draw returns the window with a colour, or nothing, in place of the mark.
func (w *window) draw(color *frame.Color) *image.RGBA {
	canvas := w.canvas
	canvas.Swap = func(item frame.Item) frame.Item {
		switch {
		case item == w.mark.item && color != nil:
			return frame.Filled(w.mark.area.Inset(-max(w.mark.area.W, w.mark.area.H, 1)).Path(), *color)
		case item == w.mark.item || isIgnored(item) || w.left[item]:
			return nil
		}
		return item
	}
	pixels, _ := raster.Draw(w.face.Content, canvas)
	return pixels
}

// A verdict is what would become of the mark's ink on one pixel.
type verdict uint8

const (
	legible verdict = iota
	faint
	hidden
)

// verdicts judges each pixel. Where the mark is faint, its outline or shadow may stand in for it.
func (w *window) verdicts(standIns []frame.Color) (verdicts []verdict, allClear bool) {
	verdicts, allClear = make([]verdict, w.canvas.Width*w.canvas.Height), true
	toFace, _ := w.canvas.Transform.Invert()
	trim, needs := w.face.Trim(), w.mark.needs()
	reads := func(n int, ink frame.Color) bool { return frame.Contrast(w.inked(n, ink), colorAt(w.bare, n)) >= needs }
	isCutOff := func(n int) bool {
		return w.face.Cut.Depth(trim, toFace.Apply(frame.Vec{X: float64(n%w.canvas.Width) + 0.5, Y: float64(n/w.canvas.Width) + 0.5})) < 0
	}
	for n := range verdicts {
		switch {
		case w.white != nil && (shown(w.white, w.black, n) < leastShown*w.mark.opacity || isCutOff(n)):
			verdicts[n] = hidden
		case reads(n, w.mark.color), w.mark.lightest.A > 0 && reads(n, w.mark.lightest), slices.ContainsFunc(standIns, func(ink frame.Color) bool { return reads(n, ink) }):
			continue
		default:
			verdicts[n] = faint
		}
		allClear = false
	}
	return verdicts, allClear
}

func colorAt(pixels *image.RGBA, n int) frame.Color {
	return frame.Color{R: pixels.Pix[4*n], G: pixels.Pix[4*n+1], B: pixels.Pix[4*n+2], A: 255}
}

// shown is the share of the mark's ink that reaches the eye at a pixel.
func shown(white, black *image.RGBA, n int) float64 {
	return (float64(white.Pix[4*n+1]) - float64(black.Pix[4*n+1])) / 255
}

// inked returns the finished colour of a pixel that the mark covers in some ink.
func (w *window) inked(n int, ink frame.Color) frame.Color {
	if w.white == nil {
		return over(ink, colorAt(w.bare, n))
	}
	black, share := colorAt(w.black, n), shown(w.white, w.black, n)
	add := func(under, own uint8) uint8 { return uint8(min(255, float64(under)+share*float64(own)+0.5)) }
	return over(frame.Color{R: add(black.R, ink.R), G: add(black.G, ink.G), B: add(black.B, ink.B), A: ink.A}, colorAt(w.bare, n))
}

// A tally is what becomes of one letter's ink, in pixels.
type tally struct {
	all, hidden, faint float64
	area               frame.Rect
	// faintest is the pixel of leastContrast among those that are faint.
	faintest      int
	leastContrast float64
}

func (w *window) tally(l letter, verdicts []verdict) tally {
	t := tally{area: w.mark.toFace.ApplyRect(l.area), leastContrast: math.Inf(1)}
	w.eachPixel(l, func(n int, ink float64) {
		t.all += ink
		switch verdicts[n] {
		case hidden:
			t.hidden += ink
		case faint:
			t.faint += ink
			if contrast := frame.Contrast(w.inked(n, w.mark.color), colorAt(w.bare, n)); contrast < t.leastContrast {
				t.faintest, t.leastContrast = n, contrast
			}
		}
	})
	return t
}

// eachPixel visits the pixels of the window that a letter inks, with the share that it covers of each.
func (w *window) eachPixel(l letter, visit func(n int, ink float64)) {
	toWindow := w.mark.toFace.Then(w.canvas.Transform)
	area := toWindow.ApplyRect(l.area)
	box := image.Rect(int(area.X), int(area.Y), int(area.Right())+1, int(area.Bottom())+1).Intersect(image.Rect(0, 0, w.canvas.Width, w.canvas.Height))
	if box.Empty() {
		return
	}
	mask, err := raster.Draw(&frame.Group{Items: []frame.Item{l.ink}}, raster.Canvas{
		Width: box.Dx(), Height: box.Dy(), Transform: toWindow.Then(frame.Translate(-float64(box.Min.X), -float64(box.Min.Y))),
	})
	for n := 0; err == nil && n < box.Dx()*box.Dy(); n++ {
		if level := mask.Pix[4*n]; level < 255 {
			visit((box.Min.Y+n/box.Dx())*w.canvas.Width+box.Min.X+n%box.Dx(), float64(255-level)/255)
		}
	}
}

// mostSuspects bounds the layers that are drawn one by one to find what hides a letter.
const mostSuspects = 12

// cover returns the later layer that by itself hides most of a letter, or nil if none hides any.
func (w *window) cover(i int, l letter, verdicts []verdict) frame.Item {
	area := w.mark.toFace.ApplyRect(l.area)
	var suspects []frame.Item
	w.left = map[frame.Item]bool{}
	for _, later := range w.layers[i+1:] {
		if !isIgnored(later.item) && !later.bounds.Intersect(area).Empty() {
			suspects, w.left[later.item] = append(suspects, later.item), true
		}
	}
	var cover frame.Item
	var most float64
	for _, suspect := range suspects[:min(len(suspects), mostSuspects)] {
		w.left[suspect] = false
		white, black, lost := w.draw(&frame.White), w.draw(&frame.Black), 0.0
		w.left[suspect] = true
		if white == nil || black == nil {
			continue
		}
		w.eachPixel(l, func(n int, ink float64) {
			if verdicts[n] == hidden {
				lost += ink * (w.mark.opacity - shown(white, black, n))
			}
		})
		if lost > most {
			cover, most = suspect, lost
		}
	}
	return cover
}
