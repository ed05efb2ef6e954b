package plan

import (
	"fmt"
	"io"
	"path/filepath"
	"sync/atomic"

	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/staging"
)

// A Folder is the export of one edition.
type Folder struct {
	Path string
	*export.Plan
	// Found is what the folder held. [Plan.Write] sets it.
	Found staging.Findings
}

// Export returns the [Product] that fills the folder <deck>-<lang>-<kind> with a format's files. formatFor is
// given that folder's path.
func Export(kind string, formatFor func(folder string) (export.Format, error)) Product {
	return func(e *Edition) ([]Output, error) {
		name := export.Folder(e.Source, kind)
		path := filepath.Join(e.options.Dir, name)
		format, err := formatFor(path)
		if err != nil {
			return nil, &Error{Message: err.Error()}
		}
		pictures, err := e.export(format)
		if err != nil {
			return nil, err
		}
		e.folder = &Folder{Path: path, Plan: pictures}

		var outputs []Output
		var drawn atomic.Int64
		progress, atOnce := e.step("drawing"), pictures.AtOnce()
		for _, file := range pictures.Files {
			write := e.options.weighed(file.Name, file.Write)
			outputs = append(outputs, Output{Name: name + "/" + file.Name, Contents: file.Contents, atOnce: atOnce, Write: func(w io.Writer) error {
				err := write(w)
				progress(int(drawn.Add(1)), len(pictures.Files))
				return err
			}})
		}
		return outputs, nil
	}
}

// export plans the chosen cards in a format, and notes its problems.
func (e *Edition) export(format export.Format) (*export.Plan, error) {
	if _, err := e.Document.Sheets(e.options.Sheets); err != nil { // a name in Only that the deck lacks
		return nil, err
	}
	planned := export.New(e.Source, e.Document, namedBy(e.options.Sheets.Only), format)
	e.Problems = append(e.Problems, planned.Problems...)
	return planned, nil
}

// survey refuses a folder in which the export would replace the user's own files.
func (f *Folder) survey() (err error) {
	var names []string
	for _, file := range f.Files {
		names = append(names, file.Name)
	}
	if f.Found, err = staging.Survey(f.Path, names); err != nil {
		return &Error{Message: err.Error(), Hint: folderHint}
	}
	if len(f.Found.Obstacles) > 0 {
		return &Error{
			Message: fmt.Sprintf("nothing was written, since it would replace what you added or changed in %s: %s", f.Path, report.FirstFew(f.Found.Obstacles)),
			Hint:    "move or delete that, or " + folderHint,
		}
	}
	return nil
}
