package stats

import (
	"math"
	"math/bits"
	"strings"
	"testing"
)

func TestTheAcesInAPokerHandHaveTheirKnownChances(t *testing.T) {
	odds := oddsOf(52, 4, 5)
	for aces, hands := range []float64{1712304, 778320, 103776, 4512, 48, 0} {
		if got, want := odds.Exactly[aces], hands/2598960; got != want {
			t.Errorf("%d aces: got %v, want %v", aces, got, want)
		}
	}
	if got := oddsOf(60, 4, 7).AtLeast[1]; math.Abs(got-0.3994996) > 1e-7 {
		t.Errorf("one of four copies in 7 of 60: got %v", got)
	}
	if got := oddsOf(100_000, 1, LargestHand).AtLeast[1]; got != 0.002 {
		t.Errorf("one card of the largest deck: got %v", got)
	}
}

func TestOddsAgreeWithDealingEveryHand(t *testing.T) {
	const pile = 9
	for kind := 0; kind <= pile; kind++ {
		for hand := 1; hand <= pile; hand++ {
			all, atLeast := 0.0, make([]float64, hand+1)
			for dealt := range uint(1 << pile) {
				if bits.OnesCount(dealt) == hand {
					all++
					for k := range bits.OnesCount(dealt&(1<<kind-1)) + 1 {
						atLeast[k]++
					}
				}
			}
			for k, got := range oddsOf(pile, kind, hand).AtLeast {
				if got != atLeast[k]/all {
					t.Fatalf("%d or more of %d in a hand of %d: got %v, want %v", k, kind, hand, got, atLeast[k]/all)
				}
			}
		}
	}
}

func TestOnlyWhatIsCertainIsShownSo(t *testing.T) {
	s := Stats{Pieces: 1000, Hand: 100, Tables: []Table{{By: []string{"kind"}, Kinds: []Kind{{[]string{"land"}, 1, 500, oddsOf(1000, 500, 100)}}}}}
	if text := s.Text(); strings.Count(text, ">99.9%") != 3 {
		t.Errorf("got %s", text)
	}
}
