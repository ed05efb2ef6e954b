package cards

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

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
