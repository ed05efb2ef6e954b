package plan

import (
	"io"
	"slices"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// ManifestEnding ends the name of the file that records a build.
const ManifestEnding = "manifest.json"

// Print is the [Product] for a printer: sheets of cards, the box, the rules and a manifest. It plans
// all that is chosen, or what differs from an earlier build.
func Print(e *Edition) ([]Output, error) {
	var rules *layout.Rules
	e.withRules = len(e.options.Sheets.Only) == 0
	if e.withRules && e.Rules() != nil {
		rules = e.Rules()
		e.Problems = append(e.Problems, rules.Problems()...)
	}
	// Unless there is a build to compare with, the manifest is made while the PDFs are written.
	whole, options, flags := e.Document, e.options.Sheets, e.asked.flags()
	manifest := sync.OnceValues(func() (*layout.Manifest, error) {
		made, err := whole.Manifest(options, rules)
		if err == nil {
			made.Options = flags
		}
		return made, err
	})
	document, recorded := e.Document, "keep it, for --changed-since"
	if e.options.ChangedSince != "" {
		now, err := manifest()
		if err != nil {
			return nil, err
		}
		changes, err := e.compare(now)
		if err != nil {
			return nil, err
		}
		e.changes = &Comparison{changes, rules != nil}
		changes.Manifest.Options = flags
		document, manifest = changes.Document, func() (*layout.Manifest, error) { return changes.Manifest, nil }
	} else if !e.withRules {
		recorded = "records just these cards, for --changed-since"
	}
	var sheets, booklet []Output
	var err error
	if e.changes == nil || len(e.changes.Print) > 0 {
		if sheets, err = e.cardSheets(document); err != nil {
			return nil, err
		}
	}
	if rules != nil && (e.changes == nil || e.changes.Rules) {
		if booklet, err = e.rulesBooklet(rules); err != nil {
			return nil, err
		}
	}
	box, err := e.tuckBox()
	pdfs, record := slices.Concat(sheets, box, booklet), e.manifestFile(recorded, manifest)
	e.replacement = e.replaces(record.Name, manifest, pdfs)
	return slices.Concat(pdfs, e.creditsFile(), []Output{record}), err
}

// manifestFile plans the file of a manifest that may not be made yet.
func (e *Edition) manifestFile(contents string, manifest func() (*layout.Manifest, error)) Output {
	encoded := sync.OnceValues(func() (text chunks, err error) {
		made, err := manifest()
		if err == nil {
			err = made.WriteJSON(&text)
		}
		return text, err
	})
	file := e.file(ManifestEnding, contents, nil, func(w io.Writer) error {
		text, err := encoded()
		for i := 0; i < len(text) && err == nil; i++ {
			_, err = w.Write(text[i])
		}
		return err
	})
	file.prepare = func() { _, _ = encoded() } // Write gets any error
	return file.with(Facts{Kind: "manifest"})
}

// chunks keeps what is written to it. A buffer that doubles would take three times the memory.
type chunks [][]byte

func (c *chunks) Write(data []byte) (int, error) {
	*c = append(*c, slices.Clone(data))
	return len(data), nil
}

// Check is the [Product] that verifies all that [Print] does, and has no files. Since none is
// written, it decodes the pictures itself.
func Check(e *Edition) ([]Output, error) {
	e.countParts()
	outputs, err := Print(e)
	if err != nil {
		return nil, err
	}
	e.Problems = slices.Concat(e.Problems, e.checkPictures(), e.checkSizes(outputs))
	return nil, nil
}

// countParts notes each card that is printed on several.
func (e *Edition) countParts() {
	e.parts = map[*cards.Card]int{}
	for _, set := range e.Source.Sets() {
		for _, card := range set.Cards() {
			if parts := len(e.Document.Parts(card)); parts > 1 {
				e.parts[card] = parts
			}
		}
	}
}
