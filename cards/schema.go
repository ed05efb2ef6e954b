package cards

import (
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// Schema returns a JSON Schema of a deck's file, with a description of every key, so that editors
// can complete and validate it.
func Schema() []byte {
	notes := map[string]string{}
	for _, key := range words.English().Keys() {
		notes[key] = words.Note(key)
	}
	return format.Schema(notes)
}
