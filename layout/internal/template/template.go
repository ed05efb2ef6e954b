// Package template lays out the boxes of one face and draws them as a frame.
//
// A face goes through three steps: its bound boxes are read against the theme (box.go), the boxes are
// given sizes and places (measure.go, flow.go), and they are drawn and checked (draw.go, verify.go,
// legibility.go). A face that continues on further cards is then divided (parts.go).
package template

import (
	"slices"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/legible"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/theme"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// Options adjust how faces are drawn.
type Options struct {
	// Draft marks each fault that it forgives on its face.
	Draft bool
	// LowInk changes no face. It tells those who place the faces to redraw them as line art.
	LowInk bool
}

// An Engine holds what all the faces of an edition share. It is safe for concurrent use.
type Engine struct {
	Theme *theme.Theme

	options  Options
	library  *text.Library
	language string
	// cards counts the designs of the deck, and patterns maps each patternKey to its group.
	cards    int
	patterns sync.Map
	// grownMarks maps each silhouette to its group.
	grownMarks sync.Map
	words      text.SharedWords
	// paddings maps each shaped Piece to its safe padding.
	paddings sync.Map
}

// New returns an edition's engine, and the problems of its theme.
func New(edition *cards.Edition, library *text.Library, options Options) (*Engine, []cards.Problem) {
	t, problems := theme.New(edition.Theme(), library)
	e := &Engine{Theme: t, options: options, library: library, language: edition.Language()}
	for _, set := range edition.Sets() {
		e.cards += len(set.Cards())
	}
	return e, problems
}

// LowInk reports whether the edition is printed as line art.
func (e *Engine) LowInk() bool { return e.options.LowInk }

// A Composer composes faces one at a time. Each goroutine needs its own.
type Composer struct {
	*Engine
	Setter  *typeset.Setter
	judge   legible.Judge
	trial   trial
	rounded roundedPaths
	// regions, unless nil, gathers where the boxes of each face fell.
	regions map[*frame.Face][]Region

	// The rest belongs to the face in hand.
	face     *frame.Face
	safe     float64
	problems []finding.Finding
	// The first boxesUsed of boxes are the face's. The next face uses them again, as they are large.
	boxes     []*box
	boxesUsed int
	// blocks holds the texts of those boxes, whose memory the next face uses too.
	blocks []*typeset.Block
	// inks holds where each line of text fell, and faults where to mark a draft.
	inks   []ink
	faults []frame.Rect
	lines  []typeset.Line
	// lineSlots is space that slots uses again.
	lineSlots []frame.Rect
	// painted holds all that was drawn, marks the texts and icons among it, and tiles counts the tiles.
	painted []painting
	marks   []mark
	tiles   float64
	// continues is set if a box may go on to further cards, and overflowed if something found no room.
	// isPage is set if there can be no further cards.
	continues, overflowed, isPage bool
	// squeezed is set if a held box took room from a text, which would then stand differently on one part.
	squeezed bool
}

// NewComposer returns a composer for one goroutine.
func (e *Engine) NewComposer() *Composer {
	setter := typeset.NewSetter(e.library, e.language)
	setter.Theme = e.Theme
	setter.Share(&e.words)
	return &Composer{Engine: e, Setter: setter, rounded: roundedPaths{}}
}

// Compose draws a face, upright, and checks it. A face with problems is drawn as well as it can be.
func (c *Composer) Compose(root *bound.Box, piece Piece) (*frame.Face, []finding.Finding) {
	c.composeToFit(root, piece)
	return c.face, c.problems
}

// ComposePage is Compose for a face that is no card, and so is not told that it could continue.
func (c *Composer) ComposePage(root *bound.Box, size cards.Size) (*frame.Face, []finding.Finding) {
	c.isPage = true
	defer func() { c.isPage = false }()
	face, problems := c.Compose(root, Plain(size))
	return face.LaidOn(frame.Vec{X: size.Width, Y: size.Height}, false), problems
}

func (c *Composer) verify() {
	c.verifyClearance()
	c.verifyLegible()
	c.markFaults(c.face, c.faults...)
}

// Draw is Compose for a face that is checked elsewhere.
func (c *Composer) Draw(root *bound.Box, piece Piece) *frame.Face {
	c.finish(c.begin(root, piece))
	return c.face
}

// clear starts a blank face.
func (c *Composer) clear(piece Piece) {
	c.safe = piece.Safe
	c.face = &frame.Face{Size: piece.Size, Cut: piece.Cut, Closer: max(0, SafeZone-piece.Safe), Content: &frame.Group{}}
	c.problems, c.inks, c.faults = nil, c.inks[:0], c.faults[:0]
	c.painted, c.marks, c.tiles = c.painted[:0], c.marks[:0], 0
}

// begin starts a face, and reads its boxes. Those of the last face are overwritten.
func (c *Composer) begin(root *bound.Box, piece Piece) *box {
	c.clear(asRead(root, piece))
	for _, block := range c.blocks {
		c.Setter.Release(block)
	}
	c.continues, c.boxesUsed, c.blocks = false, 0, c.blocks[:0]
	card := c.card()
	b := c.read(root, card, card.inherited)
	b.size = c.face.Size
	if c.face.Cut == frame.Circle && b.shape == nil {
		b.Radius = fullyRound
	}
	return b
}

// finish places and draws the outermost box.
func (c *Composer) finish(b *box) {
	c.place(b, 0)
	c.overflowed = slices.ContainsFunc(c.problems, isOverflow)
	c.face.Content.Items = c.draw(nil, b, frame.Vec{}, frame.Matrix{})
}

// A design is the cause of a fault that is mended in a template: a box in some colour, and any
// other box that is in its way.
type design struct {
	box, other bound.Written
	ink        frame.Color
}

// report notes a problem of a box, if there is one.
func (c *Composer) report(b *box, problem *cards.Problem) {
	if problem != nil {
		c.add(b, finding.Finding{Problem: *problem})
	}
}

// reportDesign notes a problem that is mended in the template. other may be nil.
func (c *Composer) reportDesign(b, other *box, problem *cards.Problem) {
	cause := design{box: b.source.At, ink: b.ink}
	if other != nil {
		cause.other = other.source.At
	}
	c.add(b, finding.Finding{Problem: *problem, Cause: cause})
}

func (c *Composer) add(b *box, problem finding.Finding) {
	b.faulty = b.faulty || problem.Draftable()
	c.problems = finding.Add(c.problems, problem)
}

func hinted(problem *cards.Problem, hint string) *cards.Problem {
	problem.Hint = hint
	return problem
}
