package template

import "github.com/pnpress/pnpress/cards/bound"

// unknown stands for a height that is yet to be found from the content.
const unknown = -1

// lengthIn returns an extent in millimetres, and false if it depends on more than the parent's size.
func lengthIn(e bound.Extent, parent float64) (float64, bool) {
	if e.Mode == bound.Percent && parent >= 0 {
		return e.Amount / 100 * parent, true
	}
	return e.Amount, e.Mode == bound.Fixed
}

// lengthOf is lengthIn for an extent that is 0 unless it is given.
func lengthOf(e bound.Extent, whole float64) float64 {
	if mm, ok := lengthIn(e, whole); ok {
		return mm
	}
	return 0
}

// Share is the part of the spare room that goes before aligned content, in reading order.
func Share(a bound.Alignment, rightToLeft bool) float64 {
	switch {
	case a == bound.Center:
		return 0.5
	case a == bound.End, a == bound.Right && !rightToLeft, a == bound.Left && rightToLeft:
		return 1
	}
	return 0
}
