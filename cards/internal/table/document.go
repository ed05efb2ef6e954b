package table

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Document is a CSV or TSV file that is open for changes. Each change gives another Document, which has been
// read back and found to differ in nothing else. Rows count those of its Table, from 0.
type Document struct {
	*Table
	Saved []byte

	options   Options
	separator string
	// lines holds the cells of every record, blank ones and titles included.
	lines [][]span
}

// A span is where a cell stands in the text, with its quotes and the spaces around it.
type span struct{ start, end int }

// IsWorkbook reports whether a file's name shows that it is an XLSX or ODS file.
func IsWorkbook(name string) bool { return kindOf(name) == workbook }

// Open reads saved as the bytes of a file.
func Open(like *source.File, saved []byte, options Options) (*Document, *source.Refusal) {
	file, report := &source.File{Name: like.Name, Folder: like.Folder}, &source.Report{}
	sheet := &Document{Saved: saved, options: options}
	if sheet.Table = parse(file, saved, options, report); sheet.Table == nil {
		return nil, source.Refuse("syntax", "%s cannot be read as it stands: %s", file.Name, report.Problems[len(report.Problems)-1].Message)
	}
	// Plain ASCII is read as Unicode, but what is added must be in the encoding that the deck names.
	if named, err := findEncoding(options.Encoding.String()); err == nil && len(saved) == utf8.RuneCount(saved) && utf8.Valid(saved) {
		if text, _ := named.NewDecoder().Bytes(saved); slices.Equal(text, saved) {
			text := file.Text
			file.Decode(saved, named)
			file.Text = text
		}
	}
	s, end := newScanner(file, report)
	sheet.separator = string(s.separator)
	for s.rest != "" {
		var cells []span
		for more := true; more; {
			start := end - len(s.rest)
			s.cell()
			cells = append(cells, span{start, end - len(s.rest)})
			if more = s.rest != "" && s.rest[0] == s.separator; s.rest != "" {
				s.skip(1)
			}
		}
		sheet.lines = append(sheet.lines, cells)
	}
	return sheet, nil
}

func (s *Document) line(row int) []span { return s.lines[s.records[row].row-1] }

// inner returns a cell without the spaces around it.
func (s *Document) inner(cell span) span {
	typed := s.File.Text[cell.start:cell.end]
	start := cell.end - len(strings.TrimLeft(typed, " "))
	return span{start, start + len(strings.Trim(typed, " "))}
}

// read returns the text of a cell, and whether it is in quotes.
func (s *Document) read(cell span) (text string, quoted bool) {
	typed := strings.TrimSpace(s.File.Text[cell.start:cell.end])
	if strings.HasPrefix(typed, `"`) && closingQuote(typed, 1) == len(typed)-1 {
		return strings.ReplaceAll(typed[1:len(typed)-1], `""`, `"`), true
	}
	return typed, false
}

// Row returns a row's filled cells as they were typed, with any spaces inside their quotes.
func (s *Document) Row(row int) *source.Node {
	typed := &source.Node{Kind: source.Map, Pos: s.Rows[row].Pos}
	for i, cell := range s.line(row) {
		if text, _ := s.read(cell); text != "" && i < len(s.names) && s.names[i].Name != "" {
			value := source.NewScalar(text, source.Pos{})
			if read := s.Rows[row].Get(s.names[i].Name); read != nil {
				value.Pos = read.Pos
			} else { // it holds only spaces
				value.Pos = s.File.PosAt(cell.start)
			}
			typed.Entries = append(typed.Entries, source.Entry{Key: s.names[i].Name, KeyPos: value.Pos, Value: value})
		}
	}
	return typed
}

// spell writes a cell, in quotes if it needs them or is to have them.
func (s *Document) spell(text string, quoted bool) string {
	if quoted || strings.ContainsAny(text, s.separator+"\"\n") || text != strings.TrimSpace(text) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// headerLine returns the cells that name the columns, or none.
func (s *Document) headerLine() []span {
	if s.header == 0 {
		return nil
	}
	return s.lines[s.header-1]
}

// quotesAll reports whether the file puts every text in quotes, as its header shows.
func (s *Document) quotesAll() bool {
	return s.header > 0 && !slices.ContainsFunc(s.headerLine(), func(cell span) bool {
		text, quoted := s.read(cell)
		return text != "" && !quoted
	})
}

// put returns the patch that writes one cell of a line, which may be too short to have it.
func (s *Document) put(line []span, column int, text string, sure bool) source.Patch {
	if column >= len(line) {
		end := line[len(line)-1].end
		return source.Patch{Start: end, End: end, Text: strings.Repeat(s.separator, column-len(line)+1) + s.spell(text, text != "" && (sure || s.quotesAll()))}
	}
	old, quoted := s.read(line[column])
	if old != strings.TrimSpace(old) { // quotes that held a space between two typed words are no style
		quoted = s.quotesAll()
	}
	cell := s.inner(line[column])
	return source.Patch{Start: cell.start, End: cell.end, Text: s.spell(text, quoted || text != "" && (sure || old == "" && s.quotesAll()))}
}

func (s *Document) columnOf(name string) int {
	return slices.IndexFunc(s.names, func(c Column) bool { return c.Name != "" && fold(c.Name) == fold(name) })
}

// withColumn returns the sheet with a column of this name, which is added after the last filled one if need be.
func (s *Document) withColumn(name string) (*Document, *source.Refusal) {
	if s.columnOf(name) >= 0 {
		return s, nil
	}
	if s.header == 0 {
		return nil, source.Refuse("missing", "%s has no row that names its columns, so it cannot be given one called %q", s.File.Name, name)
	}
	column, below := 0, s.lines[s.header-1:]
	for _, line := range below {
		for i := column; i < len(line); i++ {
			if text, _ := s.read(line[i]); text != "" {
				column = i + 1
			}
		}
	}
	after, refusal := s.change(s.Rows, func(sure bool) []source.Patch {
		patches := []source.Patch{s.put(below[0], column, name, sure)}
		for _, line := range below[1:] {
			if len(line) == len(below[0]) && len(line) <= column && line[0].start < line[len(line)-1].end { // full rows stay full
				patches = append(patches, s.put(line, column, "", sure))
			}
		}
		return patches
	})
	if refusal == nil && after.columnOf(name) != column {
		return nil, source.Refuse("unsafe", "a column of %s cannot be called %q", s.File.Name, name)
	}
	return after, refusal
}

// asRead returns a row with one cell changed, as the table would hold it.
func asRead(row *source.Node, column, text string) *source.Node {
	var r record
	if r.add(text, 0, source.Pos{}); len(r.cells) == 0 {
		return row.With([]string{column}, nil)
	}
	return row.With([]string{column}, source.NewScalar(r.cells[0].text, source.Pos{}))
}

var breaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Set changes one cell.
func (s *Document) Set(row int, name, text string) (*Document, *source.Refusal) {
	if text = breaks.Replace(text); text == "" && s.columnOf(name) < 0 {
		return s, nil
	}
	s, refusal := s.withColumn(name)
	if refusal != nil {
		return nil, refusal
	}
	column, rows := s.columnOf(name), slices.Clone(s.Rows)
	if s.Row(row).Get(s.names[column].Name).String() == text {
		return s, nil
	}
	if rows[row] = asRead(rows[row], s.names[column].Name, text); len(rows[row].Entries) == 0 {
		return nil, s.refuseBlank()
	}
	return s.change(rows, func(sure bool) []source.Patch { return []source.Patch{s.put(s.line(row), column, text, sure)} })
}

func (s *Document) refuseBlank() *source.Refusal {
	return source.Refuse("blank", "a card in %s needs something in at least one field", s.File.Name)
}

// Add writes a row of texts under the one before an index, which is 1 or more.
func (s *Document) Add(index int, cells []source.Entry) (*Document, *source.Refusal) {
	row, texts := &source.Node{Kind: source.Map}, map[int]string{}
	for _, cell := range cells {
		if cell.Value.Text == "" {
			continue
		}
		var refusal *source.Refusal
		if s, refusal = s.withColumn(cell.Key); refusal != nil {
			return nil, refusal
		}
		column := s.columnOf(cell.Key)
		texts[column] = breaks.Replace(cell.Value.Text)
		row = asRead(row, s.names[column].Name, texts[column])
	}
	if len(row.Entries) == 0 {
		return nil, s.refuseBlank()
	}
	return s.insert(index, row, func(sure bool) string {
		line := make([]string, max(len(s.headerLine()), len(s.names), slices.Max(slices.Collect(maps.Keys(texts)))+1))
		for column, text := range texts {
			line[column] = s.spell(text, sure || s.quotesAll())
		}
		return strings.Join(line, s.separator)
	})
}

// Copy writes a row again, under itself.
func (s *Document) Copy(row int) (*Document, *source.Refusal) {
	line := s.line(row)
	return s.insert(row+1, s.Rows[row], func(bool) string { return s.File.Text[line[0].start:line[len(line)-1].end] })
}

func (s *Document) insert(at int, row *source.Node, spell func(sure bool) string) (*Document, *source.Refusal) {
	above := s.line(at - 1)
	end := above[len(above)-1].end
	return s.change(slices.Insert(slices.Clone(s.Rows), at, row), func(sure bool) []source.Patch {
		return []source.Patch{{Start: end, End: end, Text: "\n" + spell(sure)}}
	})
}

// Remove takes away a row.
func (s *Document) Remove(row int) (*Document, *source.Refusal) {
	if len(s.Rows) == 1 {
		return nil, source.Refuse("blank", "%s must keep at least one card", s.File.Name)
	}
	line := s.line(row)
	patch := source.Patch{Start: line[0].start, End: line[len(line)-1].end + 1}
	if patch.End > len(s.File.Text) {
		patch.Start, patch.End = patch.Start-1, patch.End-1
	}
	return s.change(slices.Delete(slices.Clone(s.Rows), row, row+1), func(bool) []source.Patch { return []source.Patch{patch} })
}

// change makes the patches, first with no more quotes than are needed, until the file gives the rows that are wanted.
func (s *Document) change(wanted []*source.Node, patches func(sure bool) []source.Patch) (*Document, *source.Refusal) {
	for _, sure := range []bool{false, true} {
		saved, refusal := s.File.Patched(s.Saved, patches(sure))
		if refusal != nil {
			return nil, refusal
		}
		if after, _ := Open(s.File, saved, s.options); after != nil && slices.EqualFunc(after.Rows, wanted, source.Equal) {
			return after, nil
		}
	}
	return nil, source.Refuse("unsafe", "with this change %s would be read as a different table, so it must be changed in the file itself", s.File.Name)
}
