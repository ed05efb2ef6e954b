package table

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// separators are tried in this order, the least likely to be part of a text first.
const separators = "\t;,|"

// A separator is judged on at most this much of a file.
const sampleRecords, sampleBytes = 50, 1 << 20

// separatorLine is how Excel is told the separator.
var separatorLine = lazy.Regexp(`^(?i)"?sep=([\t -~])"?[\t;, ]*\n`)

// codeFence is the first of the two lines that come with a table copied from Markdown.
var codeFence = lazy.Regexp("^```\\w*\n")

func readDelimited(file *source.File, options Options, report *source.Report) *Table {
	if g := scanDelimited(file, options, report); g != nil {
		return g.table()
	}
	return nil
}

// newScanner returns a scanner that stands before a file's first row, and the offset where the rows end.
func newScanner(file *source.File, report *source.Report) (s scanner, end int) {
	s, end = scanner{file: file, report: report, rest: file.Text, line: 1, column: 1}, len(file.Text)
	if fenced := codeFence().FindStringIndex(s.rest); fenced != nil {
		s.rest = strings.TrimSuffix(strings.TrimSpace(s.rest), "\n```")
		end = len(s.rest)
		s.skip(min(fenced[1], len(s.rest)))
	}
	if told := separatorLine().FindStringSubmatch(s.rest); told != nil {
		s.separator = told[1][0]
		s.skip(len(told[0]))
	} else {
		s.separator = findSeparator(s)
	}
	return s, end
}

// scanDelimited returns a text's records, or nil after reporting why they cannot be trusted.
func scanDelimited(file *source.File, options Options, report *source.Report) *grid {
	s, _ := newScanner(file, report)
	file.Extent = s.extent
	g := grid{file: file, report: report, options: options}
	for r, ok := s.next(); ok; r, ok = s.next() {
		if !g.add(r) {
			return nil
		}
	}
	if s.failed {
		return nil
	}
	return &g
}

// findSeparator returns the separator that gives the most regular table.
func findSeparator(s scanner) byte {
	s.rest, s.report = s.rest[:min(len(s.rest), sampleBytes)], &source.Report{}
	best, most := byte(','), 0
	for _, separator := range []byte(separators) {
		trial := s
		trial.separator = separator
		var sample []record
		for r, ok := trial.next(); ok && len(sample) < sampleRecords; r, ok = trial.next() {
			sample = append(sample, r)
		}
		if score := regularity(sample); score > most {
			best, most = separator, score
		}
	}
	if most == 0 && strings.HasSuffix(fold(s.file.Name), ".tsv") {
		return '\t'
	}
	return best
}

// regularity scores records by how much they look like a header with rows under it; one column
// scores 0. Familiar headers weigh most, then rows of the header's width, then the width itself.
func regularity(records []record) int {
	if len(records) == 0 {
		return 0
	}
	records = records[findHeader(records):]
	header := records[0]
	if header.width < 2 {
		return 0
	}
	rows := 2 * sampleRecords * header.familiarNames()
	for _, r := range records {
		if r.width == header.width {
			rows += 2
		} else if r.width > 1 {
			rows++
		}
	}
	return rows*maxColumns + len(header.cells)
}
