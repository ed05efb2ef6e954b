package markup

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A mark says what one byte of a text is.
type mark uint32

const (
	bold mark = 1 << iota
	italic
	underline
	strike
	superscript
	subscript
	hidden // part of the markup, and not printed

	shifted = superscript | subscript
	// lookShift is where a mark's number among its parser's looks starts.
	lookShift = 8
)

// Parse reads the markup of a text that was joined from pieces, and returns its spans, each
// keeping the field and the position of the piece that it came from.
func Parse(pieces []source.Span, report *source.Report) []source.Span {
	return ParseWith(pieces, nil, report)
}

// ParseWith is Parse for a text whose tags may name the styles of a theme.
func ParseWith(pieces []source.Span, vocabulary *Vocabulary, report *source.Report) []source.Span {
	if !slices.ContainsFunc(pieces, func(piece source.Span) bool { return strings.ContainsAny(piece.Text, "*<&\n") }) {
		return pieces
	}
	p := join(pieces)
	p.report, p.vocabulary = report, vocabulary
	p.applyTags()
	isItem := listItems(p.text)
	end := 0
	for line := range strings.Lines(p.text) {
		start := end
		end += len(line)
		if isItem(line) {
			marker, length := readMarker(line)
			span := p.spanAt(start)
			span.Text, span.Marker = marker, true
			p.spans = append(p.spans, span)
			start += length
		}
		markEmphasis(p.text[start:end], p.marks[start:end])
		p.emit(start, end)
	}
	return p.spans
}

func join(pieces []source.Span) *parser {
	var joined, masked strings.Builder
	ends := make([]int, len(pieces))
	for i, piece := range pieces {
		printed, syntax := piece.Text, ""
		switch {
		case piece.Image != nil:
			syntax = strings.Repeat("#", len(printed))
		case piece.Verbatim:
			syntax = mask.Replace(printed)
		default:
			printed, syntax = readCharacters(printed)
		}
		joined.WriteString(printed)
		masked.WriteString(syntax)
		ends[i] = joined.Len()
	}
	return &parser{printed: joined.String(), text: masked.String(), pieces: pieces, ends: ends}
}

// listItems returns a test of whether a line of a text is an item of a list. One item is no list,
// so that "- 1 life" keeps its sign, as it also does beside "+ 2 gold".
func listItems(text string) func(line string) bool {
	signed, items := false, 0
	for line := range strings.Lines(text) {
		signed = signed || isSigned(line, "+")
	}
	looksLikeItem := func(line string) bool {
		_, length := readMarker(line)
		return length > 0 && (!signed || !isSigned(line, "-"))
	}
	for line := range strings.Lines(text) {
		if looksLikeItem(line) {
			items++
		}
	}
	return func(line string) bool { return items > 1 && looksLikeItem(line) }
}

// isSigned reports whether a line starts with a sign and a number.
func isSigned(line, sign string) bool {
	rest, found := strings.CutPrefix(strings.TrimLeft(line, " "), sign)
	rest = strings.TrimLeft(rest, " ")
	return found && rest != "" && isDigit(rest[0])
}

type parser struct {
	// printed is the joined text, and text the same with its verbatim parts masked.
	printed string
	text    string
	marks   []mark
	pieces  []source.Span
	// ends holds the offset in text at which each piece ends; piece is the current one.
	ends   []int
	piece  int
	spans  []source.Span
	report *source.Report

	vocabulary *Vocabulary
	// looks holds the styles that are open at each tag of a style. Marks count them from 1.
	looks [][]string
}

// spanAt returns an empty span with the origin and style of a byte. Offsets must not go back.
func (p *parser) spanAt(offset int) source.Span {
	for p.ends[p.piece] <= offset {
		p.piece++
	}
	span := p.pieces[p.piece]
	m := p.marks[offset]
	span.Bold, span.Italic = span.Bold || m&bold != 0, span.Italic || m&italic != 0
	span.Underline, span.Strike = span.Underline || m&underline != 0, span.Strike || m&strike != 0
	if look := m >> lookShift; look > 0 {
		span.Styles = slices.Concat(span.Styles, p.looks[look-1])
	}
	if m&shifted != 0 {
		span.Superscript, span.Subscript = m&superscript != 0, m&subscript != 0
	}
	return span
}

func (p *parser) emit(at, end int) {
	for at < end {
		if p.marks[at]&hidden != 0 {
			at++
			continue
		}
		span, next := p.spanAt(at), at+1
		if span.Icon != "" { // the whole piece is known to be an icon
			next = p.ends[p.piece]
		} else if span.Icon = readIcon(p.text[at:end]); span.Icon != "" {
			next = at + len(span.Icon) + 2
		} else {
			for next < min(end, p.ends[p.piece]) && p.marks[next] == p.marks[at] && readIcon(p.text[next:end]) == "" {
				next++
			}
		}
		span.Text = p.printed[at:next]
		p.spans = append(p.spans, span)
		at = next
	}
}

// readIcon returns the name in "<name>" at the start of text, or "".
func readIcon(text string) string {
	if text == "" || text[0] != '<' {
		return ""
	}
	letters := false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '>' && letters:
			return text[1:i]
		case isLetter(c):
			letters = true
		case !isDigit(c) && (i == 1 || c != '-' && c != '_'):
			return ""
		}
	}
	return ""
}

// readMarker reads the "- " or "1. " that starts a list item, and returns what to print for it.
func readMarker(line string) (string, int) {
	item := strings.TrimLeft(line, " ")
	marker, rest, spaced := strings.Cut(item, " ")
	if !spaced || strings.TrimSpace(rest) == "" {
		return "", 0
	}
	length := len(line) - len(strings.TrimLeft(rest, " "))
	if marker == "-" || marker == "*" || marker == "•" {
		return "•", length
	}
	if after := strings.TrimLeft(marker, "0123456789"); (after == "." || after == ")") && len(marker) > 1 && len(marker) < 5 {
		return marker, length
	}
	return "", 0
}
