package table

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A book is an open XLSX or ODS file.
type book struct {
	file    *source.File
	options Options
	report  *source.Report
	sheets  []sheet
	// used counts what all the sheets read so far hold, since the limits are for the whole file.
	used struct{ cells, merged, bytes int }
}

// A sheet is one tab of a workbook.
type sheet struct {
	name   string
	hidden bool
	// read tells a survey what the sheet holds, row by row and from left to right.
	read func(*survey) error
}

// openWorkbook returns nil after reporting why a file cannot be opened.
func openWorkbook(file *source.File, data []byte, options Options, report *source.Report) *book {
	b := &book{file: file, options: options, report: report}
	if bytes.HasPrefix(data, compoundMark) {
		report.Errorf(source.Pos{File: file}, "table-format", "this workbook has a password, or is an old .xls file under another name").
			WithHint("save a copy as .xlsx with no password")
		return nil
	}
	parts := b.openArchive(data)
	var err error
	switch {
	case parts == nil:
		return nil
	case bytes.Contains(parts["meta-inf/manifest.xml"], []byte("encryption-data")):
		report.Errorf(source.Pos{File: file}, "table-format", "this workbook has a password").WithHint("save a copy with no password")
		return nil
	case parts["content.xml"] != nil:
		b.sheets, err = odsSheets(parts)
	default:
		b.sheets, err = xlsxSheets(parts)
	}
	if len(b.sheets) > maxSheets {
		err = tooManySheets
	}
	if err != nil || len(b.sheets) == 0 {
		b.explain(err)
		return nil
	}
	return b
}

// An excess says how a workbook passes a limit, in words that follow "this workbook".
type excess string

const (
	tooManySheets excess = "has more than 1,000 sheets"
	tooManyCells  excess = "has more than half a million filled cells"
	tooMuchText   excess = "holds more than 64 MB of text"
)

func (e excess) Error() string { return string(e) }

// errReported ends the reading of a sheet whose fault has been reported.
var errReported = errors.New("already reported")

func (b *book) explain(err error) {
	var why excess
	if errors.As(err, &why) {
		b.tooLarge(string(why))
	} else if !errors.Is(err, errReported) {
		b.damaged()
	}
}

func (b *book) damaged() {
	b.report.Errorf(source.Pos{File: b.file}, "table-format", "this file is damaged, or is not an .xlsx or .ods workbook").WithHint(saveAgain)
}

// oneTable reads the sheet that was chosen, or else the likeliest.
func (b *book) oneTable() *Table {
	sheets := b.candidates()
	if len(sheets) == 0 {
		if b.options.Sheet == nil {
			reportEmpty(b.file, b.report)
		}
		return nil
	}
	s := b.likeliestSheet(sheets)
	b.report.Problems = append(b.report.Problems, s.report.Problems...)
	notice := b.report.Noticef(source.Pos{File: s.file}, "sheet-used", "the cards come from the sheet %q", s.file.Sheet)
	if others := b.namesExcept(s.file.Sheet); len(others) > 0 && b.options.Sheet == nil {
		notice.WithHint("choose another with --sheet (in a set, sheet:): %s; or print every sheet of a bare workbook with --sheet all", strings.Join(others, ", "))
	}
	return s.finish(b.report)
}

// allSheets is the choice of every sheet of cards.
const allSheets = "all"

// everyTable reads each visible sheet that looks like cards. It returns nil if one cannot be read.
func (b *book) everyTable() []*Table {
	var surveys []*survey
	bar := 1
	for _, sheet := range b.visible() {
		s := b.survey(sheet)
		if s.failed {
			b.report.Problems = append(b.report.Problems, s.report.Problems...)
			return nil
		}
		surveys, bar = append(surveys, s), max(bar, min(s.likeness(), plausible))
	}
	var tables []*Table
	var names []string
	for _, s := range surveys {
		if s.likeness() >= bar {
			s.file.AmongSheets = true
			b.report.Problems = append(b.report.Problems, s.report.Problems...)
			tables, names = append(tables, s.finish(b.report)), append(names, s.file.Sheet)
		}
	}
	if len(tables) == 0 {
		reportEmpty(b.file, b.report)
	}
	if len(tables) == 0 || slices.Contains(tables, nil) {
		return nil
	}
	notice := b.report.Noticef(source.Pos{File: b.file}, "sheet-used", "each of these sheets gives a set: %s", strings.Join(names, ", "))
	if others := b.namesExcept(names...); len(others) > 0 {
		notice.WithHint("these are hidden or do not look like cards, and print only when named with --sheet: %s", strings.Join(others, ", "))
	}
	return tables
}

// mostSheets is how many sheets are searched for the cards.
const mostSheets = 16

// likeliestSheet reads the first of the sheets that look most like cards, so that a sheet of notes
// may come before it.
func (b *book) likeliestSheet(sheets []sheet) (best *survey) {
	for _, sheet := range sheets[:min(len(sheets), mostSheets)] {
		s := b.survey(sheet)
		if best == nil || s.failed && best.likeness() < plausible || !s.failed && s.likeness() > best.likeness() {
			best = s
		}
		if s.failed || best.likeness() == certain {
			break
		}
	}
	return best
}

// A sheet is plausible with several columns or a familiar header, and certain with both.
const plausible, certain = 2, 3

// likeness is 0 for a sheet with no cards, and rises to certain.
func (g *grid) likeness() int {
	if len(g.records) < 2 {
		return 0
	}
	header := g.records[findHeader(g.records)]
	return min(len(header.cells), 2) + min(header.familiarNames(), 1)
}

// candidates lists the sheets to try: the one chosen by name or number, or all that are not hidden.
func (b *book) candidates() []sheet {
	chosen := b.options.Sheet
	if chosen == nil {
		return b.visible()
	}
	if i := b.sheetCalled(chosen.Text); i >= 0 {
		return b.sheets[i : i+1]
	}
	if number, err := strconv.Atoi(chosen.Text); err == nil && number >= 1 && number <= len(b.sheets) {
		return b.sheets[number-1 : number]
	}
	problem := b.report.Errorf(chosen.Pos, "unknown-sheet", "%s has no sheet %q", b.file.Name, chosen.Text)
	if fold(chosen.Text) == allSheets {
		problem.WithHint("a set holds one sheet, so write a set for each: %s", strings.Join(b.namesExcept(), ", "))
	} else {
		problem.Suggest(chosen.Text, b.namesExcept())
	}
	return nil
}

func (b *book) visible() []sheet {
	return slices.DeleteFunc(slices.Clone(b.sheets), func(s sheet) bool { return s.hidden })
}

// sheetCalled returns the place of a sheet, or -1.
func (b *book) sheetCalled(name string) int {
	return slices.IndexFunc(b.sheets, func(s sheet) bool { return fold(norm.NFC.String(s.name)) == fold(name) })
}

func (b *book) namesExcept(used ...string) []string {
	var names []string
	for _, s := range b.sheets {
		if !slices.Contains(used, s.name) {
			names = append(names, s.name)
		}
	}
	return names
}
