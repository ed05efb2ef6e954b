package rules

// This file lists the sections as an editor sees them: as stretches of Markdown.

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Section is described by cards.Section.
type Section struct {
	Level                      int
	Title, Text                string
	OnBack, Inherited, Removed bool
	Start, Body, End           int
	Pos                        source.Pos
}

// A Quoter returns a stretch of an inherited file, in the language of the deck that inherits it.
type Quoter func(file *source.File, from, to int) string

const inheritedLine = "{{inherited}}"

var (
	inheritedDirective = lazy.Regexp(`(?im)^[ \t]*\{\{\s*inherited\s*\}\}[ \t]*$`)
	underline          = lazy.Regexp(`^ {0,3}(=+|-+)[ \t]*$`)
)

// Sections returns the text of the layer's own file of rules, if it has one, and every section in order.
func (b *Book) Sections(layer *deck.Layer, binder *bind.Binder, quote Quoter) (own string, sections []Section) {
	var ownFile *Document
	if b.last.Layer == layer {
		ownFile = b.files[len(b.files)-1]
		own = ownFile.file.Text
	}
	stretches := map[ast.Node]written{}
	var openings [2]written
	for _, file := range b.files {
		if found := file.locate(stretches); file == ownFile {
			openings = found
		}
	}
	for i, root := range []*section{b.whole.inside, b.whole.back} {
		if at := openings[i]; at.end > 0 {
			sections = append(sections, Section{Text: own[at.body:at.end], OnBack: i == 1, Start: at.start, Body: at.body, End: at.end})
		}
		root.walk(func(s *section) {
			if s.level == 0 {
				return
			}
			listed := Section{Level: s.level, Title: s.spell(binder), Pos: s.printedTitle(binder).Pos, OnBack: i == 1, Inherited: s.head[0].doc != ownFile, Removed: s.removed}
			for _, head := range append([]part{s.head[0]}, s.changes...) {
				at, file := stretches[head.node], head.doc.file
				if head.doc == ownFile {
					if listed.Body > 0 && at.body == at.end {
						continue // a second mention, which only says where a subsection is
					}
					listed.Start, listed.Body, listed.End = at.start, at.body, at.end
				}
				switch text := file.Text[at.body:at.end]; {
				case text == "":
				case head.doc == ownFile:
					listed.Text = text
				case !pairsUp(text): // a condition goes on beyond it, so it cannot be copied
					listed.Text = inheritedLine
				default:
					listed.Text = inheritedDirective().ReplaceAllLiteralString(quote(file, at.body, at.end), listed.Text)
				}
			}
			sections = append(sections, listed)
		})
	}
	return own, sections
}

// written holds offsets in a file's text: of a heading, and of the text under it less the blank lines round it.
// Where there is no text, body and end are the end of the heading.
type written struct{ start, body, end int }

// locate notes where each heading of the file is, and returns the openings of the rules and of the back cover.
func (d *Document) locate(found map[ast.Node]written) (openings [2]written) {
	text := d.file.Text
	starts := source.LineStarts(text)
	lineStart := func(line int32) int {
		if int(line) > len(starts) {
			return len(text)
		}
		return starts[max(line, 1)-1]
	}
	parts := d.parts()
	back := slices.IndexFunc(parts, func(p part) bool { return p.directive == "back-cover" })
	end := len(text)
	for i, p := range slices.Backward(parts) {
		if _, isHeading := p.node.(*ast.Heading); !isHeading && i != back {
			continue
		}
		start := min(end, lineStart(p.pos().Line))
		at := bodyOf(text, start, max(start, min(end, lineStart(d.lastLine(p)+1))), end)
		if i == back {
			openings[1] = at
		} else {
			found[p.node] = at
		}
		// The page breaks above a heading go with it.
		for end = start; i > 0 && parts[i-1].directive == "page-break"; i-- {
			end = min(end, lineStart(parts[i-1].pos().Line))
		}
	}
	openings[0] = bodyOf(text, 0, 0, end)
	return openings
}

// lastLine returns the line on which a heading or {{back-cover}} ends.
func (d *Document) lastLine(head part) int32 {
	lines := segments(head.node)
	if head.lines != nil || len(lines) == 0 {
		return head.pos().Line
	}
	last := d.pos(max(lines[0].Start, lines[len(lines)-1].Stop-1)).Line
	first := strings.TrimSpace(d.file.Line(int(head.pos().Line)))
	if !strings.HasPrefix(first, "#") && underline().MatchString(d.file.Line(int(last)+1)) {
		last++
	}
	return last
}

// bodyOf trims the text between two offsets. The conditions round a whole section are no part of it.
func bodyOf(text string, start, from, to int) written {
	body := strings.TrimRight(text[from:to], " \t\n")
	for rest := body; !pairsUp(rest); {
		line := rest[strings.LastIndexByte(rest, '\n')+1:]
		toggles := togglesIn(line)
		if len(toggles) != 1 || strings.TrimSpace(line) != line[toggles[0].start:toggles[0].end] {
			break
		}
		if rest = strings.TrimRight(rest[:len(rest)-len(line)], " \t\n"); pairsUp(rest) {
			body = rest
		}
	}
	if body == "" {
		headEnd := len(strings.TrimRight(text[:from], "\n"))
		return written{start, headEnd, headEnd}
	}
	blank := len(body) - len(strings.TrimLeft(body, " \t\n"))
	return written{start, from + strings.LastIndexByte(body[:blank], '\n') + 1, from + len(body)}
}

func pairsUp(text string) bool {
	_, ok := pair(togglesIn(text), len(text), "", func(int) source.Pos { return source.Pos{File: &source.File{}} }, &source.Report{})
	return ok
}
