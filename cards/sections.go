package cards

import (
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
)

// A Section is a heading of the rules and the text down to the next one.
type Section struct {
	// Level is the heading's, from 1. It is 0 for text of the deck's own that opens the rules or the back cover.
	Level int
	// Title is the heading as it is printed. Text is Markdown; what is inherited is in the deck's own language.
	Title, Text string
	// Inherited is set if the heading comes from a deck that this one extends, and Removed if a deck
	// has since left the section out.
	OnBack, Inherited, Removed bool
	// Start is the offset of the heading in the deck's own file of rules, and Body and End are those of
	// the text under it. Where there is no text, both are the end of the heading. All are 0 if
	// that file lacks the section.
	Start, Body, End int
	// Position is that of the heading as it is printed.
	Position Position
}

// Sections returns the text of the deck's own file of rules, as [Deck.Text] gives it, and the sections
// of the whole rules in order. There are none if the deck has no rules, or they cannot be read.
func (d *Deck) Sections() (own string, sections []Section) {
	if d.rules == nil {
		return "", nil
	}
	prose := translate.NewProse(d.translation(d.Language(), &source.Report{})) // the edition reports its problems
	if d.model.InheritedEdition != "" {
		binder := d.sourceBinder(prose.TranslateProse)
		d.rules.Bind(binder, &source.Report{})
		d.rules.BindHidden(binder)
	}
	own, found := d.rules.Sections(d.model.Own(), d.roughBinder(d.Language()), prose.Between)
	for _, s := range found {
		sections = append(sections, Section{s.Level, s.Title, s.Text, s.OnBack, s.Inherited, s.Removed, s.Start, s.Body, s.End, position(s.Pos)})
	}
	return own, sections
}
