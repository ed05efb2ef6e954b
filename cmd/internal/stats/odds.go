package stats

import "math/big"

// Odds tell how many pieces of one kind a hand holds, when it is dealt from a shuffled pile.
type Odds struct {
	// Exactly[k] is the chance of just k, and AtLeast[k] that of k or more, from 0 to the size of the hand.
	Exactly []float64 `json:"exactly"`
	AtLeast []float64 `json:"at_least"`
	Average float64   `json:"average"`
}

// oddsOf counts the possible hands in whole numbers, so that each chance is rounded just once.
func oddsOf(pile, kind, hand int) *Odds {
	odds := &Odds{Exactly: make([]float64, hand+1), AtLeast: make([]float64, hand+1), Average: float64(hand*kind) / float64(pile)}
	all, tail := choose(pile, hand), new(big.Int)
	for k := hand; k >= 0; k-- {
		hands := choose(kind, k)
		hands.Mul(hands, choose(pile-kind, hand-k))
		odds.Exactly[k], _ = new(big.Rat).SetFrac(hands, all).Float64()
		odds.AtLeast[k], _ = new(big.Rat).SetFrac(tail.Add(tail, hands), all).Float64()
	}
	return odds
}

func choose(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
