package yamltree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	// needsQuotes matches what YAML or this package would take for something other than text.
	needsQuotes = lazy.Regexp("^$|^[][{},#&*!|>'\"%@`?:=<~]|^-(?:$|[ -])|^\\.\\.\\.|^\\pZ|\\pZ$|:(?:$|\\pZ)|：| #|[\t\n]|^(?i:null)$")
	jsonLiteral = lazy.Regexp(`^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)$`)
)

// needsEscape reports whether a character can be written only as a code between double quotes.
func needsEscape(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0x2028 || r == 0x2029 || r == 0xfeff || r >= 0xfdd0 && r <= 0xfdd2 || r == 0xfffe || r == 0xffff
}

// quoted spells a text in the way that YAML and JSON share. strconv.Quote has codes that JSON lacks, and
// both it and encoding/json hide characters that people read, such as the joiner in an emoji.
func quoted(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch i := strings.IndexRune("\"\\\n\t", r); {
		case i >= 0:
			out.WriteString(`\` + `"\nt`[i:i+1])
		case needsEscape(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

// standsBare reports whether a text can stand without quotes.
func standsBare(text string, inFlow bool) bool {
	return !needsQuotes().MatchString(text) && (!inFlow || !strings.ContainsAny(text, ",[]{}:?"))
}

// scalar spells a text on one line, with the quotes of old, its former spelling, if they can hold it.
// Double quotes that old could not do without are no style, and go with the need: typing passes through such texts.
func (w *writer) scalar(text, old string, inFlow bool) string {
	was, err := strconv.Unquote(old)
	chosen := strings.HasPrefix(old, `"`) && (w.json || err != nil || standsBare(was, inFlow))
	switch {
	case w.sure || chosen || strings.ContainsFunc(text, needsEscape):
	case w.json:
		if jsonLiteral().MatchString(text) {
			return text
		}
	case strings.HasPrefix(old, "'") && !strings.Contains(text, "\n"):
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case standsBare(text, inFlow):
		return text
	}
	return quoted(text)
}

func (w *writer) key(key string) string {
	if w.json {
		return quoted(key)
	}
	return w.scalar(key, "", true)
}

// paragraph spells a text as indented lines like old, which starts with | or >, if they can hold it.
// column is that of its key.
func (w *writer) paragraph(text, old string, column int) string {
	body, ended := strings.CutSuffix(text, "\n")
	if w.sure || body == "" || strings.TrimSpace(body[:1]) == "" || strings.HasSuffix(body, "\n") || strings.ContainsFunc(text, needsEscape) {
		return quoted(text)
	}
	header, indent := old[:1], strings.Repeat(" ", column+w.step)
	if _, lines, _ := strings.Cut(old, "\n"); lines != "" {
		lines = strings.TrimLeft(lines, "\n")
		indent = lines[:len(lines)-len(strings.TrimLeft(lines, " "))]
	}
	if strings.Contains(body, "\n") {
		header = "|"
	}
	if !ended {
		header += "-"
	}
	for line := range strings.SplitSeq(body, "\n") {
		if header += "\n"; line != "" {
			header += indent + line
		}
	}
	return header
}

// isLeaf reports whether a value is best written on one line: it is a text, a list of texts, or empty.
func isLeaf(value *source.Node) bool {
	return len(value.Entries) == 0 && !slices.ContainsFunc(value.Items, func(item *source.Node) bool { return item.Kind != source.Scalar })
}

func holdsMap(value *source.Node) bool {
	return slices.ContainsFunc(value.Entries, func(entry source.Entry) bool { return !isLeaf(entry.Value) })
}

// flow spells a value on one line, as inside brackets.
func (w *writer) flow(value *source.Node) string {
	switch value.Kind {
	case source.List:
		return "[" + strings.Join(source.Names(value.Items, w.flow), ", ") + "]"
	case source.Map:
		entry := func(e source.Entry) string { return w.key(e.Key) + ": " + w.flow(e.Value) }
		return "{" + strings.Join(source.Names(value.Entries, entry), ", ") + "}"
	case source.Null:
		if w.json {
			return "null"
		}
		return ""
	default:
		return w.scalar(value.Text, "", true)
	}
}

// block spells a map or list as lines at a column, without the first one's indentation.
func (w *writer) block(value *source.Node, column int) string {
	var lines []string
	for _, entry := range value.Entries {
		lines = append(lines, w.key(entry.Key)+":"+w.after(source.Map, entry.Value, column, false))
	}
	for _, item := range value.Items {
		lines = append(lines, "-"+w.after(source.List, item, column, false))
	}
	return strings.Join(lines, "\n"+strings.Repeat(" ", column))
}

// after spells what follows the key or dash at a column, in a map or a list.
func (w *writer) after(parent source.Kind, value *source.Node, column int, inLine bool) string {
	switch o := w.original; {
	case o.value == value && !w.sure && !o.part.inFlow:
		text := o.document.File.Text
		lines := strings.Split(text[o.part.opening:lineEndAt(text, o.part.end)], "\n")
		from := strings.Repeat(" ", columnOf(text, o.part.lead))
		for i, line := range lines[1:] {
			if line != "" {
				lines[i+1] = strings.Repeat(" ", column) + strings.TrimPrefix(line, from)
			}
		}
		return strings.Join(lines, "\n")
	case value.Kind == source.Null:
		return ""
	case value.Kind == source.Scalar:
		return " " + w.scalar(value.Text, "", false)
	case inLine || isLeaf(value):
		return " " + w.flow(value)
	case parent == source.List:
		return " " + w.block(value, column+2)
	}
	return "\n" + strings.Repeat(" ", column+w.step) + w.block(value, column+w.step)
}
