package impose

import (
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// blockFont has one glyph: a square em that stands on the baseline.
type blockFont struct{}

func (blockFont) Name() string              { return "Block" }
func (blockFont) UnitsPerEm() int           { return 1000 }
func (blockFont) Advance(uint16) int        { return 1000 }
func (blockFont) Outline(uint16) frame.Path { return frame.Rect{Y: -1000, W: 1000, H: 1000}.Path() }

func (f blockFont) AppendOutline(path frame.Path, glyph uint16) frame.Path {
	return append(path, f.Outline(glyph)...)
}

func TestRimColor(t *testing.T) {
	gold := frame.Color{R: 220, G: 180, B: 60, A: 255}
	trim := frame.Rect{W: 63, H: 88}
	everywhere := trim.Inset(-frame.MaxBleed).Path()
	slash := frame.Stroked(frame.Straight(vec(-10, 3.3), vec(73, 40)), gold, 0.03)
	clipped := func(clip frame.Path, item frame.Item) frame.Item {
		return &frame.Group{Clip: clip, Items: []frame.Item{item}}
	}
	ring := &frame.Shape{Path: append(trim.Inset(2).Path(), everywhere...), EvenOdd: true, Fill: frame.Paint{Color: navy}}
	gradient := &frame.Shape{Path: everywhere, Fill: frame.Paint{Gradient: &frame.Gradient{
		To: vec(0, 88), Stops: []frame.Stop{{Color: navy}, {Offset: 1, Color: gold}},
	}}}
	stamp := func(x float64) frame.Item {
		outline := &frame.Outline{Size: 512, Path: frame.Rect{X: 256, W: 256, H: 512}.Path()}
		return &frame.Stamp{Outline: outline, Box: frame.Rect{X: x, Y: 40, W: 6, H: 6}, Color: gold}
	}
	glyph := func(baseline float64) frame.Item {
		return &frame.Text{Font: blockFont{}, Size: 4, Origin: vec(30, baseline), Color: gold, Glyphs: []frame.Glyph{{ID: 1}}}
	}
	type over = []frame.Item
	for name, c := range map[string]struct {
		items []frame.Item
		flat  bool
	}{
		"plain":                      {nil, true},
		"panel 2 mm in":              {over{fill(trim.Inset(2).Rounded(3), gold)}, true},
		"panel 1.8 mm in":            {over{fill(trim.Inset(1.8).Path(), gold)}, false},
		"panel of the same colour":   {over{fill(trim.Inset(1).Path(), navy)}, true},
		"line 3 mm in":               {over{frame.Stroked(trim.Inset(3).Path(), gold, 0.5)}, true},
		"wide line 3 mm in":          {over{frame.Stroked(trim.Inset(3).Path(), gold, 2.5)}, false},
		"hairline across":            {over{slash}, false},
		"hairline clipped to panel":  {over{clipped(trim.Inset(4).Path(), slash)}, true},
		"hairline clipped elsewhere": {over{clipped(frame.Rect{X: 20, Y: -10, W: 20, H: 108}.Path(), slash)}, true},
		"hairline under a border":    {over{slash, ring}, true},
		"hairline faded away":        {over{&frame.Group{Transparency: 1, Items: over{slash}}}, true},
		"hairline faded by half":     {over{&frame.Group{Transparency: 0.5, Items: over{slash}}}, false},
		"speck in the bleed":         {over{fill(frame.Rect{X: -1.5, Y: 7, W: 0.1, H: 0.1}.Path(), gold)}, false},
		"speck beyond any drift":     {over{fill(frame.Rect{X: -5, Y: 7, W: 1, H: 1}.Path(), gold)}, true},
		"gradient":                   {over{gradient}, false},
		"gradient in a panel":        {over{clipped(trim.Inset(3).Path(), gradient)}, true},
		"image to the edge":          {over{&frame.Image{Box: frame.Rect{X: 30, Y: 30, W: 40, H: 10}}}, false},
		"image inside":               {over{&frame.Image{Box: trim.Inset(5)}}, true},
		"icon at the edge":           {over{stamp(-2)}, false},
		"icon's blank at the edge":   {over{stamp(0)}, true},
		"glyph at the edge":          {over{glyph(5)}, false},
		"glyph inside":               {over{glyph(7)}, true},
		"moved to the edge":          {over{&frame.Group{Transform: frame.Translate(0, -2), Items: over{glyph(7)}}}, false},
	} {
		color, flat := RimColor(faceOf(standard, append(over{ground(standard)}, c.items...)...))
		if flat != c.flat || flat && color != navy {
			t.Errorf("%s: got %v, flat %v", name, color, flat)
		}
	}
	if color, flat := RimColor(faceOf(standard)); !flat || color != frame.White {
		t.Errorf("bare paper: got %v, flat %v", color, flat)
	}
	if _, flat := RimColor(faceOf(standard, fill(trim.Path(), navy))); flat {
		t.Error("a ground that stops at the trim counts as flat")
	}
}

func TestRimOfARoundTokenIsRound(t *testing.T) {
	size := vec(25, 25)
	for inset, want := range map[float64]bool{2.1: true, 1.5: false} {
		face := faceOf(size, ground(size), fill(frame.Rect{W: 25, H: 25}.Inset(inset).Ellipse(), frame.White),
			fill(frame.Rect{W: 1, H: 1}.Path(), frame.White))
		face.Cut = frame.Circle
		if _, flat := RimColor(face); flat != want {
			t.Errorf("a disc %g mm in: flat is %v", inset, flat)
		}
	}
}
