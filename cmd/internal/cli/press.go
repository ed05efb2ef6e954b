package cli

import (
	"fmt"
	"io"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// producers each plan one kind of file for an edition. They add the deck's problems to the press's
// report; an error is a wrong call.
var producers = []func(*press, *cards.Edition, *layout.Document) ([]output, error){cardSheets, rulesBooklet, tuckBox}

// An output is a file that has been planned and verified, but not yet written.
type output struct {
	name     string
	contents string // for the summary: "63 pieces on 7 sheets"
	printing string // for the summary: how to set the printer, or "" for a file that is not for printing
	write    func(io.Writer) error
}

// A press is one run of build or check: all the work that comes before writing.
type press struct {
	*printOptions
	problems report.Report
	progress *terminal.Progress
	// checking is set if nothing will be written, so that pictures have to be decoded as they are planned.
	checking bool
}

func newPress(options *printOptions, stderr io.Writer) *press {
	return &press{printOptions: options, problems: report.Report{Strict: options.strict}, progress: terminal.NewProgress(stderr)}
}

// open loads a deck and notes its problems. The result is nil when nothing could be read.
func (p *press) open(path string) *cards.Deck {
	deck, problems := p.load(path)
	for _, problem := range problems {
		if deck != nil && problem.Card != "" && problem.Language == "" {
			problem.Language = deck.Language() // the card as written is in the deck's own language
		}
		p.problems.Add(problem)
	}
	return deck
}

// plan composes an edition and plans its files. It goes on despite problems, so that one run shows
// them all; an error is a wrong call.
func (p *press) plan(edition *cards.Edition) ([]output, error) {
	document := layout.Compose(edition, layout.Options{Draft: p.draft, LowInk: p.lowInk, Progress: p.step("laying out", edition)})
	p.problems.Add(document.Problems()...)
	var outputs []output
	for _, produce := range producers {
		more, err := produce(p, edition, document)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", edition.Name(), err)
		}
		for _, file := range more {
			file.write = blamingPictures(document, file.write)
			outputs = append(outputs, file)
		}
	}
	if p.checking {
		p.problems.Add(document.CheckPictures()...)
	}
	return outputs, nil
}

func (p *press) step(doing string, edition *cards.Edition) func(done, total int) {
	return p.progress.Step(fmt.Sprintf("%s %s (%s)", doing, edition.Name(), edition.Language()))
}

// fileName returns <deck>-<lang>-<paper>-<ending>.
func (p *press) fileName(edition *cards.Edition, ending string) string {
	return staging.FileName(edition.Name(), edition.Language(), p.sheets.Paper.String(), ending)
}

// verdict returns what ends the run, given the problems and any error from planning.
func verdict(problems *report.Report, err error) error {
	switch {
	case err != nil && problems.HasErrors():
		// The call may be right: a set that --only names can be missing because it is broken.
		return &failure{message: err.Error()}
	case err != nil:
		return err
	case problems.Failed():
		return errReported
	}
	return nil
}
