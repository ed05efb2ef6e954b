package setup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostBlamed is the number of further cards at fault that a hint names.
const mostBlamed = 5

// A fault is one thing to mend, however many numbers of players meet it: a card, or a set that
// runs short.
type fault struct {
	card *deck.Card
	set  *deck.Set
}

func (d *dealer) isNew(f fault) bool {
	known := d.reported[f]
	d.reported[f], d.short = true, true
	return !known
}

func playersNeed(players int) string {
	if players == 1 {
		return "1 player needs"
	}
	return forPlayers(players) + " need"
}

func remain(count int) string {
	switch count {
	case 0:
		return "none remain"
	case 1:
		return "1 remains"
	}
	return fmt.Sprintf("%d remain", count)
}

// title names a card by its id and by the name printed on it.
func title(card *deck.Card) string {
	if field := card.Set.NameField(); field != nil {
		if name := strings.Join(strings.Fields(card.Fields.Get(field.Name).String()), " "); name != "" {
			return fmt.Sprintf("%s (%s)", card.Ref(), name)
		}
	}
	return card.Ref()
}

func (d *dealer) reportCard(s *step, m mention, need, have int) {
	card := m.card
	switch {
	case !d.isNew(fault{card: card}):
	case card.Copies == 0 && inherited(d.deck, m.pos, card.DroppedAt()):
		problem := d.report.Errorf(card.DroppedAt(), "setup-short", "the set-up needs %s, which has no copies: the step %s names it at %s", title(card), s.id, m.pos)
		d.blamed = append(d.blamed, blame{problem: problem.On(card.Ref()), mend: s.mendOfDropped(card)})
	case card.Copies == 0:
		d.report.Errorf(card.DroppedAt(), "setup-short", "the set-up needs %s, which has no copies", title(card)).On(card.Ref()).
			WithHint("give it copies, or take it out of the step %s, which names it at %s", s.id, m.pos)
	default:
		copies := fmt.Sprintf("%d copies", need)
		if need == 1 {
			copies = "a copy"
		}
		problem := d.report.Errorf(m.pos, "setup-short", "%s %s of %s and %s", playersNeed(d.players), copies, title(card), remain(have)).
			On(card.Ref()).WithHint("give it more copies, or use fewer in the step %s", s.id)
		if have < card.Copies {
			problem.WithHint("earlier steps can take it; give it more copies, or leave it out of them with unless")
		} else if inherited(d.deck, m.pos, card.DroppedAt()) {
			problem.Pos, problem.Hint = card.DroppedAt(), problem.Hint+", which names it at "+m.pos.String()
		}
	}
}

// checkSums reports a step whose cards are not those dealt plus those in the centre. It does so
// once, since a slip in what the rows share would show in them all.
func (s *step) checkSums(counts []int, report *source.Report) {
	wrong := slices.DeleteFunc(slices.Clone(counts), func(players int) bool {
		own, result := s.rows[players], s.outcomes[players]
		placed := own.deal.of(players) + own.center.of(players)
		return own.deal == nil || placed == result.taken+result.fewestListed && placed == result.taken+result.mostListed
	})
	if len(wrong) == 0 {
		return
	}
	players, others := wrong[len(wrong)-1], wrong[:len(wrong)-1]
	own, result := s.rows[players], s.outcomes[players]
	dealt, center := own.deal.of(players), own.center.of(players)
	problem := report.Errorf(own.pos, "setup-sum", "%s %d in the step %s (%d dealt and %d in the centre), but it takes %s",
		playersNeed(players), dealt+center, s.id, dealt, center, spellRange(result.taken+result.fewestListed, result.taken+result.mostListed, " to ")).
		WithHint("add or remove cards, or change deal or center")
	if len(others) > 0 {
		problem.Hint += "; nor does it add up for " + forPlayers(others...)
	}
}

// reportShortage tells of a choice that can find only have cards, in a step that has already
// taken some.
func (d *dealer) reportShortage(s *step, c *choice, taken, have int) {
	if !d.isNew(fault{set: s.set}) {
		return
	}
	need := c.take.of(d.players)
	open, culprits := d.culprits(s, c, need-have)
	if c.limits == nil {
		need, have = need+taken, have+taken
	}
	wanted := fmt.Sprintf("%d %s", need, s.set.ID)
	if need == 1 { // a set's id is usually a plural
		wanted = "one of the " + s.set.ID
	}
	problem := d.report.Errorf(c.take.pos, "setup-short", "%s %s and %s", playersNeed(d.players), wanted, remain(have))
	defer d.blameDropped(problem, s, c)
	if len(culprits) == 0 {
		limits := slices.Clone(c.limits)
		if c.different || s.allCopies {
			limits = append(limits, "one copy of each")
		}
		if c.topUp != nil {
			limits = append(limits, "then its top-up")
		}
		problem.WithHint("add %s, or lower players at %s", s.set.ID, d.deck.Root.Get("players").Pos)
		if limits != nil {
			problem.WithHint("the step %s takes %s; %s", s.id, strings.Join(limits, ", "), problem.Hint)
		}
		return
	}
	worst := culprits[0]
	problem.Message += fmt.Sprintf(" when %s is taken as %q", title(worst.card), open.step.id)
	problem.On(worst.card.Ref()).WithHint("list fewer %s on that card, or add more to the deck", s.set.ID)
	problem.Pos = d.newestList(worst)
	others := source.Names(culprits[1:min(len(culprits), 1+mostBlamed)], func(o *option) string { return o.card.ID })
	if len(culprits) > 1+mostBlamed {
		others = append(others, "others")
	}
	if len(others) > 0 {
		problem.Hint += "; the same goes for " + strings.Join(others, ", ")
	}
}

// culprits finds a draw of one card whose lists decide whether a choice runs short, and returns
// the options with which it does, worst first.
func (d *dealer) culprits(s *step, c *choice, short int) (*draw, []*option) {
	weigh := inPieces
	if c.different || s.allCopies {
		weigh = inDesigns
	}
	cost := d.costTo(slices.Concat(c.pool, c.topUp), weigh)
	for _, open := range d.draws {
		if open.count != 1 || len(open.options) == 0 || open.options[0].fields == nil {
			continue
		}
		bearable := open.worst(cost) - short
		guilty := slices.DeleteFunc(slices.Clone(open.options), func(o *option) bool { return cost(o) <= bearable })
		if len(guilty) < len(open.options) {
			slices.SortStableFunc(guilty, func(a, b *option) int { return cost(b) - cost(a) })
			return open, guilty
		}
	}
	return nil, nil
}

// newestList is the place of the list on an option's card that is likeliest to be at fault: the
// longest of those in the newest file.
func (d *dealer) newestList(o *option) source.Pos {
	pos, layer, length := o.card.Pos, -1, 0
	for _, field := range o.fields {
		if list := o.card.Fields.Get(field.Name); list != nil {
			own, items := layerOf(d.deck, list.Pos), len(field.IDs(list))
			if own > layer || own == layer && items > length {
				pos, layer, length = list.Pos, own, items
			}
		}
	}
	return pos
}

func (d *dealer) reportChange(s *step, c *choice, total int, gaveUp bool) {
	if !d.isNew(fault{set: s.set}) {
		return
	}
	need := c.take.of(d.players)
	sum := fmt.Sprint(need)
	if c.take.perPlayer {
		sum = fmt.Sprintf("%d each", c.take.each)
	}
	switch {
	case total < need:
		d.report.Errorf(c.take.pos, "setup-short", "%s %s worth %d and those that remain are worth %d", playersNeed(d.players), s.set.ID, need, total).
			WithHint("add copies, or pay less in the step %s", s.id)
	case gaveUp:
		d.report.Errorf(c.take.pos, "setup-short", "%s %s worth %s, and no way to pay that exactly was found", playersNeed(d.players), s.set.ID, sum).
			WithHint("add pieces of small value, or use fewer different values")
	default:
		d.report.Errorf(c.take.pos, "setup-short", "%s %s worth %s, which the pieces cannot make exactly", playersNeed(d.players), s.set.ID, sum).
			WithHint("add pieces of small value: give more copies to one of the %s, or pay another sum in the step %s", s.set.ID, s.id)
	}
	d.blameDropped(d.report.Problems[len(d.report.Problems)-1], s, c)
}
