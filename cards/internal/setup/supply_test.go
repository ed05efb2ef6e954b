package setup

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A toyStep is a step over a set of four cards, simple enough to play out in every way.
type toyStep struct {
	// named is a card's index, and lists the index of the step whose cards' lists are taken; -1 for none.
	named, lists, take int
	pool               []int
	different, all     bool
}

type toy struct {
	copies [4]int
	lists  [4][]int
	steps  []toyStep
}

func someCards(random *rand.Rand, most int) []int { return random.Perm(4)[:1+random.IntN(most)] }

func newToy(random *rand.Rand) toy {
	var game toy
	for i := range game.copies {
		game.copies[i], game.lists[i] = 1+random.IntN(5), someCards(random, 2)
	}
	for i := range 2 + random.IntN(3) {
		s := toyStep{named: -1, lists: -1, all: random.IntN(5) == 0}
		switch earlier := random.IntN(4); {
		case earlier < i && game.steps[earlier].lists < 0:
			s.lists = earlier
		case random.IntN(5) == 0:
			s.named = random.IntN(4)
		default:
			s.take, s.pool, s.different = 1+random.IntN(3), someCards(random, 4), random.IntN(3) == 0
		}
		game.steps = append(game.steps, s)
	}
	return game
}

func ids(cards []int) string { return strings.ReplaceAll(fmt.Sprint(cards), " ", ", ") }

func (g toy) String() string {
	text := "players: 1\nsets:\n  a:\n    fields: {to: list of a}\n    cards:\n"
	for i, copies := range g.copies {
		text += fmt.Sprintf("      %d: {copies: %d, to: %s}\n", i, copies, ids(g.lists[i]))
	}
	text += "setup:\n"
	for i, s := range g.steps {
		keys := fmt.Sprintf("take: %d, if: {id: %s}, different: %v", s.take, ids(s.pool), s.different)
		if s.lists >= 0 {
			keys = fmt.Sprintf("cards: $s%d.to", s.lists)
		} else if s.named >= 0 {
			keys = fmt.Sprintf("cards: %d", s.named)
		}
		if s.all {
			keys += ", copies: all"
		}
		text += fmt.Sprintf("  s%d: {from: a, %s}\n", i, keys)
	}
	return text
}

// alwaysWorks plays out every choice from a step on, given the cards that it and earlier steps took.
func (g toy) alwaysWorks(left [4]int, earlier [][]int, picked []int) bool {
	if len(earlier) == len(g.steps) {
		return true
	}
	s := g.steps[len(earlier)]
	if len(picked) < s.take {
		open := false
		for _, card := range s.pool {
			if left[card] > 0 && (!s.different && !s.all || !slices.Contains(picked, card)) {
				after := left
				after[card]--
				if open = true; !g.alwaysWorks(after, earlier, append(slices.Clone(picked), card)) {
					return false
				}
			}
		}
		return open
	}
	var certain []int
	if s.named >= 0 {
		certain = []int{s.named}
	} else if s.lists >= 0 {
		for _, card := range earlier[s.lists] {
			certain = append(certain, g.lists[card]...)
		}
	}
	for _, card := range certain {
		if left[card]--; left[card] < 0 {
			return false
		}
	}
	picked = slices.Concat(picked, certain)
	for _, card := range picked {
		if s.all {
			left[card] = 0
		}
	}
	return g.alwaysWorks(left, append(slices.Clone(earlier), picked), nil)
}

func TestCheckAgreesWithPlayingEveryChoice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sound, refused := 0, 0
	for range 3000 {
		game := newToy(random)
		s, problems := read(t, game.String())
		if s == nil {
			t.Fatalf("%s\n%s", game, problems)
		}
		works := game.alwaysWorks(game.copies, nil, nil)
		if !works && problems == "" {
			t.Fatalf("passed, but can run short:\n%s", game)
		}
		if works {
			sound++
		}
		if works && problems != "" {
			refused++
			if len(game.steps) == 2 && game.steps[1].lists < 0 {
				t.Fatalf("one earlier choice must be judged exactly:\n%s\n%s", game, problems)
			}
		}
	}
	t.Logf("%d of %d sound set-ups were refused", refused, sound)
	if sound < 500 || refused*20 > sound {
		t.Errorf("%d of %d sound set-ups were refused", refused, sound)
	}
}
