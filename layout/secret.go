package layout

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
)

type oddBack struct {
	card    *cards.Card
	problem cards.Problem
}

// differingBacks finds the cards of a secret set whose backs look unlike that of most pieces.
func differingBacks(set composedSet) []oddBack {
	if !set.Secret() {
		return nil
	}
	// A back that could not be drawn has its own error, and says nothing about the others.
	drawn := slices.DeleteFunc(slices.Clone(set.cards), func(card composedCard) bool {
		faulty := slices.ContainsFunc(card.back.problems, func(p finding.Finding) bool { return p.Severity == cards.Error })
		return faulty && card.back.face == nil
	})
	var fingerprinter frame.Fingerprinter
	looks := make([]string, len(drawn))
	pieces := map[string]int{}
	for i, card := range drawn {
		for n := range 1 + len(card.back.further) {
			look := fingerprinter.Face(card.back.part(n + 1).face)
			looks[i] += string(look[:])
		}
		pieces[looks[i]] += card.Copies()
	}
	usual := 0
	for i, look := range looks {
		if pieces[look] > pieces[looks[usual]] {
			usual = i
		}
	}
	var odd []oddBack
	for i, card := range drawn {
		if looks[i] == looks[usual] {
			continue
		}
		problem := cards.Problem{
			Severity: cards.Error, Code: "secret-back-differs", Position: card.Position(),
			Hint: "give every card of a secret set the same back, with no $field that differs between them",
		}
		format := "the back of %s differs from that of %s, so players could tell them apart"
		if card.back.face == nil {
			format = "%s has no back but %s has one, so players could tell them apart"
		} else if drawn[usual].back.face == nil {
			format = "%s has a back but %s has none, so players could tell them apart"
		}
		problem.Message = fmt.Sprintf(format, card.Ref(), drawn[usual].Ref())
		odd = append(odd, oddBack{card.Card, problem})
	}
	return odd
}

// driftWarnings says so if a cut that is a little off could mark some backs of a secret set, which
// lie on a grid that is moved by offset.
func driftWarnings(set *cards.Set, pieces []impose.Piece, grid impose.Grid, offset frame.Vec) []cards.Problem {
	const least = impose.Drift - rounding
	back, bleed := pieces[0].Back, grid.OuterBleed(offset)
	crowded := len(pieces) > 1 && grid.Slots() > 1 && grid.InnerBleed() < least
	bare := bleed < least
	if back == nil || !crowded && !bare {
		return nil
	}
	color, flat := impose.RimColor(back)
	problem := cards.Problem{Severity: cards.Warning, Position: set.Position()}
	switch {
	case bare && color != frame.White:
		problem.Code = "secret-thin-bleed"
		problem.Message = fmt.Sprintf("the backs of the secret set %q have only %s mm of bleed, so a cut that is 2 mm off "+
			"would leave a white edge on some", set.ID(), millimetres(bleed))
		problem.Hint = "use --bleed 2 or more, and a --margin of at least as much"
		if crowded && !flat && grid.Gap < 2*least {
			problem.Hint = "use --gap 4 with --bleed 2 or more, and a --margin of at least as much"
		}
		if grid.OuterBleed(frame.Vec{}) >= least {
			problem.Hint = "the back offset moves the bleed off the paper; use a --margin of 2 mm more than the offset"
		}
	case !flat:
		problem.Code = "secret-back-edge"
		problem.Message = fmt.Sprintf("the outer 2 mm of the back of the secret set %q is not one flat colour, so a cut "+
			"that is a little off would mark some cards", set.ID())
		problem.Hint = "print with --gap 4, or keep the back's pattern 2 mm clear of its edge"
	default:
		return nil
	}
	return []cards.Problem{problem}
}
