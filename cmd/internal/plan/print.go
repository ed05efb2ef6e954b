package plan

import (
	"slices"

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
	manifest, err := e.Document.Manifest(e.options.Sheets, rules)
	if err != nil {
		return nil, err
	}
	document, recorded := e.Document, "keep it, for --changed-since"
	if e.options.ChangedSince != "" {
		changes, err := e.compare(manifest)
		if err != nil {
			return nil, err
		}
		e.changes = &Comparison{changes, rules != nil}
		document, manifest = e.changes.Document, e.changes.Manifest
	} else if !e.withRules {
		recorded = "records just these cards, for --changed-since"
	}
	var sheets, booklet []Output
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
	pdfs, record := slices.Concat(sheets, box, booklet), e.file(ManifestEnding, recorded, nil, manifest.WriteJSON).with(Facts{Kind: "manifest"})
	manifest.Options = e.asked.flags()
	e.replacement = e.replaces(record.Name, manifest, pdfs)
	return slices.Concat(pdfs, e.creditsFile(), []Output{record}), err
}

// Check is the [Product] that verifies all that [Print] does, and has no files. Since none is
// written, it decodes the pictures itself.
func Check(e *Edition) ([]Output, error) {
	outputs, err := Print(e)
	if err != nil {
		return nil, err
	}
	e.Problems = slices.Concat(e.Problems, e.checkPictures(), e.checkSizes(outputs))
	return nil, nil
}
