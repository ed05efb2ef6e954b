package rules

// This file divides a parsed file into sections.

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A part is one outermost block of a file, or some lines of such a paragraph.
type part struct {
	doc   *Document
	node  ast.Node
	lines []text.Segment
	// directive is the name of the directive that the part is, if that shapes the outline.
	directive string
}

func (p part) pos() source.Pos {
	if p.lines != nil {
		return p.doc.pos(p.lines[0].Start)
	}
	return p.doc.start(p.node)
}

// parts lists the document's parts. A page break, the back cover and {{inherited}} each make one.
func (d *Document) parts() []part {
	var parts []part
	for node := d.root.FirstChild(); node != nil; node = node.NextSibling() {
		if !isProse(node) {
			parts = append(parts, part{doc: d, node: node})
			continue
		}
		lines, done := segments(node), 0
		flush := func(end int, directive string) {
			if end > done {
				parts, done = append(parts, part{d, node, lines[done:end], directive}), end
			}
		}
		for i, line := range lines {
			if written := strings.TrimSpace(string(line.Value(d.text))); isDirective(written) {
				if name, argument := readDirective(written); argument == "" && (name == "page-break" || name == "back-cover" || name == "inherited") {
					flush(i, "")
					flush(i+1, name)
				}
			}
		}
		flush(len(lines), "")
	}
	return parts
}

// A section is a heading and the text down to the next one. The opening of the rules, and that of the
// back cover, are sections of level 0.
type section struct {
	level int
	// lead holds the page breaks right above head, which is the heading or {{back-cover}}.
	lead, head, body []part
	parent           *section
	children         []*section

	// origin is the file that first had the section, and edits holds the latest changes to it.
	origin  deck.RulesFile
	edits   []edit
	removed bool
	// changes holds the heading by which each later file names the section.
	changes []part
}

func (s *section) pos() source.Pos { return s.head[0].pos() }

func (s *section) title() *source.Node { return s.head[0].doc.joined(segments(s.head[0].node)) }

func (s *section) adopt(child *section) { child.parent, s.children = s, append(s.children, child) }

func (s *section) within(outer *section) bool {
	return s.parent != nil && (s.parent == outer || s.parent.within(outer))
}

// walk visits the section and then all beneath it, in order.
func (s *section) walk(visit func(*section)) {
	visit(s)
	for _, child := range s.children {
		child.walk(visit)
	}
}

// An outline is the sections of the inside pages and of the back cover.
type outline struct{ inside, back *section }

func (d *Document) outline(origin deck.RulesFile) outline {
	o := outline{&section{origin: origin}, &section{origin: origin}}
	current := o.inside
	begin := func(next *section, head part) {
		end := len(current.body)
		for end > 0 && current.body[end-1].directive == "page-break" {
			end--
		}
		current.body, next.lead, next.head = current.body[:end:end], current.body[end:], []part{head}
	}
	for _, p := range d.parts() {
		heading, isHeading := p.node.(*ast.Heading)
		switch {
		case isHeading:
			next := &section{level: heading.Level, origin: origin}
			for begin(next, p); current.level >= next.level; {
				current = current.parent
			}
			current.adopt(next)
			current = next
		case p.directive == "back-cover" && o.back.head == nil:
			begin(o.back, p)
			current = o.back
		default:
			current.body = append(current.body, p)
		}
	}
	return o
}

// headed lists, in order, the sections that have headings.
func (o outline) headed() []*section {
	var sections []*section
	o.walk(func(s *section) {
		if s.level > 0 {
			sections = append(sections, s)
		}
	})
	return sections
}

func (o outline) walk(visit func(*section)) {
	o.inside.walk(visit)
	o.back.walk(visit)
}

// parts lists what is printed. The page break before a removed section serves the next one.
func (o outline) parts() []part {
	var parts, lead []part
	o.walk(func(s *section) {
		if len(s.lead) > 0 {
			lead = s.lead
		}
		if (!s.removed || s.holdsAddition()) && len(s.head)+len(s.body) > 0 {
			parts, lead = append(append(parts, lead...), s.head...), nil
			if !s.removed {
				parts = append(parts, s.body...)
			}
		}
	})
	return parts
}

// holdsAddition reports whether another file has put a section under this one. The heading then stays
// even if its own text is removed, or the addition would pass for a part of the section before.
func (s *section) holdsAddition() bool {
	return slices.ContainsFunc(s.children, func(child *section) bool {
		return !child.removed && child.origin != s.origin || child.holdsAddition()
	})
}
