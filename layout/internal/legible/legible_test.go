package legible

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
)

var library = text.NewLibrary()

func line(words string, at frame.Vec, size float64, color frame.Color) []frame.Item {
	paragraph := library.NewShaper("en").Shape([]text.Span{{Text: words, Color: color}})
	return paragraph.Draw(nil, paragraph.Wrap(1000, nil)[0], at, size)
}

func faceOf(items ...frame.Item) *frame.Face {
	return &frame.Face{Size: frame.Vec{X: 60, Y: 40}, Cut: frame.Rectangle, Content: &frame.Group{Items: items}}
}

type generator struct{ *rand.Rand }

func (g generator) between(low, high float64) float64 { return low + g.Float64()*(high-low) }

func (g generator) color() frame.Color {
	c := frame.Color{R: uint8(g.UintN(256)), G: uint8(g.UintN(256)), B: uint8(g.UintN(256)), A: 255}
	if g.IntN(4) == 0 {
		c.A = uint8(g.UintN(256))
	}
	return c
}

func (g generator) paint() frame.Item {
	area := frame.Rect{X: g.between(-25, 40), Y: g.between(-20, 30), W: g.between(2, 90), H: g.between(2, 70)}
	corners := area.Corners()
	shape := &frame.Shape{Fill: frame.Paint{Color: g.color()}, Path: []frame.Path{
		area.Path(), area.Path(), area.Ellipse(), area.Rounded(4), frame.Polygon(corners[:3]...),
	}[g.IntN(5)]}
	switch g.IntN(9) {
	case 0:
		shape.Fill.Gradient = &frame.Gradient{From: corners[0], To: corners[2], Stops: []frame.Stop{{Color: g.color()}, {Offset: 1, Color: g.color()}}}
	case 1:
		return frame.Stroked(shape.Path, g.color(), g.between(0.2, 6))
	case 2:
		shape.Path, shape.EvenOdd = append(shape.Path, area.Inset(min(area.W, area.H)/5).Path()...), true
	case 3:
		return &frame.Group{Transparency: g.Float64(), Items: []frame.Item{shape, g.paint()}}
	case 5:
		tile, step := []frame.Item{frame.Filled(frame.Rect{W: 4, H: 4}.Path(), g.color())}, g.between(2, 6)
		pattern := &frame.Group{Transparency: float64(g.IntN(2)) * g.Float64()}
		for n := range 100 {
			pattern.Items = append(pattern.Items, &frame.Group{Transform: frame.Translate(step*float64(n%10), step*float64(n/10)), Items: tile})
		}
		return pattern
	case 4:
		return &frame.Group{Transform: frame.Rotate(g.between(0, 360)).About(area.Center()), Clip: area.Ellipse(), Items: []frame.Item{shape}}
	}
	return shape
}

func (g generator) face() *frame.Face {
	var items []frame.Item
	for range g.IntN(4) {
		items = append(items, g.paint())
	}
	at := frame.Vec{X: g.between(4, 30), Y: g.between(10, 30)}
	marks := line("Key 7", at, g.between(2, 7), g.color())
	if g.IntN(4) == 0 {
		key, _ := art.Icon("key")
		marks = []frame.Item{&frame.Stamp{Outline: key, Box: frame.Rect{X: at.X, Y: at.Y, W: 8, H: 8}, Color: g.color(), Role: frame.Value}}
	}
	items = append(items, &frame.Group{Transform: frame.Rotate(float64(g.IntN(3)) * 20).About(at), Items: marks})
	if g.IntN(3) == 0 {
		items = append(items, g.paint())
	}
	return faceOf(items...)
}

func TestTheShortcutAgreesWithThePixels(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(1, 2))}
	quick, slow := &Judge{}, &Judge{pixelsOnly: true}
	var cleared, faulted int
	for n := range 3000 {
		face := g.face()
		got, want := quick.Faults(face), slow.Faults(face)
		i := slices.IndexFunc(quick.layers, func(l layer) bool { return l.mustBeRead() })
		ground, known := quick.groundOf(i), quick.isExposed(i)
		contrast, needs := ground.leastContrast(quick.layers[i].color), quick.layers[i].needs()
		switch {
		case !known:
		case contrast > needs-0.03 && contrast < needs+0.03:
			continue // pixels are rounded to whole levels
		case contrast >= needs:
			cleared++
		case ground.low == ground.high:
			faulted++
		}
		if !slices.EqualFunc(got, want, func(a, b Fault) bool { return a.Kind == b.Kind && a.Mark == b.Mark }) {
			t.Fatalf("face %d: the shortcut finds %+v, and the pixels %+v", n, got, want)
		}
	}
	if cleared < 500 || faulted < 300 {
		t.Errorf("the shortcut cleared only %d faces and faulted %d", cleared, faulted)
	}
}

func TestAClipCountsAgainstAMark(t *testing.T) {
	for width, want := range map[float64]int{14: 1, 50: 0} {
		clipped := &frame.Group{Clip: frame.Rect{W: width, H: 40}.Path(), Items: line("Lantern", frame.Vec{X: 5, Y: 20}, 5, frame.Black)}
		if faults := new(Judge).Faults(faceOf(clipped)); len(faults) != want || want > 0 && faults[0].Kind != Hidden {
			t.Errorf("a clip %g mm wide gives %+v", width, faults)
		}
	}
}

func TestAFaceThatWasPassedOverIsOnlyAPicture(t *testing.T) {
	card := faceOf(line("Lantern", frame.Vec{X: 5, Y: 20}, 5, frame.White)...)
	page := faceOf(&frame.Group{Transform: frame.Scale(0.5, 0.5), Items: []frame.Item{card.Content}})
	var judge Judge
	if faults := judge.Faults(page); len(faults) != 1 {
		t.Fatalf("got %+v, want one fault", faults)
	}
	if judge.PassOver(card); judge.Faults(page) != nil {
		t.Error("the card was judged again")
	}
}
