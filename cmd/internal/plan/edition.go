package plan

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// An Edition is one language of a deck, composed and ready for a [Product].
type Edition struct {
	Source   *cards.Edition
	Document *layout.Document
	// Problems are those of the document, then those that a product has found.
	Problems []cards.Problem
	// Rules typesets the rules, once. It returns nil if the deck has none.
	Rules func() *layout.Rules
	// Sheets is set by [Print], unless there are no cards to print.
	Sheets *layout.Sheets

	ctx context.Context
	// asked are the options as given. In options, Sheets.Only names the cards that Where and Copies chose.
	asked, options Options
	// withRules is set if the product takes in the rules, whose pictures then matter.
	withRules   bool
	parts       map[*cards.Card]int
	changes     *Comparison
	folder      *Folder
	replacement *Replacement
}

// Compose draws an edition's faces. The end of ctx also stops the writing of its PDFs.
func (o Options) Compose(ctx context.Context, source *cards.Edition) (*Edition, error) {
	e := &Edition{Source: source, ctx: ctx, asked: o, options: o}
	if err := e.narrow(); err != nil {
		return nil, err
	}
	document, err := layout.ComposeContext(ctx, e.Source, layout.ComposeOptions{
		Options: layout.Options{Draft: o.Draft, LowInk: o.LowInk, Progress: e.step("laying out")},
		MaxSize: int64(o.MaxSize), Only: e.options.printed(),
	})
	if ctx.Err() != nil {
		return nil, ErrInterrupted
	}
	if err != nil {
		return nil, bug(err)
	}
	e.Document, e.Problems = document, document.Problems()
	e.Rules = sync.OnceValue(func() *layout.Rules {
		return document.Rules(layout.RulesOptions{Paper: o.Sheets.Paper, DPI: o.Sheets.DPI})
	})
	return e, nil
}

func (e *Edition) step(doing string) func(done, total int) {
	if e.options.Progress == nil {
		return func(int, int) {}
	}
	return e.options.Progress(fmt.Sprintf("%s %s (%s)", doing, e.Source.Name(), e.Source.Language()))
}

// file plans <deck>-<lang>-<paper>-<ending>. With Where or Copies, "partial" goes before the paper, so
// that the files and the manifest of the whole deck are never replaced.
func (e *Edition) file(ending, contents string, printing steps, write func(io.Writer) error) Output {
	language := e.Source.Language()
	if e.options.isTrial() {
		language += "-partial"
	}
	name := staging.FileName(e.Source.Name(), language, e.options.Sheets.Paper.String(), ending)
	return Output{
		Name: name, Label: strings.TrimSuffix(ending, ".pdf"), Contents: contents,
		Printing: printing.String(), Steps: printing, Write: e.options.weighed(name, write),
	}
}
