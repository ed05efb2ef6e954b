package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A mark says what one byte of a text is.
type mark uint8

const (
	bold mark = 1 << iota
	italic
	hidden // part of the markup, and not printed
)

// Parse reads the markup of a text that was joined from pieces, and returns its spans, each
// keeping the field and the position of the piece that it came from.
func Parse(pieces []source.Span) []source.Span {
	if !slices.ContainsFunc(pieces, func(piece source.Span) bool { return strings.ContainsAny(piece.Text, "*<\n") }) {
		return pieces
	}
	var joined, syntax strings.Builder
	ends := make([]int, len(pieces))
	for i, piece := range pieces {
		if piece.Verbatim {
			joined.WriteString(piece.Text)
			syntax.WriteString(mask.Replace(piece.Text))
		} else {
			text := replaceBreaks(piece.Text)
			joined.WriteString(text)
			syntax.WriteString(text)
		}
		ends[i] = joined.Len()
	}
	p := &parser{printed: joined.String(), text: syntax.String(), pieces: pieces, ends: ends, marks: make([]mark, joined.Len())}
	p.closesTags = strings.Contains(p.text, "</")
	// A lone line such as "- 1 life" is no list.
	mayList := strings.Contains(strings.TrimSpace(p.text), "\n")
	// Beside "+ 2 gold", the dash of "- 1 life" is a minus sign.
	signed := mayList && slices.ContainsFunc(strings.Split(p.text, "\n"), func(line string) bool { return isSigned(line, "+") })
	end := 0
	for line := range strings.Lines(p.text) {
		start := end
		end += len(line)
		if marker, length := readMarker(line); mayList && length > 0 && (!signed || !isSigned(line, "-")) {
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

// isSigned reports whether a line starts with a sign and a number.
func isSigned(line, sign string) bool {
	rest, found := strings.CutPrefix(strings.TrimLeft(line, " "), sign)
	rest = strings.TrimLeft(rest, " ")
	return found && rest != "" && isDigit(rest[0])
}

// mask hides the characters of markup, byte for byte.
var mask = strings.NewReplacer("*", "#", "<", "#", `\`, "#")

type parser struct {
	// printed is the joined text, and text the same with its verbatim parts masked.
	printed string
	text    string
	marks   []mark
	pieces  []source.Span
	// ends holds the offset in text at which each piece ends; piece is the current one.
	ends  []int
	piece int
	spans []source.Span
	// closesTags is set if the text has a "</".
	closesTags bool
}

// spanAt returns an empty span with the origin and style of a byte. Offsets must not go back.
func (p *parser) spanAt(offset int) source.Span {
	for p.ends[p.piece] <= offset {
		p.piece++
	}
	span := p.pieces[p.piece]
	span.Bold, span.Italic = span.Bold || p.marks[offset]&bold != 0, span.Italic || p.marks[offset]&italic != 0
	return span
}

func (p *parser) emit(at, end int) {
	for at < end {
		if p.marks[at]&hidden != 0 {
			at++
			continue
		}
		span, next := p.spanAt(at), at+1
		if span.Icon = readIcon(p.text[at:end]); span.Icon != "" {
			if next = at + len(span.Icon) + 2; p.closesTags && strings.Contains(p.text, "</"+span.Icon+">") {
				span.Icon = "" // HTML, which prints as typed
			}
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

// breakTag matches the line break that spreadsheets' users type.
var breakTag = regexp.MustCompile(`<[bB][rR]( ?/)?>`)

func replaceBreaks(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return breakTag.ReplaceAllLiteralString(text, "\n")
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
