package svg

import (
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const iconSheet = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><text>a label</text>
<g transform="translate(50 20) scale(2 1)" fill="red"><rect id="plank" x="5" width="20" height="10"/></g>
<defs><path id="line" d="M0 0H30" stroke="blue" stroke-width="4"/></defs>
<symbol id="dot" viewBox="10 10 24 12" width="3"><circle cx="20" cy="16" r="2"/></symbol>
<g id="empty"/></svg>`

func TestAnElementIsCutCloseAndKeepsItsStyles(t *testing.T) {
	for id, want := range map[string]struct {
		size frame.Vec
		ink  frame.Color
	}{
		"plank": {frame.Vec{X: 40, Y: 10}, frame.Color{R: 255, A: 255}},
		"line":  {frame.Vec{X: 34, Y: 4}, frame.Color{B: 255, A: 255}},
		"dot":   {frame.Vec{X: 24, Y: 12}, frame.Black},
	} {
		d, fault := ReadElement([]byte(iconSheet), id, nil)
		if fault != nil {
			t.Fatal(id, fault)
		}
		darkest, lightest := d.Inks()
		if math.Hypot(d.Size.X/pixel-want.size.X, d.Size.Y/pixel-want.size.Y) > 1e-6 || darkest != want.ink || lightest != want.ink {
			t.Errorf("%s is %v mm in %v to %v, want %v", id, d.Size, darkest, lightest, want)
		}
		if painted := extent(d.Content, identity); painted.Empty() || !(frame.Rect{W: d.Size.X, H: d.Size.Y}).Inset(-1e-6).Holds(painted) {
			t.Errorf("%s paints %v", id, painted)
		}
		if ink, _ := d.InInk(frame.White).Inks(); ink != frame.White {
			t.Errorf("%s is %v once repainted", id, ink)
		}
	}
}

func TestAMissingOrEmptyElementIsAFault(t *testing.T) {
	all := func(_ string, names []string) string { return strings.Join(names, " ") }
	for id, want := range map[string]string{"plnk": "dot empty line plank", "empty": "draws nothing"} {
		if _, fault := ReadElement([]byte(iconSheet), id, all); fault == nil || !strings.Contains(fault.Message+fault.Hint, want) {
			t.Errorf("%s: got %v, want %q", id, fault, want)
		}
	}
}
