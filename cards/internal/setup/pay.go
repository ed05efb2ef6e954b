package setup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/measure"
)

// mostTries bounds the search for exact change, which odd values can make very long.
const mostTries = 200_000

// A till pays exact sums from piles of pieces.
type till struct {
	// values holds what a piece of each pile is worth, largest first, and piles how many are left.
	values, piles []int
	sums          []int
	// hopeless holds the piles from which the remaining sums have proved impossible.
	hopeless map[string]bool
	tries    int
}

// pay takes the pieces for a sum: "6 each" is paid to each player apart, any other as one heap.
func (d *dealer) pay(s *step, c *choice) {
	t := &till{sums: []int{c.take.of(d.players)}, hopeless: map[string]bool{}}
	if c.take.each > 0 && c.take.perPlayer {
		t.sums = slices.Repeat([]int{c.take.each}, d.players)
	}
	byValue := map[int][]*deck.Card{}
	for _, card := range c.pool {
		if value, _ := measure.Count(card.Fields.Get(c.worth.Name).String()); value > 0 {
			byValue[value] = append(byValue[value], card)
		}
	}
	t.values = slices.SortedFunc(maps.Keys(byValue), func(a, b int) int { return cmp.Compare(b, a) })
	total := 0
	for _, value := range t.values {
		pieces := d.pieces(byValue[value])
		t.piles, total = append(t.piles, pieces), total+pieces*value
	}
	before := slices.Clone(t.piles)
	if total < c.take.of(d.players) || !t.payFrom(0) {
		d.reportChange(s, c, total, t.tries > mostTries)
		return
	}
	for i, value := range t.values {
		d.open(s, before[i]-t.piles[i], byValue[value], false)
	}
}

// payFrom pays the sums from one on. If it cannot, the piles are as they were.
func (t *till) payFrom(sum int) bool {
	if sum == len(t.sums) {
		return true
	}
	state := fmt.Sprint(t.piles)
	if t.hopeless[state] {
		return false
	}
	paid := t.payRest(sum, t.sums[sum], 0)
	t.hopeless[state] = !paid
	return paid
}

// payRest pays what is owed of a sum from the piles from one on, and then the later sums.
func (t *till) payRest(sum, owed, pile int) bool {
	if owed == 0 {
		return t.payFrom(sum + 1)
	}
	if pile == len(t.piles) {
		return false
	}
	smaller := 0
	for i := pile + 1; i < len(t.piles); i++ {
		smaller += t.piles[i] * t.values[i]
	}
	value := t.values[pile]
	for pieces := min(t.piles[pile], owed/value); pieces >= 0 && owed-pieces*value <= smaller; pieces-- {
		if t.tries++; t.tries > mostTries {
			return false
		}
		t.piles[pile] -= pieces
		if t.payRest(sum, owed-pieces*value, pile+1) {
			return true
		}
		t.piles[pile] += pieces
	}
	return false
}
