package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Phrasing gives the table its words in one language, as plain text.
type Phrasing interface {
	// Word returns a built-in word; pairs holds names and values, in turn, for its $names.
	Word(key string, pairs ...string) string
	CardName(*deck.Card) string
	SetName(*deck.Set) string
	// Text translates a heading or a note. Its context is "setup/" and the step's id.
	Text(text *source.Node, context string) string
	// Counted is Text for words that follow a number.
	Counted(text *source.Node, context, count string) string
}

// nothing fills a cell for which a step takes no cards.
const nothing = "–"

// A column has one cell for each number of players, and may name cards that all of them use.
type column struct {
	heading, always string
	cells           []string
}

// Table returns the set-up as rows of equal length, the header first. The first column holds the
// number of players, and neighbours that are dealt alike share a row. Cards that every game
// uses are named once, in a row under the header, whose other cells are empty.
func (s *Setup) Table(p Phrasing) [][]string {
	var columns []column
	for _, step := range s.steps {
		if !step.hidden {
			columns = append(columns, s.columns(step, p)...)
		}
	}
	header, always := []string{p.Word("players")}, []string{p.Word("setup-always")}
	for _, c := range columns {
		header, always = append(header, c.heading), append(always, c.always)
	}
	table := [][]string{header}
	if strings.Join(always[1:], "") != "" {
		table = append(table, always)
	}
	first := 0
	for i := range s.counts {
		if i+1 < len(s.counts) && !slices.ContainsFunc(columns, func(c column) bool { return c.cells[i] != c.cells[i+1] }) {
			continue
		}
		cells := []string{spellCounts(s.counts[first:i+1], "–", p.Word("list-separator"))}
		for _, c := range columns {
			cells = append(cells, c.cells[i])
		}
		table, first = append(table, cells), i+1
	}
	return table
}

// columns returns a step's column of cards, and those for its deal if there is more to say than
// that the cards are shared out alike in every game.
func (s *Setup) columns(step *step, p Phrasing) []column {
	cards := column{heading: s.heading(step, p)}
	dealt, center := column{heading: p.Word("setup-dealt")}, column{heading: p.Word("setup-center")}
	for _, count := range s.counts {
		own := step.rows[count]
		cards.cells = append(cards.cells, step.cell(count, nil, p))
		dealt.cells, center.cells = append(dealt.cells, nothing), append(center.cells, nothing)
		if cards := own.deal.of(count); cards > 0 && cards%count == 0 {
			dealt.cells[len(dealt.cells)-1] = strconv.Itoa(cards / count)
		}
		if cards := own.center.of(count); cards > 0 {
			center.cells[len(center.cells)-1] = strconv.Itoa(cards)
		}
	}
	if step.otherwise != nil && step.otherwise.note != nil {
		p.Text(step.otherwise.note, "setup/"+step.id) // offered for translation even while no row needs it
	}
	if len(step.always) > 0 && varies(cards) {
		cards.always = strings.Join(names(step.always, p), p.Word("list-separator"))
		for i, cell := range cards.cells {
			if !step.isBare(s.counts[i]) && !step.fallsBack(s.counts[i]) {
				cards.cells[i] = "+ " + cell
			}
		}
	} else if len(step.always) > 0 && !step.fallsBack(s.counts[0]) {
		for i, count := range s.counts {
			cards.cells[i] = step.cell(count, step.always, p)
		}
	}
	columns := []column{cards}
	if varies(dealt) {
		columns = append(columns, dealt)
	}
	if varies(center) || center.cells[0] != nothing {
		columns = append(columns, center)
	}
	return columns
}

func varies(c column) bool {
	return slices.ContainsFunc(c.cells, func(cell string) bool { return cell != c.cells[0] })
}

func (s *Setup) heading(step *step, p Phrasing) string {
	if step.name != nil {
		return p.Text(step.name, "setup/"+step.id)
	}
	set := step.set
	for _, count := range s.counts {
		if listed := step.rows[count].listed; set == nil && len(listed) > 0 {
			set = listed[0].field.Target
		}
	}
	if set == nil {
		return step.id
	}
	return p.SetName(set)
}

// isBare reports whether a row adds no cards to those that the step always names.
func (s *step) isBare(players int) bool {
	own := s.rows[players]
	return len(own.named) == 0 && s.outcomes[players].mostListed == 0 &&
		!slices.ContainsFunc(own.choices, func(c *choice) bool { return c.take.of(players) > 0 })
}

// cell says what the step takes for a number of players, starting with the cards in first.
func (s *step) cell(players int, first []mention, p Phrasing) string {
	own, result := s.rows[players], s.outcomes[players]
	parts := names(slices.Concat(first, own.named), p)
	if result.mostListed > 0 {
		parts = append(parts, spellRange(result.fewestListed, result.mostListed, "–"))
	}
	for _, c := range own.choices {
		if c.take.of(players) > 0 {
			parts = append(parts, s.spellChoice(c, players, len(parts)+len(s.named(players)) > 0, p))
		}
	}
	text := cmp.Or(strings.Join(parts, p.Word("list-separator")), nothing)
	if own.note != nil {
		text = p.Word("setup-note", "cards", text, "note", p.Text(own.note, "setup/"+s.id))
	}
	return text
}

// spellChoice words a choice, which may follow other cards of its step.
func (s *step) spellChoice(c *choice, players int, follows bool, p Phrasing) string {
	toppedUp := s.outcomes[players].toppedUp[c]
	count, perPlayer := c.take.of(players)-toppedUp, c.take.perPlayer && toppedUp == 0
	if perPlayer {
		count = c.take.each
	}
	text := strconv.Itoa(count)
	switch {
	case c.name != nil:
		text = p.Word("setup-some", "n", text, "name", p.Counted(c.name, "setup/"+s.id, text))
	case follows && c.limits == nil && c.worth == nil && !perPlayer:
		text = p.Word("setup-more", "n", text)
	}
	if perPlayer {
		text = p.Word("setup-each", "n", text)
	}
	if toppedUp == 0 {
		return text
	}
	var spares []string
	for _, card := range c.topUp {
		if name := p.CardName(card); !slices.Contains(spares, name) {
			spares = append(spares, name)
		}
	}
	extra := p.Word("setup-copies", "n", strconv.Itoa(toppedUp), "name", strings.Join(spares, " / "))
	if count == 0 {
		return extra
	}
	return text + " + " + extra
}

// names lists cards in the order of their first mention, with a number for those named twice.
func names(mentions []mention, p Phrasing) []string {
	copies := map[*deck.Card]int{}
	for _, m := range mentions {
		copies[m.card]++
	}
	var spelt []string
	for _, m := range mentions {
		if count := copies[m.card]; count == 1 {
			spelt = append(spelt, p.CardName(m.card))
		} else if count > 1 {
			spelt = append(spelt, p.Word("setup-copies", "n", strconv.Itoa(count), "name", p.CardName(m.card)))
		}
		delete(copies, m.card)
	}
	return spelt
}
