package setup

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
)

// A supply is what is left in the box part-way through a set-up. Choices are never played out one
// by one: each stays open as a draw, and a question about the supply assumes that every draw did
// its worst. The answers never overstate what is left, and understate it only where the worst
// cases of several draws exclude one another.
type supply struct {
	// gone counts the copies that have certainly been taken.
	gone  map[*deck.Card]int
	draws []*draw
}

// A draw is an open choice of count options.
type draw struct {
	step    *step
	count   int
	options []*option
	// most is the greatest number of each card's copies that the draw can use.
	most map[*deck.Card]int
}

// An option is one card that a draw may pick, up to times times.
type option struct {
	card  *deck.Card
	times int
	// uses holds the copies that one pick takes: of the card, and of those it lists in fields.
	uses   []use
	fields []*deck.Field
}

type use struct {
	card   *deck.Card
	copies int
}

func (o *option) used(card *deck.Card) int {
	copies := 0
	for _, u := range o.uses {
		if u.card == card {
			copies += u.copies
		}
	}
	return copies
}

// left is the most copies of a card that may remain.
func (s *supply) left(card *deck.Card) int { return max(0, card.Copies-s.gone[card]) }

// sure is the fewest copies of a card that may remain, leaving one draw, if any, out of account.
func (s *supply) sure(card *deck.Card, except *draw) int {
	copies := s.left(card)
	for _, d := range s.draws {
		if d != except {
			copies -= d.most[card]
		}
	}
	return max(0, copies)
}

// open adds a draw of count cards from a pool.
func (s *supply) open(from *step, count int, pool []*deck.Card, different bool) {
	if count == 0 {
		return
	}
	d := &draw{step: from, count: count}
	for _, card := range pool {
		times, copies := s.left(card), 1
		if times == 0 {
			continue
		}
		if from.allCopies {
			copies = times
		}
		if different || from.allCopies {
			times = 1
		}
		d.options = append(d.options, &option{card: card, times: min(times, count), uses: []use{{card, copies}}})
	}
	d.tally()
	s.draws = append(s.draws, d)
}

// tally brings most up to date with the options.
func (d *draw) tally() {
	d.most = make(map[*deck.Card]int, len(d.options))
	picks := map[*deck.Card][]pick{}
	for _, o := range d.options {
		for i, u := range o.uses {
			if !slices.ContainsFunc(o.uses[:i], func(earlier use) bool { return earlier.card == u.card }) {
				picks[u.card] = append(picks[u.card], pick{o.used(u.card), o.times})
			}
		}
	}
	for card, ways := range picks {
		d.most[card] = dearest(ways, d.count)
	}
}

// A pick is a cost that may be paid up to times times.
type pick struct{ cost, times int }

// dearest is the greatest cost of count picks.
func dearest(picks []pick, count int) int {
	slices.SortFunc(picks, func(a, b pick) int { return b.cost - a.cost })
	total := 0
	for _, p := range picks {
		times := min(p.times, count)
		total, count = total+times*p.cost, count-times
	}
	return total
}

// worst is the greatest cost that the draw's picks can add up to.
func (d *draw) worst(cost func(*option) int) int {
	picks := make([]pick, len(d.options))
	for i, o := range d.options {
		picks[i] = pick{cost(o), o.times}
	}
	return dearest(picks, d.count)
}

// costTo returns a measure of an option: the sum of weigh over the pool's cards that it uses.
func (s *supply) costTo(pool []*deck.Card, weigh func(used, left int) int) func(*option) int {
	inPool := make(map[*deck.Card]bool, len(pool))
	for _, card := range pool {
		inPool[card] = true
	}
	return func(o *option) int {
		cost := 0
		for i, u := range o.uses {
			if inPool[u.card] && s.left(u.card) > 0 && !slices.ContainsFunc(o.uses[:i], func(earlier use) bool { return earlier.card == u.card }) {
				cost += weigh(o.used(u.card), s.left(u.card))
			}
		}
		return cost
	}
}

// loss is the most that all the draws together can cost.
func (s *supply) loss(cost func(*option) int) int {
	total := 0
	for _, d := range s.draws {
		total += d.worst(cost)
	}
	return total
}

func inPieces(used, left int) int { return min(used, left) }

func inDesigns(used, left int) int { return min(1, used/left) }

// pieces is the fewest copies, of all a pool's cards together, that may remain.
func (s *supply) pieces(pool []*deck.Card) int {
	left, sure := 0, 0
	for _, card := range pool {
		left, sure = left+s.left(card), sure+s.sure(card, nil)
	}
	return max(sure, left-s.loss(s.costTo(pool, inPieces)))
}

// designs is the fewest of a pool's cards of which a copy may remain.
func (s *supply) designs(pool []*deck.Card) int {
	present := 0
	var atRisk []int
	for _, card := range pool {
		if left := s.left(card); left > 0 {
			present++
			if s.sure(card, nil) == 0 {
				atRisk = append(atRisk, left)
			}
		}
	}
	// Some picks take a card's last copy at a stroke; the others wear down the scarcest cards.
	lost := s.loss(s.costTo(pool, inDesigns))
	wear := s.loss(s.costTo(pool, func(used, left int) int {
		if used >= left {
			return 0
		}
		return used
	}))
	slices.Sort(atRisk)
	for _, copies := range atRisk {
		if copies > 1 && copies <= wear {
			lost, wear = lost+1, wear-copies
		}
	}
	// Each pick serves only one of those ends, so the pieces that can go set a second bound.
	spent, affordable := s.loss(s.costTo(pool, inPieces)), 0
	for _, copies := range atRisk {
		if spent -= copies; spent >= 0 {
			affordable++
		}
	}
	return present - min(lost, affordable)
}
