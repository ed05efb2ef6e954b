package bind

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// bindOwn gives a box the keys of its template's box. It reports false if the binder is Comparing,
// and the box is left out: it says compare: false, or is a mere stamp of the version.
// Where the version stands beside a field or other text, or is the whole face, just the version is left out.
func (p *pass) bindOwn(own *bound.Box, box *template.Box, s *scope) bool {
	if !p.Comparing || box.Compare == nil {
		fields, versions := p.fieldsRead, p.versionsHidden
		p.bindValues(own, box.Values, s)
		if own.Kind != bound.Text || p.versionsHidden == versions || p.fieldsRead > fields || !isStamp(own.Content) {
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

// stampWord matches what may go with a version and tell a player nothing: "v", "Version" or "版本".
var stampWord = lazy.Regexp(`^\s*(?:[^\s\pN\p{Han}]{0,10}|\p{Han}{1,2}\pP?)\s*$`)

// isStamp reports whether a text, without its version, is too slight to hold a rule of the game.
func isStamp(text bound.Written) bool {
	return stampWord().MatchString(source.Plain(format.NodeOf(text).Spans))
}

// hidesVersion reports whether a value that is about to be printed is the version, and is left out.
func (p *pass) hidesVersion(v value) bool {
	hidden := p.Comparing && !p.keepsVersion && v.node == p.deck.Root.Get("version")
	if hidden {
		p.versionsHidden++
	}
	return hidden
}
