package template

import (
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
)

// composeToFit draws and checks a face. What a script gets by itself takes room, and must never be the
// reason for a fault, so a faulty face is tried without it. The result says whether that one was kept.
func (c *Composer) composeToFit(root *bound.Box, piece Piece) (tight bool) {
	compose := func(tight bool) (errors, warnings int) {
		c.Setter.Tighten(tight)
		c.Draw(root, piece)
		c.verify()
		for _, problem := range c.problems {
			if problem.Severity == cards.Error {
				errors++
			} else if isFault(problem) {
				warnings++
			}
		}
		return errors, warnings
	}
	defer c.Setter.Tighten(c.Setter.IsTight())
	errors, warnings := compose(false)
	if errors+warnings == 0 || !c.Setter.CanTighten() {
		return false
	}
	usual := c.problems
	if e, w := compose(true); c.overflowed || e > errors || e == errors && w >= warnings {
		compose(false)
		return false
	}
	at := usual[max(slices.IndexFunc(usual, isOverflow), slices.IndexFunc(usual, isFault))].Position
	c.problems = finding.Add(c.problems, Tightened(at))
	return true
}

func isFault(f finding.Finding) bool { return f.Severity != cards.Notice }

// Tightened is the notice that a text was given less room than its script asks for.
func Tightened(at cards.Position) finding.Finding {
	return finding.Finding{Problem: cards.Problem{
		Severity: cards.Notice, Code: "tight-text", Position: at,
		Message: "this text is set more tightly than its script is best read, so that it fits",
		Hint:    "shorten it, or give it more room",
	}}
}
