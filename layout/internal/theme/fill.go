package theme

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Fill is a colour or a gradient that has not yet been given a box.
type Fill struct {
	color  frame.Color
	stops  []frame.Stop
	radial bool
	// degrees is the direction of a linear gradient, clockwise from upwards as in CSS.
	degrees float64
}

var directions = map[string]float64{
	"to top": 0, "to right": 90, "to bottom": 180, "to left": 270,
	"to top right": 45, "to bottom right": 135, "to bottom left": 225, "to top left": 315,
}

// Fill reads a colour, linear-gradient(180deg, a, b 40%, c) or radial-gradient(a, b).
func (t *Theme) Fill(value cards.Value) (Fill, *cards.Problem) {
	name, args := call(value.Text())
	if name != "linear-gradient" && name != "radial-gradient" {
		color, problem := t.Color(value)
		return Fill{color: color}, problem
	}
	fill := Fill{radial: name == "radial-gradient", degrees: 180}
	if len(args) > 0 && !fill.radial {
		if degrees, ok := directions[args[0]]; ok {
			fill.degrees, args = degrees, args[1:]
		} else if degrees, err := strconv.ParseFloat(strings.TrimSuffix(args[0], "deg"), 64); err == nil && math.Abs(degrees) <= 360 {
			fill.degrees, args = degrees, args[1:]
		}
	}
	if len(args) < 2 {
		problem := Fault(value, "bad-color", "a gradient needs two colours or more")
		problem.Hint = "write it like \"linear-gradient(180deg, #ffffff, accent)\", in quotes"
		return Fill{}, problem
	}
	for _, arg := range args {
		offset := float64(unplaced)
		if space := strings.LastIndexByte(arg, ' '); space > 0 && strings.HasSuffix(arg, "%") {
			if percent, err := strconv.ParseFloat(arg[space+1:len(arg)-1], 64); err == nil && percent >= 0 && percent <= 100 {
				offset, arg = percent/100, strings.TrimSpace(arg[:space])
			}
		}
		color, problem := t.colorIn(arg, value)
		if problem != nil {
			return Fill{}, problem
		}
		fill.stops = append(fill.stops, frame.Stop{Offset: offset, Color: color})
	}
	spread(fill.stops)
	fill.stops = fadeInOwnColor(fill.stops)
	return fill, nil
}

// unplaced is the offset of a stop that was given none.
const unplaced = -1

// spread puts unplaced stops evenly between their placed neighbours, as CSS does.
func spread(stops []frame.Stop) {
	stops[0].Offset = max(0, stops[0].Offset)
	if last := &stops[len(stops)-1]; last.Offset == unplaced {
		last.Offset = 1
	}
	for from, to := 0, 1; to < len(stops); to++ {
		if stops[to].Offset == unplaced {
			continue
		}
		stops[to].Offset = max(stops[to].Offset, stops[from].Offset)
		step := (stops[to].Offset - stops[from].Offset) / float64(to-from)
		for from++; from < to; from++ {
			stops[from].Offset = stops[from-1].Offset + step
		}
	}
}

// fadeInOwnColor gives "transparent" the colour of its neighbour on each side, so that a fade
// does not turn grey.
func fadeInOwnColor(stops []frame.Stop) []frame.Stop {
	var faded []frame.Stop
	for i, stop := range stops {
		if stop.Color != (frame.Color{}) {
			faded = append(faded, stop)
			continue
		}
		for _, neighbour := range []int{i - 1, i + 1} {
			if neighbour >= 0 && neighbour < len(stops) {
				stop.Color = stops[neighbour].Color
				stop.Color.A = 0
				faded = append(faded, stop)
			}
		}
	}
	return slices.Compact(faded)
}

// Opaque reports whether the fill hides all that lies under it.
func (f Fill) Opaque() bool { return f.In(frame.Rect{W: 1, H: 1}).Opaque() }

// Visible reports whether the fill leaves any mark.
func (f Fill) Visible() bool { return f.stops != nil || f.color.A > 0 }

// In returns the paint that spreads the fill over a box.
func (f Fill) In(box frame.Rect) frame.Paint {
	if f.stops == nil || box.Empty() {
		return frame.Paint{Color: f.color}
	}
	center := box.Center()
	if f.radial {
		// An ellipse through the box's corners.
		stretch := frame.Scale(box.W/2, box.H/2).Then(frame.Translate(center.X, center.Y))
		return frame.Paint{Gradient: &frame.Gradient{Radial: true, Radius: math.Sqrt2, Transform: stretch, Stops: f.stops}}
	}
	sin, cos := math.Sincos(f.degrees * math.Pi / 180)
	half := (math.Abs(box.W*sin) + math.Abs(box.H*cos)) / 2
	return frame.Paint{Gradient: &frame.Gradient{
		From:  frame.Vec{X: center.X - sin*half, Y: center.Y + cos*half},
		To:    frame.Vec{X: center.X + sin*half, Y: center.Y - cos*half},
		Stops: f.stops,
	}}
}
