package template_test

import (
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestPaintRunsIntoTheBleed(t *testing.T) {
	type points [][2]float64
	for name, test := range map[string]struct {
		size, box     string
		painted, bare points
	}{
		"background":    {"", "{R, radius: 3}", points{{-3, -3}, {0.1, 0.1}, {63, 93}}, nil},
		"band":          {"", "{column: [{R, height: 10}]}", points{{-3, -3}, {63, 9}}, points{{30, 11}, {-3, 11}}},
		"inset":         {"", "{padding: 1, layers: [{R}]}", points{{2, 2}}, points{{0.5, 40}, {-1, 40}}},
		"border":        {"", "{border: 2}", points{{-3, -3}, {1.9, 40}, {30, 93}}, points{{2.1, 40}}},
		"rotated":       {"", "{rotate: 180, column: [{R, height: 10}]}", points{{30, 93}, {-3, 85}}, points{{30, -1}}},
		"shape":         {"", "{layers: [{R, shape: triangle}]}", points{{30, 93}}, points{{2, 2}}},
		"token":         {"30mm round", "{R}", points{{-2, 15}, {3, 3}}, nil},
		"token ring":    {"30mm round", "{border: 2}", points{{-2, 15}, {3, 3}, {5.5, 5.5}}, points{{6.2, 6.2}}},
		"token ellipse": {"30mm round", "{layers: [{R, shape: ellipse}]}", points{{-2, 15}, {3, 3}}, nil},
	} {
		face := trial{size: test.size, box: red.Replace(test.box)}.compose(t).want(t)
		for i, p := range append(test.painted, test.bare...) {
			if want := i < len(test.painted); face.painted(p[0], p[1]) != want {
				t.Errorf("%s: painted at %v is %v", name, p, !want)
			}
		}
	}
}

func TestShapesFillTheirBoxes(t *testing.T) {
	for _, shape := range []string{"rectangle", "ellipse", "diamond", "triangle", "hexagon", "octagon", "shield", "star", "ribbon", "lozenge", "arch"} {
		face := compose(t, "{padding: 5, column: [{background: red, height: 30, shape: "+shape+"}]}").want(t)
		wantRects(t, face.shapeBounds(), rects{{5, 5, 50, 30}})
		if whole := face.painted(5.2, 5.2) && face.painted(5.2, 20); whole != (shape == "rectangle") || !face.painted(30, 20) {
			t.Errorf("%s has the wrong outline", shape)
		}
	}
}

func TestImagesMeetTheirBoxes(t *testing.T) {
	for keys, want := range map[string][4]float64{
		"":                                    {5, 5, 50, 25},
		"height: 10":                          {5, 5, 20, 10},
		"width: 20, height: 20":               {5, 10, 20, 10},
		"width: 20, height: 20, fit: stretch": {5, 5, 20, 20},
		"width: 20, height: 20, fit: cover":   {-5, 5, 40, 20},
		"width: 20, height: 20, fit: cover, focus: [0%, 50%]":    {5, 5, 40, 20},
		"width: 20, height: 20, fit: cover, focus: 0% 50%":       {5, 5, 40, 20},
		"width: 20, height: 20, fit: cover, focus: left":         {5, 5, 40, 20},
		"width: 20, height: 20, fit: cover, focus: Top Right":    {-15, 5, 40, 20},
		"width: 20, height: 20, fit: cover, focus: center":       {-5, 5, 40, 20},
		"width: 20, height: 5, fit: cover, focus: top":           {5, 5, 20, 10},
		"width: 20, height: 5, fit: cover, focus: [50%, bottom]": {5, 0, 20, 10},
	} {
		wantRects(t, compose(t, "{padding: 5, column: [{image: wide.png, "+keys+"}]}").want(t).images, rects{want})
	}
	compose(t, "{image: tiny.png}").want(t, "warning low-resolution")
}

func TestAWholeFaceImageIsMirroredAndNeverEnlarged(t *testing.T) {
	images := compose(t, "{image: card.jpg}").want(t).images
	var all frame.Rect
	for _, image := range images {
		all = all.Union(image)
	}
	wantRects(t, []frame.Rect{images[len(images)-1], all}, rects{{0, 0, 60, 90}, {-59.9, -89.9, 179.8, 269.8}})
	own := compose(t, "{image: card.jpg, bleed: 2}").want(t, "warning image-bleed").images
	wantRects(t, own[len(own)-1:], rects{{-2, -3, 64, 96}})
}

func TestTilesAreCentredAndBounded(t *testing.T) {
	icons := compose(t, "{padding: 5, column: [{width: 20, height: 10, tile: {icon: key, width: 10, height: 10}}]}").want(t).icons
	wantRects(t, icons, rects{{0, 5, 10, 10}, {10, 5, 10, 10}, {20, 5, 10, 10}})
	var all frame.Rect
	for _, icon := range compose(t, "{tile: {icon: key, width: 10, height: 10}}").want(t).icons {
		all = all.Union(icon)
	}
	wantRects(t, []frame.Rect{all}, rects{{-15, -10, 90, 110}})
	compose(t, "{tile: {text: cut, width: 9, height: 9}}").want(t)
	compose(t, "{layers: [{repeat: 1000, tile: {width: 1, height: 1}}]}").want(t, "error limit")
}

func TestOpacityFadesAPlainColour(t *testing.T) {
	got := compose(t, "{padding: 5, layers: [{background: '#ff0000', opacity: 50%}]}").want(t).shapes[0].Fill.Color
	if got != (frame.Color{R: 255, A: 128}) {
		t.Errorf("got %v", got)
	}
}
