package impose

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func vec(x, y float64) frame.Vec { return frame.Vec{X: x, Y: y} }

var (
	a4, letter = vec(210, 297), vec(215.9, 279.4)
	standard   = vec(63, 88)
	usual      = Spacing{Bleed: 2, Margin: 5}
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func sameRect(a, b frame.Rect) bool {
	return near(a.X, b.X) && near(a.Y, b.Y) && near(a.W, b.W) && near(a.H, b.H)
}

// spelt gives columns x rows, with a "t" if the cards are turned.
func spelt(g Grid) string {
	if g.Turned {
		return fmt.Sprintf("%dx%dt", g.Columns, g.Rows)
	}
	return fmt.Sprintf("%dx%d", g.Columns, g.Rows)
}

func TestGridOfEverySizeOnEveryPaper(t *testing.T) {
	papers := [5]frame.Vec{a4, letter, vec(215.9, 355.6), vec(297, 420), vec(279.4, 431.8)}
	for _, c := range []struct {
		name string
		card frame.Vec
		// on A4, Letter, Legal, A3 and Tabloid
		want [5]string
	}{
		{"standard", standard, [5]string{"3x3", "3x3", "2x5t", "3x6t", "3x6t"}},
		{"poker", vec(63.5, 88.9), [5]string{"3x3", "3x3", "2x5t", "3x6t", "3x6t"}},
		{"bridge", vec(57.15, 88.9), [5]string{"2x5t", "3x3", "2x6t", "3x7t", "3x7t"}},
		{"euro", vec(59, 92), [5]string{"3x3", "2x4t", "2x5t", "3x6t", "4x4"}},
		{"tarot", vec(69.85, 120.65), [5]string{"2x2", "2x2", "2x2", "4x3", "2x6t"}},
		{"mini", vec(44.45, 63.5), [5]string{"3x6t", "3x6t", "3x7t", "6x6", "6x6"}},
		{"mini-euro", vec(45, 68), [5]string{"4x4", "3x5t", "3x7t", "6x6", "5x6"}},
		{"mini-usa", vec(41, 63), [5]string{"3x7t", "5x4", "5x5", "7x6", "4x10t"}},
		{"square", vec(88.9, 88.9), [5]string{"2x3", "2x3", "2x3", "3x4", "3x4"}},
	} {
		for i, paper := range papers {
			if got := spelt(Fit(paper, c.card, frame.Rectangle, usual)); got != c.want[i] {
				t.Errorf("%s on %v: got %s, want %s", c.name, paper, got, c.want[i])
			}
		}
	}
}

func TestGridSpacing(t *testing.T) {
	for _, c := range []struct {
		name        string
		paper, card frame.Vec
		cut         frame.Cut
		spacing     Spacing
		want        string
		first       frame.Vec
	}{
		{"a4", a4, standard, frame.Rectangle, usual, "3x3", vec(10.5, 16.5)},
		{"letter", letter, standard, frame.Rectangle, usual, "3x3", vec(13.45, 7.7)},
		{"gap on a4", a4, standard, frame.Rectangle, Spacing{Gap: 4, Margin: 5}, "3x3", vec(6.5, 12.5)},
		{"gap on letter", letter, standard, frame.Rectangle, Spacing{Gap: 4, Margin: 5}, "2x4t", vec(17.95, 7.7)},
		{"inkjet margin", a4, standard, frame.Rectangle, Spacing{Margin: 12.7}, "2x4t", vec(17, 22.5)},
		{"exact fit", letter, standard, frame.Rectangle, Spacing{Margin: 7.7}, "3x3", vec(13.45, 7.7)},
		{"fits only turned", a4, vec(280, 100), frame.Rectangle, usual, "2x1t", vec(5, 8.5)},
		{"tokens keep a gap", a4, vec(25, 25), frame.Circle, usual, "7x10", vec(5.5, 5.5)},
	} {
		g := Fit(c.paper, c.card, c.cut, c.spacing)
		if first := g.Slot(0); spelt(g) != c.want || !near(first.X, c.first.X) || !near(first.Y, c.first.Y) {
			t.Errorf("%s: got %s from %v, want %s from %v", c.name, spelt(g), first, c.want, c.first)
		}
	}
}

func TestNoSlotsWithoutRoom(t *testing.T) {
	for _, g := range []Grid{Fit(a4, vec(201, 288), frame.Rectangle, usual), Fit(a4, standard, frame.Rectangle, Spacing{Margin: 500})} {
		if g.Slots() != 0 {
			t.Errorf("%+v has %d slots", g, g.Slots())
		}
	}
}

func TestPlanSharesSheetsBySizeAndKeepsSecretSetsAlone(t *testing.T) {
	nine, six := Fit(a4, standard, frame.Rectangle, usual), Fit(a4, vec(88.9, 88.9), frame.Rectangle, usual)
	labels := map[*frame.Face]string{}
	set := func(title string, grid Grid, alone bool, pieces int) Set {
		face := &frame.Face{}
		labels[face] = title
		s := Set{Title: title, Grid: grid, Alone: alone}
		for range pieces {
			s.Pieces = append(s.Pieces, Piece{Front: face})
		}
		return s
	}
	var got []string
	for _, sheet := range Plan([]Set{
		set("a", nine, false, 4), set("s", nine, true, 2), set("q", six, false, 7), set("none", nine, false, 0),
		set("b", nine, false, 6), set("t", nine, true, 1), set("c", nine, false, 1),
	}) {
		line := ""
		for _, piece := range sheet.Pieces {
			line += labels[piece.Front]
		}
		for _, mark := range sheet.Bookmarks {
			line += fmt.Sprintf(" %s@%.1f", mark.Title, mark.Y)
		}
		got = append(got, line)
	}
	want := []string{"aaaabbbbb a@16.5 b@104.5", "bc c@16.5", "ss s@16.5", "qqqqqq q@15.1", "q", "t t@16.5"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
