package setup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostSteps bounds the work of checking, in which each step is set against all before it.
const mostSteps = 100

type reader struct {
	deck   *deck.Deck
	report *source.Report
	setup  Setup
	// faulty holds the ids of steps already reported, so that naming one is no further fault.
	faulty []string
}

func (r *reader) read(node *source.Node) *Setup {
	players := r.deck.Root.Get("players")
	var ok bool
	if players == nil {
		r.report.Errorf(node.Pos, "setup-players", "the set-up cannot be checked without the number of players").
			WithHint("add a line such as \"players: 2-6\" at the top of the deck")
	} else if r.setup.counts, ok = measure.Players(players.Text); !ok {
		r.report.Errorf(players.Pos, "setup-players", "the set-up cannot be checked for %q players", players.Text).
			WithHint("give the fewest and the most, as in 2-6, up to %d", measure.MostPlayers)
	}
	if len(node.Entries) > mostSteps {
		r.report.Errorf(node.Entries[mostSteps].KeyPos, "limit", "the set-up has more than %d steps", mostSteps).
			WithHint("one step can name many cards")
		return &r.setup
	}
	for _, entry := range node.Entries {
		if strings.EqualFold(entry.Value.Text, "none") {
			continue
		}
		before := len(r.report.Problems)
		if s := r.readStep(entry); len(r.report.Problems) == before {
			r.setup.steps = append(r.setup.steps, s)
		} else {
			r.faulty = append(r.faulty, entry.Key)
		}
	}
	return &r.setup
}

func (r *reader) readStep(entry source.Entry) *step {
	before := len(r.report.Problems)
	keys := format.SetupStep.Check(entry.Value, "a step of the set-up", r.report)
	s := &step{id: entry.Key, pos: entry.KeyPos, name: keys.Get("name"), hidden: format.Flag(keys, "hidden", r.report),
		rows: map[int]*row{}, outcomes: map[int]*outcome{}}
	if copies := keys.Get("copies"); copies != nil {
		if s.allCopies = measure.Tidy(copies.Text) == "all"; !s.allCopies && measure.Tidy(copies.Text) != "1" {
			r.report.Errorf(copies.Pos, "bad-value", "in the set-up, copies is 1 or all, not %q", copies.Text).
				WithHint("to use two copies of a card, name it twice")
		}
	}
	if from := keys.Get("from"); from != nil {
		if s.set = r.deck.Set(strings.TrimSpace(from.Text)); s.set == nil {
			r.report.Errorf(from.Pos, "unknown-reference", "the deck has no set %q", from.Text).Suggest(from.Text, r.deck.SetIDs())
		} else if s.set.LookUp {
			r.report.Errorf(from.Pos, "bad-value", "the set %s is never printed, so there is nothing to deal from it", s.set.ID).
				WithHint("deal from another set, or remove its \"print: false\"")
		}
	}
	if len(r.report.Problems) > before {
		return nil // a misspelt key would make the rest look wrong too
	}
	shared := row{pos: s.pos, deal: r.amount(keys.Get("deal")), center: r.amount(keys.Get("center")), note: keys.Get("note")}
	r.readCards(s, &shared, &roster{items: keys.Get("cards").AsList()})
	s.always, shared.named = shared.named, nil
	r.useStandIns(s, keys.Get("stand-ins"))
	r.readRows(s, shared, keys)
	r.readOtherwise(s, keys)
	if len(r.report.Problems) == before {
		r.checkSense(s, keys)
	}
	return s
}

// readRows gives the step a row for each number of players. A row from a deck that extends
// another replaces the other's, so that "7" can be changed out of "6-9".
func (r *reader) readRows(s *step, shared row, keys *source.Node) {
	byCount := keys.Get("players")
	if byCount == nil {
		only := r.readRow(s, shared, keys, source.Entry{KeyPos: s.pos})
		for _, count := range r.setup.counts {
			s.rows[count] = only
		}
		return
	}
	entries := slices.Clone(byCount.Entries)
	slices.SortStableFunc(entries, func(a, b source.Entry) int {
		return layerOf(r.deck, b.KeyPos) - layerOf(r.deck, a.KeyPos)
	})
	understood := true
	for _, entry := range entries {
		counts, ok := measure.Players(entry.Key)
		if !ok {
			understood = false
			r.report.Errorf(entry.KeyPos, "setup-players", "%q is not a number of players", entry.Key).
				WithHint("write one number or a range, as in 4 or 6-9")
		}
		var own *row
		var twice []int
		for _, count := range counts {
			switch other := s.rows[count]; {
			case !slices.Contains(r.setup.counts, count):
			case other == nil:
				if own == nil {
					own = r.readRow(s, shared, keys, entry)
				}
				s.rows[count] = own
			case other.pos.File == entry.KeyPos.File:
				twice = append(twice, count)
			}
		}
		if twice != nil {
			r.report.Errorf(entry.KeyPos, "setup-players", "the step %s has two rows for %s: here and at %s",
				s.id, forPlayers(twice...), s.rows[twice[0]].pos).WithHint("keep each number of players in one row")
		}
	}
	missing := slices.DeleteFunc(slices.Clone(r.setup.counts), func(count int) bool { return s.rows[count] != nil })
	if understood && len(missing) > 0 {
		r.report.Errorf(byCount.Pos, "setup-players", "the step %s has no row for %s", s.id, forPlayers(missing...)).
			WithHint("add one (\"%d: []\" adds no cards), or change players at %s", missing[0], r.deck.Root.Get("players").Pos)
	}
}

// readRow lays one entry under a step's players over what the step says for all of them.
func (r *reader) readRow(s *step, shared row, stepKeys *source.Node, entry source.Entry) *row {
	own := shared
	own.pos, own.listed, own.choices = entry.KeyPos, slices.Clone(shared.listed), slices.Clone(shared.choices)
	cards, take := entry.Value, stepKeys.Get("take")
	if cards != nil && cards.Kind == source.Map {
		keys := format.SetupRow.Check(entry.Value, "a row of the set-up", r.report)
		cards, take, own.note = keys.Get("cards"), cmp.Or(keys.Get("take"), take), cmp.Or(keys.Get("note"), own.note)
		own.deal, own.center = cmp.Or(r.amount(keys.Get("deal")), own.deal), cmp.Or(r.amount(keys.Get("center")), own.center)
	}
	r.readCards(s, &own, &roster{entry.Key, cards != entry.Value, cards.AsList()})
	if take != nil && r.hasSet(s) {
		own.choices = append(own.choices, r.readChoice(s.set, stepKeys, take))
	}
	return &own
}

// checkSense reports keys that would have no effect, and amounts that fall below nothing.
func (r *reader) checkSense(s *step, keys *source.Node) {
	takes, filters := len(s.always) > 0, keys.Get("take") != nil
	for _, entry := range keys.Get("players").Pairs() {
		filters = filters || !entry.Value.Get("take").Absent()
	}
	negative := map[source.Pos]bool{}
	for _, count := range r.setup.counts {
		own := s.rows[count]
		takes = takes || len(own.named)+len(own.listed)+len(own.choices) > 0
		s.checkRow(own, count, negative, r.report)
	}
	if !takes && !filters && keys.Get("players") == nil && len(r.setup.counts) > 0 && len(r.faulty) == 0 {
		r.report.Errorf(s.pos, "bad-value", "the step %s takes no cards", s.id).
			WithHint("give it take or cards, or write \"%s: none\"", s.id)
		return
	}
	for _, key := range format.Choice {
		if value := keys.Get(key.Name); value != nil && !filters {
			r.report.Errorf(value.Pos, "bad-value", "%s does nothing without take", key.Name).
				WithHint("add take to the step %s, or remove this line", s.id)
		}
	}
}

// checkRow is checkSense for the row of one number of players. negative holds the amounts already reported.
func (s *step) checkRow(own *row, count int, negative map[source.Pos]bool, report *source.Report) {
	amounts := []*amount{own.deal, own.center}
	for _, c := range own.choices {
		amounts = append(amounts, c.take)
		if c.worth != nil && (own.deal != nil || s.allCopies || c.different || c.topUp != nil) {
			report.Errorf(s.pos, "bad-value", "the step %s pays a sum, so it cannot have deal, copies, different or top-up", s.id).
				WithHint("remove that key, or remove worth")
		}
	}
	for _, a := range amounts {
		if a.of(count) < 0 && !negative[a.pos] {
			negative[a.pos] = true
			report.Errorf(a.pos, "bad-value", "this comes to %d for %s", a.of(count), forPlayers(count)).
				WithHint("give the smaller games a row of their own under players")
		}
	}
	if own.center != nil && own.deal == nil {
		report.Errorf(own.center.pos, "bad-value", "center needs deal, to say where the other cards go").
			WithHint("add a line such as \"deal: 1 each\"")
	}
}

func (r *reader) amount(node *source.Node) *amount {
	if node == nil {
		return nil
	}
	a, ok := parseAmount(node.Text)
	if !ok {
		r.report.Errorf(node.Pos, "bad-value", "%q is not a number of cards", node.Text).
			WithHint("write it like 3, 3 each, players - 1 or 2 each + 1; cards are named under cards")
		return nil
	}
	a.pos = node.Pos
	return a
}
