package cards

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Version is the deck's version as the margin and the rules print it, or "" if it has none. One that
// starts with a digit has a "v" before it.
func (e *Edition) Version() string {
	version := strings.Join(strings.Fields(e.deck.model.Root.Get("version").String()), " ")
	switch {
	case version == "" || e.binder.Comparing:
		return ""
	case '0' <= version[0] && version[0] <= '9':
		return "v" + version
	}
	return version
}

// Compared returns the edition without what a reprint takes no notice of: the version, and the boxes
// with "compare: false". It is e itself if the deck has neither. It is not for printing.
func (e *Edition) Compared() *Edition {
	if e.binder.Comparing || e.Version() == "" && !e.hasCompareKey() {
		return e
	}
	compared := newEdition(e.deck, e.language, e.translation, e.translationProblems)
	compared.binder.Comparing = true
	return compared
}

func (e *Edition) hasCompareKey() bool {
	return slices.ContainsFunc(template.All(e.deck.model.Templates.Boxes()...), func(box *template.Box) bool { return box.Compare != nil })
}

// withVersion puts the title and the version before the credits of the rules.
func (e *Edition) withVersion(credits []bound.Written) []bound.Written {
	if e.Version() == "" {
		return credits
	}
	pos := e.deck.model.Root.Get("version").Pos
	spans := []source.Span{{Text: e.Title() + " " + e.Version(), Bold: true, Pos: pos}}
	return slices.Insert(slices.Clone(credits), 0, format.Written(&source.Node{Kind: source.Scalar, Pos: pos, Spans: spans}))
}
