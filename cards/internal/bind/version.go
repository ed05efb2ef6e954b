package bind

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// bindOwn gives a box the keys of its template's box. It reports false if the binder is Comparing,
// and the box is left out: it says compare: false, or shows the version and no field of a card.
// Where the version stands beside a field, or is the whole face, just the version is left out.
func (p *pass) bindOwn(own *bound.Box, box *template.Box, s *scope) bool {
	if !p.Comparing || box.Compare == nil {
		fields, versions := p.fieldsRead, p.versionsHidden
		p.bindValues(own, box.Values, s)
		if own.Kind != bound.Text || p.versionsHidden == versions || p.fieldsRead > fields {
			return true
		}
		return box == p.deck.Templates.Get(s.template) && len(p.open) == 1
	}
	if compared, _ := format.Truth(box.Compare.Text); !compared {
		return false
	}
	p.keepsVersion = slices.ContainsFunc(box.Values, func(v template.Value) bool { return v.Key.Kind == bound.Text })
	p.bindValues(own, box.Values, s)
	p.keepsVersion = false
	return true
}

// hidesVersion reports whether a value that is about to be printed is the version, and is left out.
func (p *pass) hidesVersion(v value) bool {
	hidden := p.Comparing && !p.keepsVersion && v.node == p.deck.Root.Get("version")
	if hidden {
		p.versionsHidden++
	}
	return hidden
}
