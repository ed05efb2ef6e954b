package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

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
	// changes tells what --changed-since found, for the summary.
	changes string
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
	outputs, err := p.produce(edition, document)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", edition.Name(), err)
	}
	for i := range outputs {
		outputs[i].write = blamingPictures(document, outputs[i].write)
	}
	if p.checking {
		p.problems.Add(document.CheckPictures()...)
	}
	return outputs, nil
}

// produce plans each kind of file that the edition needs.
func (p *press) produce(edition *cards.Edition, document *layout.Document) ([]output, error) {
	j, err := p.newJob(document)
	if err != nil {
		return nil, err
	}
	var sheets, rules []output
	if j.cards != nil {
		if sheets, err = cardSheets(p, edition, j.cards); err != nil {
			return nil, err
		}
	}
	if j.rules != nil {
		if rules, err = rulesBooklet(p, edition, j.rules); err != nil {
			return nil, err
		}
	}
	box, err := tuckBox(p, edition, document)
	record := output{name: p.fileName(edition, manifestEnding), contents: "keep it, for --changed-since", write: j.manifest.WriteJSON}
	if len(p.sheets.Only) > 0 && p.changedSince == "" {
		record.contents = "records just these cards, for --changed-since"
	}
	return slices.Concat(sheets, box, rules, []output{record}), err
}

func (p *press) step(doing string, edition *cards.Edition) func(done, total int) {
	return p.progress.Step(fmt.Sprintf("%s %s (%s)", doing, edition.Name(), edition.Language()))
}

// fileName returns <deck>-<lang>-<paper>-<ending>.
func (p *press) fileName(edition *cards.Edition, ending string) string {
	return staging.FileName(edition.Name(), edition.Language(), p.sheets.Paper.String(), ending)
}

// finish shows the problems of a run that writes files, given how it ended.
func (p *press) finish(err error, stderr io.Writer) error {
	if damaged, ok := errors.AsType[damagedPictures](err); ok {
		p.problems.Add(damaged...)
		err = errReported
	}
	p.progress.Stop()
	say(stderr, "%s", &p.problems)
	if err != nil && p.problems.Failed() {
		say(stderr, "nothing was written\n")
	}
	return err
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
