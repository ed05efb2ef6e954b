package translate

import (
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// NewProse starts a Rewrite of the rules alone, whichever layers wrote them.
func NewProse(t *Translation) *Rewrite {
	return &Rewrite{translation: t, edits: map[*source.File]map[int]edit{}}
}

// TranslateProse is Translate for a Rewrite of NewProse.
func (r *Rewrite) TranslateProse(phrase bind.Phrase) *source.Node {
	node, text := phrase.Text, r.translation.Translate(phrase).Text
	if phrase.Context == "rules" && text != node.Text && node.Pos.Line > 0 {
		if r.edits[node.Pos.File] == nil {
			r.edits[node.Pos.File] = map[int]edit{}
		}
		r.replaceProse(phrase, text)
	}
	return node
}

// Between returns a file's text from one offset to another, with the edits that lie within.
func (r *Rewrite) Between(file *source.File, from, to int) string {
	var text strings.Builder
	edits := r.edits[file]
	for _, start := range slices.Sorted(maps.Keys(edits)) {
		if start >= from && edits[start].end <= to { // and not within a longer phrase
			text.WriteString(file.Text[from:start] + edits[start].text)
			from = edits[start].end
		}
	}
	return text.String() + file.Text[from:to]
}
