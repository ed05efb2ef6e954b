// Package legible judges whether the marks on a finished face can be read. It sees only the frame,
// and so treats cards, pages and the box alike, in colour and in low ink.
//
// Of each letter, and each icon that carries a value, it asks how much shows, and how that contrasts
// with what the same spot would be without it. Pixels give the answer (pixels.go), unless geometry
// alone is certain of it (shortcut.go).
package legible

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// The thresholds, chosen for print. docs/legibility.md gives the reasons.
const (
	// These are the least contrasts, as frame.Contrast measures them.
	textContrast      = 2.0
	largeTextContrast = 1.5
	iconContrast      = 1.5
	pipContrast       = 1.25
	// dimContrast is enough for a pip beside a legible one of another colour.
	dimContrast       = 1.05
	watermarkContrast = 1.04

	largeText    = 18 * frame.Point
	SmallestText = 4 * frame.Point
	LargeIcon    = 14.0
	SmallestIcon = 1.0

	// A spot of ink is hidden if less than leastShown of it comes through what lies over it.
	leastShown = 0.15
	// A letter, an icon, an accent or a whole watermark is lost with this share of its ink hidden or too faint.
	mostOfLetter, mostOfIcon, mostOfAccent, mostOfWatermark = 1.0 / 3, 0.5, 0.8, 0.95
)

// A Kind is the reason why a mark cannot be read.
type Kind uint8

// The kinds of fault, the gravest first.
const (
	Hidden Kind = iota
	TooSmall
	Overlaps
	Faint
)

// A Fault is a run of text or an icon that cannot be read.
type Fault struct {
	Kind Kind
	// Mark is a *frame.Text or an icon (see frame.IconOf), and Area its lost part on the face.
	Mark frame.Item
	Area frame.Rect
	// Word is the first that has a lost letter, in the order drawn.
	Word string
	// Other is what hides or overlaps the mark. It is nil if the mark is off the face, or clipped.
	Other frame.Item
	// Ink and Ground are the colours of a faint mark, which fall short of the contrast Needs.
	Ink, Ground frame.Color
	Needs       float64
	// Size is that of a small mark, in millimetres.
	Size float64
}

// A Judge judges faces one at a time. The zero value is ready for use, by one goroutine.
type Judge struct {
	face   *frame.Face
	layers []layer
	// backings are the outlines and shadows that may stand in for their marks.
	backings []*frame.Backing
	// artwork holds each large group with no mark in it, and those passed over.
	artwork map[*frame.Group]artwork
	// pixelsOnly turns the shortcut off.
	pixelsOnly bool
}

// PassOver makes faces that were judged by themselves mere pictures, wherever a page shows them.
func (j *Judge) PassOver(faces ...*frame.Face) {
	for _, face := range faces {
		j.remember(face.Content, artwork{face.Trim().Inset(-frame.MaxBleed), anyColors})
	}
}

// Faults returns what cannot be read on a face, in the order drawn, with at most one for a mark.
func (j *Judge) Faults(face *frame.Face) []Fault {
	j.face, j.layers, j.backings = face, j.layers[:0], j.backings[:0]
	j.addLayers(face.Content, layer{opacity: 1, bounds: face.Trim().Inset(-frame.MaxBleed)})
	var faults []Fault
	var clear []*layer
	for i := range j.layers {
		mark := &j.layers[i]
		if !mark.mustBeRead() {
			continue
		}
		if fault, found := j.judge(i); found {
			faults = append(faults, fault)
		} else if mark.text == nil {
			clear = append(clear, mark)
		}
	}
	return slices.DeleteFunc(faults, func(fault Fault) bool { return j.isDimOnPurpose(fault, clear) })
}

// judge returns a mark's gravest fault.
func (j *Judge) judge(i int) (Fault, bool) {
	mark := &j.layers[i]
	fault, found := j.visibility(i)
	if found && fault.Kind == Hidden {
		return fault, found
	}
	if size := mark.size(); size < SmallestIcon-1e-6 || mark.text != nil && size < SmallestText-1e-6 {
		return Fault{Kind: TooSmall, Mark: mark.item, Area: mark.bounds, Size: size}, true
	}
	if other := j.overlapped(i); other != nil {
		return Fault{Kind: Overlaps, Mark: mark.item, Area: mark.bounds, Other: other.item}, true
	}
	return fault, found
}

// visibility finds a mark that is hidden or faint.
func (j *Judge) visibility(i int) (Fault, bool) {
	mark := &j.layers[i]
	ground := j.groundOf(i)
	switch {
	case j.pixelsOnly || !j.isExposed(i):
	case ground.leastContrast(mark.color) >= mark.needs():
		return Fault{}, false
	case mark.lightest.A > 0 && ground.leastContrast(mark.lightest) >= mark.needs():
		return Fault{}, false
	case ground.low == ground.high && j.standIns(i) == nil:
		return Fault{Kind: Faint, Mark: mark.item, Area: mark.bounds, Ink: over(mark.color, ground.low), Ground: ground.low, Needs: mark.needs()}, true
	}
	return j.inspect(i)
}

// isDimOnPurpose reports whether a faint icon stands back: as a large backdrop to some text, as one to
// a clear icon of the same picture, or as an empty pip beside a full one.
func (j *Judge) isDimOnPurpose(fault Fault, clear []*layer) bool {
	dim := frame.IconOf(fault.Mark)
	if dim == nil || fault.Kind != Faint {
		return false
	}
	liesOver := func(l layer) bool { return l.isProse() && !l.bounds.Intersect(fault.Area).Empty() }
	if dim.Box.W >= LargeIcon && frame.Contrast(fault.Ink, fault.Ground) >= watermarkContrast && slices.ContainsFunc(j.layers, liesOver) {
		return true
	}
	return slices.ContainsFunc(clear, func(other *layer) bool {
		bright := frame.IconOf(other.item)
		isEmpty := dim.Role == frame.Pip && frame.Contrast(fault.Ink, fault.Ground) >= dimContrast
		return bright.Outline == dim.Outline && bright.Color != dim.Color && (isEmpty || dim.Box.W > 1.5*bright.Box.W)
	})
}

const (
	// grazing is the overlap, in millimetres, that two lines may have without their letters meeting.
	grazing = 0.3
	// Text that crosses text of another colour at a slant of rubberStamp degrees or more is meant to.
	rubberStamp = 10.0
)

// overlapped returns an earlier line on which a run of text is printed, or nil. Lines are compared by
// their bodies, since letters that fall between one another are as hard to read as those that touch.
func (j *Judge) overlapped(i int) *layer {
	mark := &j.layers[i]
	for k := 0; k < i && mark.isProse(); k++ {
		other := &j.layers[k]
		if !other.isProse() || other.line == mark.line || other.bounds.Intersect(mark.bounds).Empty() {
			continue
		}
		// Two rectangles meet only if they do along the sides of each.
		if !mark.meets(other) || !other.meets(mark) {
			continue
		}
		between := other.toFace.Then(mark.fromFace())
		slant := math.Abs(math.Remainder(math.Atan2(between.B, between.A)*180/math.Pi, 90))
		isStamp := slant >= rubberStamp-1e-6 && (mark.opacity < 1 || other.opacity < 1 || mark.color != other.color)
		if !isStamp {
			return other
		}
	}
	return nil
}

// meets reports whether another line's body overlaps this one's, along this one's sides.
func (l *layer) meets(other *layer) bool {
	both := other.toFace.Then(l.fromFace()).ApplyRect(other.body()).Intersect(l.body())
	return min(both.W, both.H)*l.toFace.Stretch() > grazing
}

// standIns returns the colours of the outline and the shadows by which a faint mark may still be read.
func (j *Judge) standIns(i int) (colors []frame.Color) {
	if shadow := j.shadowOf(i); shadow != nil {
		colors = append(colors, shadow.color)
	}
	for _, backing := range j.backings {
		if slices.Contains(backing.Marks, j.layers[i].item) {
			colors = append(colors, backing.Color)
		}
	}
	return colors
}

// shadowOf returns the copy that lies just under a text as its shadow. It is nil if there is none, or
// if something is painted between the two.
func (j *Judge) shadowOf(i int) *layer {
	mark := &j.layers[i]
	for k := i - 1; k >= 0 && mark.text != nil; k-- {
		other := &j.layers[k]
		if fill, stroke := other.reach(mark); fill != nowhere || stroke != nowhere {
			return nil
		}
		if other.role == frame.Shadow && other.text != nil && other.text.Chars == mark.text.Chars && other.bounds.Holds(frame.Rect{X: mark.bounds.Center().X, Y: mark.bounds.Center().Y}) {
			return other
		}
	}
	return nil
}
