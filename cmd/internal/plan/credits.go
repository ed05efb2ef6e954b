package plan

import (
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/export"
)

func lacksCredit(problem cards.Problem) bool { return problem.Code == "icon-credit" }

// creditsFile plans a file with the icons' credit if some PDF has no room for it. The file takes the
// place of the notices that say so.
func (e *Edition) creditsFile() []Output {
	if !slices.ContainsFunc(e.Problems, lacksCredit) {
		return nil
	}
	e.Problems = slices.DeleteFunc(e.Problems, lacksCredit)
	return []Output{e.file(export.CreditsName, "the icons' credit; share it with the PDFs", nil, export.Credits(e.Source)).with(Facts{Kind: "credits"})}
}
