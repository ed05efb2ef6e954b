package po

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Each of escapeLetters, after a backslash, stands for the byte at its place in escapedBytes.
const (
	escapeLetters = `ntrabfv\"`
	escapedBytes  = "\n\t\r\a\b\f\v\\\""
)

// readStrings adds the quoted strings that make up text to the pending string.
func (p *parser) readStrings(text string) {
	if !strings.HasPrefix(text, `"`) {
		p.fail(text, "the text must start with a straight double quote").
			WithHint(`write it "like this"; curly quotes such as “ ” may only be used inside the text`)
		return
	}
	start := len(p.pending)
	for text != "" {
		rest, ok := p.readString(text)
		if !ok {
			return
		}
		// Gettext joins strings that touch, which would lose the quotes of "a ""b"" c".
		if text = strings.TrimLeft(rest, blanks); text != "" && (text[0] != '"' || text == rest) {
			p.fail(`"`+rest, "this quote ends the text, but more follows it").
				WithHint(`write \" for a quote inside the text, or use curly quotes; put a comment on a line of its own`)
			return
		}
	}
	if added := p.pending[start:]; !utf8.Valid(added) || strings.ContainsAny(string(added), "\x00\x04") {
		p.fail(p.line, "this line holds a code that is not a character").WithHint("type the characters themselves, and save the file as UTF-8")
	}
}

// readString reads the string that text starts with, and returns what follows it.
func (p *parser) readString(text string) (rest string, ok bool) {
	for rest = text[1:]; ; {
		at := strings.IndexAny(rest, `"\`)
		if at < 0 || rest[at:] == `\` {
			p.fail(text, "the quote that opens here is not closed").
				WithHint(`end the line with a straight "; to go on, start the next line with " too, and write \n for a line break`)
			return "", false
		}
		p.pending = append(p.pending, rest[:at]...)
		if rest[at] == '"' {
			return rest[at+1:], true
		}
		value, length := unescape(rest[at+1:])
		if length == 0 {
			letter, _ := utf8.DecodeRuneInString(rest[at+1:])
			p.fail(rest[at:], `\%c has no meaning in a translation file`, letter).
				WithHint(`write \\ for a backslash, \" for a quote and \n for a line break`)
			return "", false
		}
		p.pending, rest = append(p.pending, value), rest[at+1+length:]
	}
}

// unescape reads the code after a backslash. The length is 0 if there is none.
func unescape(code string) (value byte, length int) {
	if i := strings.IndexByte(escapeLetters, code[0]); i >= 0 {
		return escapedBytes[i], 1
	}
	base, start := 8, 0
	if code[0] == 'x' {
		base, start = 16, 1
	}
	for end := min(len(code), 3); end > start; end-- {
		if number, err := strconv.ParseUint(code[start:end], base, 8); err == nil {
			return byte(number), end
		}
	}
	return 0, 0
}

func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch i := strings.IndexRune(escapedBytes, r); {
		case i >= 0:
			escaped.WriteString(`\` + escapeLetters[i:i+1])
		case r == 0 || r == 4:
			// Gettext ends a string at the one and a context at the other, however they are spelt.
			escaped.WriteRune(utf8.RuneError)
		case r < ' ':
			fmt.Fprintf(&escaped, `\%03o`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// Extent is the File.Extent of a translation, which is placed on the line of its msgstr. It reaches
// from the first quote there to the last quote of the lines that continue it.
func Extent(n *source.Node) (start, end source.Pos, ok bool) {
	file := n.Pos.File
	keyword, _, ok := strings.Cut(file.Line(int(n.Pos.Line)), `"`)
	start, end = n.Pos, n.Pos
	start.Column = int32(utf8.RuneCountInString(keyword) + 1)
	last := strings.Count(file.Text, "\n") + 1
	for line := int(start.Line) + 1; line <= last; line++ {
		text := strings.TrimLeft(file.Line(line), blanks)
		if strings.HasPrefix(text, `"`) {
			end.Line = int32(line)
		} else if text != "" {
			break
		}
	}
	end.Column = int32(utf8.RuneCountInString(strings.TrimRight(file.Line(int(end.Line)), blanks)) + 1)
	return start, end, ok
}
