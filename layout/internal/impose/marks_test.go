package impose

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// markBoxes returns the bounds of each black crop mark.
func markBoxes(sheet Sheet) []frame.Rect {
	var boxes []frame.Rect
	for _, item := range cropMarks(sheet.Grid.block(len(sheet.Pieces))).Items {
		if shape := item.(*frame.Shape); shape.Stroke.Paint.Color == frame.Black {
			for line := range slices.Chunk(shape.Path, 2) {
				boxes = append(boxes, line.Bounds())
			}
		}
	}
	return boxes
}

func TestCropMarks(t *testing.T) {
	for _, c := range []struct {
		name          string
		grid          Grid
		pieces, marks int
		topLeft       frame.Rect
	}{
		{"roomy", Fit(a4, standard, frame.Rectangle, usual), 9, 16, frame.Rect{X: 10.5, Y: 10.5, H: 3.5}},
		{"part-filled", Fit(a4, standard, frame.Rectangle, usual), 2, 10, frame.Rect{X: 10.5, Y: 10.5, H: 3.5}},
		{"two cuts to a gap", Fit(a4, standard, frame.Rectangle, Spacing{Bleed: 2, Gap: 4, Margin: 5}), 9, 24, frame.Rect{X: 6.5, Y: 6.5, H: 3.5}},
		{"thin margin", Fit(letter, standard, frame.Rectangle, usual), 9, 16, frame.Rect{X: 13.45, H: 5.7}},
		{"no printable margin", Fit(letter, vec(63.5, 88.9), frame.Rectangle, usual), 9, 16, frame.Rect{X: 12.7, H: 5.85}},
	} {
		boxes := markBoxes(Sheet{Grid: c.grid, Pieces: make([]Piece, c.pieces)})
		if len(boxes) != c.marks || !sameRect(boxes[0], c.topLeft) {
			t.Errorf("%s: got %d marks from %v, want %d from %v", c.name, len(boxes), boxes[0], c.marks, c.topLeft)
		}
	}
}

func notesOf(widths ...float64) []Note {
	var notes []Note
	for i, width := range widths {
		notes = append(notes, Note{Content: &frame.Group{}, Width: width, Rank: len(widths) - i})
	}
	return notes
}

// noteBoxes returns where each note landed, or the zero Rect if it was left out.
func noteBoxes(sheet Sheet, notes []Note, rightToLeft bool) []frame.Rect {
	boxes := make([]frame.Rect, len(notes))
	for _, item := range MarginLine(sheet, notes, rightToLeft) {
		g := item.(*frame.Group)
		i := slices.IndexFunc(notes, func(n Note) bool { return g.Items[0] == n.Content })
		boxes[i] = g.Transform.ApplyRect(frame.Rect{W: notes[i].Width, H: NoteHeight})
	}
	return boxes
}

func TestMarginLineTakesTheWidestMargin(t *testing.T) {
	full := func(paper frame.Vec) Sheet {
		return Sheet{Grid: Fit(paper, standard, frame.Rectangle, usual), Pieces: make([]Piece, 9)}
	}
	for name, c := range map[string]struct {
		sheet       Sheet
		rightToLeft bool
		want        frame.Rect
	}{
		"a4":            {full(a4), false, frame.Rect{X: 10.5, Y: 287, W: 40, H: NoteHeight}},
		"right to left": {full(a4), true, frame.Rect{X: 159.5, Y: 287, W: 40, H: NoteHeight}},
		"letter":        {full(letter), false, frame.Rect{X: 4.35, Y: 231.7, W: NoteHeight, H: 40}},
	} {
		if got := noteBoxes(c.sheet, notesOf(40, 20), c.rightToLeft)[0]; !sameRect(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestMarginLineDropsTheLeastImportant(t *testing.T) {
	sheet := Sheet{Grid: Fit(letter, standard, frame.Rectangle, usual), Pieces: make([]Piece, 9)}
	boxes := noteBoxes(sheet, notesOf(200, 200, 200), false)
	if !boxes[0].Empty() || boxes[1].Empty() || boxes[2].Empty() {
		t.Errorf("got %v, want all but the first", boxes)
	}
}

func TestMarksAndNotesKeepClear(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sheet, _ := randomSheet(t)
		g := sheet.Grid
		var taken []frame.Rect
		clearOfAll := func(what string, box frame.Rect) {
			for _, other := range taken {
				if !box.Inset(slack).Intersect(other).Empty() {
					t.Fatalf("%s at %v overlaps %v", what, box, other)
				}
			}
		}
		for i := range sheet.Pieces {
			taken = append(taken, g.Slot(i))
		}
		if g.Cut.FillsTrim() {
			var marks []frame.Rect
			for _, mark := range markBoxes(sheet) {
				marks = append(marks, mark.Inset(-haloWidth/2))
				if g.Slot(0).X > markClearance && g.Slot(0).Y > markClearance {
					clearOfAll("a mark", marks[len(marks)-1])
				}
			}
			taken = append(taken, marks...)
		}
		for _, window := range windows(g, make([]*frame.Face, len(sheet.Pieces))) {
			taken = append(taken, window.Bounds())
		}
		notes := notesOf(rapid.SliceOfN(rapid.Float64Range(5, 90), 1, 8).Draw(t, "widths")...)
		for _, box := range noteBoxes(sheet, notes, rapid.Bool().Draw(t, "right to left")) {
			if box.Empty() {
				continue
			}
			clearOfAll("a note", box)
			if !(frame.Rect{W: g.Paper.X, H: g.Paper.Y}).Inset(unprintable - slack).Holds(box) {
				t.Fatalf("a note at %v is where printers do not print", box)
			}
			taken = append(taken, box)
		}
	})
}
