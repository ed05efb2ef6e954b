package live

import (
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

// An Edition is one language of a snapshot, composed.
type Edition struct {
	catalogue *catalogue
	language  string
	// exact is what build would print, and has its problems at their true severity. marked is what
	// is shown: the same, or with errors a draft, which marks them on the cards. It is nil if the
	// edition could not be composed.
	exact, marked *plan.Edition
	problems      []cards.Problem
	faults        faults
	// printed waits until it is asked for, so that it does not hold up the pictures of the cards.
	printed func() *printout

	mutex sync.Mutex
	// damaged lists pictures that would not decode. They are looked for only once drawing has
	// failed, since decoding all of them at each save would be slow.
	damaged []cards.Problem
	checked bool
}

// A printout is an edition on paper. What the deck lacks, or errors prevent, is nil.
type printout struct {
	sheets   *layout.Sheets
	rules    *layout.Rules
	files    []plan.Output
	problems []cards.Problem
}

// compose lays out the cards of some refs, or with none them all.
func compose(c *catalogue, language string, refs ...string) *Edition {
	e := &Edition{catalogue: c, language: language}
	failures := attempt(func() error { return e.compose(refs) })
	e.problems = append(e.problems, failures...)
	e.printed = sync.OnceValue(func() *printout {
		p := &printout{}
		if e.marked != nil {
			failures := attempt(func() error { return e.print(p) })
			p.problems = append(p.problems, failures...)
		}
		return p
	})
	return e
}

func (e *Edition) compose(refs []string) error {
	source, err := e.catalogue.deck.Edition(e.language)
	if err != nil {
		return err
	}
	if len(refs) > 0 {
		source = source.Excerpt(refs...)
	}
	options := e.catalogue.options
	if e.exact, err = options.Compose(e.catalogue.ctx, source); err != nil {
		return err
	}
	e.problems = e.exact.Trace(e.exact.Document.Problems(), nil)
	e.faults = findFaults(e.exact.Document, e.problems)
	if !hasErrors(e.problems) {
		e.marked = e.exact
		return nil
	}
	options.Draft = true
	e.marked, err = options.Compose(e.catalogue.ctx, source)
	return err
}

func (e *Edition) print(p *printout) error {
	p.rules = e.marked.Rules()
	if p.rules != nil {
		p.problems = e.exact.Trace(e.exact.Rules().Problems(), plan.Print)
	}
	outputs, err := plan.Print(e.marked)
	p.sheets = e.marked.Sheets
	if p.sheets == nil {
		return err
	}
	p.problems = append(p.problems, e.marked.Trace(p.sheets.Problems(), plan.Print)...)
	if hasErrors(e.problems) || hasErrors(p.problems) {
		return nil
	}
	p.files = slices.DeleteFunc(outputs, func(file plan.Output) bool { return !strings.HasSuffix(file.Name, ".pdf") })
	return err
}

// Exact returns what build would print. It is nil if the edition could not be composed. Pages share
// it, so a product must be given a copy.
func (e *Edition) Exact() *plan.Edition { return e.exact }

// Shown returns what the pictures are of: Exact, or with errors a draft that marks them. It may be nil.
func (e *Edition) Shown() *plan.Edition { return e.marked }

// Problems lists what is wrong with the deck and its cards, as far as is known.
func (e *Edition) Problems() []cards.Problem {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return slices.Concat(e.problems, e.damaged)
}

// files returns the PDFs, or none while anything is wrong.
func (e *Edition) files() []plan.Output {
	if hasErrors(e.Problems()) {
		return nil
	}
	return e.printed().files
}

// findDamage looks for the pictures that made drawing or writing fail, and reports whether that is news.
func (e *Edition) findDamage() bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.checked {
		return false
	}
	e.checked, e.damaged = true, e.marked.Document.CheckPictures()
	return len(e.damaged) > 0
}
