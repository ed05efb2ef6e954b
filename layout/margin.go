package layout

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/iconcredit"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/text"
)

const (
	noteSize     = 6 * frame.Point
	noteBaseline = 2.0
	rulerToLabel = 1.2
	// unbroken is a width at which no words wrap.
	unbroken = 2 * longestPaper
)

var noteColor = frame.Color{R: 70, G: 70, B: 70, A: 255}

// The parts of the margin line, the most important first. The icons' licence requires the credit.
const (
	rankCredit = iota
	rankSheet
	rankActualSize
	rankFlip
	rankRuler
	rankTitle
)

// A marginLine words the small print of each sheet.
type marginLine struct {
	edition *cards.Edition
	shaper  *text.Shaper
	sheets  int
	// Each of these holds one note, or none if there is nothing to say. The version follows the title.
	title, actualSize, flip, fold, tiles, ruler, licence []impose.Note
	// cutFile holds the name of the file that cuts a sheet, by the sheet's number.
	cutFile map[int][]impose.Note
	// credits holds the icons' credit, in as many notes as it takes, by the width it is cut to.
	credits map[float64][]impose.Note
	// widest holds the width of the widest note that each kind of sheet has room for.
	widest map[sheetKind]float64
}

// A sheetKind is all that a sheet's margins depend on.
type sheetKind struct {
	grid   impose.Grid
	pieces int
}

func kindOf(sheet impose.Sheet) sheetKind { return sheetKind{sheet.Grid, len(sheet.Pieces)} }

// newMarginLine takes the key of the words for the two-sided setting, or "" to say nothing of it.
func newMarginLine(edition *cards.Edition, flipWord string, sheets int) *marginLine {
	m := &marginLine{
		edition: edition, shaper: library().NewShaper(edition.Language()), sheets: sheets,
		credits: map[float64][]impose.Note{}, widest: map[sheetKind]float64{},
	}
	m.title = m.notes(edition.Title(), rankTitle, unbroken)
	if version := edition.Version(); version != "" {
		m.title = append(m.title, m.notes(version, rankFlip, unbroken)...)
	}
	m.actualSize = m.notes(edition.Word("actual-size"), rankActualSize, unbroken)
	if flipWord != "" {
		m.flip = m.notes(edition.Word(flipWord), rankFlip, unbroken)
	}
	m.licence = m.notes(iconcredit.Licence, rankCredit, unbroken)
	m.fold = m.notes(edition.Word("fold-line"), rankFlip, unbroken)
	m.tiles = m.notes(edition.Word("cut-tiles"), rankTitle, unbroken)
	for _, label := range m.notes(edition.Word("ruler"), rankRuler, unbroken) {
		const indent = impose.RulerLength + rulerToLabel
		beside := &frame.Group{Transform: frame.Translate(indent, 0), Items: label.Content.Items}
		label.Content = &frame.Group{Items: []frame.Item{impose.Ruler(noteColor), beside}}
		label.Width += indent
		m.ruler = append(m.ruler, label)
	}
	return m
}

// notes sets words in lines of a width, a note for each. Words with a character that no font has
// are left out whole.
func (m *marginLine) notes(words string, rank int, width float64) []impose.Note {
	paragraph := m.shaper.Shape([]text.Span{{Text: strings.Join(strings.Fields(words), " "), Color: noteColor}})
	if len(paragraph.Missing()) > 0 || paragraph.MinWidth()*noteSize > width {
		return nil
	}
	var notes []impose.Note
	for _, line := range paragraph.Wrap(width/noteSize, nil) {
		items := paragraph.Draw(nil, line, frame.Vec{Y: noteBaseline}, noteSize)
		notes = append(notes, impose.Note{Content: &frame.Group{Items: items}, Width: line.Width * noteSize, Rank: rank})
	}
	return notes
}

// draw returns the line for a sheet, whose number counts from 1.
func (m *marginLine) draw(sheet impose.Sheet, number int) []frame.Item {
	count := m.edition.Word("sheet", "n", strconv.Itoa(number), "total", strconv.Itoa(m.sheets))
	notes := slices.Concat(m.title, m.notes(count, rankSheet, unbroken), m.cutFile[number], m.actualSize, m.flip)
	if sheet.Grid.Fold != impose.Unfolded || sheet.Grid.Strips {
		notes = append(notes, m.fold...)
	}
	if hasTileLines(sheet.Grid) {
		notes = append(notes, m.tiles...)
	}
	notes = append(notes, m.ruler...)
	if sheet.UsesIcons() {
		if credit := m.credit(sheet); len(credit) > 1 {
			// It runs on between the crop marks, and must lead for its parts to stay together.
			notes = slices.Concat(credit, m.licence, notes)
		} else if len(credit) == 1 {
			notes = slices.Concat(notes, credit, m.licence)
		}
	}
	return impose.MarginLine(sheet, notes, text.RightToLeft(m.edition.Language()))
}

// isCredited reports whether a sheet has room for the whole of the icons' credit.
func (m *marginLine) isCredited(sheet impose.Sheet) bool {
	credit := m.credit(sheet)
	return len(credit) > 0 && sheet.Holds(slices.Concat(credit, m.licence))
}

// creditNotice tells of sheets that show icons and have no room for their credit.
func (s *Sheets) creditNotice() []cards.Problem {
	owing := slices.DeleteFunc(slices.Clone(s.sheets), func(sheet impose.Sheet) bool { return !sheet.UsesIcons() })
	owing = slices.CompactFunc(owing, func(a, b impose.Sheet) bool { return kindOf(a) == kindOf(b) })
	if len(owing) == 0 {
		return nil
	}
	margin := newMarginLine(s.document.edition, "", len(s.sheets))
	if !slices.ContainsFunc(owing, func(sheet impose.Sheet) bool { return !margin.isCredited(sheet) }) {
		return nil
	}
	return []cards.Problem{{
		Severity: cards.Notice, Code: "icon-credit", Message: "the sheets' margins have no room for the credit that the icons' licence asks for",
		Hint: "use a larger --margin, or share the sheets with the credits file that pnpress build writes",
	}}
}

func (m *marginLine) credit(sheet impose.Sheet) []impose.Note {
	width, known := m.widest[kindOf(sheet)]
	if !known {
		width = sheet.WidestNote()
		m.widest[kindOf(sheet)] = width
	}
	if _, known := m.credits[width]; !known {
		m.credits[width] = m.notes(m.edition.Word("icon-credit"), rankCredit, width)
	}
	return m.credits[width]
}
