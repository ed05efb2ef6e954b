package tuckbox

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// band returns the part of a rectangle between two shares of its height.
func band(r frame.Rect, from, to float64) frame.Rect {
	return frame.Rect{X: r.X, Y: r.Y + r.H*from, W: r.W, H: r.H * (to - from)}
}

// front shows the title, a hand of cards, and the players, age and time.
func (d *decorator) front(r frame.Rect) []frame.Item {
	_, deep := notch(r)
	items, in := d.framed(r, deep)
	head, hand := band(in, 0, 0.27), band(in, 0.34, 0.8)
	facts := d.facts(band(in, 0.83, 1))
	if facts == nil {
		hand = band(in, 0.36, 0.96)
	}
	title, ok := d.words(d.Edition.Title(), d.display(), in.W/6.5, head)
	if ok {
		return slices.Concat(items, title, d.flourish(band(in, 0.27, 0.32)), d.fan(d.Fronts, hand), facts)
	}
	if title, ok = d.words(d.Edition.Title(), d.display(), in.W/6.5, band(in, 0, 0.8)); !ok {
		d.problems = append(d.problems, finding.Finding{Problem: cards.Problem{
			Severity: cards.Error, Code: "text-overflow",
			Message: fmt.Sprintf("the title does not fit on the front of the box, which is %.0f by %.0f mm", r.W, r.H),
			Hint:    "shorten the title, or put a space in its longest word",
		}})
	}
	return slices.Concat(items, title, facts)
}

// back shows the cards' backs, what the box holds, the authors and the icons' credit.
func (d *decorator) back(r frame.Rect) []frame.Item {
	items, in := d.framed(r, 0)
	faces := d.Backs
	if len(faces) == 0 {
		faces = d.Fronts
	}
	items = slices.Concat(items, d.fan(faces, band(in, 0.03, 0.44)), d.flourish(band(in, 0.47, 0.52)), d.contents(band(in, 0.54, 0.83)))
	if authors := strings.Join(d.Edition.Authors(), d.Edition.Word("list-separator")); authors != "" {
		names, _ := d.words(authors, d.display(), in.W/18, band(in, 0.83, 0.91))
		items = append(items, names...)
	}
	if d.usesIcons() {
		var credit []frame.Item
		credit, d.credited = d.credit(5*frame.Point, band(in, 0.91, 1))
		items = append(items, credit...)
	}
	return items
}

// contents lists the sets, one to a line or else run together.
func (d *decorator) contents(r frame.Rect) []frame.Item {
	var lines []string
	for _, set := range d.Edition.Sets() {
		if pieces := d.Pieces[set.ID()]; pieces > 0 {
			lines = append(lines, counted(d.Edition.Word("setup-copies", "n", fmt.Sprint(pieces), "name", namePlace), set.Name()))
		}
	}
	size := r.W / 15
	boxes, height := make([]frame.Rect, len(lines)), min(size*1.7, r.H/float64(len(lines)))
	for i := range boxes {
		boxes[i] = frame.Rect{X: r.X, Y: r.Center().Y + (float64(i)-float64(len(lines))/2)*height, W: r.W, H: height}
	}
	items, ok := d.matched(lines, d.body(), size, boxes)
	if !ok {
		items, _ = d.words(strings.Join(lines, d.Edition.Word("list-separator")), d.body(), size, r)
	}
	return items
}

// spine shows the title on a narrow panel, within a frame if there is room.
func (d *decorator) spine(r frame.Rect) []frame.Item {
	var items []frame.Item
	in := r.Inset(0.8)
	if min(r.W, r.H) >= 12 {
		items, in = []frame.Item{frame.Traced(r.Inset(2.2).Path(), d.metal, 0.3)}, r.Inset(3.2)
		for _, corner := range r.Inset(2.2).Corners() {
			items = append(items, frame.Diamond(corner, 0.9, d.metal))
		}
	}
	in.X, in.W = in.X+2, in.W-4
	title, _ := d.words(d.Edition.Title(), d.display(), min(in.W/11.5, 9), in)
	return append(items, title...)
}

// framed draws a wall's glow and double frame, whose top is lowered by drop, and returns the room
// within.
func (d *decorator) framed(r frame.Rect, drop float64) ([]frame.Item, frame.Rect) {
	unit := min(r.W/65, 1.3)
	outer := r.Inset(3 * unit)
	if drop > 0 {
		lower := r.Y + drop + 1.5*unit - outer.Y
		outer.Y, outer.H = outer.Y+lower, outer.H-lower
	}
	var items []frame.Item
	if center := outer.Center(); d.glow != d.ground {
		items = append(items, &frame.Shape{Path: outer.Path(), Fill: frame.Paint{Gradient: &frame.Gradient{
			Radial: true, Radius: 1.3, Transform: frame.Scale(outer.W/2, outer.H/2).Then(frame.Translate(center.X, center.Y)),
			Stops: []frame.Stop{{Offset: 0, Color: d.glow}, {Offset: 0.4, Color: d.glow}, {Offset: 1, Color: d.ground}},
		}}})
	}
	items = append(items, frame.Traced(outer.Path(), d.metal, 0.4*unit), frame.Traced(outer.Inset(unit).Path(), d.metal, 0.12))
	for _, corner := range outer.Inset(unit / 2).Corners() {
		items = append(items, frame.Diamond(corner, 1.6*unit, d.metal))
	}
	return items, outer.Inset(2.8 * unit)
}

// facts draws the players, age and time side by side, each under its icon, if they all fit.
func (d *decorator) facts(r frame.Rect) []frame.Item {
	facts := d.Edition.Facts()
	if d.Composer.Setter.RightToLeft {
		slices.Reverse(facts)
	}
	var icons []frame.Item
	var texts []string
	var boxes []frame.Rect
	width, side := r.W/float64(max(len(facts), 2)), r.H*0.45
	for i, fact := range facts {
		cell := frame.Rect{X: r.Center().X + (float64(i)-float64(len(facts))/2)*width + 0.4, Y: r.Y, W: width - 0.8, H: r.H}
		if icon, ok := art.Icon(fact.Icon); ok {
			icons = append(icons, &frame.Stamp{Outline: icon, Box: frame.Rect{X: cell.Center().X - side/2, Y: r.Y, W: side, H: side}, Color: d.metal})
		}
		texts, boxes = append(texts, fact.Text), append(boxes, band(cell, 0.5, 1))
	}
	style := d.body()
	style.Bold = true
	words, ok := d.matched(texts, style, r.W/19, boxes)
	if !ok {
		return nil
	}
	return append(icons, words...)
}
