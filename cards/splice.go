package cards

import (
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// Source returns the deck's own YAML or JSON file as it was written: unchecked, and without the
// decks that it extends. It is the zero Value for a spreadsheet.
func (d *Deck) Source() Value {
	file := d.model.Layers[len(d.model.Layers)-1].File
	if table.IsSpreadsheet(file.Name) {
		return Value{}
	}
	return Value{node: yamltree.Parse(file, &source.Report{})} // Load has reported its problems
}

// Splice returns saved, the bytes of the file that the value was written in, with spelling in the
// value's place and every other byte as it was. spelling is in that file's syntax, with any quotes
// that it needs, and is given the file's encoding and line ends. It is an error if saved is not the
// text that was loaded, or if the value is built in or comes from a workbook or the rules.
func (v Value) Splice(saved []byte, spelling string) ([]byte, error) {
	return v.node.Splice(saved, spelling)
}
