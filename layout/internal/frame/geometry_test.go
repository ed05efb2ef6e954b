package frame

import (
	"math"
	"testing"
)

func TestMatrices(t *testing.T) {
	for name, c := range map[string]struct {
		m    Matrix
		want Vec
	}{
		"zero value":       {Matrix{}, Vec{3, 1}},
		"clockwise":        {Rotate(90), Vec{-1, 3}},
		"anticlockwise":    {Rotate(-90), Vec{1, -3}},
		"scale, then move": {Scale(2, 4).Then(Translate(10, 20)), Vec{16, 24}},
		"move, then scale": {Translate(10, 20).Then(Scale(2, 4)), Vec{26, 84}},
		"about a centre":   {Rotate(180).About(Vec{5, 5}), Vec{7, 9}},
	} {
		inverse, ok := c.m.Invert()
		if got := c.m.Apply(Vec{3, 1}); got != c.want || !ok || inverse.Apply(got) != (Vec{3, 1}) {
			t.Errorf("%s: got %v and back %v, want %v", name, got, inverse.Apply(got), c.want)
		}
	}
	if _, ok := Scale(1, 0).Invert(); ok {
		t.Error("a flattening map has an inverse")
	}
}

func TestRects(t *testing.T) {
	a, b := Rect{0, 0, 4, 2}, Rect{3, 1, 4, 4}
	for name, c := range map[string][2]Rect{
		"intersect":       {a.Intersect(b), {3, 1, 1, 1}},
		"union":           {a.Union(b), {0, 0, 7, 5}},
		"union with none": {Rect{}.Union(b), b},
		"outset":          {a.Inset(-1), {-1, -1, 6, 4}},
		"turned":          {Rotate(90).ApplyRect(a), {-2, 0, 2, 4}},
		"rounded bounds":  {b.Rounded(99).Bounds(), b},
		"moved path":      {a.Path().Transformed(Translate(3, 1)).Bounds(), {3, 1, 4, 2}},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
	if !a.Intersect(Rect{9, 9, 1, 1}).Empty() {
		t.Error("rectangles that are apart intersect")
	}
}

func TestFlattenedCircleKeepsItsRadius(t *testing.T) {
	const radius, tolerance = 10, 0.05
	line := Rect{-radius, -radius, 2 * radius, 2 * radius}.Ellipse().Flatten(tolerance)[0]
	if line[0] != line[len(line)-1] {
		t.Error("the contour is open")
	}
	for i := 1; i < len(line); i++ {
		if middle := Between(line[i-1], line[i], 0.5); math.Abs(math.Hypot(middle.X, middle.Y)-radius) > tolerance {
			t.Errorf("%v is off the circle", middle)
		}
	}
}
