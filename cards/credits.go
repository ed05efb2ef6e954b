package cards

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Credits returns the texts that the rules give as credits, whether or not the deck has rules. Each
// has [Value.Spans].
func (e *Edition) Credits() []Value {
	var credits []bound.Written
	if rules, _ := e.BoundRules(); rules != nil { // the rules report their own faults
		credits = rules.Credits
	} else {
		for _, credit := range e.deck.model.Root.Get("credits").AsList() {
			line := source.NewScalar(credit.Text, credit.Pos)
			line.Spans = []source.Span{{Text: credit.Text, Verbatim: true, Pos: credit.Pos}}
			credits = append(credits, format.Written(line))
		}
		credits = e.withVersion(e.completeCredits(credits))
	}
	values := make([]Value, len(credits))
	for i, credit := range credits {
		values[i] = ValueOf(credit)
	}
	return values
}

// completeCredits names, before the credits, the authors of each ancestor whom the cover leaves out.
// It also drops a line that an overlay has repeated from its parent's translation, and ends with the
// translator's own.
func (e *Edition) completeCredits(credits []bound.Written) []bound.Written {
	var lines []bound.Written
	for _, work := range e.deck.model.EarlierWorks() {
		spans, _ := e.binder.Text(work.Title, "title") // a title that is printed elsewhere reports its own faults
		text := source.Plain(spans) + " · " + strings.Join(work.Authors, e.Word("list-separator"))
		line := source.NewScalar(text, work.Title.Pos)
		line.Spans = []source.Span{{Text: text, Verbatim: true, Pos: line.Pos}}
		lines = append(lines, format.Written(line))
	}
	for _, credit := range credits {
		node := format.NodeOf(credit)
		if !slices.ContainsFunc(lines, func(line bound.Written) bool {
			earlier := format.NodeOf(line)
			return earlier.Pos.File != node.Pos.File && source.Plain(earlier.Spans) == source.Plain(node.Spans)
		}) {
			lines = append(lines, credit)
		}
	}
	if credit := e.translation.Credit(); credit != nil {
		lines = append(lines, format.Written(credit))
	}
	return lines
}
