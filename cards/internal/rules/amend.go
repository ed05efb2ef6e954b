package rules

// This file lays the sections of an added file over the inherited ones.

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// An edit is one layer's replacement or removal of a section.
type edit struct {
	layer *deck.Layer
	pos   source.Pos
	// text is what it wrote, so that two edits which agree are no clash.
	text string
}

// An amendment is the laying of one file over the rules so far.
type amendment struct {
	file   deck.RulesFile
	report *source.Report
	// inherited holds the sections that the file can change, hidden those that conditions keep from
	// being printed, and beside those that other parents have added.
	inherited, hidden, beside *headings
	// replaced maps each section that the file has changed to where it did.
	replaced map[*section]source.Pos
	// compared counts the new headings that have been compared with every inherited one.
	compared int
}

// amend lays added over o. hidden holds the sections of earlier files that this deck does not print.
func (o outline) amend(added outline, hidden []*section, spell speller, report *source.Report) {
	a := &amendment{file: added.inside.origin, report: report, replaced: map[*section]source.Pos{}}
	var inherited, beside []*section
	for _, s := range o.headed() {
		if a.inherits(s) {
			inherited = append(inherited, s)
		} else {
			beside = append(beside, s)
		}
	}
	hidden = slices.DeleteFunc(slices.Clone(hidden), func(s *section) bool { return !a.inherits(s) })
	a.inherited, a.hidden, a.beside = index(inherited, spell), index(hidden, spell), index(beside, spell)
	for _, pages := range [][2]*section{{o.inside, added.inside}, {o.back, added.back}} {
		old, own := pages[0], pages[1]
		if old.head == nil {
			old.head = own.head
		}
		// No heading says what this text would replace, so it is added.
		if !slices.ContainsFunc(own.body, isInherited) {
			own.body = slices.Concat(old.body, own.body)
		}
		old.body = a.withInherited(own.body, old.body)
		a.lay(own.children, old)
	}
}

func (a *amendment) inherits(s *section) bool {
	return !s.origin.Adds || a.file.Layer.Extends(s.origin.Layer)
}

func isInherited(p part) bool { return p.directive == "inherited" }

// withInherited returns a body with the old one in the place of {{inherited}}.
func (a *amendment) withInherited(body, old []part) []part {
	i := slices.IndexFunc(body, isInherited)
	if i < 0 {
		return body
	}
	rest := body[i+1:]
	if again := slices.IndexFunc(rest, isInherited); again >= 0 {
		a.report.Errorf(rest[again].pos(), "bad-directive", "this section already has {{inherited}}, at %s", body[i].pos()).WithHint("remove one of them")
	}
	return slices.Concat(body[:i], old, slices.DeleteFunc(slices.Clone(rest), isInherited))
}

// lay carries out sections of the added file. The new ones among them go at the end of under.
func (a *amendment) lay(sections []*section, under *section) {
	for _, own := range sections {
		children, title := own.children, own.title().Text
		found, hidden, beside := a.inherited.named(title), a.hidden.named(title), a.beside.named(title)
		switch {
		case len(found) > 0:
			if old := a.choose(own, found, under); old != nil {
				a.replace(old, own, under)
				a.lay(children, old)
			}
		case len(hidden) > 0:
			if a.file.Layer == own.head[0].doc.deck.Own() {
				a.report.Noticef(own.pos(), "unclear-heading", "this section is not printed, since a condition hides the one that it changes, at %s", hidden[0].pos()).
					WithHint("to print it whichever cards there are, give it a heading of its own")
			}
			a.lay(children, &section{})
		case len(beside) > 0 && beside[0].parent == under:
			// Two parents that each bring "House rules" share the heading.
			if a.checkNew(own); textOf(own.body) != textOf(beside[0].body) {
				beside[0].body = slices.Concat(beside[0].body, own.body)
			}
			beside[0].changes = append(beside[0].changes, own.head[0])
			a.lay(children, beside[0])
		default:
			a.checkNew(own)
			own.children = nil
			// A title over nothing but changes to other sections is not printed.
			if a.lay(children, own); len(own.body)+len(own.children) > 0 {
				under.adopt(own)
			}
		}
	}
}

// choose returns the one of the sections with own's heading that own means, or reports that it cannot tell.
func (a *amendment) choose(own *section, found []*section, under *section) *section {
	for _, fits := range []func(*section) bool{
		func(s *section) bool { return s.within(under) },
		func(s *section) bool { return s.level == own.level },
		func(s *section) bool { return s.title().Text == own.title().Text },
		func(s *section) bool { return s.parent == under },
	} {
		if fitting := slices.DeleteFunc(slices.Clone(found), func(s *section) bool { return !fits(s) }); len(fitting) > 0 {
			found = fitting
		}
	}
	if len(found) == 1 {
		return found[0]
	}
	problem := a.report.Errorf(own.pos(), "unclear-heading", "the inherited rules have the heading %q both at %s and at %s", own.title().Text, found[0].pos(), found[1].pos()).
		WithHint("remove the section that holds them and write it afresh, or choose another heading")
	if outer := found[0].parent; outer != found[1].parent && outer.level > 0 {
		problem.WithHint("say which by putting the heading that it stands under, such as %q, on the line above", strings.Repeat("#", outer.level)+" "+outer.title().Text)
	}
	return nil
}

// replace gives an inherited section own's text. Its heading stays, and so stays translated.
func (a *amendment) replace(old, own, under *section) {
	old.changes = append(old.changes, own.head[0])
	if len(own.lead) > 0 {
		old.lead = own.lead
	}
	if len(own.body) == 0 && len(own.children) > 0 {
		return // the heading only says where its subsections are
	}
	if first, twice := a.replaced[old]; twice {
		a.report.Errorf(own.pos(), "unclear-heading", "this file already changes the section %q, at %s", own.title().Text, first).WithHint("join the two into one")
		return
	}
	a.replaced[old] = own.pos()
	if under.level > 0 && under.origin == a.file && own.level != old.level && !slices.ContainsFunc(own.body, isInherited) {
		a.report.Noticef(own.pos(), "unclear-heading", "this replaces the inherited section at %s, and is not printed under %q", old.pos(), under.title().Text).
			WithHint("if it is a new section, reword its heading; if not, start it with %s", strings.Repeat("#", old.level))
	}
	change := edit{a.file.Layer, own.pos(), textOf(own.body)}
	record := func(s *section) {
		s.edits = append(slices.DeleteFunc(s.edits, func(e edit) bool { return change.layer == e.layer || change.layer.Extends(e.layer) }), change)
	}
	if len(own.body) == 0 {
		old.walk(func(s *section) {
			// What another parent has added, and what this file has rewritten, is not what it removes.
			if _, rewritten := a.replaced[s]; s == old || !rewritten && a.inherits(s) {
				record(s)
				s.removed = true
			}
		})
		return
	}
	repeats := slices.ContainsFunc(old.edits, func(e edit) bool { return e.text == change.text && e.layer.Unrelated(change.layer) })
	if record(old); !repeats {
		old.body, old.removed = a.withInherited(own.body, old.body), false
	}
}

// mostCompared bounds the new headings of a file that are compared with every inherited one.
const mostCompared = 200

// checkNew reports a section with a new heading that was most likely meant to change an inherited one.
func (a *amendment) checkNew(own *section) {
	var near *section
	var spelling string
	if a.compared++; a.compared <= mostCompared {
		near, spelling = a.inherited.nearest(own.title().Text)
	}
	keeps, empty := slices.ContainsFunc(own.body, isInherited), len(own.body)+len(own.children) == 0 && !own.isEmptied()
	own.body = slices.DeleteFunc(own.body, isInherited)
	var problem *source.Problem
	switch title := own.title().Text; {
	case keeps:
		problem = a.report.Errorf(own.pos(), "unclear-heading", "no inherited section is called %q, so {{inherited}} has nothing to give", title)
	case empty:
		problem = a.report.Warnf(own.pos(), "unclear-heading", "no inherited section is called %q, so this empty one removes nothing", title)
	case near != nil:
		problem = a.report.Warnf(own.pos(), "unclear-heading", "no inherited section is called %q, so this one is added and replaces nothing", title)
	default:
		return
	}
	problem.WithHint("copy the heading from those that \"pnpress list\" shows")
	if near != nil {
		problem.Message += "; " + quote(spelling) + " is at " + near.pos().String()
		problem.WithHint("to change that section, write %s; for a new one, choose a heading that is less like it", quote(spelling))
	}
}

func quote(text string) string { return `"` + text + `"` }

// isEmptied reports whether a condition follows right after the heading of a section with no text.
func (s *section) isEmptied() bool {
	head := s.head[0]
	from, to := 0, len(head.doc.text)
	if lines := segments(head.node); len(lines) > 0 {
		from = lines[0].Start
	}
	if lines := segments(head.node.NextSibling()); len(lines) > 0 {
		to = lines[0].Start
	}
	return len(head.doc.seamsIn(from, to)) > 0
}

// textOf returns the words of some parts, however they were wrapped.
func textOf(parts []part) string {
	var words []string
	for _, p := range parts {
		if p.lines != nil {
			words = append(words, p.doc.joined(p.lines).Text)
			continue
		}
		_ = ast.Walk(p.node, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns no error
			if entering && node.Type() == ast.TypeBlock {
				words = append(words, p.doc.joined(segments(node)).Text)
			}
			return ast.WalkContinue, nil
		})
	}
	return strings.Join(words, "\n")
}

// checkClashes reports the sections that two parents change differently, and no later deck settles.
func (o outline) checkClashes(d *deck.Deck, report *source.Report) {
	for _, s := range o.headed() {
		if i := slices.IndexFunc(s.edits, func(e edit) bool { return e.text != s.edits[0].text }); i >= 0 {
			report.Errorf(d.Root.Get("extends").Pos, "extends-clash", "two parents change the section %q of the rules: at %s and at %s", s.title().Text, s.edits[0].pos, s.edits[i].pos).
				WithHint("write that section as you want it in a file such as house.md, and add \"rules: {add: house.md}\" to this deck")
		}
	}
}
