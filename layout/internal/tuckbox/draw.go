package tuckbox

import (
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/iconcredit"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// A Source is what a box is decorated with.
type Source struct {
	Edition  *cards.Edition
	Composer *template.Composer
	// Fronts and Backs are the faces to show. In a low-ink edition they are line art already.
	Fronts, Backs []*frame.Face
	// Pieces counts what the box holds, by the id of each set.
	Pieces map[string]int
}

// A decorator draws the pieces of one box.
type decorator struct {
	Source
	palette
	problems []finding.Finding
	// credited is set once the icons' credit has found a place.
	credited bool
}

// Draw returns a page for each sheet of a plan. The problems have no position.
func (p Plan) Draw(source Source) ([]frame.Page, []finding.Finding) {
	d := &decorator{Source: source, palette: newPalette(source)}
	var pages []frame.Page
	for _, sheet := range p.sheets {
		content := &frame.Group{}
		for _, on := range sheet {
			content.Items = append(content.Items, &frame.Group{Transform: on.toSheet, Items: d.piece(on.piece)})
		}
		pages = append(pages, frame.Page{Size: p.paper, Content: content})
	}
	if d.usesIcons() && !d.credited {
		d.problems = append(d.problems, finding.Finding{Problem: cards.Problem{
			Severity: cards.Notice, Code: "icon-credit", Message: "the box has no room for the credit that the icons' licence asks for",
			Hint: "share the box with the credits file that pnpress build writes",
		}})
	}
	return pages, d.problems
}

func (d *decorator) piece(p piece) []frame.Item {
	ground := frame.Traced(p.cut, d.ground, 2*bleed)
	ground.Fill.Color = d.ground
	items := []frame.Item{ground}
	for _, panel := range p.panels {
		items = append(items, d.panel(panel)...)
	}
	for _, s := range p.seams {
		const radius = 1.9
		disc := frame.Rect{X: s.at.X, Y: s.at.Y}.Inset(-radius)
		ring := frame.Traced(disc.Ellipse(), frame.Black, 0.15)
		ring.Fill.Color = frame.White
		number, _ := d.words(strconv.Itoa(s.number), typeset.Style{Color: frame.Black, Bold: true}, 7*frame.Point, disc)
		items = append(append(items, ring), number...)
	}
	dashed := frame.Traced(slices.Concat(p.folds...), d.guide, 0.15)
	dashed.Stroke.Dashes = []float64{2, 1.5}
	return append(items, dashed, frame.Traced(p.cut, d.cut, 0.2))
}

func (d *decorator) panel(p panel) []frame.Item {
	turned := func(degrees float64, items []frame.Item) []frame.Item {
		return []frame.Item{&frame.Group{Transform: frame.Rotate(degrees).About(p.Center()), Items: items}}
	}
	lying := frame.Rotate(90).About(p.Center()).ApplyRect(p.Rect)
	switch p.role {
	case front:
		return d.front(p.Rect)
	case back:
		return d.back(p.Rect)
	case leftSide:
		return turned(-90, d.spine(lying))
	case rightSide:
		return turned(90, d.spine(lying))
	case lid: // it folds forwards, and is read from the front
		return turned(180, d.spine(p.Rect))
	case bottom:
		return d.spine(p.Rect)
	case tuckFlap:
		return d.flap(p.Rect)
	case glueTab:
		return d.tab(p.Rect)
	default:
		return nil
	}
}

// flap carries what need not show on the closed box. The thumb notch bares half of the upper one.
func (d *decorator) flap(r frame.Rect) []frame.Item {
	var items []frame.Item
	in := r.Inset(min(3, r.H/6))
	if r.Y >= 0 {
		items, _ = d.words(d.Edition.Word("actual-size"), d.body(), 6*frame.Point, in)
	} else if d.usesIcons() && !d.credited {
		items, d.credited = d.credit(6*frame.Point, in)
	}
	return items
}

// credit draws the icons' credit above the address of their licence, or nothing unless both fit.
func (d *decorator) credit(size float64, r frame.Rect) ([]frame.Item, bool) {
	const upper = 0.66 // two lines of three
	texts := []string{d.Edition.Word("icon-credit"), iconcredit.Licence}
	return d.matched(texts, d.body(), size, []frame.Rect{band(r, 0, upper), band(r, upper, 1)})
}

// tab is hatched and bare of colour, which glue would not hold on.
func (d *decorator) tab(r frame.Rect) []frame.Item {
	const step = 2.0
	bare := frame.Rect{X: r.X + 1, Y: r.Y + min(5, r.H/3), W: r.W - 2, H: r.H - 2*min(5, r.H/3)}
	var hatching frame.Path
	for y := bare.Y; y < bare.Bottom()+bare.W; y += step {
		hatching = append(hatching, frame.Straight(frame.Vec{X: bare.X, Y: y}, frame.Vec{X: bare.Right(), Y: y - bare.W})...)
	}
	return []frame.Item{&frame.Group{Clip: bare.Path(), Items: []frame.Item{
		frame.Filled(bare.Path(), frame.White), frame.Traced(hatching, frame.White.Mix(frame.Black, 0.4), 0.12),
	}}}
}

func (d *decorator) usesIcons() bool {
	return len(d.Edition.Facts()) > 0 ||
		slices.ContainsFunc(slices.Concat(d.Fronts, d.Backs), func(face *frame.Face) bool { return face.UsesIcons })
}
