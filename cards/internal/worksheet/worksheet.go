// Package worksheet writes and reads the spreadsheet that a translator fills in.
package worksheet

import (
	"bytes"
	"encoding/csv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// The columns, in the order written.
const (
	keyColumn = iota
	sourceColumn
	translationColumn
	noteColumn
)

var headers = [...]string{"key", "source", "translation", "note"}

// headersFor names the language over the translations, where it outlasts saving as another kind of file.
func headersFor(language string) []string {
	named := headers
	named[translationColumn] += " (" + language + ")"
	return named[:]
}

// CheckMark starts a translation that needs review. The translator confirms it by deleting the mark,
// which works in every kind of file, and even where the words are to stay as they are.
const CheckMark = "[check]"

// A Row is one text.
type Row struct {
	Key, Source, Translation, Note string
	// Unsure is set if the translation needs review.
	Unsure bool
}

func (r Row) cells() [len(headers)]string {
	if r.Unsure && r.Translation != "" {
		r.Translation = CheckMark + " " + r.Translation
	}
	return [...]string{r.Key, r.Source, r.Translation, r.Note}
}

// CSV spells rows with the byte order mark by which Excel knows UTF-8.
func CSV(rows []Row, language string) []byte {
	out := bytes.NewBufferString("\ufeff")
	records := [][]string{headersFor(language)}
	for _, row := range rows {
		cells := row.cells()
		for i, text := range cells {
			if fragile().MatchString(text) {
				cells[i] = "'" + text
			}
		}
		records = append(records, cells[:])
	}
	_ = csv.NewWriter(out).WriteAll(records) // a buffer cannot fail
	return out.Bytes()
}

// fragile matches what a spreadsheet program that opens a CSV file may take for a formula, number,
// date or truth value, or may trim. An apostrophe before it keeps it text. It also matches such a
// text after apostrophes of its own, so that unguard never takes one of those.
var fragile = lazy.Regexp(`^'*(?:[-=+@#\s]|[\p{Sc}(.,]*\d|(?i:true|false)$|\pL+[-./ ]+\d[-\d./, ]*$)`)

// unguard removes the apostrophe that kept a text from being worked out.
func unguard(text string) string {
	if rest, ok := strings.CutPrefix(text, "'"); ok && fragile().MatchString(rest) {
		return rest
	}
	return text
}
