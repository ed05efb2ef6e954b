package po

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// A Replacement puts New in the place of Old, which is an entry as it was parsed. If Old is nil, New
// ends the file, or starts it if it is the header.
type Replacement struct{ Old, New *Entry }

var lineAndEnd = lazy.Regexp(`[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+`)

// Splice returns the text of a file, with its own byte-order mark and line ends, with some entries
// replaced. Every other entry keeps its bytes, and so do the comments and the source of these.
func Splice(saved string, replacements []Replacement) string {
	text := strings.TrimLeft(saved, "\ufeff")
	s := splicer{lines: lineAndEnd().FindAllString(text, -1), end: "\n"}
	if len(s.lines) > 0 {
		s.end = cmp.Or(s.lines[0][len(strings.TrimRight(s.lines[0], "\r\n")):], s.end)
	}
	s.result = slices.Clone(s.lines)
	var header, added string
	for _, r := range replacements {
		whole := s.spell(func(w *writer) { w.entry(r.New) })
		switch {
		case r.Old != nil:
			s.replace(r.Old, r.New)
		case r.New.Context+r.New.ID == "":
			header = whole
		default:
			added += s.end + whole
		}
	}
	body := strings.Join(s.result, "")
	if body != "" && header != "" {
		header += s.end
	}
	if body != "" && added != "" && strings.TrimRight(body, "\r\n") == body {
		body += s.end
	}
	return saved[:len(saved)-len(text)] + header + body + added
}

// A splicer changes result, which has an item for each of lines, so that line numbers hold.
type splicer struct {
	lines, result []string
	end           string
}

func (s *splicer) spell(write func(*writer)) string {
	var w writer
	write(&w)
	return strings.ReplaceAll(w.String(), "\n", s.end)
}

// bare returns a line without its indentation and any mark of an obsolete entry.
func (s *splicer) bare(i int) string {
	line := strings.Trim(s.lines[i], blanks+"\n")
	if strings.HasPrefix(line, "#~|") {
		return "#" + line[2:]
	}
	if rest, obsolete := strings.CutPrefix(line, "#~"); obsolete {
		line = strings.TrimLeft(rest, blanks)
	}
	if strings.HasPrefix(line, "|") {
		return "#" + line
	}
	return line
}

func (s *splicer) replace(old, next *Entry) {
	first, text, last := old.Line-1, old.TextLine-1, old.TextLine-1
	for i := last + 1; i < len(s.lines); i++ {
		if line := s.bare(i); strings.HasPrefix(line, `"`) || strings.HasPrefix(line, "msgstr[") {
			last = i
		} else if line != "" {
			break
		}
	}
	sameSource := !old.Obsolete && old.Context == next.Context && old.ID == next.ID && old.PluralID == next.PluralID
	if !sameSource {
		s.drop(first, text-1, func(line string) bool { return !strings.HasPrefix(line, "#") })
		s.result[first] = s.spell(func(w *writer) { w.source("", next.Context, next.ID, next.PluralID) })
	}
	if !sameSource || !slices.Equal(old.Forms(), next.Forms()) {
		s.drop(text, last, func(string) bool { return true })
		s.result[text] = s.spell(func(w *writer) { w.forms("", next) })
	}

	top := first
	for top > 0 && (s.bare(top-1) == "" || s.bare(top - 1)[0] == '#') {
		top--
	}
	sameMarks := sameSource && old.Fuzzy == next.Fuzzy && old.PreviousID == next.PreviousID
	if !sameMarks {
		s.drop(top, text-1, func(line string) bool { return strings.HasPrefix(line, "#,") || strings.HasPrefix(line, "#|") })
		s.result[first] = s.spell(func(w *writer) { w.marks(next) }) + s.result[first]
	}
	if len(next.Comments) > len(old.Comments) {
		for s.bare(top) == "" {
			top++
		}
		for top < first && (s.bare(top) == "#" || strings.HasPrefix(s.bare(top), "# ")) {
			top++
		}
		s.result[top] = s.spell(func(w *writer) { w.comments("#", next.Comments[len(old.Comments):]) }) + s.result[top]
	}
}

// drop empties the chosen lines from first to last.
func (s *splicer) drop(first, last int, chosen func(line string) bool) {
	for i := first; i <= last; i++ {
		if chosen(s.bare(i)) {
			s.result[i] = ""
		}
	}
}
