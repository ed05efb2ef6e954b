package impose

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Piece is one card to cut out. A nil face leaves that side blank.
type Piece struct{ Front, Back *frame.Face }

// Part makes a one-sided piece of each front, and of each back that there is.
func Part(pieces []Piece) (fronts, backs []Piece) {
	for _, piece := range pieces {
		fronts = append(fronts, Piece{Front: piece.Front})
		if piece.Back != nil {
			backs = append(backs, Piece{Front: piece.Back})
		}
	}
	return fronts, backs
}

// A Set is a run of pieces of one size.
type Set struct {
	// Title, unless empty, is the set's bookmark.
	Title string
	// Grid must have at least one slot.
	Grid Grid
	// Alone keeps other sets off this set's sheets.
	Alone  bool
	Pieces []Piece
}

// A Sheet is one sheet of paper, whose pieces fill the first slots of its grid.
type Sheet struct {
	Grid   Grid
	Pieces []Piece
	// Bookmarks lead to the sets that start on the sheet's front.
	Bookmarks []frame.Bookmark
}

// Plan deals the sets onto sheets in order. A set that is not Alone carries on from the last such
// set with the same grid, so a deck that mixes sizes wastes no paper.
func Plan(sets []Set) []Sheet {
	var runs [][]Sheet
	shared := map[Grid]int{}
	for _, set := range sets {
		if len(set.Pieces) == 0 {
			continue
		}
		run, ok := shared[set.Grid]
		if !ok || set.Alone {
			run, runs = len(runs), append(runs, nil)
		}
		if !set.Alone {
			shared[set.Grid] = run
		}
		runs[run] = deal(runs[run], set)
	}
	return slices.Concat(runs...)
}

func deal(sheets []Sheet, set Set) []Sheet {
	slots := set.Grid.Slots()
	for rest := set.Pieces; len(rest) > 0; {
		if len(sheets) == 0 || len(sheets[len(sheets)-1].Pieces) == slots {
			sheets = append(sheets, Sheet{Grid: set.Grid})
		}
		sheet := &sheets[len(sheets)-1]
		if len(rest) == len(set.Pieces) && set.Title != "" {
			top := set.Grid.Slot(len(sheet.Pieces)).Y
			sheet.Bookmarks = append(sheet.Bookmarks, frame.Bookmark{Title: set.Title, Y: top})
		}
		n := min(len(rest), slots-len(sheet.Pieces))
		sheet.Pieces, rest = append(sheet.Pieces, rest[:n]...), rest[n:]
	}
	return sheets
}

// HasBacks reports whether any piece on the sheet has a back.
func (s Sheet) HasBacks() bool {
	return slices.ContainsFunc(s.Pieces, func(p Piece) bool { return p.Back != nil })
}

// UsesIcons reports whether either side of the sheet owes the icons' credit.
func (s Sheet) UsesIcons() bool {
	return slices.ContainsFunc(s.Pieces, func(p Piece) bool {
		return p.Front != nil && p.Front.UsesIcons || p.Back != nil && p.Back.UsesIcons
	})
}
