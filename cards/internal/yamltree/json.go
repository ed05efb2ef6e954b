package yamltree

import (
	"encoding/json"
	"errors"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const jsonSpace = " \t\r\n"

// A jsonReader makes nodes of text that is known to be valid JSON, so its decoder cannot fail. The
// YAML parser will not do: it refuses tabs, \/ and surrogate pairs.
type jsonReader struct {
	*json.Decoder
	page    *page
	report  *source.Report
	tooDeep bool
}

func isJSON(file *source.File) bool { return strings.EqualFold(path.Ext(file.Name), ".json") }

func parseJSON(page *page, report *source.Report) *source.Node {
	if page.skip(0, jsonSpace) == len(page.text) {
		return &source.Node{Pos: page.pos(0)}
	}
	if !json.Valid([]byte(page.text)) {
		reportJSONSyntax(page, report)
		return nil
	}
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(page.text)), page: page, report: report}
	r.UseNumber()
	if root := r.value(0); !r.tooDeep {
		return root
	}
	return nil
}

func reportJSONSyntax(page *page, report *source.Report) {
	err, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(page.text), new(any)))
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
	start := r.page.skip(int(r.InputOffset()), jsonSpace+",:")
	node := &source.Node{Pos: r.page.pos(start)}
	if depth > maxDepth {
		reportDepth(r.report, node.Pos)
		r.tooDeep = true
		return node
	}
	token, _ := r.Token()
	typed := r.page.text[start:r.InputOffset()]
	switch typed[0] {
	case '[':
		node.Kind = source.List
		for !r.tooDeep && r.More() {
			node.Items = append(node.Items, r.value(depth+1))
		}
		_, _ = r.Token() // the ]
	case '{':
		var list entryList
		for !r.tooDeep && r.More() {
			key := r.value(depth)
			list.addOnce(source.Entry{Key: source.Composed(key.Text), KeyPos: key.Pos, Value: r.value(depth + 1)}, r.report)
		}
		_, _ = r.Token() // the }
		node.Kind, node.Entries = source.Map, list.entries
	case '"':
		node.Kind, node.Text = source.Scalar, r.page.compose(token.(string))
		// The decoder puts U+FFFD in the place of half a surrogate pair.
		marks := strings.Count(node.Text, "\ufffd")
		if marks > 0 && marks > strings.Count(typed, "\ufffd")+strings.Count(strings.ToLower(typed), `\ufffd`) {
			r.report.Errorf(node.Pos, "syntax", `a \u code in this text is only half of a character`).
				WithHint("type the character itself in its place")
		}
	case 'n': // null
	default:
		node.Kind, node.Text = source.Scalar, typed
	}
	return node
}
