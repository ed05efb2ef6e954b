package cards

import (
	"errors"

	"github.com/pnpress/pnpress/cards/internal/source"
)

var errNoContent = errors.New("the translation file has problems, and so no content")

// Export returns the texts as a file for a translator, and leaves it to the caller to save. By the
// end of its name it is an .xlsx or .csv table of keys, sources, translations and notes, or a .pot
// template. present is the content of the file that it would replace, if there is one. If that holds
// work which would be lost, the result is nil and an error joins Problems.
func (f *Translation) Export(name string, present []byte) ([]byte, error) {
	if f.update == nil {
		return nil, errNoContent
	}
	var report source.Report
	if f.update.CheckReplaceable(name, present, &report); report.HasErrors() {
		f.Problems = append(f.Problems, publish(report.Problems, "", "")...)
		return nil, nil
	}
	return f.update.Export(name)
}

// Import takes the translations of a table or a PO file into Content, and counts those that fill a
// gap and those that replace another. The end of name tells the kind of file. A blank replaces
// nothing. Faults join Problems, and if one is an error nothing is taken.
func (f *Translation) Import(name string, content []byte) (added, changed int) {
	if f.update == nil {
		return 0, 0
	}
	var report source.Report
	added, changed = f.update.Import(name, content, &report)
	f.Content, f.Completeness = f.update.Content, Completeness(f.update.Progress)
	f.Problems = append(f.Problems, publish(report.Problems, "", "")...)
	return added, changed
}
