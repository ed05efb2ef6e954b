package layout

import (
	"fmt"
	"io"

	"github.com/pnpress/pnpress/layout/internal/cutfile"
)

// A CutFile is the outlines that a machine cuts out of each sheet with one layout.
type CutFile struct {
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
			byLayout[layout] = &CutFile{Left: box.X, Top: box.Y, Width: box.W, Height: box.H, of: s, drawing: drawing}
			files = append(files, byLayout[layout])
		}
		byLayout[layout].Sheets = append(byLayout[layout].Sheets, i+1)
	}
	return files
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
