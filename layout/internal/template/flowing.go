package template

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// The costs of starting a card at an atom. Each is the unevenness, in lines, that is worth bearing
// to avoid it.
const (
	betweenParagraphs = 0
	withinParagraph   = 3
	stranding         = 100
)

// An atom is the least that can move to another card: a line, or a box that cannot be divided.
type atom struct {
	// host is the box that bears the number of a part that ends here.
	box, host *box
	// line indexes the lines of a text.
	line   int
	height float64
	// cost is that of starting a card here, in millimetres of unevenness.
	cost float64
}

// A span is the atoms from one index up to another.
type span struct{ from, to int }

// A wrapping is a text's lines, and the level of shrinking at which they were broken.
type wrapping struct {
	lines []typeset.Line
	level int
}

// A flow is all that continues on a face, in the order written, at one level of shrinking.
type flow struct {
	c    *Composer
	root *box
	// level is the shrinking of what flows, and outer that of the boxes beside it, such as a heading.
	level, outer int
	atoms        []atom
	// spans has the atoms of each box that flows, and kept those that are divided only if they must be.
	spans map[*box]span
	kept  []span
	texts map[*box]wrapping
	// held has the boxes that flow and those around them, none of which shrinks further for height.
	held map[*box]bool
}

// newFlow lays out all of a face on one card, to learn how wide each box is, and finds its atoms.
func (c *Composer) newFlow(root *box, level, outer int) *flow {
	f := &flow{c: c, root: root, level: level, outer: outer, spans: map[*box]span{}, texts: map[*box]wrapping{}, held: map[*box]bool{}}
	f.hold(root, false)
	whole := f.copy(root, span{})
	c.problems = nil
	c.place(whole, 0)
	f.find(root, whole, root)
	return f
}

// hold fills in held, and reports whether a box or any within it continues.
func (f *flow) hold(b *box, within bool) bool {
	within = b.Continue || within && b.Height.Mode <= bound.Fill
	around := b.Continue
	for _, child := range b.children {
		around = f.hold(child, within) || around
	}
	f.held[b] = within || around
	return around
}

// find adds the atoms of the continuing boxes in b, whose laid-out copy is placed.
func (f *flow) find(b, placed, parent *box) {
	switch {
	case b.Continue && b.source.Repeated:
		// The copies of an each or a repeat go on as the boxes of a column do.
		f.addKept(b, placed, parent)
	case b.Continue:
		f.add(b, placed, b)
	default:
		for i, child := range b.children {
			f.find(child, placed.children[i], b)
		}
	}
}

func (f *flow) addKept(b, placed, host *box) {
	f.add(b, placed, host)
	f.kept = append(f.kept, f.spans[b])
}

// add appends the atoms of a box that flows.
func (f *flow) add(b, placed, host *box) {
	from := len(f.atoms)
	switch {
	case f.held[b] && b.kind == bound.Text:
		f.addLines(b, placed, host)
	case f.held[b] && b.kind == bound.Column:
		for i, child := range b.children {
			next := len(f.atoms)
			if b == host && !child.Continue {
				f.addKept(child, placed.children[i], host)
			} else {
				f.add(child, placed.children[i], host)
			}
			f.atoms[next].height += b.gap
			if b != host && next == from+1 {
				f.atoms[next].cost = stranding * b.Size // a label stays with what follows it
			}
		}
	}
	if len(f.atoms) == from {
		whole := atom{box: b, host: host, height: placed.size.Y}
		if b.kind == bound.Plain {
			whole.cost = withinParagraph * b.Size // a rule is better at the foot of a card than at its head
		}
		f.atoms = append(f.atoms, whole)
	}
	f.spans[b] = span{from, len(f.atoms)}
}

// addLines appends an atom for each line of a text that is not blank.
func (f *flow) addLines(b, placed, host *box) {
	unbounded := *b
	unbounded.MaxLines = 0 // it counts the lines of each part
	level := f.c.wrapText(&unbounded, max(0, placed.size.X-b.paddingX()), f.level)
	lines, leading := slices.Clone(f.c.lines), b.leading(level)+b.spread(level)
	f.texts[b] = wrapping{lines, level}
	starts := func(i int) bool { return i == 0 || lines[i-1].EndsParagraph() }
	last := -1
	for i, line := range lines {
		if line.IsBlank() {
			continue
		}
		cost := float64(withinParagraph)
		if starts(i) {
			cost = betweenParagraphs
		} else if starts(i-1) || line.EndsParagraph() {
			cost = stranding
		}
		f.atoms = append(f.atoms, atom{b, host, i, float64(i-last) * leading, cost * leading})
		last = i
	}
}

// cut returns the face with just some of the atoms, and the box in it that has room for the number.
func (f *flow) cut(from, to int) (root, host *box) {
	root = f.copy(f.root, span{from, to})
	wanted := f.atoms[to-1].host
	var search func(b *box)
	search = func(b *box) {
		if b.original == wanted {
			host = b
		}
		for _, child := range b.children {
			search(child)
		}
	}
	search(root)
	host.padding[bottom] += numberStrip
	return root, host
}

// copy returns a box that is yet to be placed, without the atoms outside shown.
func (f *flow) copy(original *box, shown span) *box {
	b := *original
	b.original, b.children = original, nil
	if f.held[original] {
		b.held, b.heldLevel = true, f.outer
		if b.flows {
			b.heldLevel = f.level
		}
	}
	own := f.spans[original]
	if text, isText := f.texts[original]; isText && (own.from < shown.from || own.to > shown.to) {
		first, last := f.atoms[max(own.from, shown.from)], f.atoms[min(own.to, shown.to)-1]
		b.text, b.isExcerpt, b.heldLevel = b.text.Excerpt(text.lines, first.line, last.line+1), true, text.level
	}
	for _, child := range original.children {
		if its, flows := f.spans[child]; !flows || its.from < shown.to && its.to > shown.from {
			b.children = append(b.children, f.copy(child, shown))
		}
	}
	return &b
}

// overflows returns what does not fit on a card that has some of the atoms.
func (f *flow) overflows(from, to int) []finding.Finding {
	root, _ := f.cut(from, to)
	f.c.problems, f.c.squeezed = nil, false
	f.c.place(root, 0)
	return f.c.problems
}

func (f *flow) fits(from, to int) bool { return len(f.overflows(from, to)) == 0 && !f.c.squeezed }
