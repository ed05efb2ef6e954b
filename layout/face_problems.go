package layout

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
)

// FaceProblems lists what is wrong with the fronts of the cards, and what with their backs, for a
// caller that marks faults on pictures. Unlike Problems, it lists a shared fault for every card
// that has it and that [ComposeOptions.Only] leaves.
func (d *Document) FaceProblems() (fronts, backs []cards.Problem) {
	add := func(list []cards.Problem, card *cards.Card, findings []finding.Finding) []cards.Problem {
		for _, f := range findings {
			p := graded(f.Worded(), d.draft)
			p.Card, p.Language = card.Ref(), d.edition.Language()
			if p.File == "" {
				p.Position = card.Position()
			}
			list = append(list, p)
		}
		return list
	}
	for _, set := range d.sets {
		for _, card := range set.cards {
			if _, chosen := set.wanted[card.key()]; !chosen && set.wanted != nil {
				continue
			}
			fronts, backs = add(fronts, card.Card, card.front.problems), add(backs, card.Card, card.back.problems)
		}
	}
	for _, odd := range d.oddBacks {
		backs = add(backs, odd.card, finding.Of(odd.problem))
	}
	return fronts, backs
}
