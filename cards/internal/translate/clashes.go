package translate

// This file settles the entries that several parents of a deck give for one phrase.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A claim is a usable entry, and the layer whose file has it.
type claim struct {
	entry
	layer *deck.Layer
}

func (c claim) differs(other claim) bool {
	return strings.Trim(c.Text, "\n") != strings.Trim(other.Text, "\n") ||
		c.PluralID != "" && other.PluralID != "" && !slices.Equal(c.Plurals, other.Plurals) ||
		(c.PluralID == "") != (other.PluralID == "") && len(slices.Compact(slices.Concat(c.Forms(), other.Forms()))) > 1
}

// latest returns the claims whose layers no other claim's layer extends.
func latest(claims []claim) []claim {
	return slices.DeleteFunc(slices.Clone(claims), func(c claim) bool {
		return slices.ContainsFunc(claims, func(other claim) bool { return other.layer.Extends(c.layer) })
	})
}

// withClaim adds a claim, unless it only repeats what its layer inherits: translate copies every
// inherited entry into an overlay's file, and such a copy should yield to another parent's revision.
func withClaim(claims []claim, c claim) []claim {
	inherited := latest(slices.DeleteFunc(slices.Clone(claims), func(other claim) bool { return !c.layer.Extends(other.layer) }))
	if len(inherited) > 0 && !slices.ContainsFunc(inherited, c.differs) {
		return claims
	}
	return append(claims, c)
}

// settle gives each phrase the entry of its latest claim, and notes a rival that differs from it.
func (c *Catalog) settle(claims map[key][]claim) {
	for k, all := range claims {
		standing := latest(all)
		last := standing[len(standing)-1]
		c.entries[k] = last.entry
		if i := slices.IndexFunc(standing, last.differs); i >= 0 {
			c.rivals[k] = standing[i].entry
		}
	}
}

func (c *Catalog) reportClash(k key, report *source.Report) *source.Problem {
	return report.Errorf(c.entries[k].pos(), "extends-clash", "two parents translate %s differently: here and at %s", k.context, c.rivals[k].pos()).
		WithHint("run pnpress translate for your own deck; in its file, write the translation that you want and remove \"#, fuzzy\"")
}
