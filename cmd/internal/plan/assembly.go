package plan

import "github.com/pnpress/pnpress/layout"

// assemblyNote is further sentences on how to put together any standees and posters.
func assemblyNote(sheets *layout.Sheets) (note steps) {
	if sheets.HasStandees() {
		note = step("standees", ".\nCut each standee out as one strip, fold it on the dashed lines, and glue the two\n"+
			"figures back to back, with the bases spread")
	}
	if sheets.HasPosters() {
		note = append(note, step("posters", ".\nTo join a board, start at A1. Cut each further sheet along its solid lines at the\n"+
			"left and top, and glue it over its neighbours, just hiding their dotted lines.\n"+
			"Cut round the whole board last")...)
	}
	return note
}
