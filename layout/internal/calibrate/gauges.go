package calibrate

import (
	"math"
	"strconv"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A scale is a slanting row of marks, each further across by one step and each with its own number,
// so that half a millimetre needs no counting of ticks.
const (
	step      = 0.5
	steps     = 12 // on each side of the middle mark
	markWidth = 0.35
	markHalf  = 1.2
	// xPitch and yPitch lie between the marks of the X scale and of the Y scale.
	xPitch, yPitch = 3.4, 4.0
	// toNumber runs from a scale's axis to its numbers, past the furthest mark.
	toNumber = steps*step + 2

	// sideways is how far the X scale lies left of the centre, and the ring right of it.
	sideways = 72.0
	// dotRise is how far the dot lies above the centre. A window holds it at any drift on the scales.
	dotRise, dotRadius, windowRadius = 31.0, 2.5, 11.0
	// overrun lets a line reach the end of its scale when the sheet has drifted along it.
	overrun = steps*step + markHalf
)

// pointers draws what shows through from the front.
func (p *pen) pointers() {
	const tall, wide = steps*xPitch + overrun, steps*yPitch + overrun
	for _, x := range []float64{-sideways, sideways} {
		p.line(x, -tall, x, tall, markWidth, frame.Black)
		p.line(x-3, 0, x+3, 0, markWidth, frame.Black)
	}
	p.line(-wide, 0, wide, 0, markWidth, frame.Black)
	p.fill(circle(0, -dotRise, dotRadius), frame.Black)
}

// scales draws the X and Y scales. A back that lands too far right has the front's line left of its
// middle mark, so the numbers grow rightwards and downwards, as the offset that cancels it does.
func (p *pen) scales(offset frame.Vec) {
	for i := -steps; i <= steps; i++ {
		across := float64(i) * step

		x, y := -sideways+across, float64(i)*xPitch
		p.line(-sideways-toNumber+0.8, y, x-0.9, y, 0.1, pale)
		p.line(x, y-markHalf, x, y+markHalf, markWidth, frame.Black)
		p.label(number(offset.X+across, i == 0), numeral.ending(), -sideways-toNumber, y+0.95)

		// These numbers are too wide for one row, so they take turns above and below.
		x, y = float64(i)*yPitch, across
		side, baseline := -1.0, -toNumber
		if i%2 != 0 {
			side, baseline = 1, toNumber+1.9
		}
		p.line(x, side*(toNumber-0.8), x, y+side*0.9, 0.1, pale)
		p.line(x-markHalf, y, x+markHalf, y, markWidth, frame.Black)
		p.label(number(offset.Y+across, i == 0), numeral.centred(), x, baseline)
	}
	p.label("*X*", heading.ending(), -sideways-toNumber, -steps*xPitch-3.5)
	p.label("*Y*", heading.centred(), -steps*yPitch, -toNumber-4.5)
}

// number spells millimetres as they are to be typed.
func number(mm float64, bold bool) string {
	spelt := "0"
	if mm = math.Round(mm*100) / 100; mm != 0 {
		spelt = strconv.FormatFloat(mm, 'f', -1, 64)
	}
	if bold {
		return "*" + spelt + "*"
	}
	return spelt
}

// windows draws the two places where the dot may show: A after a flip on the long edge.
func (p *pen) windows() {
	for _, window := range []struct {
		name, meaning string
		y             float64
	}{{"A", "flipped on the\nlong edge", -dotRise}, {"B", "flipped on the\nshort edge", dotRise}} {
		p.stroke(circle(0, window.y, windowRadius), hairline, grey)
		p.label("*"+window.name+"*", heading.ending(), -windowRadius-3, window.y+1.5)
		p.label(window.meaning, caption, windowRadius+3, window.y-1)
	}
}

// target draws the ring that holds the front's cross once the offset is right.
func (p *pen) target() {
	p.stroke(circle(sideways, 0, 3), markWidth, frame.Black)
	p.label("Ring", caption, sideways+8, 1)
}
