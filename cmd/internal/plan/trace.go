package plan

import (
	"github.com/pnpress/pnpress/cards"
)

// Trace moves the problems that lie in an inherited file to the lines of the overlay that cause
// them. The problems are those of the edition's cards and, unless product is nil, of that product.
func (e *Edition) Trace(problems []cards.Problem, product Product) []cards.Problem {
	options := e.asked
	options.ChangedSince, options.Dir, options.Progress, options.MaxSize = "", "", nil, 0
	return e.Source.Trace(problems, func(source *cards.Edition) []cards.Problem {
		trial, err := options.Compose(e.ctx, source)
		if err != nil {
			return nil
		}
		if product != nil {
			_, _ = product(trial) // what it found before an error still counts
		}
		return trial.Problems
	})
}
