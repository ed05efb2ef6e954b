package template

import (
	"github.com/pnpress/pnpress/cards/bound"
)

// endless is the number of letters beyond which a box is taken to have no limit.
const endless = 4000

// A trial is a text that stands in for a box's own.
type trial struct {
	box  *bound.Box
	text string
}

// Room returns about how many letters of a sample, repeated, one text box of a face can hold while the
// others keep their text, and on how many lines. A box may grow and its text may shrink, so the face is
// laid out again for each length. Both are 0 if there is no limit, or no room at all.
func (c *Composer) Room(root, text *bound.Box, piece Piece, sample []rune) (letters, lines int) {
	defer func() { c.trial = trial{} }()
	// faults lays out the face with n letters in the box.
	faults := func(n int) (count, lines int) {
		filler := make([]rune, n)
		for i := range filler {
			filler[i] = sample[i%len(sample)]
		}
		c.trial = trial{text, string(filler)}
		outer := c.begin(root, piece)
		c.finish(outer)
		c.verifyClearance()
		for _, problem := range c.problems {
			if isOverflow(problem) || problem.Code == "text-near-trim" {
				count++
			}
		}
		var first *box
		for _, line := range c.inks {
			if line.box.source == text && (first == nil || first == line.box) {
				first = line.box
				lines++
			}
		}
		if first != nil && first.flows {
			lines = 0
		}
		return count, lines
	}
	usual, lines := faults(1)
	if lines == 0 { // it continues, or is decoration
		return 0, 0
	}
	fits, fails := 1, endless
	for fails-fits > max(1, fits/16) {
		n := min(max(24, fits*3), (fits+fails)/2)
		if count, used := faults(n); count > usual {
			fails = n
		} else {
			fits, lines = n, used
		}
	}
	if fails == endless {
		return 0, 0
	}
	return fits, lines
}
