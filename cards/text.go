package cards

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// Text returns saved, the bytes of the deck's file of a name, as UTF-8 with "\n" line ends. name is
// as in a Position. The deck may be nil, and then a table can only be Unicode.
//
// retype gives the bytes of the file with another text: in its encoding, and with each line that is
// still there as it was, line end included. It fails if the encoding cannot hold the text. retype is
// nil if the encoding is unknown, or would not give these very bytes again.
func (d *Deck) Text(name string, saved []byte) (text string, retype func(string) ([]byte, error)) {
	from := source.UnicodeOf(saved)
	known := true
	if from == encoding.Nop && table.IsSpreadsheet(name) {
		if d != nil {
			from = table.EncodingOf(saved, d.model.EncodingName(name))
		}
		known = from != encoding.Nop || utf8.Valid(saved)
	}
	decoded, exact := source.Exactly(saved, from)
	if !known || !exact || strings.Contains(decoded, "\x00") {
		return source.Shown(decoded), nil
	}
	return source.Shown(decoded), func(text string) ([]byte, error) {
		encoded, err := from.NewEncoder().String(source.Retype(decoded, text))
		if err != nil {
			return nil, fmt.Errorf("%s must be saved as UTF-8 before it can hold this text", filepath.Base(name))
		}
		return append([]byte{}, encoded...), nil
	}
}
