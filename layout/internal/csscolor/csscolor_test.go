package csscolor

import (
	"fmt"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestStrictAndLenientReadings(t *testing.T) {
	// The zero colour stands for a refusal.
	for text, want := range map[string]struct{ strict, lenient frame.Color }{
		"#1a2":                  {frame.Color{R: 0x11, G: 0xaa, B: 0x22, A: 255}, frame.Color{R: 0x11, G: 0xaa, B: 0x22, A: 255}},
		"rgb(127.5, 0, 0)":      {frame.Color{R: 127, A: 255}, frame.Color{R: 128, A: 255}},
		"RGBA (0 50% 0 / 0.5)":  {frame.Color{G: 128, A: 128}, frame.Color{G: 128, A: 128}},
		"hsl(120deg, 100%, 50)": {frame.Color{G: 255, A: 255}, frame.Color{G: 255, A: 255}},
		"rgb(300, -1, 0)":       {lenient: frame.Color{R: 255, A: 255}},
		"hsl(inf, 0, 0)":        {}, "#12": {}, "#1234567890": {}, "rgb(1,2,3,1,1)": {}, "lab(1,2,3)": {},
	} {
		for strict, want := range map[bool]frame.Color{true: want.strict, false: want.lenient} {
			if got, ok := Parse(text, strict); got != want || ok != (want != frame.Color{}) {
				t.Errorf("%s, strict %v, is %v, %v; want %v", text, strict, got, ok, want)
			}
		}
	}
}

func TestEveryLevelIsKept(t *testing.T) {
	for level := range 256 {
		if got, _ := Parse(fmt.Sprintf("rgb(%d,0,0)", level), true); int(got.R) != level {
			t.Errorf("level %d became %d", level, got.R)
		}
	}
}
