// Package stats counts a pile of cards by their fields, and works out the chance of each kind in a hand.
package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards"
)

const (
	// LargestHand keeps the exact arithmetic quick.
	LargestHand = 200
	// mostKinds bounds one table, since lists in several fields multiply.
	mostKinds = 100_000
	// A field is counted unasked if it has at most fewKinds values, of at most shortValue characters.
	fewKinds, shortValue = 16, 24
)

// Stats are what the stats command prints. Their lists are never null.
type Stats struct {
	Cards  int `json:"cards"`
	Pieces int `json:"pieces"`
	// Hand is 0 if no chances were asked for.
	Hand   int     `json:"hand"`
	Tables []Table `json:"tables"`
}

// A Table sorts the pile into kinds by the values of some fields.
type Table struct {
	By    []string `json:"by"`
	Kinds []Kind   `json:"kinds"`
	// Average is over the pieces that have a value. It is nil unless By is one field of numbers.
	Average *float64 `json:"average"`
}

// A Kind is the cards with the same values. A card with a list is of a kind for each item.
type Kind struct {
	// Values has a text for each field, which is "" where the cards have none.
	Values []string `json:"values"`
	Cards  int      `json:"cards"`
	Pieces int      `json:"pieces"`
	// Hand is nil if no chances were asked for.
	Hand *Odds `json:"hand"`
}

// Of makes a table for each list of fields, with the chances in a hand unless that is 0.
func Of(pile []*cards.Card, by [][]string, hand int) (*Stats, error) {
	s := &Stats{Cards: len(pile), Hand: hand, Tables: []Table{}}
	for _, card := range pile {
		s.Pieces += card.Copies()
	}
	if hand > s.Pieces {
		return nil, fmt.Errorf("--hand: a hand of %d cannot be dealt from %d", hand, s.Pieces)
	}
	odds := map[int]*Odds{}
	for _, fields := range by {
		kinds, ok := kindsOf(pile, fields, mostKinds)
		if !ok {
			return nil, fmt.Errorf("--by: %s make more than 100,000 kinds; name fewer fields", strings.Join(fields, ", "))
		}
		for i, kind := range kinds {
			if hand > 0 && odds[kind.Pieces] == nil {
				odds[kind.Pieces] = oddsOf(s.Pieces, kind.Pieces, hand)
			}
			kinds[i].Hand = odds[kind.Pieces]
		}
		s.Tables = append(s.Tables, Table{fields, kinds, average(kinds)})
	}
	return s, nil
}

// Telling returns the fields worth counting unasked: the set, and those with a few short values that
// cards share or that are numbers.
func Telling(pile []*cards.Card, sets []*cards.Set) [][]string {
	by, seen := [][]string{{"set"}}, map[string]bool{"set": true}
	for _, set := range sets {
		for _, field := range set.Fields() {
			if seen[strings.ToLower(field)] {
				continue
			}
			seen[strings.ToLower(field)] = true
			kinds, few := kindsOf(pile, []string{field}, fewKinds+1)
			kinds = slices.DeleteFunc(kinds, func(k Kind) bool { return k.Values[0] == "" })
			long := slices.ContainsFunc(kinds, func(k Kind) bool { return utf8.RuneCountInString(k.Values[0]) > shortValue })
			shared := slices.ContainsFunc(kinds, func(k Kind) bool { return k.Cards > 1 })
			if few && !long && len(kinds) > 1 && (shared || average(kinds) != nil) {
				by = append(by, []string{field})
			}
		}
	}
	return by
}

// kindsOf sorts cards into kinds, whatever the case of their values. It reports false for more than most.
func kindsOf(pile []*cards.Card, fields []string, most int) ([]Kind, bool) {
	kinds, index := []Kind{}, map[string]int{}
	for _, card := range pile {
		combinations := [][]string{nil}
		for _, field := range fields {
			values, _ := card.Values(field)
			if len(values) == 0 {
				values = []string{""}
			}
			if len(values)*len(combinations) > mostKinds {
				return nil, false
			}
			var longer [][]string
			for _, start := range combinations {
				for _, value := range values {
					longer = append(longer, append(slices.Clip(start), value))
				}
			}
			combinations = longer
		}
		counted := map[string]bool{}
		for _, values := range combinations {
			key := strings.ToLower(strings.Join(values, "\x00"))
			if _, known := index[key]; !known {
				index[key], kinds = len(kinds), append(kinds, Kind{Values: values})
			}
			if kind := &kinds[index[key]]; !counted[key] {
				kind.Cards, kind.Pieces, counted[key] = kind.Cards+1, kind.Pieces+card.Copies(), true
			}
		}
		if len(kinds) > most {
			return nil, false
		}
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return slices.CompareFunc(a.Values, b.Values, compare) })
	return kinds, true
}

// compare puts numbers first, by size, then words, and a blank last.
func compare(a, b string) int {
	rank := func(text string) float64 {
		if n, ok := number(text); ok {
			return n
		} else if text != "" {
			return math.MaxFloat64
		}
		return math.Inf(1)
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(strings.ToLower(a), strings.ToLower(b)))
}

func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && strings.Trim(text, "+-.0123456789") == "" && math.Abs(n) < 1e15
}

func average(kinds []Kind) *float64 {
	sum, pieces := 0.0, 0.0
	for _, kind := range kinds {
		n, ok := number(kind.Values[0])
		if len(kind.Values) > 1 || !ok && kind.Values[0] != "" {
			return nil
		} else if ok {
			sum, pieces = sum+n*float64(kind.Pieces), pieces+float64(kind.Pieces)
		}
	}
	if pieces == 0 {
		return nil
	}
	sum /= pieces
	return &sum
}
