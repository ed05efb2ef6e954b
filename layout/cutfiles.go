package layout

import (
	"fmt"
	"io"

	"github.com/pnpress/pnpress/layout/internal/cutfile"
	"github.com/pnpress/pnpress/layout/internal/impose"
)

// A CutFile is the outlines that a machine cuts out of each sheet with one layout.
type CutFile struct {
	// Name is "cut", then "cut-2" and so on, after any prefix. The margins of its sheets show it.
	Name string
	// Sheets are the numbers of those sheets, from 1, as their margins give them.
	Sheets []int
	// Left and Top are the distances in mm from the paper's edges to the nearest outlines, on the
	// front page. Width and Height are those of all the outlines together.
	Left, Top, Width, Height float64

	of      *Sheets
	drawing cutfile.Drawing
}

// CutFiles has one entry for each distinct layout, in the order of their first sheets. A partly
// filled sheet has its own, so that no blank is cut. It is empty without a Cutter, and of several
// Groups, each must be asked.
func (s *Sheets) CutFiles() []*CutFile {
	if len(s.groups) > 0 {
		return nil
	}
	var files []*CutFile
	byLayout := map[string]*CutFile{}
	for i, sheet := range s.sheets {
		drawing := cutfile.Drawing{Paper: sheet.Grid.Paper, Outlines: sheet.MachineCuts()}
		if len(drawing.Outlines) == 0 {
			continue
		}
		layout := drawing.SVG()
		if byLayout[layout] == nil {
			box := drawing.Bounds()
			file := &CutFile{Name: s.cutPrefix + "cut", Left: box.X, Top: box.Y, Width: box.W, Height: box.H, of: s, drawing: drawing}
			if len(files) > 0 {
				file.Name += fmt.Sprintf("-%d", len(files)+1)
			}
			byLayout[layout] = file
			files = append(files, file)
		}
		byLayout[layout].Sheets = append(byLayout[layout].Sheets, i+1)
	}
	return files
}

// WithCutPrefix returns the same sheets with a prefix to the names of their cut files, which tells
// those from the files of another group or set.
func (s *Sheets) WithCutPrefix(prefix string) *Sheets {
	named := *s
	named.cutPrefix = prefix
	return &named
}

// nameCutFiles has each sheet say which file cuts it, since a sheet outlasts the build's summary.
func (m *marginLine) nameCutFiles(files []*CutFile) {
	m.cutFile = map[int][]impose.Note{}
	for _, file := range files {
		name := m.notes(file.Name+".dxf", rankSheet, unbroken)
		for _, sheet := range file.Sheets {
			m.cutFile[sheet] = name
		}
	}
}

// WriteSVG writes the outlines on a page of the paper's size. It refuses what [Sheets.WritePDF] refuses.
func (f *CutFile) WriteSVG(w io.Writer) error { return f.write(w, f.drawing.SVG()) }

// WriteDXF writes the outlines in millimetres, upwards from the paper's bottom left corner. It
// refuses what [Sheets.WritePDF] refuses.
func (f *CutFile) WriteDXF(w io.Writer) error { return f.write(w, f.drawing.DXF()) }

func (f *CutFile) write(w io.Writer, text string) error {
	if problem, refused := f.of.refusal(); refused {
		return fmt.Errorf("the deck would not print correctly: %s", problem)
	}
	_, err := io.WriteString(w, text)
	return err
}
