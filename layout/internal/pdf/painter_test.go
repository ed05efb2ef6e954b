package pdf

import (
	"bytes"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func rgb(r, g, b uint8) frame.Color { return frame.Color{R: r, G: g, B: b, A: 255} }

func half(c frame.Color) frame.Color {
	c.A = 128
	return c
}

var (
	red, green, blue = rgb(255, 0, 0), rgb(0, 255, 0), rgb(0, 0, 255)
	pink, paleBlue   = rgb(255, 127, 127), rgb(127, 127, 255)
	white            = frame.White
)

func filled(r frame.Rect, c frame.Color) *frame.Shape {
	return &frame.Shape{Path: r.Path(), Fill: frame.Paint{Color: c}}
}

func blended(r frame.Rect, g *frame.Gradient) *frame.Shape {
	return &frame.Shape{Path: r.Path(), Fill: frame.Paint{Gradient: g}}
}

func pen(c frame.Color, width float64) *frame.Stroke {
	return &frame.Stroke{Paint: frame.Paint{Color: c}, Width: width}
}

// evenStops spaces colours evenly along a gradient.
func evenStops(colors ...frame.Color) (stops []frame.Stop) {
	for i, c := range colors {
		stops = append(stops, frame.Stop{Offset: float64(i) / float64(len(colors)-1), Color: c})
	}
	return stops
}

// A probe is the colour expected at a position on the page.
type probe struct {
	x, y float64
	want frame.Color
}

func wantColors(t *testing.T, pdf []byte, probes ...probe) {
	t.Helper()
	const dpi, tolerance = 127, 6
	page := pdftest.Render(t, pdf, 0, dpi)
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > tolerance }
	for _, p := range probes {
		if got := pdftest.ColorAt(page, dpi, p.x, p.y); apart(got.R, p.want.R) || apart(got.G, p.want.G) || apart(got.B, p.want.B) {
			t.Errorf("at %g, %g: got %v, want %v", p.x, p.y, got, p.want)
		}
	}
}

func TestDrawing(t *testing.T) {
	ring := append(rect(10, 10, 60, 60).Path(), rect(30, 30, 20, 20).Path()...)
	line := func(y float64, s *frame.Stroke) *frame.Shape {
		return &frame.Shape{Path: frame.Straight(vec(10, y), vec(90, y)), Stroke: s}
	}
	across := func(stops ...frame.Stop) *frame.Gradient {
		return &frame.Gradient{From: vec(10, 0), To: vec(90, 0), Stops: stops}
	}
	blendPen := func(g *frame.Gradient) *frame.Stroke { return &frame.Stroke{Paint: frame.Paint{Gradient: g}, Width: 8} }
	fading := across(evenStops(red, frame.Color{R: 255})...)
	var arch frame.Path
	arch.MoveTo(vec(10, 90))
	arch.QuadTo(vec(50, -30), vec(90, 90))

	for name, test := range map[string]struct {
		content *frame.Group
		probes  []probe
	}{
		"even-odd": {
			group(&frame.Shape{Path: ring, Fill: frame.Paint{Color: red}, EvenOdd: true, Stroke: pen(blue, 2)}),
			[]probe{{20, 20, red}, {40, 40, white}, {10, 40, blue}, {8.5, 40, white}},
		},
		"quadratic curve": {
			group(&frame.Shape{Path: arch, Fill: frame.Paint{Color: red}}),
			[]probe{{50, 29.5, white}, {50, 30.5, red}},
		},
		"clip and transform end with their group": {
			group(&frame.Group{Transform: frame.Translate(20, 0), Clip: ring, ClipEvenOdd: true, Items: []frame.Item{filled(rect(0, 0, 99, 99), red)}},
				filled(rect(0, 90, 9, 9), red)),
			[]probe{{40, 20, red}, {60, 40, white}, {25, 20, white}, {4, 94, red}},
		},
		"tiny units": {
			moved(frame.Scale(1e5, 1e5), filled(rect(0.00012, 0.00012, 0.00031, 0.00031), red)),
			[]probe{{11.5, 20, white}, {12.5, 20, red}, {42.5, 20, red}, {43.5, 20, white}},
		},
		"dashes and caps": {
			group(line(10, &frame.Stroke{Paint: frame.Paint{Color: red}, Width: 4, Dashes: []float64{10}, DashOffset: -5}),
				line(30, &frame.Stroke{Paint: frame.Paint{Color: red}, Width: 4, Cap: frame.SquareCap, Dashes: []float64{0, 0}}),
				line(50, pen(red, 4))),
			[]probe{{12, 10, white}, {20, 10, red}, {30, 10, white}, {9, 30, red}, {30, 30, red}, {9, 50, white}},
		},
		"a translucent stroke lies over its fill": {
			group(&frame.Shape{Path: rect(10, 10, 40, 40).Path(), Fill: frame.Paint{Color: red}, Stroke: pen(half(blue), 8)},
				filled(rect(70, 70, 9, 9), red)),
			[]probe{{8, 30, paleBlue}, {12, 30, rgb(127, 0, 128)}, {74, 74, red}},
		},
		"a group fades as a whole": {
			group(&frame.Group{Transparency: 0.5, Items: []frame.Item{filled(rect(0, 0, 40, 40), red), filled(rect(20, 20, 40, 40), blue)}},
				filled(rect(70, 70, 9, 9), red)),
			[]probe{{10, 10, pink}, {30, 30, paleBlue}, {74, 74, red}},
		},
		"three stops": {
			group(filled(rect(0, 90, 5, 5), half(red)), blended(rect(0, 0, 100, 50), across(evenStops(red, green, blue)...))),
			[]probe{{5, 9, red}, {30, 9, rgb(127, 127, 0)}, {50, 9, green}, {95, 9, blue}, {50, 55, white}},
		},
		"hard stops away from the ends": {
			group(blended(rect(0, 0, 100, 50), across(frame.Stop{Offset: 0.5, Color: red}, frame.Stop{Offset: 0.5, Color: blue}))),
			[]probe{{20, 9, red}, {49, 9, red}, {51, 9, blue}, {80, 9, blue}},
		},
		"radial and stretched": {
			group(blended(rect(0, 0, 100, 100), &frame.Gradient{
				Radial: true, From: vec(25, 50), To: vec(25, 50), Radius: 20, Transform: frame.Scale(2, 1), Stops: evenStops(red, white),
			})),
			[]probe{{50, 50, red}, {70, 50, pink}, {50, 60, pink}, {50, 80, white}},
		},
		"a gradient with no length": {
			group(blended(rect(0, 0, 50, 50), &frame.Gradient{Stops: evenStops(red, blue)})),
			[]probe{{20, 20, blue}},
		},
		"stops with alpha": {
			group(filled(rect(0, 0, 100, 20), blue), moved(frame.Translate(0, 10), blended(rect(0, 0, 100, 40), fading)), filled(rect(90, 90, 9, 9), red)),
			[]probe{{5, 15, red}, {50, 15, rgb(127, 0, 127)}, {50, 40, pink}, {95, 15, blue}, {94, 94, red}},
		},
		"gradient strokes follow the transform": {
			moved(frame.Rotate(90).About(vec(50, 50)), line(20, blendPen(across(evenStops(red, blue)...))), line(60, blendPen(fading))),
			[]probe{{80, 10.5, red}, {80, 50, rgb(127, 0, 127)}, {80, 89.5, blue}, {40, 50, pink}, {60, 50, white}},
		},
		"what cannot show is left out": {
			group(moved(frame.Scale(0, 1), filled(rect(0, 0, 99, 99), red)), filled(rect(0, 0, 99, 99), frame.Color{R: 255}),
				&frame.Group{Clip: frame.Path{}, Items: []frame.Item{filled(rect(0, 0, 99, 99), red)}}, line(50, pen(red, 0)), &frame.Shape{}),
			[]probe{{50, 50, white}},
		},
	} {
		t.Run(name, func(t *testing.T) { wantColors(t, checked(t, onePage(test.content)), test.probes...) })
	}
}

func wantForms(t *testing.T, pdf []byte, want int) {
	t.Helper()
	if got := bytes.Count(pdf, []byte("/Subtype/Form")); got != want {
		t.Errorf("got %d forms, want %d", got, want)
	}
}

func TestAnOutlineIsStoredOnceAndTakesEachStampsColor(t *testing.T) {
	stamp := func(box frame.Rect, c frame.Color) *frame.Stamp {
		triangle := frame.Polygon(vec(0, 0), vec(512, 0), vec(0, 512))
		return &frame.Stamp{Outline: &frame.Outline{Name: "triangle", Path: triangle, Size: 512}, Box: box, Color: c}
	}
	pdf := checked(t, onePage(stamp(rect(0, 0, 40, 40), red), stamp(rect(50, 0, 40, 20), half(blue)), stamp(rect(0, 50, 40, 40), green)))
	wantColors(t, pdf, probe{5, 5, red}, probe{35, 35, white}, probe{55, 5, paleBlue}, probe{52, 25, white}, probe{5, 55, green})
	wantForms(t, pdf, 1)
}

func TestASharedGroupIsStoredOnceAndInheritsNothing(t *testing.T) {
	spike := &frame.Shape{Path: frame.Polygon(vec(10, 5), vec(30, 10), vec(10, 15)), Stroke: pen(frame.Black, 2)}
	spike.Stroke.MiterLimit = 10
	shared := group(spike, filled(rect(0, 20, 5, 5), frame.Black), blended(rect(10, 20, 20, 5),
		&frame.Gradient{From: vec(10, 0), To: vec(30, 0), Stops: evenStops(half(red), half(red))}))
	tiny := group(filled(rect(90, 90, 5, 5), red))
	odd := &frame.Shape{Path: rect(80, 0, 9, 9).Path(), Fill: frame.Paint{Color: half(green)}, Stroke: &frame.Stroke{
		Paint: frame.Paint{Color: half(blue)}, Width: 0.1, Join: frame.BevelJoin, Dashes: []float64{0.1, 9},
	}}
	pdf := checked(t, onePage(shared, tiny, tiny, odd, moved(frame.Scale(2, 2).Then(frame.Translate(0, 40)), shared)))
	wantColors(t, pdf, probe{32, 10, frame.Black}, probe{20, 22, pink},
		probe{64, 60, frame.Black}, probe{19, 60, frame.Black}, probe{5, 85, frame.Black}, probe{40, 85, pink})
	wantForms(t, pdf, 2) // the group and its gradient's mask
}
