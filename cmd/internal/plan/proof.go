package plan

import (
	"fmt"

	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/layout"
)

// Proof is the [Product] for a proofreader: a PDF of a translation beside its original. It is meant for
// [Options.Draft]. An edition that translates nothing has no file.
func Proof(e *Edition) ([]Output, error) {
	source := e.Source.Original()
	if source.Language() == e.Source.Language() || len(e.Source.Passages()) == 0 {
		e.Problems = nil // a translation has those that concern it
		return nil, nil
	}
	original, err := e.asked.Compose(e.ctx, source)
	if err != nil {
		return nil, err
	}
	sheets := e.options.Sheets
	proof, err := e.Document.Proof(original.Document, layout.ProofOptions{Paper: sheets.Paper, Only: sheets.Only})
	if err != nil {
		return nil, err
	}
	if e.withRules = len(sheets.Only) == 0; e.withRules && e.Rules() != nil {
		e.Problems = append(e.Problems, e.Rules().Problems()...)
	}
	contents := fmt.Sprintf("%s, %s beside %s", report.Count(proof.Pages(), "page"), e.Source.Language(), source.Language())
	return []Output{e.file("proof.pdf", contents, nil, proof.WritePDF)}, nil
}
