package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// cutFiles plans a DXF and an SVG file for each layout of the sheets.
func (e *Edition) cutFiles(sheets *layout.Sheets) (outputs []Output) {
	cutting := cutterSteps(e.options.Cutter)
	for _, file := range sheets.CutFiles() {
		place := fmt.Sprintf("%.2f x %.2f mm, at X %.2f, Y %.2f", file.Width, file.Height, file.Left, file.Top)
		mm := func(length float64) string { return fmt.Sprintf("%.2f", length) }
		placing := step("cut-file", "", "sheets", numberRuns(file.Sheets), // the summary has this in Contents
			"width", mm(file.Width), "height", mm(file.Height), "x", mm(file.Left), "y", mm(file.Top))
		for _, output := range []Output{
			e.file(file.Name+".dxf", fmt.Sprintf("cuts %s: %s", sheetNumbers(file.Sheets), place), nil, file.WriteDXF),
			e.file(file.Name+".svg", "the same, as SVG", nil, file.WriteSVG),
		} {
			output.Cutting, output.Steps = cutting.String(), slices.Concat(cutting, placing)
			outputs = append(outputs, output.with(Facts{Kind: "cut", Sheets: len(file.Sheets)}))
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
	return "sheets " + numberRuns(numbers)
}

func numberRuns(numbers []int) string {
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
	return strings.Join(runs, ", ")
}

// cutterSteps say how to use the cut files.
func cutterSteps(cutter layout.Cutter) steps {
	const placing = "X and Y run from the paper's top left corner to that of all the outlines.\nTry one sheet of plain paper first."
	inset, length, thickness := cutter.Registration()
	if inset == 0 {
		return step("cut-by-machine", "Cut each sheet front up, with the file that names it, at the size shown.\n"+placing)
	}
	kind := "Type 1 (a square and two corners)"
	if cutter == layout.Silhouette4 {
		kind = "four corners"
	}
	both := func(mm float64) string { return fmt.Sprintf("%2g mm (%.3f in)", mm, mm/25.4) }
	marks := step(string(cutter), "In Silhouette Studio, choose your paper in portrait, and these registration marks:\n"+
		"  Style      "+kind+"\n"+
		"  Length     "+both(length)+"\n"+
		"  Thickness  "+both(thickness)+"\n"+
		"  Inset      "+both(inset)+" on every side\n",
		"length", both(length), "thickness", both(thickness), "inset", both(inset))
	return slices.Concat(marks, step("cut-by-machine", "Cut each sheet front up, with the DXF file that names it, at the size shown.\n"+placing))
}
