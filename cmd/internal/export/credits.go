package export

import (
	"fmt"
	"io"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// CreditsName is the name of the file with the icons' credit.
const CreditsName = "credits.txt"

// Credits returns the writer of that file: the credit in the edition's language, and then in full.
func Credits(edition *cards.Edition) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%s\n\n%s\n\n%s", edition.Title(), edition.Word("icon-credit"), layout.IconCredit())
		return err
	}
}
