package preview

import (
	"slices"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// An edition is one language of a snapshot, composed.
type edition struct {
	catalogue *catalogue
	language  string
	source    *cards.Edition
	// document is what build would print, and has its problems at their true severity. marked is
	// what is shown: the same, or with errors a draft, which marks them on the cards. Both are nil
	// if the edition could not be composed.
	document, marked *layout.Document
	problems         []cards.Problem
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
	files    []File
	problems []cards.Problem
}

func compose(c *catalogue, language string) *edition {
	e := &edition{catalogue: c, language: language}
	crash := guarded(func() {
		var err error
		if e.source, err = c.deck.Edition(language); err != nil {
			e.problems = asProblems(err)
			return
		}
		document := layout.Compose(e.source, layout.Options{LowInk: c.options.LowInk})
		marked := document
		if e.problems = document.Problems(); hasErrors(e.problems) {
			marked = layout.Compose(e.source, layout.Options{LowInk: c.options.LowInk, Draft: true})
		}
		e.document, e.marked = document, marked
	})
	e.problems = append(e.problems, crash...)
	e.printed = sync.OnceValue(func() *printout {
		p := &printout{}
		if e.document != nil {
			crash := guarded(func() { e.print(p) })
			p.problems = append(p.problems, crash...)
		}
		return p
	})
	return e
}

func (e *edition) print(p *printout) {
	options := e.catalogue.options
	paper := layout.RulesOptions{Paper: options.Sheets.Paper, DPI: options.Sheets.DPI}
	if p.rules = e.document.Rules(paper); p.rules != nil {
		if p.problems = p.rules.Problems(); e.marked != e.document {
			p.rules = e.marked.Rules(paper)
		}
	}
	var err error
	if p.sheets, err = e.marked.Sheets(options.Sheets); err == nil {
		p.problems = append(p.problems, p.sheets.Problems()...)
		if !hasErrors(e.problems) && !hasErrors(p.problems) {
			p.files, err = options.Files(e.source, e.document)
		}
	}
	if err != nil {
		p.problems = append(p.problems, asProblems(err)...)
	}
}

// allProblems lists what is wrong with the deck and its cards, as far as is known.
func (e *edition) allProblems() []cards.Problem {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return slices.Concat(e.problems, e.damaged)
}

// files returns the PDFs, or none while anything is wrong.
func (e *edition) files() []File {
	if hasErrors(e.allProblems()) {
		return nil
	}
	return e.printed().files
}

// findDamage looks for the pictures that made drawing or writing fail, and reports whether that is news.
func (e *edition) findDamage() bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.checked {
		return false
	}
	e.checked, e.damaged = true, e.marked.CheckPictures()
	return len(e.damaged) > 0
}
