package setup

// This file lets a step manage without cards that an overlay has dropped.

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// useStandIns replaces the dropped cards that a step always names, for as long as stand-ins last.
func (r *reader) useStandIns(s *step, ids *source.Node) {
	if ids == nil || !r.hasSet(s) {
		return
	}
	for _, id := range ids.AsList() {
		card := r.card(s.set, id)
		if card == nil || card.Copies == 0 || slices.ContainsFunc(s.always, func(m mention) bool { return m.card == card }) {
			continue
		}
		if i := slices.IndexFunc(s.always, func(m mention) bool { return m.card.Copies == 0 }); i >= 0 {
			s.always[i].card, s.always[i].pos = card, id.Pos
		}
	}
}

func (r *reader) readOtherwise(s *step, stepKeys *source.Node) {
	node := stepKeys.Get("otherwise")
	if node.Absent() {
		return
	}
	keys := format.SetupRow.Check(node, "a row of the set-up", r.report)
	s.otherwise = &row{pos: node.Pos, note: keys.Get("note"), deal: r.amount(keys.Get("deal")), center: r.amount(keys.Get("center"))}
	r.readCards(s, s.otherwise, &roster{items: keys.Get("cards").AsList()})
	if take := keys.Get("take"); take != nil && r.hasSet(s) {
		s.otherwise.choices = append(s.otherwise.choices, r.readChoice(s.set, keys, take))
	}
	// What a newer deck asks for is meant as written, so its shortage stays an error.
	newer := func(pos source.Pos) bool { return layerOf(r.deck, pos) > layerOf(r.deck, node.Pos) }
	asksAnew := slices.ContainsFunc(stepKeys.Entries, func(e source.Entry) bool {
		return (format.Choice.Has(e.Key) || slices.Contains([]string{"cards", "from", "copies"}, e.Key)) && newer(e.Value.Pos)
	})
	for _, own := range s.rows {
		own.binding = asksAnew || stepKeys.Get("players") != nil && newer(own.pos)
	}
}

// fallBack gives each step that runs short for a number of players its otherwise row, if it has one.
func (s *Setup) fallBack(d *deck.Deck, players int) {
	for i, step := range s.steps {
		if step.otherwise == nil || step.rows[players].binding {
			continue
		}
		trial := newDealer(d, players, &source.Report{}, map[fault]bool{})
		for _, earlier := range s.steps[:i] {
			trial.deal(earlier)
		}
		trial.report, trial.reported = &source.Report{}, map[fault]bool{}
		if trial.deal(step); trial.report.HasErrors() {
			step.rows[players] = step.otherwise
		}
	}
}

func (s *step) fallsBack(players int) bool { return s.rows[players] == s.otherwise }

// named lists the cards that a step takes by name.
func (s *step) named(players int) []mention {
	if s.fallsBack(players) {
		return s.otherwise.named
	}
	return slices.Concat(s.always, s.rows[players].named)
}

// checkFallbacks checks the otherwise row in the games that it serves, and says which they are. The
// notice stands where the newest deck dropped a card of the step's set, which is the likely cause.
func (s *step) checkFallbacks(d *deck.Deck, counts []int, report *source.Report) {
	short := slices.DeleteFunc(slices.Clone(counts), func(players int) bool { return !s.fallsBack(players) })
	if len(short) == 0 {
		return
	}
	for _, players := range short {
		var faults source.Report
		if s.checkRow(s.otherwise, players, map[source.Pos]bool{}, &faults); faults.HasErrors() {
			report.Problems = append(report.Problems, faults.Problems...)
			break
		}
	}
	pos, cards := s.otherwise.pos, "cards"
	if s.set != nil {
		cards = s.set.ID
		for _, card := range s.set.Dropped() {
			if layerOf(d, card.DroppedAt()) >= layerOf(d, pos) {
				pos = card.DroppedAt()
			}
		}
	}
	notice := report.Noticef(pos, "setup-short", "there are too few %s to deal the step %s as usual to %s", cards, s.id, forPlayers(short...)).
		WithHint("to play as usual, add %s or lower players", cards)
	if note := s.otherwise.note; note != nil {
		notice.Hint = "the rules say \"" + note.Text + "\"; " + notice.Hint
	}
}
