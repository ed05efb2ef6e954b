// Package rules turns a deck's Markdown into a tree of blocks for one edition, with every
// directive, figure and $field filled in from the deck.
package rules

import (
	"bytes"
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/setup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// context is the PO context of every block. Blocks are told apart by their text alone, so that
// moving or inserting one invalidates no translation.
const context = "rules"

// A Document is one parsed file of the rules.
type Document struct {
	deck  *deck.Deck
	setup *setup.Setup
	file  *source.File
	// text is what is parsed, which the revisions made of what was written.
	written, text []byte
	revisions     []*revision
	// lineStarts holds the offset of each written line.
	lineStarts []int
	// definitions holds the targets that links and pictures may name.
	definitions  map[string]parser.Reference
	plusIsBullet bool
	// askedOfSigns is set once a list has been reported whose markers may be signs or bullets.
	askedOfSigns bool
	root         ast.Node
	// seams holds, in order, the places where conditions were carried out.
	seams []seam
	// whole is the text with all its conditions, and hidden gives versions that print what text lacks.
	whole  []byte
	hidden func() []*Document
}

// readFile parses the file that a value of the deck names, or returns nil.
func readFile(d *deck.Deck, name *source.Node, dealing *setup.Setup, report *source.Report) *Document {
	file := d.ReadText(name, report)
	if file == nil || !checkSize(file, file.Text, report) {
		return nil
	}
	doc := &Document{deck: d, setup: dealing, file: file, text: plainMarks(norm.NFC.Bytes([]byte(file.Text)))}
	doc.lineStarts = source.LineStarts(string(doc.text))
	doc.written, doc.definitions = doc.text, map[string]parser.Reference{}
	doc.revise(func(r *revision) { doc.dropComments(r, report) })
	fits := true
	doc.revise(func(r *revision) { fits = doc.standardize(r, report) })
	if !fits || !checkSize(file, string(doc.text), report) {
		return nil
	}
	conditions, ok := doc.conditions(report)
	if !ok {
		return nil
	}
	doc.checkConditions(conditions, report)
	doc.whole = doc.text
	printed := doc.following(conditions, func(c *condition) int { return doc.taken(c, source.Pos{}, &source.Report{}) })
	printed.hidden = func() []*Document { return doc.hiddenVersions(conditions) }
	printed.parse()
	printed.checkSlips(printed.root, report)
	return printed
}

func (d *Document) parse() {
	d.root = parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100), util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700), util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000)),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
	).Parse(text.NewReader(d.text))
	d.plusIsBullet = d.bulletsWithPlus(d.root)
}

// leadingMarks matches a line's indentation and the marks of its heading, quote or list.
var leadingMarks = lazy.Regexp(`(?m)^[ \x{a0}]*((#{1,6}|[-*+>]|\d{1,9}[.)])[ \x{a0}]+)*`)

// plainMarks turns the no-break spaces that come with pasted text into plain ones where Markdown
// knows only those.
func plainMarks(text []byte) []byte {
	noBreak := []byte("\u00a0")
	if !bytes.Contains(text, noBreak) {
		return text
	}
	return leadingMarks().ReplaceAllFunc(text, func(marks []byte) []byte { return bytes.ReplaceAll(marks, noBreak, []byte(" ")) })
}

func (d *Document) pos(offset int) source.Pos {
	for _, r := range slices.Backward(d.revisions) {
		offset = r.origin(offset)
	}
	offset = max(0, min(offset, len(d.written)))
	line := sort.SearchInts(d.lineStarts, offset+1)
	return source.Pos{File: d.file, Line: int32(line), Column: int32(utf8.RuneCount(d.written[d.lineStarts[line-1]:offset]) + 1)}
}

// An edition is the making of the tree in one language.
type edition struct {
	// Document is the file of the block in hand.
	*Document
	binder                 *bind.Binder
	report                 *source.Report
	anchors, gitHubAnchors anchors
	// aliases gives the anchor for each other name of a heading.
	aliases map[string]string
	// placesAhead holds the names that wait for the next heading.
	placesAhead []string
	// inTask is set while the next phrase is the one that starts with a task's box.
	inTask bool
	// linking holds the texts that may point at headings.
	linking []*source.Node
	// faces counts the cards shown so far.
	faces int
	// section is the latest heading, in the deck's own language.
	section string
	// kind is the [bind.Phrase.Kind] of the phrase in hand.
	kind string
	// original is the place of the phrase in hand, before it was translated.
	original source.Pos
	// showsAll is set while every branch of a phrase is wanted.
	showsAll bool
}

func (d *Document) edition(binder *bind.Binder, report *source.Report) *edition {
	return &edition{Document: d, binder: binder, report: report, aliases: map[string]string{}}
}

// A backCover is the body of the block that parts the inside pages from the back cover.
type backCover struct{}

func isBackCover(block bound.Block) bool {
	_, is := block.Body.(backCover)
	return is
}

func block(pos source.Pos, body any) bound.Block { return bound.Block{At: at(pos), Body: body} }

func at(pos source.Pos) bound.Written { return printed(nil, pos) }

func printed(spans []source.Span, pos source.Pos) bound.Written {
	return format.Written(&source.Node{Kind: source.Scalar, Pos: pos, Spans: spans})
}

// literal returns a text that is printed exactly as it is.
func literal(text string, pos source.Pos) bound.Written {
	if text == "" {
		return at(pos)
	}
	return printed([]source.Span{{Text: text, Pos: pos}}, pos)
}
