package template

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// divide shares what continues among the fewest cards, at the largest size that keeps to that many.
// stops has the atom at which each card starts, and then the end. It is nil if there is no way, and
// obstacles may then say why.
func (c *Composer) divide(root *box) (f *flow, stops []int, obstacles []finding.Finding) {
	f = c.newFlow(root, smallest, smallest)
	if len(f.atoms) == 0 {
		return nil, nil, nil
	}
	breaks := f.breaks()
	full := f.fill(breaks, mostParts)
	count := len(full) - 1
	if reached := full[count]; reached < len(breaks)-1 {
		if count < mostParts {
			return nil, nil, f.obstacles(breaks[reached:])
		}
		return nil, nil, f.tooLong()
	}
	// try keeps a flow if it takes no more cards.
	try := func(level, outer int) bool {
		larger := c.newFlow(root, level, outer)
		itsBreaks := larger.breaks()
		filled := larger.fill(itsBreaks, count)
		if filled[len(filled)-1] < len(itsBreaks)-1 {
			return false
		}
		f, breaks, full = larger, itsBreaks, filled
		return true
	}
	// A heading costs little room, so it has its size back first. Each search ends on its last success.
	outer := sort.Search(smallest, func(outer int) bool { return try(smallest, outer) })
	sort.Search(smallest, func(level int) bool { return try(level, outer) })
	return f, f.even(breaks, full), nil
}

// obstacles returns the faults of all that fits no card even alone, one for each place.
func (f *flow) obstacles(breaks []int) (found []finding.Finding) {
	places := map[cards.Position]bool{}
	for i := range len(breaks) - 1 {
		for _, problem := range f.overflows(breaks[i], breaks[i+1]) {
			if !places[problem.Position] {
				places[problem.Position], found = true, append(found, problem)
			}
		}
	}
	return found
}

func (f *flow) tooLong() []finding.Finding {
	b := f.atoms[0].host
	words := fmt.Sprintf("would go on for more than %d cards", mostParts)
	problem := theme.Fault(b.value(), "box-overflow", "what this box holds %s", words)
	if middle := f.atoms[len(f.atoms)/2].box; middle.text != nil {
		problem = middle.aboutText(problem.Severity, "text-overflow", words)
	}
	return finding.Of(*hinted(problem, b.advice(fmt.Sprintf("shorten the text, or enlarge its box (%s)", b.value().Position()))))
}

// breaks lists the atoms at which a card may start, and then the end.
func (f *flow) breaks() []int {
	barred := make([]bool, len(f.atoms)+1)
	for _, kept := range f.kept {
		if kept.to-kept.from > 1 && f.fits(kept.from, kept.to) {
			for i := kept.from + 1; i < kept.to; i++ {
				barred[i] = true
			}
		}
	}
	var breaks []int
	for i := range barred {
		if !barred[i] {
			breaks = append(breaks, i)
		}
	}
	return breaks
}

// reach returns the index of the furthest break to which a card gets from another.
func (f *flow) reach(breaks []int, from int) int {
	return from + longest(len(breaks)-1-from, func(n int) bool { return f.fits(breaks[from], breaks[from+n]) })
}

// longest returns the greatest length, up to most, that fits. A trial costs as much as it is long, so
// they start short: halving the whole would lay out all the rest again for each card.
func longest(most int, fits func(length int) bool) int {
	good, next := 0, 8
	for next <= most && fits(next) {
		good, next = next, 2*next
	}
	return good + sort.Search(min(next-1, most)-good, func(n int) bool { return !fits(good + n + 1) })
}

// fill puts all that it can on each of at most some cards, and returns the indexes of the breaks
// around them. It stops short at what fits no card.
func (f *flow) fill(breaks []int, most int) []int {
	filled := []int{0}
	for at := 0; len(filled) <= most; {
		next := f.reach(breaks, at)
		if next == at {
			break
		}
		at, filled = next, append(filled, next)
	}
	return filled
}

// even returns the stops of as many cards as full has, about equally full and broken at good places.
func (f *flow) even(breaks, full []int) []int {
	count := len(full) - 1
	// earliest has the first break at which each card can start and leave room for the rest.
	earliest := slices.Clone(full)
	for i := count - 1; i > 0; i-- {
		end := earliest[i+1]
		earliest[i] = end - longest(end, func(n int) bool { return f.fits(breaks[end-n], breaks[end]) })
	}
	above := make([]float64, len(f.atoms)+1)
	for i, atom := range f.atoms {
		above[i+1] = above[i] + atom.height
	}
	stops := []int{0}
	for i, at := 1, 0; i < count; i++ {
		start := above[breaks[at]]
		ideal := start + (above[len(f.atoms)]-start)/float64(count-i+1)
		best, least := at, math.Inf(1)
		// Of two that are as good, the later leaves the first card the fuller.
		for next := min(f.reach(breaks, at), len(breaks)-1-(count-i)); next > at && next >= earliest[i]; next-- {
			if cost := math.Abs(above[breaks[next]]-ideal) + f.atoms[breaks[next]].cost; cost < least-slack {
				best, least = next, cost
			}
		}
		// A shorter part may fit worse than a longer, as beside an avoided box. Then only full is known to do.
		if best == at || !f.fits(breaks[at], breaks[best]) || i == count-1 && !f.fits(breaks[best], len(f.atoms)) {
			stops = stops[:0]
			for _, index := range full[:count] {
				stops = append(stops, breaks[index])
			}
			break
		}
		at, stops = best, append(stops, breaks[best])
	}
	return append(stops, len(f.atoms))
}
