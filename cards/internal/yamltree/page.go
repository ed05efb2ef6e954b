package yamltree

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A page converts between byte offsets and positions. It moves from the last place asked for, so
// that walking a file that is one long line takes linear time.
type page struct {
	file   *source.File
	text   string
	starts []int // the offset of each line
	// asTyped is set to leave texts uncomposed.
	asTyped bool
	// The last place asked for.
	lastLine, lastColumn, lastOffset int
}

func newPage(file *source.File, text string) *page {
	return &page{file: file, text: text, starts: source.LineStarts(text)}
}

// compose returns a value's text as a node holds it.
func (p *page) compose(text string) string {
	if p.asTyped {
		return text
	}
	return source.Composed(text)
}

// start returns the offset of a line, or the end of the text for a line beyond it.
func (p *page) start(line int) int {
	if line <= len(p.starts) {
		return p.starts[max(line, 1)-1]
	}
	return len(p.text)
}

func (p *page) line(line int) string {
	return strings.TrimSuffix(p.text[p.start(line):p.start(line+1)], "\n")
}

func (p *page) lineAt(offset int) int { return sort.SearchInts(p.starts, offset+1) }

func (p *page) enter(line int) {
	if line != p.lastLine {
		p.lastLine, p.lastColumn, p.lastOffset = line, 1, p.start(line)
	}
}

func (p *page) offset(line, column int) int {
	p.enter(line)
	for ; p.lastColumn < column && p.lastOffset < len(p.text); p.lastColumn++ {
		_, size := utf8.DecodeRuneInString(p.text[p.lastOffset:])
		p.lastOffset += size
	}
	for ; p.lastColumn > max(column, 1); p.lastColumn-- {
		_, size := utf8.DecodeLastRuneInString(p.text[:p.lastOffset])
		p.lastOffset -= size
	}
	return p.lastOffset
}

func (p *page) pos(offset int) source.Pos {
	p.enter(p.lineAt(offset))
	if offset >= p.lastOffset {
		p.lastColumn += utf8.RuneCountInString(p.text[p.lastOffset:offset])
	} else {
		p.lastColumn -= utf8.RuneCountInString(p.text[offset:p.lastOffset])
	}
	p.lastOffset = offset
	return source.Pos{File: p.file, Line: int32(p.lastLine), Column: int32(p.lastColumn)}
}

// skip returns the first offset from offset on that holds none of chars.
func (p *page) skip(offset int, chars string) int {
	for offset < len(p.text) && strings.IndexByte(chars, p.text[offset]) >= 0 {
		offset++
	}
	return offset
}

// at returns the byte at offset, or a line end beyond the text.
func (p *page) at(offset int) byte {
	if offset < len(p.text) {
		return p.text[offset]
	}
	return '\n'
}

// pastFolded returns the offset just past a value that is typed from offset on with no quotes. YAML
// changes only the white space of such a value.
func (p *page) pastFolded(offset int, value string) (int, bool) {
	for i := range len(value) {
		if value[i] <= ' ' {
			continue
		}
		offset = p.skip(offset, " \t\n")
		if p.at(offset) != value[i] {
			return 0, false
		}
		offset++
	}
	return offset, true
}

// mostQuoted is the length in bytes of the longest stretch of a line that a message repeats.
const mostQuoted = 120

// rest returns the line from offset on, or "" if it is too long to repeat in a message.
func (p *page) rest(offset int) string {
	rest, _, _ := strings.Cut(p.text[offset:min(len(p.text), offset+mostQuoted+1)], "\n")
	if len(rest) > mostQuoted {
		return ""
	}
	return strings.TrimRight(rest, " \t")
}

// quoteEnd returns the offset just past the quoted text that opens at offset, or -1.
func quoteEnd(text string, offset int) int {
	quote := text[offset]
	for i := offset + 1; i < len(text); i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	return -1
}

// quoteHint says to quote a value, and shows how if the value is known.
func quoteHint(value string) string {
	switch {
	case value == "":
		return "put the whole text in quotes"
	case strings.ContainsAny(value, `"\`):
		return "put the whole text in quotes: '" + strings.ReplaceAll(value, "'", "''") + "'"
	}
	return `put the whole text in quotes: "` + value + `"`
}
