package yamltree

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const jsonSpace = " \t\r\n"

// A jsonReader walks text that is known to be valid JSON. The YAML parser will not do: it refuses
// tabs, \/ and surrogate pairs.
type jsonReader struct {
	page    *page
	report  *source.Report
	offset  int
	tooDeep bool
}

func parseJSON(page *page, report *source.Report) *source.Node {
	if page.skip(0, jsonSpace) == len(page.text) {
		return &source.Node{Pos: page.pos(0)}
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(page.text), new(json.RawMessage)); errors.As(err, &syntax) {
		reportJSONSyntax(page, syntax, report)
		return nil
	}
	r := &jsonReader{page: page, report: report}
	if root := r.value(0); !r.tooDeep {
		return root
	}
	return nil
}

func reportJSONSyntax(page *page, err *json.SyntaxError, report *source.Report) {
	at := min(max(int(err.Offset)-1, 0), len(page.text)-1)
	for at > 0 && !utf8.RuneStart(page.text[at]) {
		at--
	}
	found, _ := utf8.DecodeRuneInString(page.text[at:])
	before := strings.TrimRight(page.text[:at], jsonSpace)
	fail := func(format string, args ...any) *source.Problem {
		return report.Errorf(page.pos(at), "syntax", format, args...)
	}
	switch cause := err.Error(); {
	case strings.Contains(cause, "max depth"):
		reportDepth(report, page.pos(at))
	case strings.Contains(cause, "unexpected end"):
		fail("the file ends too soon").WithHint("close every quote, [ and {")
	case found == '\n' && strings.Contains(cause, "in string"):
		fail("the quote on this line is not closed").WithHint(`add " at the end of the text; write \n for a line break`)
	case strings.Contains(cause, "escape"):
		fail(`a \ starts a special code, and this is not one`).WithHint(`write \\ for a backslash`)
	case (found == ']' || found == '}') && strings.HasSuffix(before, ","):
		at = len(before) - 1
		fail("JSON allows no comma after the last item").WithHint("remove this comma")
	case found == '/' || found == '#':
		fail("JSON allows no comments").WithHint("remove this one, or keep the cards in a YAML file")
	default:
		fail("JSON does not allow %q here", found).
			WithHint("put keys and text in double quotes, a colon after each key, and commas between items")
	}
}

func (r *jsonReader) value(depth int) *source.Node {
	p := r.page
	r.offset = p.skip(r.offset, jsonSpace+":")
	node := &source.Node{Pos: p.pos(r.offset)}
	if depth > maxDepth {
		if !r.tooDeep {
			reportDepth(r.report, node.Pos)
		}
		r.tooDeep = true
		return node
	}
	switch p.at(r.offset) {
	case '[':
		node.Kind = source.List
		for r.offset++; r.more(); {
			node.Items = append(node.Items, r.value(depth+1))
		}
	case '{':
		var list entryList
		for r.offset++; r.more(); {
			key := r.value(depth)
			list.addOnce(source.Entry{Key: key.Text, KeyPos: key.Pos, Value: r.value(depth + 1)}, r.report)
		}
		node.Kind, node.Entries = source.Map, list.entries
	case '"':
		node.Kind, node.Text = source.Scalar, r.text(node.Pos)
	default:
		word := p.text[r.offset:]
		if end := strings.IndexAny(word, jsonSpace+",]}"); end >= 0 {
			word = word[:end]
		}
		if r.offset += len(word); word != "null" {
			node.Kind, node.Text = source.Scalar, word
		}
	}
	return node
}

// more moves to the next item of a list or map, or else past its end.
func (r *jsonReader) more() bool {
	r.offset = r.page.skip(r.offset, jsonSpace+",")
	if c := r.page.at(r.offset); c == ']' || c == '}' {
		r.offset++
		return false
	}
	return !r.tooDeep
}

func (r *jsonReader) text(pos source.Pos) string {
	quoted := r.page.text[r.offset:quoteEnd(r.page.text, r.offset)]
	r.offset += len(quoted)
	text := quoted[1 : len(quoted)-1]
	if strings.Contains(text, `\`) {
		// The decoder puts U+FFFD in the place of half a surrogate pair.
		typed := strings.Count(text, "\ufffd") + strings.Count(strings.ToLower(text), `\ufffd`)
		if err := json.Unmarshal([]byte(quoted), &text); err != nil || strings.Count(text, "\ufffd") > typed {
			r.report.Errorf(pos, "syntax", `a \u code in this text is only half of a character`).
				WithHint("type the character itself in its place")
		}
	}
	return norm.NFC.String(text)
}
