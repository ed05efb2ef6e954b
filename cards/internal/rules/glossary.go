package rules

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// glossary carries out {{glossary}}: a paragraph for each keyword, with its name on a line above its meaning.
func (e *edition) glossary(pos source.Pos) []bound.Block {
	definitions, problems := e.binder.Glossary()
	e.report.Problems = append(e.report.Problems, problems...)
	if len(definitions) == 0 {
		e.report.Errorf(pos, "bad-directive", "{{glossary}} needs keywords that have reminders").WithHint("add keywords: to the deck, or remove this line")
	}
	if !e.show(len(definitions), pos) {
		return nil
	}
	var blocks []bound.Block
	for _, definition := range definitions {
		for i := range definition.Name {
			definition.Name[i].Bold = true
		}
		spans := slices.Concat(definition.Name, []source.Span{{Text: "\n", Pos: pos}}, definition.Text)
		blocks = append(blocks, block(pos, bound.Paragraph{Text: printed(spans, pos)}))
	}
	return blocks
}
