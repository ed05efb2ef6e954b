package setup

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A dealer goes through the steps for one number of players.
type dealer struct {
	supply
	deck    *deck.Deck
	report  *source.Report
	players int
	// reported holds the faults met with any number of players, so that each is told once.
	reported map[fault]bool
	// short is set once this number of players has met a fault, and blamed holds the problems that
	// stand where an overlay dropped a card.
	short  bool
	blamed []blame
}

func newDealer(d *deck.Deck, players int, report *source.Report, reported map[fault]bool) *dealer {
	return &dealer{supply: supply{gone: map[*deck.Card]int{}}, deck: d, report: report, players: players, reported: reported}
}

// check deals the largest game first, since it shows a shortage in full.
func (s *Setup) check(d *deck.Deck, report *source.Report) {
	reported, short := map[fault]bool{}, map[int]bool{}
	var blamed []blame
	for _, players := range slices.Backward(s.counts) {
		s.fallBack(d, players)
		dealer := newDealer(d, players, report, reported)
		for _, step := range s.steps {
			dealer.deal(step)
		}
		short[players], blamed = dealer.short, append(blamed, dealer.blamed...)
	}
	for _, b := range blamed {
		b.hint(s.playable(short))
	}
	for _, step := range s.steps {
		step.checkSums(s.counts, report)
		step.checkFallbacks(d, s.counts, report)
	}
}

// deal takes a step's named cards, then those that earlier cards list, then its choices.
func (d *dealer) deal(s *step) {
	own, result := s.rows[d.players], &outcome{toppedUp: map[*choice]int{}}
	s.outcomes[d.players] = result
	named := s.named(d.players)
	d.takeNamed(s, named)
	d.takeListed(s, own.listed, result)
	result.taken = len(named)
	for _, c := range own.choices {
		if c.worth != nil {
			d.pay(s, c)
			continue
		}
		result.toppedUp[c] = d.choose(s, c, result.taken)
		result.taken += c.take.of(d.players)
	}
}

func (d *dealer) takeNamed(s *step, named []mention) {
	wanted := map[*deck.Card]int{}
	for _, m := range named {
		wanted[m.card]++
	}
	for _, m := range named {
		if need := wanted[m.card]; need > 0 {
			if have := d.sure(m.card, nil); have < need {
				d.reportCard(s, m, need, have)
			}
			d.remove(s, m.card, need)
			delete(wanted, m.card)
		}
	}
}

func (d *dealer) remove(s *step, card *deck.Card, copies int) {
	if s.allCopies {
		copies = card.Copies
	}
	d.gone[card] += copies
}

// takeListed takes the cards listed on those of earlier steps.
func (d *dealer) takeListed(s *step, listings []listing, result *outcome) {
	var steps []*step
	fields := map[*step][]*deck.Field{}
	for _, l := range listings {
		if fields[l.step] == nil {
			steps = append(steps, l.step)
		}
		fields[l.step] = append(fields[l.step], l.field)
	}
	for _, earlier := range steps {
		var certain []mention
		for _, m := range earlier.named(d.players) {
			certain = append(certain, d.mentionsOn(m.card, fields[earlier])...)
		}
		d.takeNamed(s, certain)
		result.fewestListed += len(certain)
		result.mostListed += len(certain)
		for _, open := range d.draws {
			if open.step == earlier {
				d.extend(s, open, fields[earlier], result)
			}
		}
	}
}

func (d *dealer) mentionsOn(card *deck.Card, fields []*deck.Field) []mention {
	var mentions []mention
	for _, field := range fields {
		for _, listed := range card.Listed(field) {
			mentions = append(mentions, mention{card: listed, pos: card.Fields.Get(field.Name).Pos})
		}
	}
	return mentions
}

// extend makes each option of a draw use the cards that it lists as well.
func (d *dealer) extend(s *step, open *draw, fields []*deck.Field, result *outcome) {
	lists := make(map[*option][]mention, len(open.options))
	// The listed cards are counted singly at first, to see how many copies must be there.
	for _, o := range open.options {
		lists[o], o.fields = d.mentionsOn(o.card, fields), append(o.fields, fields...)
		for _, m := range lists[o] {
			o.uses = append(o.uses, use{m.card, 1})
		}
	}
	open.tally()
	for _, o := range open.options {
		for _, m := range lists[o] {
			need := o.used(m.card)
			if open.count > 1 {
				need = open.most[m.card]
			}
			if have := d.sure(m.card, open); have < need {
				d.reportCard(s, m, need, have)
			}
		}
		if s.allCopies {
			for i := len(o.uses) - len(lists[o]); i < len(o.uses); i++ {
				o.uses[i].copies = o.uses[i].card.Copies
			}
		}
	}
	open.tally()
	result.mostListed += open.worst(func(o *option) int { return len(lists[o]) })
	result.fewestListed -= open.worst(func(o *option) int { return -len(lists[o]) })
}

// choose opens a choice, after the step has taken so many cards, and returns how many of its
// cards come from the top-up.
func (d *dealer) choose(s *step, c *choice, taken int) int {
	count := d.pieces
	if c.different || s.allCopies {
		count = d.designs
	}
	need, have := c.take.of(d.players), count(c.pool)
	spare := d.pieces(c.topUp)
	if s.allCopies {
		spare = d.designs(c.topUp)
	}
	if have+spare < need {
		d.reportShortage(s, c, taken, have+spare)
	}
	toppedUp := 0
	if c.topUp != nil {
		toppedUp = max(0, need-have)
	}
	d.open(s, need-toppedUp, c.pool, c.different)
	d.open(s, toppedUp, c.topUp, false)
	return toppedUp
}
