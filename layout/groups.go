package layout

import (
	"errors"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/impose"
)

// errMixed refuses one file for sheets that no one setting of the printer suits.
var errMixed = errors.New("the sets are printed in different ways, and cannot share a file; write each of the sheets' Groups")

// forSet returns checked options as they hold for one set.
func (o CutOptions) forSet(set *cards.Set) CutOptions {
	own := set.Piece()
	if own.Gap != nil && (o.Gap == nil || *o.Gap < *own.Gap) {
		o.Gap = own.Gap
	}
	sides := o.Sides.forSet(set)
	if own.Standee || own.Poster {
		sides = Fronts // any back is on the same side of the paper
	}
	if sides != o.Sides {
		// These were measured for the way that was asked for, and hold for no other.
		o.Sides, o.BackOffset, o.ReverseBacks, o.TurnBacks = sides, Offset{}, false, false
	}
	if o.whyByHand(set) != "" {
		o.Cutter = ""
	}
	return o
}

// forSet returns the way to print a set where s is asked for. The set's own way wins, unless no
// backs are wanted, or it needs a printer that turns the paper and the user turns it by hand.
func (s Sides) forSet(set *cards.Set) Sides {
	own := Sides(set.Piece().Sides)
	if own == "" || s == Fronts || s == Manual && own.TwoSided() {
		return s
	}
	return own
}

// dropsBacks reports whether a set's backs go unprinted where s is asked for. A standee's never do.
func (s Sides) dropsBacks(set *cards.Set) bool {
	return s.forSet(set) == Fronts && !set.Piece().Standee
}

// Groups parts the sheets by how they are printed, which a set's own sides: may decide. Each group
// needs a file of its own. If all are printed alike, the one group is s. The problems remain those
// of all the sets, as with OfSet.
func (s *Sheets) Groups() []*Sheets {
	if len(s.groups) == 0 {
		return []*Sheets{s}
	}
	return slices.Clone(s.groups)
}

// Options are those that the sheets are printed with. Their Sides, and what depends on it, differ
// from those asked for where a set says so. Of several Groups, ask each.
func (s *Sheets) Options() CutOptions { return s.options }

// deal puts the sets on sheets, with one group for each way of printing.
func (s *Sheets) deal() {
	var ways []Sides
	var runs []impose.Set
	for _, set := range s.sets {
		if !slices.Contains(ways, set.options.Sides) {
			ways = append(ways, set.options.Sides)
		}
		runs = append(runs, set.runs...)
	}
	if len(ways) == 1 {
		s.options, s.sheets = s.sets[0].options, impose.Plan(runs)
		return
	}
	for _, way := range ways {
		group := s.part(func(set arrangedSet) bool { return set.options.Sides == way })
		s.groups, s.sheets = append(s.groups, group), append(s.sheets, group.sheets...)
	}
}

// part returns some of the sets on sheets of their own, or nil if none is wanted.
func (s *Sheets) part(wanted func(arrangedSet) bool) *Sheets {
	part := *s
	part.sets = slices.DeleteFunc(slices.Clone(s.sets), func(set arrangedSet) bool { return !wanted(set) })
	if len(part.sets) == 0 {
		return nil
	}
	part.groups, part.sheets = nil, nil
	part.deal()
	return &part
}
