package pathdata

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func spell(path frame.Path) string {
	var text strings.Builder
	for i := range path {
		text.WriteByte("MLQCZ"[path[i].Verb])
		for _, p := range path[i].Points() {
			fmt.Fprintf(&text, "%g,%g ", p.X, p.Y)
		}
	}
	return strings.TrimSpace(text.String())
}

var commands = [][2]string{
	{" \n", ""},
	{"M1 2 3 4m1 1 2 2", "M1,2 L3,4 M4,5 L6,7"},
	{"M.5.5-1-2e1,+1.,1E-1", "M0.5,0.5 L-1,-20 L1,0.1"},
	{"M1 1H5v2h-1 -1V0", "M1,1 L5,1 L5,3 L4,3 L3,3 L3,0"},
	{"M1 1l2 0zl0 2Zm1 1", "M1,1 L3,1 ZM1,1 L1,3 ZM2,2"},
	{"M0 0c0 1 1 2 2 2s2 1 2 2", "M0,0 C0,1 1,2 2,2 C3,2 4,3 4,4"},
	{"M0 0Q1 1 2 0t2 0T6 0S7 1 8 0", "M0,0 Q1,1 2,0 Q3,-1 4,0 Q5,1 6,0 C6,0 7,1 8,0"},
	{"M1 1A0 5 0 0 0 3 3a5 5 0 110 0", "M1,1 L3,3"},
}

func TestCommands(t *testing.T) {
	for _, c := range commands {
		if path, err := Parse(c[0]); err != nil || spell(path) != c[1] {
			t.Errorf("%q gives %s, %v; want %s", c[0], spell(path), err, c[1])
		}
	}
}

func TestArcsTakeTheRightWayRound(t *testing.T) {
	for d, want := range map[string]frame.Rect{
		"M10 0A10 10 0 0 1 0 10": {X: 0, Y: 0, W: 10, H: 10},
		"M10 0A10 10 0 1 0 0 10": {X: -10, Y: -10, W: 20, H: 20},
		"M10 0A10 10 0 1 1 0 10": {X: 0, Y: 0, W: 20, H: 20},
		"M0 0A5 5 0 0 0 8 0":     {X: 0, Y: 0, W: 8, H: 2},
		"M0 0a1 1 0 0120 0":      {X: 0, Y: -10, W: 20, H: 10},
		"M0 0A20 -5 90 0 1 0 40": {X: 0, Y: 0, W: 5, H: 40},
	} {
		path, _ := Parse(d)
		got := path.Bounds()
		if math.Abs(got.X-want.X)+math.Abs(got.Y-want.Y)+math.Abs(got.W-want.W)+math.Abs(got.H-want.H) > 0.05 {
			t.Errorf("%q covers %v, want %v", d, got, want)
		}
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for _, d := range []string{"L1 1", "1 1", "M1", "M1 1z2 2", "M1 1X", "M1,,1", "M1e 1", "M1e999 0", "MNaN 0", "M0 0A1 1 0 2 0 1 1", "M9e11 0h9e11"} {
		if path, err := Parse(d); err == nil {
			t.Errorf("%q gives %s", d, spell(path))
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range commands {
		f.Add(c[0])
	}
	f.Add("M0 0A1e-9 1e9 30 1 0 1e-300 4")
	f.Fuzz(func(t *testing.T, d string) {
		path, _ := Parse(d)
		if text := spell(path); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || text != "" && text[0] != 'M' {
			t.Errorf("%q gives %s", d, text)
		}
	})
}
