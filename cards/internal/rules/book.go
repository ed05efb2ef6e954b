package rules

// This file makes one text of the rules of a deck and of those that it extends.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/setup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Book is the block structure of the rules, which all editions share.
type Book struct {
	// files holds the rules that came first, and then each file that is laid over them.
	files []*Document
	// last is the last of files, as the deck names it.
	last  deck.RulesFile
	whole outline
	parts []part
}

// Read parses the deck's rules, and returns nil if it has none. dealing may be nil. binderIn gives
// the edition in which the author of an added file has read the headings.
func Read(d *deck.Deck, dealing *setup.Setup, binderIn func(language string) *bind.Binder, report *source.Report) *Book {
	files := d.RulesFiles(report)
	checkRulesAreNamed(d, files, report)
	book := &Book{}
	for _, file := range files {
		book.files = append(book.files, readFile(d, file.Name, dealing, report))
	}
	if len(files) == 0 || slices.Contains(book.files, nil) {
		return nil
	}
	whole := book.files[0].outline(files[0])
	if files[0].Adds {
		whole.walk(func(s *section) { s.body = withoutInherited(s.body, report) })
	}
	var hidden []*section
	for i := 1; i < len(files); i++ {
		for _, version := range book.files[i-1].hidden() {
			hidden = append(hidden, version.outline(files[i-1]).headed()...)
		}
		binder := binderIn(files[i].Layer.Language)
		whole.amend(book.files[i].outline(files[i]), hidden, func(s *section) string { return s.spell(binder) }, report)
	}
	whole.checkClashes(d, report)
	book.whole, book.last = whole, files[len(files)-1]
	if book.parts = whole.parts(); len(book.parts) == 0 && !report.HasErrors() {
		report.Warnf(book.files[len(files)-1].pos(0), "empty-rules", "the rules have nothing to print, so the booklet is blank").
			WithHint("write the rules in this file, or put \"rules: none\" in the deck")
	}
	return book
}

// spell returns the heading as it is printed.
func (s *section) spell(binder *bind.Binder) string {
	return strings.TrimSpace(source.Plain(s.printedTitle(binder).Spans))
}

func (s *section) printedTitle(binder *bind.Binder) *source.Node {
	e := s.head[0].doc.edition(binder, &source.Report{}) // the edition reports its own problems
	return format.NodeOf(e.inline(s.title()))
}

// withoutInherited reports and removes each {{inherited}} of a file that has no rules to add to.
func withoutInherited(body []part, report *source.Report) []part {
	if i := slices.IndexFunc(body, isInherited); i >= 0 {
		report.Errorf(body[i].pos(), "bad-directive", "this deck inherits no rules, so {{inherited}} has nothing to give").
			WithHint("remove this line, or extend a deck that has rules")
	}
	return slices.DeleteFunc(body, isInherited)
}

// checkRulesAreNamed tells of a rules.md in the deck's own folder that is none of the files of its
// rules, where the deck's own file has not said so.
func checkRulesAreNamed(d *deck.Deck, files []deck.RulesFile, report *source.Report) {
	layer := d.Own()
	if layer.Translations != "translations" || !slices.Contains(layer.Folder.List("."), "rules.md") {
		return
	}
	if value := d.Root.Get("rules"); value != nil && value.Pos.File == layer.File || slices.ContainsFunc(files, func(f deck.RulesFile) bool {
		return f.Layer.Folder.Name(f.Name.Text) == layer.Folder.Name("rules.md")
	}) {
		return
	}
	problem := report.Noticef(source.Pos{File: layer.File, Line: 1, Column: 1}, "unused-rules", "the deck names no rules of its own, so the rules.md beside it is not printed").
		WithHint("add the line \"rules: rules.md\", or \"rules: none\"")
	if len(files) > 0 {
		problem.Hint += "; \"rules: {add: rules.md}\" adds it to the inherited rules"
	}
}

// Source returns the Markdown of all the files without its comments, or "" for a nil book.
func (b *Book) Source() string {
	if b == nil {
		return ""
	}
	return strings.Join(source.Names(b.files, func(d *Document) string { return string(d.whole) }), "\n")
}

// Bind returns the rules in the binder's language.
func (b *Book) Bind(binder *bind.Binder, report *source.Report) *bound.Rules {
	first := b.files[0]
	e := first.edition(binder, report)
	var blocks []bound.Block
	for _, p := range b.parts {
		if e.Document = p.doc; p.lines != nil {
			blocks = append(blocks, e.paragraph(p.lines, true)...)
		} else {
			blocks = e.add(blocks, p.node)
		}
	}
	var back []bound.Block
	if i := slices.IndexFunc(blocks, isBackCover); i >= 0 {
		blocks, back = blocks[:i], blocks[i+1:]
	}
	if i := slices.IndexFunc(back, isBackCover); i >= 0 {
		report.Errorf(format.NodeOf(back[i].At).Pos, "bad-directive", "the rules have one back cover, and this is a second")
		back = slices.DeleteFunc(back, isBackCover)
	}
	e.checkLinks()
	e.Document, e.section = first, ""
	rules := &bound.Rules{At: at(first.pos(0)), Facts: binder.Facts(), Blocks: blocks, Back: back}
	for _, credit := range first.deck.Root.Get("credits").AsList() {
		rules.Credits = append(rules.Credits, e.inlineIn("credits", credit, nil))
	}
	cover, problems := binder.Page("cover")
	rules.Cover, report.Problems = cover, append(report.Problems, problems...)
	return rules
}

// BindHidden shows a binder the texts that conditions keep this deck from printing, among others.
func (b *Book) BindHidden(binder *bind.Binder) {
	for _, file := range b.files {
		for _, version := range file.hidden() {
			e := version.edition(binder, &source.Report{})
			e.showsAll = true
			e.blocks(version.root)
		}
	}
}
