package theme_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

var (
	library = text.NewLibrary()
	red     = frame.Color{R: 255, A: 255}
	blue    = frame.Color{B: 255, A: 255}
)

// load returns a deck's theme, its problems, and a value that holds a text.
func load(t *testing.T, themeYAML, written string) (*theme.Theme, []cards.Problem, cards.Value) {
	t.Helper()
	yaml := "theme: {" + themeYAML + "}\nsets: {a: {front: face, cards: [{name: a}]}}\ntemplates: {face: {background: '" + written + "'}}\n"
	files := fstest.MapFS{"game.yaml": {Data: []byte(yaml)}, "cut.png": {Data: []byte("\x89PNG\r\n\x1a\n")}}
	deck, problems := cards.LoadFS(files, "game.yaml", cards.Options{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	face, _ := edition.Sets()[0].Cards()[0].Front()
	th, problems := theme.New(edition.Theme(), library)
	return th, problems, face.Get("background")
}

func TestParseColor(t *testing.T) {
	for written, want := range map[string]frame.Color{
		"#f00": red, "#FF0000": red, "Red": red, "rgb(255, 0, 0)": red, "none": {},
		"#f008": {R: 255, A: 0x88}, "#ff000080": {R: 255, A: 128}, "rgba(255,0,0,0.5)": {R: 255, A: 128},
	} {
		if got, ok := theme.ParseColor(written); !ok || got != want {
			t.Errorf("%s is %v, %v", written, got, ok)
		}
	}
	for _, written := range []string{"", "#", "#12345", "#ggg", "ff0000", "rgb(1,2)", "rgb(256,0,0)", "rgb(nan,0,0)", "rgba(0,0,0,2)", "rgb(1,2,3"} {
		if got, ok := theme.ParseColor(written); ok {
			t.Errorf("%q is %v", written, got)
		}
	}
}

func TestNamesMayComeInAnyOrder(t *testing.T) {
	th, problems, _ := load(t, "colors: {ink: accent, accent: sea, sea: blue, red: red}, fonts: {body: display, display: "+text.FamilyNames()[1]+"}", "red")
	ink, _ := th.Named("ink")
	own, _ := th.Named("red")
	if len(problems) > 0 || ink != blue || own != red || th.Family("body") == nil || th.Family("body") != th.Family("display") {
		t.Errorf("ink is %v, red %v, with %v", ink, own, problems)
	}
	if _, problems, _ := load(t, "colors: {a: b, b: a}", "red"); len(problems) != 1 {
		t.Errorf("a circle gives %v", problems)
	}
}

func TestGradients(t *testing.T) {
	stop := func(offset float64, color frame.Color) frame.Stop { return frame.Stop{Offset: offset, Color: color} }
	for written, want := range map[string]frame.Gradient{
		"linear-gradient(red, blue)":                   {From: frame.Vec{X: 10}, To: frame.Vec{X: 10, Y: 10}, Stops: []frame.Stop{stop(0, red), stop(1, blue)}},
		"linear-gradient(90deg, red 50%, blue, red)":   {From: frame.Vec{Y: 5}, To: frame.Vec{X: 20, Y: 5}, Stops: []frame.Stop{stop(0.5, red), stop(0.75, blue), stop(1, red)}},
		"linear-gradient(to left, rgb(255,0,0), none)": {From: frame.Vec{X: 20, Y: 5}, To: frame.Vec{Y: 5}, Stops: []frame.Stop{stop(0, red), stop(1, frame.Color{R: 255})}},
		"radial-gradient(red, transparent, blue)":      {Radial: true, Stops: []frame.Stop{stop(0, red), stop(0.5, frame.Color{R: 255}), stop(0.5, frame.Color{B: 255}), stop(1, blue)}},
		"radial-gradient(none, none)":                  {Radial: true, Stops: []frame.Stop{{}, {Offset: 1}}},
	} {
		th, _, value := load(t, "", written)
		fill, problem := th.Fill(value)
		if problem != nil {
			t.Fatal(problem)
		}
		got := fill.In(frame.Rect{W: 20, H: 10}).Gradient
		off := math.Hypot(got.From.X-want.From.X, got.From.Y-want.From.Y) + math.Hypot(got.To.X-want.To.X, got.To.Y-want.To.Y)
		if got.Radial != want.Radial || off > 1e-9 || !slices.Equal(got.Stops, want.Stops) {
			t.Errorf("%s is %+v", written, got)
		}
	}
}

func TestFaultsHaveAPlaceAndAHint(t *testing.T) {
	fill := func(th *theme.Theme, v cards.Value) *cards.Problem { _, p := th.Fill(v); return p }
	color := func(th *theme.Theme, v cards.Value) *cards.Problem { _, p := th.Color(v); return p }
	font := func(th *theme.Theme, v cards.Value) *cards.Problem { _, p := th.Font(v); return p }
	image := func(th *theme.Theme, v cards.Value) *cards.Problem { _, p := th.Image(v); return p }
	icon := func(th *theme.Theme, v cards.Value) *cards.Problem { _, p := th.Icon(v); return p }
	for _, test := range []struct {
		read          func(*theme.Theme, cards.Value) *cards.Problem
		written, hint string
	}{
		{fill, "acent", `"accent"`}, {fill, "aa3311", `"#aa3311"`}, {fill, "linear-gradient(red)", "180deg"},
		{fill, "linear-gradient(red, bleu)", `"blue"`}, {color, "linear-gradient(red, blue)", "only background"},
		{font, "dispaly", `"display"`}, {font, "Comic Sans MS", "never used"},
		{image, "cut.png", "export it again"}, {image, "cat.png", "cut.png"}, {icon, "tocrh", `"torch"`},
	} {
		th, _, value := load(t, "", test.written)
		if got := test.read(th, value); got == nil || got.Line != 3 || !strings.Contains(got.Hint, test.hint) {
			t.Errorf("%s: got %+v, want the hint %s", test.written, got, test.hint)
		}
	}
}
