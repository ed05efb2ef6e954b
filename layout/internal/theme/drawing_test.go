package theme_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

func TestDrawings(t *testing.T) {
	drawing := func(content string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("<svg width='2in' height='1in'>\n" + content + "</svg>")}
	}
	deck, problems := cards.LoadFS(fstest.MapFS{
		"game.yaml": {Data: []byte("theme: {images: {a: a.svg, copy: copy.svg, text: text.svg, torn: torn.svg}}\n" +
			"sets: {a: {front: face, cards: [{name: a}]}}\ntemplates: {face: {image: a}}\n")},
		"a.svg": drawing("<circle r='9'/>"), "copy.svg": drawing("<circle r='9'/>"),
		"text.svg": drawing("<text>a</text>"), "torn.svg": drawing("<g>"),
	}, "game.yaml", cards.Options{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	th, _ := theme.New(edition.Theme(), library)
	names := edition.Theme().Get("images")

	box := frame.Rect{X: 5, Y: 7, W: 508, H: 508}
	var contents []frame.Item
	for _, name := range []string{"a", "copy"} {
		image, problem := th.Image(names.Get(name))
		if problem != nil {
			t.Fatal(problem)
		}
		if image.Size.X != 2*image.Size.Y || image.CheckResolution(names.Get(name), box) != nil {
			t.Errorf("%s has the size %v, or is called blurred", name, image.Size)
		}
		placed := image.In(box).(*frame.Group)
		if corner := placed.Transform.Apply(frame.Vec{X: 50.8, Y: 25.4}); int(corner.X+0.5) != 513 || int(corner.Y+0.5) != 515 {
			t.Errorf("%s ends at %v", name, corner)
		}
		contents = append(contents, placed.Items[0])
	}
	if contents[0] != contents[1] {
		t.Error("one drawing would be stored twice")
	}
	for name, code := range map[string]string{"text": "unsupported-svg", "torn": "bad-image"} {
		_, problem := th.Image(names.Get(name))
		if problem == nil || problem.Code != code || problem.Line != 1 || !strings.Contains(problem.Message, "its line 2") || problem.Hint == "" {
			t.Errorf("%s gives %v", name, problem)
		}
	}
}
