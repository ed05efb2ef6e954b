package frame

import (
	"fmt"
	"testing"
)

type namedFont struct {
	Font
	name string
}

func (f namedFont) Name() string { return f.name }

type namedPicture struct {
	Picture
	id string
}

func (p namedPicture) ID() string { return p.id }

// A sample is a face with one item of each kind.
type sample struct {
	face  Face
	group Group
	shape Shape
	stamp Stamp
	text  Text
	image Image
}

func newSample() *sample {
	box := Rect{1, 2, 3, 4}
	s := &sample{
		shape: Shape{
			Path: box.Rounded(1), Fill: Paint{Gradient: &Gradient{Stops: []Stop{{0, Black}, {1, White}}}},
			Stroke: &Stroke{Paint: Paint{Color: Black}, Width: 1},
		},
		stamp: Stamp{Outline: &Outline{Name: "sword"}, Box: box, Color: Black},
		text:  Text{Font: namedFont{name: "Sans"}, Size: 3, Color: Black, Glyphs: []Glyph{{ID: 7}}},
		image: Image{Picture: namedPicture{id: "a"}, Box: box},
	}
	s.group = Group{Items: []Item{&s.shape, &s.stamp, &s.text, &s.image}}
	s.face = Face{Cut: Rectangle, Size: Vec{63, 88}, Content: &Group{Items: []Item{&s.group}}}
	return s
}

func fingerprintAfter(change func(*sample)) Fingerprint {
	s := newSample()
	change(s)
	return new(Fingerprinter).Face(&s.face)
}

func TestFingerprintSeesEveryChangeOfLook(t *testing.T) {
	seen := map[Fingerprint]string{{}: "no face"}
	for name, change := range map[string]func(*sample){
		"nothing":      func(*sample) {},
		"size":         func(s *sample) { s.face.Size.X++ },
		"round":        func(s *sample) { s.face.Cut = Circle },
		"transform":    func(s *sample) { s.group.Transform = Translate(0.001, 0) },
		"clip":         func(s *sample) { s.group.Clip = Rect{0, 0, 1, 1}.Path() },
		"empty clip":   func(s *sample) { s.group.Clip = Path{} },
		"transparency": func(s *sample) { s.group.Transparency = 0.1 },
		"order":        func(s *sample) { s.group.Items[0], s.group.Items[1] = s.group.Items[1], s.group.Items[0] },
		"path":         func(s *sample) { s.shape.Path[2].P[1].X++ },
		"fill rule":    func(s *sample) { s.shape.EvenOdd = true },
		"stop":         func(s *sample) { s.shape.Fill.Gradient.Stops[1].Color.G-- },
		"radial":       func(s *sample) { s.shape.Fill.Gradient.Radial = true },
		"no stroke":    func(s *sample) { s.shape.Stroke = nil },
		"stroke width": func(s *sample) { s.shape.Stroke.Width++ },
		"dashes":       func(s *sample) { s.shape.Stroke.Dashes = []float64{1, 1} },
		"icon":         func(s *sample) { s.stamp.Outline.Name = "shield" },
		"icon colour":  func(s *sample) { s.stamp.Color.A-- },
		"font":         func(s *sample) { s.text.Font = namedFont{name: "Serif"} },
		"glyph":        func(s *sample) { s.text.Glyphs[0].ID++ },
		"glyph place":  func(s *sample) { s.text.Glyphs[0].X++ },
		"slant":        func(s *sample) { s.text.Slant = 0.2 },
		"picture":      func(s *sample) { s.image.Picture = namedPicture{id: "b"} },
		"picture box":  func(s *sample) { s.image.Box.W++ },
	} {
		got := fingerprintAfter(change)
		if other, clash := seen[got]; clash {
			t.Errorf("changing %s and changing %s give one fingerprint", name, other)
		}
		seen[got] = name
	}
}

func TestFingerprintIgnoresWhatCannotBeSeen(t *testing.T) {
	want := fingerprintAfter(func(*sample) {})
	for name, change := range map[string]func(*sample){
		"identity spelt out": func(s *sample) { s.group.Transform = Scale(1, 1) },
		"rounding noise":     func(s *sample) { s.text.Origin.X -= 1e-12 },
		"searchable text":    func(s *sample) { s.text.Chars = "x" },
	} {
		if fingerprintAfter(change) != want {
			t.Errorf("%s changes the fingerprint", name)
		}
	}
}

func TestFingerprintDoesNotDependOnSharing(t *testing.T) {
	a, b := newSample(), newSample()
	var f Fingerprinter
	shared := f.Face(&Face{Cut: Rectangle, Content: &Group{Items: []Item{&a.group, &a.group}}})
	if apart := f.Face(&Face{Cut: Rectangle, Content: &Group{Items: []Item{&a.group, &b.group}}}); shared != apart {
		t.Error("a shared group and its copy differ")
	}
}

// Fingerprints are compared between runs, so the encoding may not change by accident.
func TestFingerprintIsStable(t *testing.T) {
	const want = "adb2412ed49a93dd32f95c8d0ff7a98d13aeb6bd0488cb774290caa03a7e9e71"
	if got := fmt.Sprintf("%x", fingerprintAfter(func(*sample) {})); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
