package template_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// A tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Fatalf(string, ...any)
}

var library = sync.OnceValue(text.NewLibrary)

// pictures holds wide.png (2:1), a clear card.png, a 2:3 card.jpg, and a coarse tiny.png.
var pictures = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{}
	for name, size := range map[string]image.Point{"wide.png": {1200, 600}, "card.png": {400, 600}, "card.jpg": {400, 600}, "tiny.png": {20, 20}} {
		var file bytes.Buffer
		var err error
		if bounds := (image.Rectangle{Max: size}); strings.HasSuffix(name, ".jpg") {
			err = jpeg.Encode(&file, image.NewGray(bounds), nil)
		} else {
			err = png.Encode(&file, image.NewNRGBA(bounds))
		}
		if err != nil {
			panic(err)
		}
		files[name] = file.Bytes()
	}
	// These are solid in their upper half, and clear below.
	half := image.NewNRGBA(image.Rect(0, 0, 400, 600))
	draw.Draw(half, image.Rect(0, 0, 400, 300), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, half); err != nil {
		panic(err)
	}
	files["half.png"] = file.Bytes()
	files["half.svg"] = []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 3"><rect width="2" height="1.5"/></svg>`)
	return files
})

// A trial is a deck of one card, by default 60 by 90 mm and in English. The card's fields are on
// line 8 of its file, and the template on line 10.
type trial struct {
	box, fields, types, size, language string
	draft                              bool
	// top holds further lines of the deck.
	top string
}

// A result is a composed face, with what was drawn on it in the face's coordinates.
type result struct {
	problems    []cards.Problem
	fingerprint frame.Fingerprint
	shapes      []*frame.Shape
	texts       []run
	icons       []frame.Rect
	images      []frame.Rect
	// further holds the parts after the first, of a face that continues.
	further []*result
}

type run struct {
	chars  string
	points float64
	area   frame.Rect
}

func compose(t tester, box string) *result {
	t.Helper()
	return trial{box: box}.compose(t)
}

func or(text, fallback string) string {
	if text == "" {
		return fallback
	}
	return text
}

func (tr trial) compose(t tester) *result {
	t.Helper()
	files := fstest.MapFS{"game.yaml": {Data: fmt.Appendf([]byte(tr.top),
		"language: %s\nsize: %s\nsets:\n  things:\n    front: face\n    fields: {%s}\n    cards:\n      one: {%s}\ntemplates:\n  face: %s\n",
		or(tr.language, "en"), or(tr.size, "60x90mm"), tr.types, or(tr.fields, "name: One"), tr.box)}}
	for name, data := range pictures() {
		files[name] = &fstest.MapFile{Data: data}
	}
	deck, problems := cards.LoadFS(files, "game.yaml", cards.Options{})
	// A wrong value and an undrawn picture are found before layout, and join the face's problems.
	isOther := func(p cards.Problem) bool { return p.Code != "bad-value" && p.Code != "unused-field" }
	undrawn := slices.DeleteFunc(slices.Clone(problems), func(p cards.Problem) bool { return p.Code != "unused-field" })
	if slices.ContainsFunc(problems, isOther) {
		t.Fatalf("%s: %v", tr.box, problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatalf("%v", err)
	}
	set := edition.Sets()[0]
	root, problems := set.Cards()[0].BoundFront()
	engine, themeProblems := template.New(edition, library(), template.Options{Draft: tr.draft})
	if slices.ContainsFunc(problems, isOther) || len(themeProblems) > 0 {
		t.Fatalf("%s: %v %v", tr.box, problems, themeProblems)
	}
	parts := engine.NewComposer().ComposeParts(root, template.PieceOf(set))
	face := parts.Faces[0]
	r := &result{problems: slices.Concat(undrawn, problems), fingerprint: new(frame.Fingerprinter).Face(face)}
	for _, problem := range parts.Problems {
		r.problems = append(r.problems, problem.Worded())
	}
	r.collect(face.Content, frame.Matrix{})
	for _, face := range parts.Faces[1:] {
		part := &result{}
		part.collect(face.Content, frame.Matrix{})
		r.further = append(r.further, part)
	}
	return r
}

func (r *result) collect(item frame.Item, toFace frame.Matrix) {
	switch item := item.(type) {
	case *frame.Group:
		for _, inner := range item.Items {
			r.collect(inner, item.Transform.Then(toFace))
		}
	case *frame.Shape:
		moved := *item
		moved.Path = item.Path.Transformed(toFace)
		r.shapes = append(r.shapes, &moved)
	case *frame.Stamp:
		r.icons = append(r.icons, toFace.ApplyRect(item.Box))
	case *frame.Image:
		r.images = append(r.images, toFace.ApplyRect(item.Box))
	case *frame.Text:
		// The area comes from the glyphs' outlines, not from what the layout believes.
		var area frame.Rect
		unit := item.Size / float64(item.Font.UnitsPerEm())
		for _, glyph := range item.Glyphs {
			if outline := item.Font.Outline(glyph.ID); len(outline) > 0 {
				place := frame.Translate(item.Origin.X+float64(glyph.X)*item.Size, item.Origin.Y+float64(glyph.Y)*item.Size)
				area = area.Union(frame.Scale(unit, unit).Then(place).Then(toFace).ApplyRect(outline.Bounds()))
			}
		}
		r.texts = append(r.texts, run{item.Chars, item.Size / frame.Point, area})
	}
}

// want takes each problem as its severity and its code.
func (r *result) want(t tester, problems ...string) *result {
	t.Helper()
	var got []string
	for _, p := range r.problems {
		got = append(got, fmt.Sprintf("%s %s", p.Severity, p.Code))
	}
	if !slices.Equal(got, problems) {
		t.Fatalf("got problems %q, want %q\n%v", got, problems, r.problems)
	}
	return r
}

// printed returns every character that was drawn, apart from spaces.
func (r *result) printed() string {
	var all strings.Builder
	for _, run := range r.texts {
		all.WriteString(run.chars)
	}
	return unspaced(all.String())
}

func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }

func (r *result) shapeBounds() []frame.Rect {
	var bounds []frame.Rect
	for _, shape := range r.shapes {
		bounds = append(bounds, shape.Path.Bounds())
	}
	return bounds
}

// painted reports whether any filled shape lies on a point.
func (r *result) painted(x, y float64) bool {
	return slices.ContainsFunc(r.shapes, func(shape *frame.Shape) bool {
		winding := 0
		for _, contour := range shape.Path.Flatten(0.01) {
			for i, a := range contour {
				if b := contour[(i+1)%len(contour)]; (a.Y > y) != (b.Y > y) && x < a.X+(y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
					winding += int(math.Copysign(1, b.Y-a.Y))
				}
			}
		}
		return shape.Fill.Visible() && winding != 0 && (!shape.EvenOdd || winding%2 != 0)
	})
}

// rects lists rectangles as x, y, width and height.
type rects [][4]float64

func wantRects(t tester, got []frame.Rect, want rects) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(g frame.Rect, w [4]float64) bool {
		return max(math.Abs(g.X-w[0]), math.Abs(g.Y-w[1]), math.Abs(g.W-w[2]), math.Abs(g.H-w[3])) < 0.02
	}) {
		t.Fatalf("got %.2f, want %v", got, want)
	}
}
