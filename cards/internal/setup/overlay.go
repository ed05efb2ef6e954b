package setup

// This file tells someone who extends a deck how their changes to the cards bear on its set-up.

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A roster is one list of cards as it is written: a step's own, or a row's.
type roster struct {
	// row is the key under players, or "". keyed is set if the list stands under the key cards.
	row   string
	keyed bool
	items []*source.Node
}

// inherited reports whether what is written at old comes from another deck than the one that wrote
// at recent, and not from a later one.
func inherited(d *deck.Deck, old, recent source.Pos) bool {
	a, b := d.LayerOf(old.File), d.LayerOf(recent.File)
	return a != nil && b != nil && a != b && !a.Extends(b)
}

// mentions lists the cards that a step names, for the smallest game first.
func (s *step) mentions() []mention {
	all, read := slices.Clone(s.always), map[*row]bool{}
	for _, count := range slices.Sorted(maps.Keys(s.rows)) {
		if own := s.rows[count]; !read[own] {
			read[own], all = true, append(all, own.named...)
		}
	}
	return all
}

// rewritten returns the line with which an overlay puts another id in the place of some mentions.
func (s *step) rewritten(mentions []mention, id string) string {
	var keys, rows []string
	done := map[*roster]bool{}
	for _, m := range mentions {
		if done[m.roster] {
			continue
		}
		done[m.roster] = true
		list := "[" + strings.Join(source.Names(m.roster.items, func(item *source.Node) string {
			if slices.ContainsFunc(mentions, func(m mention) bool { return m.roster.items[m.place] == item }) {
				return source.FlowText(id)
			}
			return source.Flow(item)
		}), ", ") + "]"
		switch row := source.FlowText(m.roster.row); {
		case m.roster.row == "":
			keys = append(keys, "cards: "+list)
		case m.roster.keyed:
			rows = append(rows, row+": {cards: "+list+"}")
		default:
			rows = append(rows, row+": "+list)
		}
	}
	if rows != nil {
		keys = append(keys, "players: {"+strings.Join(rows, ", ")+"}")
	}
	return "setup: {" + source.FlowText(s.id) + ": {" + strings.Join(keys, ", ") + "}}"
}

// A blame is a problem at the line where an overlay dropped a card. Its hint waits until all numbers
// of players have been tried.
type blame struct {
	problem *source.Problem
	// reason may open the hint, and mend ends it.
	reason, mend string
}

// hint completes the problem. playable is the numbers of players that the set-up still serves, or "".
func (b blame) hint(playable string) {
	if playable != "" {
		playable = "allow fewer players with the line \"players: " + playable + "\", "
	}
	b.problem.WithHint("%sgive the card copies, %sor %s", b.reason, playable, b.mend)
}

// mendOfDropped says how an overlay can do without a card that a step names.
func (s *step) mendOfDropped(card *deck.Card) string {
	naming := slices.DeleteFunc(s.mentions(), func(m mention) bool { return m.card != card })
	return "add this line to your deck, with a spare or new card's id for each OTHER: " + s.rewritten(naming, "OTHER")
}

// blameDropped moves a shortage to the line of an overlay that dropped one of a choice's cards.
func (d *dealer) blameDropped(problem *source.Problem, s *step, c *choice) {
	dropped := slices.DeleteFunc(slices.Clone(c.dropped), func(card *deck.Card) bool { return !inherited(d.deck, problem.Pos, card.DroppedAt()) })
	if len(dropped) == 0 {
		return
	}
	card := slices.MaxFunc(dropped, func(a, b *deck.Card) int { return layerOf(d.deck, a.DroppedAt()) - layerOf(d.deck, b.DroppedAt()) })
	problem.Pos, problem.Message = card.DroppedAt(), title(card)+" is dropped here, and now "+problem.Message
	reason := ""
	if c.limits != nil {
		reason = "the step " + s.id + " takes " + strings.Join(c.limits, ", ") + "; "
	}
	mend := "add another of the " + s.set.ID + " for the step at " + c.take.pos.String()
	if len(s.set.Cards) == 0 {
		mend = "remove the step that takes it, with this line in your deck: setup: {" + source.FlowText(s.id) + ": none}"
	}
	d.blamed = append(d.blamed, blame{problem.On(card.Ref()), reason, mend})
}

// playable spells the numbers of players, from the fewest on, for which the set-up can be dealt.
// It is "" if there are none.
func (s *Setup) playable(short map[int]bool) string {
	end := slices.IndexFunc(s.counts, func(count int) bool { return short[count] })
	if end <= 0 {
		return ""
	}
	if first, last := s.counts[0], s.counts[end-1]; last-first == end-1 {
		return spellRange(first, last, "-")
	}
	return strings.Join(source.Names(s.counts[:end], strconv.Itoa), ", ")
}

// mostUnused bounds the notices of one set's unused cards.
const mostUnused = 20

// checkAddedCards tells of the cards that an overlay adds to a set whose cards the set-up names one by
// one, and that no step can take.
func (s *Setup) checkAddedCards(d *deck.Deck, report *source.Report) {
	used, naming := map[*deck.Card]bool{}, map[*deck.Set]*step{}
	for _, one := range s.steps {
		for card, usable := range one.usable() {
			used[card] = used[card] || usable
		}
		for _, card := range one.usableOtherwise() {
			used[card] = true
		}
		if len(one.mentions()) > 0 && naming[one.set] == nil {
			naming[one.set] = one
		}
	}
	for _, set := range d.Sets {
		one, told := naming[set], 0
		for _, card := range set.Cards {
			if one == nil || told == mostUnused {
				break
			}
			if used[card] || !inherited(d, set.Pos, card.Pos) {
				continue
			}
			told++
			// The last card of the largest game is the one that it can best spare.
			mentions := one.mentions()
			report.Noticef(card.Pos, "setup-unused", "no row of the set-up uses %s, so it is printed but never dealt", title(card)).On(card.Ref()).
				WithHint("name it in the place of another card, with a line such as this in your deck: %s", one.rewritten(mentions[len(mentions)-1:], card.ID))
		}
	}
}

// usableOtherwise lists the cards that a step may take as a top-up, or because earlier cards list them.
func (s *step) usableOtherwise() []*deck.Card {
	var cards []*deck.Card
	choices, listings := map[*choice]bool{}, map[listing]bool{}
	for _, own := range s.rows {
		for _, c := range own.choices {
			choices[c] = true
		}
		for _, l := range own.listed {
			listings[l] = true
		}
	}
	for c := range choices {
		cards = append(cards, c.topUp...)
	}
	for l := range listings {
		for _, card := range l.step.set.Cards {
			cards = append(cards, card.Listed(l.field)...)
		}
	}
	return cards
}
