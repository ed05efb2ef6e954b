package rules

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var directives = []string{"components", "setup", "cards", "glossary", "page-break", "back-cover", "inherited"}

// mostNamed is the most cards of a set that the list of components names one by one.
const mostNamed = 40

func isDirective(line string) bool {
	return strings.HasPrefix(line, "{{") && strings.HasSuffix(line, "}}") && strings.Count(line, "{{") == 1 && !inSentence().MatchString(line)
}

func readDirective(line string) (name, argument string) {
	name, argument, _ = strings.Cut(line[2:len(line)-2], ":")
	return strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(argument)
}

func (e *edition) directive(line *source.Node, topLevel bool) []bound.Block {
	name, argument := readDirective(line.Text)
	pos := line.Pos
	switch {
	case !slices.Contains(directives, name):
		e.report.Errorf(pos, "unknown-directive", "there is no directive {{%s}}", name).Suggest(name, slices.Concat(directives, []string{"if", "unless", "else", "end", "list"}))
	case name == "cards":
		return e.cardList(argument, pos)
	case argument != "":
		e.report.Errorf(pos, "bad-directive", "{{%s}} takes nothing after its name", name)
	case name == "components":
		return []bound.Block{e.components(pos)}
	case name == "setup":
		return e.setupTable(pos)
	case name == "glossary":
		return e.glossary(pos)
	case !topLevel:
		e.report.Errorf(pos, "bad-directive", "{{%s}} cannot stand inside a list or a call-out", name).
			WithHint("put a blank line before it, and do not indent it")
	case name == "inherited":
		e.report.Errorf(pos, "bad-directive", "this file takes the place of any inherited rules, so {{inherited}} has nothing to give").
			WithHint("to change just some sections, name the file like this: \"rules: {add: %s}\"", path.Base(e.file.Name))
	case name == "page-break":
		return []bound.Block{block(pos, bound.PageBreak{})}
	default:
		return []bound.Block{block(pos, backCover{})}
	}
	return nil
}

func (e *edition) components(pos source.Pos) bound.Block {
	var entries []bound.Entry
	for _, set := range e.deck.Printed() {
		if len(set.Cards) == 0 {
			continue
		}
		first, last := set.Cards[0], set.Cards[len(set.Cards)-1]
		pictures := e.face(first, false)
		if first.Back != nil && first.Back.Text != first.Front.Text {
			pictures = append(pictures, e.face(first, true)...)
		} else if last != first {
			pictures = append(pictures, e.face(last, false)...)
		}
		title := e.binder.SetName(set) + " × " + strconv.Itoa(set.Pieces())
		entries = append(entries, bound.Entry{Pictures: pictures, Title: literal(title, pos), Text: e.inventory(set, pos), Set: set.ID})
	}
	return block(pos, bound.Gallery{Entries: entries})
}

// inventory names a set's cards with their copies.
func (e *edition) inventory(set *deck.Set, pos source.Pos) bound.Written {
	switch {
	case len(set.Cards) == 1:
		return literal("", pos)
	case len(set.Cards) > mostNamed || set.NameField() == nil:
		return literal(e.binder.Word("designs", "n", strconv.Itoa(len(set.Cards))), pos)
	}
	// Designs that share a name, such as two guest rooms, are counted together.
	var names []string
	copies := map[string]int{}
	for _, card := range set.Cards {
		name := source.Plain(e.binder.Name(card))
		if copies[name] == 0 {
			names = append(names, name)
		}
		copies[name] += card.Copies
	}
	each := copies[names[0]]
	separator := e.binder.Word("list-separator")
	if each > 1 && !slices.ContainsFunc(names, func(name string) bool { return copies[name] != each }) {
		return literal(e.binder.Word("copies-each", "names", strings.Join(names, separator), "n", strconv.Itoa(each)), pos)
	}
	for i, name := range names {
		if copies[name] > 1 {
			names[i] += "\u00a0×" + strconv.Itoa(copies[name])
		}
	}
	return literal(strings.Join(names, separator), pos)
}

// cardList carries out {{cards: SET}} and {{cards: SET | text}}.
func (e *edition) cardList(argument string, pos source.Pos) []bound.Block {
	id, pattern, hasPattern := strings.Cut(argument, "|")
	set := e.set(strings.TrimSpace(id), pos)
	if set == nil || !e.show(len(set.Cards), pos) {
		return nil
	}
	var entries []bound.Entry
	for _, card := range set.Cards {
		var about bound.Written
		if hasPattern {
			about = e.inlineIn(context, source.NewScalar(strings.TrimSpace(pattern), pos), card)
		} else {
			about = e.describe(card, pos)
		}
		entries = append(entries, bound.Entry{Pictures: e.face(card, false), Title: printed(e.binder.Name(card), pos), Text: about})
	}
	return []bound.Block{block(pos, bound.Gallery{Entries: entries})}
}

// describe returns the prose that a card's front prints, a field to a line, apart from its name.
func (e *edition) describe(card *deck.Card, pos source.Pos) bound.Written {
	var spans []source.Span
	for _, field := range e.binder.PrintedFields(card) {
		text, _ := e.binder.Field(card, field) // the card reports its own problems
		if field == card.Set.NameField() || !field.Translated() || !slices.ContainsFunc(text, hasLetters) {
			continue
		}
		if spans != nil {
			spans = append(spans, source.Span{Text: "\n", Pos: pos})
		}
		spans = append(spans, text...)
	}
	return printed(spans, pos)
}

func hasLetters(span source.Span) bool { return strings.Trim(span.Text, "0123456789+-. ") != "" }

func (e *edition) setupTable(pos source.Pos) []bound.Block {
	if e.setup == nil {
		if e.deck.Root.Get("setup") == nil {
			e.report.Errorf(pos, "bad-directive", "{{setup}} needs a setup in the deck").WithHint("add setup: to the deck, or remove this line")
		}
		return nil
	}
	var table bound.Table
	for _, texts := range e.setup.Table(phrasing{e.binder, e.report}) {
		row := bound.TableRow{At: at(pos)}
		for _, text := range texts {
			row.Cells = append(row.Cells, literal(text, pos))
		}
		table.Rows = append(table.Rows, row)
	}
	table.Align = slices.Repeat([]bound.Alignment{bound.Start}, len(table.Rows[0].Cells))
	table.Align[0] = bound.Center // the number of players
	return []bound.Block{block(pos, table)}
}

// A phrasing gives names and words as plain text in the edition's language.
type phrasing struct {
	*bind.Binder
	report *source.Report
}

func (p phrasing) CardName(card *deck.Card) string { return source.Plain(p.Name(card)) }

func (p phrasing) Text(text *source.Node, context string) string {
	spans, problems := p.Binder.Text(text, context)
	p.report.Problems = append(p.report.Problems, problems...)
	return source.Plain(spans)
}

func (p phrasing) Counted(text *source.Node, context, count string) string {
	spans, problems := p.Binder.Counted(text, context, count)
	p.report.Problems = append(p.report.Problems, problems...)
	return source.Plain(spans)
}
