package plan

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// cutFiles plans a DXF and an SVG file for each layout of the sheets.
func (e *Edition) cutFiles(sheets *layout.Sheets) (outputs []Output) {
	steps := cutterSteps(e.options.Sheets.Cutter)
	for _, file := range sheets.CutFiles() {
		place := fmt.Sprintf("%.2f x %.2f mm, at X %.2f, Y %.2f", file.Width, file.Height, file.Left, file.Top)
		for _, output := range []Output{
			e.file(file.Name+".dxf", fmt.Sprintf("cuts %s: %s", sheetNumbers(file.Sheets), place), "", file.WriteDXF),
			e.file(file.Name+".svg", "the same, as SVG", "", file.WriteSVG),
		} {
			output.Cutting = steps
			outputs = append(outputs, output)
		}
	}
	return outputs
}

// alongMarks ends a sentence on cutting the sheets with what to cut by.
func alongMarks(sheets *layout.Sheets) string {
	switch {
	case len(sheets.CutFiles()) > 0:
		return ", with the cut files"
	case sheets.Options().Marks == layout.NoMarks:
		return ""
	}
	return ", along the marks"
}

// sheetNumbers names sheets by their rising numbers: "sheet 4", or "sheets 1-3, 7".
func sheetNumbers(numbers []int) string {
	if len(numbers) == 1 {
		return fmt.Sprintf("sheet %d", numbers[0])
	}
	var runs []string
	for start, end := 0, 1; start < len(numbers); start, end = end, end+1 {
		run := strconv.Itoa(numbers[start])
		for end < len(numbers) && numbers[end] == numbers[end-1]+1 {
			end++
		}
		if end-start > 1 {
			run += fmt.Sprintf("-%d", numbers[end-1])
		}
		runs = append(runs, run)
	}
	return "sheets " + strings.Join(runs, ", ")
}

// cutterSteps say how to use the cut files.
func cutterSteps(cutter layout.Cutter) string {
	const placing = "X and Y run from the paper's top left corner to that of all the outlines.\nTry one sheet of plain paper first."
	inset, length, thickness := cutter.Registration()
	if inset == 0 {
		return "Cut each sheet front up, with the file that names it, at the size shown.\n" + placing
	}
	kind := "Type 1 (a square and two corners)"
	if cutter == layout.Silhouette4 {
		kind = "four corners"
	}
	both := func(mm float64) string { return fmt.Sprintf("%2g mm (%.3f in)", mm, mm/25.4) }
	return "In Silhouette Studio, choose your paper in portrait, and these registration marks:\n" +
		"  Style      " + kind + "\n" +
		"  Length     " + both(length) + "\n" +
		"  Thickness  " + both(thickness) + "\n" +
		"  Inset      " + both(inset) + " on every side\n" +
		"Cut each sheet front up, with the DXF file that names it, at the size shown.\n" + placing
}
