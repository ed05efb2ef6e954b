package yamltree

import (
	"sort"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	wideColonMessage  = "the colon after this key is the full-width ： (U+FF1A)"
	wideColonHint     = "type a plain colon and a space in its place"
	tightColonMessage = "the colon after this key needs a plain space after it (a no-break space, U+00A0, will not do)"
	indentHint        = "start keys of the same level in the same column, using spaces"
)

var (
	errorPrefix   = lazy.Regexp(`^yaml: (line \d+: )?`)
	tightColonKey = lazy.Regexp(`^[\pL\pN_-]+:[^\s/]`)
	// lineParts splits a line into indentation with dashes, a key with its colon, and a value.
	lineParts = lazy.Regexp(`^([ \t]*(?:-[ \t]+)*)((?:"[^"]*"|'[^']*'|[^\s"'\[{#].*?)[ \t]*:(?:[ \t]+|$))?(.*)$`)
	keyStart  = lazy.Regexp(`^[\pL\pN_ -]+：`)
	badEscape = lazy.Regexp(`\\(?:x[[:xdigit:]]{2}|u[0-9a-cA-Ce-fE-F][[:xdigit:]]{3}|U[[:xdigit:]]{8}|[0abtnvfre "\\N_LP]|(.))`)
)

// A fault is a syntax error in plain words.
type fault struct {
	offset        int
	message, hint string
}

// A splitLine is a line taken apart by eye, as the parser could not.
type splitLine struct {
	lead, key, value string
	start, valueAt   int
}

func (p *page) split(line int) splitLine {
	parts := lineParts().FindStringSubmatch(p.line(line))
	start := p.start(line)
	return splitLine{parts[1], parts[2], strings.TrimRight(parts[3], " \t"), start, start + len(parts[1]) + len(parts[2])}
}

func (l splitLine) blank() bool {
	return l.key == "" && !strings.Contains(l.lead, "-") && (l.value == "" || l.value[0] == '#')
}

// reportSyntax explains an error that the parser gave after reading up to an offset.
func reportSyntax(p *page, read int, err error, report *source.Report) {
	cause := errorPrefix().ReplaceAllString(err.Error(), "")
	line := p.lineAt(max(read-1, 0))
	if strings.Contains(cause, "max depth") {
		reportDepth(report, p.pos(p.start(line)))
		return
	}
	f := explain(p, trueLine(p, line), cause)
	report.Errorf(p.pos(f.offset), "syntax", "%s", f.message).WithHint("%s", f.hint)
}

// trueLine returns the last line of the shortest start of the file that fails as its first last
// lines do. The parser's own line number is often that of an enclosing map.
func trueLine(p *page, last int) int {
	failure := func(lines int) string {
		// The parser words errors on its first line differently, so give it a blank one.
		if _, err := decode(strings.NewReader("\n" + p.text[:p.start(lines+1)])); err != nil {
			return err.Error()
		}
		return ""
	}
	want, step := failure(last), 1
	for last > step && failure(last-step) == want {
		last, step = last-step, step*2
	}
	first := max(last-step+1, 1)
	return first + sort.Search(last-first, func(i int) bool { return failure(first+i) == want })
}

func explain(p *page, line int, cause string) *fault {
	l := p.split(line)
	if strings.Contains(cause, "escape") || strings.Contains(cause, "hexdecimal") {
		return explainEscape(p, line)
	}
	if f := explainOpenQuote(p, line); f != nil {
		return f
	}
	if f := explainOpenBracket(p, line, cause); f != nil {
		return f
	}
	if tab := strings.IndexByte(l.lead, '\t'); tab >= 0 {
		return &fault{l.start + tab, "this line is indented with a tab", "indent with spaces only, two for each level"}
	}
	if f := explainKey(p, line, cause); f != nil {
		return f
	}
	if f := explainValue(l, cause); f != nil {
		return f
	}
	at := p.skip(l.start, " ")
	switch {
	case strings.Contains(cause, "expected ','"), strings.Contains(cause, "node content"):
		return &fault{at, "a [ ] or { } here is not closed, or its items are not separated by commas",
			"close the bracket, and put quotes around text that has any of , : ? # [ ] { } in it"}
	case strings.Contains(cause, "expected ':'"), l.key == "" && !strings.Contains(l.lead, "-"):
		return &fault{at, "this line has no key followed by a colon",
			"write key: value, or indent the line further if it continues the text above"}
	case strings.Contains(cause, "expected key"), strings.Contains(cause, "'-' indicator"),
		strings.Contains(cause, "not allowed in this context"), strings.Contains(cause, "document start"):
		return &fault{at, "this line does not line up with the lines above it", indentHint}
	}
	return &fault{at, "this line cannot be read as YAML: " + cause, "check its indentation, and put text with punctuation in quotes"}
}

func explainEscape(p *page, line int) *fault {
	at := p.start(line)
	for _, match := range badEscape().FindAllStringSubmatchIndex(p.line(line), -1) {
		if match[2] >= 0 {
			at += match[0]
			break
		}
	}
	return &fault{at, `inside double quotes a \ starts a special code, and this is not one`,
		`write \\ for a backslash, or use single quotes; in a path, write /`}
}

// explainOpenQuote finds a quote that runs on to the failing line or beyond.
func explainOpenQuote(p *page, line int) *fault {
	for n := line; n >= 1; n-- {
		if !strings.ContainsAny(p.line(n), `"'`) {
			continue
		}
		l := p.split(n)
		if l.value == "" || l.value[0] != '"' && l.value[0] != '\'' || quoteEnd(l.value, 0) >= 0 {
			continue
		}
		if end := quoteEnd(p.text, l.valueAt); end >= 0 && end <= p.start(line) {
			return nil
		}
		return &fault{l.valueAt, "the quote that opens here is not closed", "add " + l.value[:1] + " at the end of the text"}
	}
	return nil
}

// explainOpenBracket finds a bracket left open above a line that is not indented to be inside it.
func explainOpenBracket(p *page, line int, cause string) *fault {
	failing := p.split(line)
	if !strings.Contains(cause, "expected ','") && !strings.Contains(cause, "node content") {
		return nil
	}
	for n := line - 1; n >= 1; n-- {
		l := p.split(n)
		if strings.HasPrefix(l.value, "[") || strings.HasPrefix(l.value, "{") {
			if len(failing.lead) > len(l.lead) {
				return nil
			}
			return explainBrackets(l, quoteHint(""))
		}
		if !l.blank() && len(l.lead) < len(failing.lead) {
			break
		}
	}
	return nil
}

// explainKey finds a key with a faulty colon. The parser takes the first such key of a map for
// text, and fails only at the next sound one.
func explainKey(p *page, line int, cause string) *fault {
	suspect := p.split(line)
	if suspect.key != "" && strings.Contains(cause, "mapping values") {
		column := len(suspect.lead)
		for n := line - 1; n >= 1; n-- {
			l := p.split(n)
			if l.blank() {
				continue
			}
			if l.key != "" || len(l.lead) != column {
				break
			}
			if suspect = l; strings.Contains(l.lead, "-") {
				break
			}
		}
	}
	at := suspect.start + len(suspect.lead)
	text := suspect.key + suspect.value
	switch {
	case keyStart().MatchString(text):
		return &fault{at + strings.Index(text, "："), wideColonMessage, wideColonHint}
	case tightColonKey().MatchString(text):
		return &fault{at + strings.Index(text, ":"), tightColonMessage, "write key: value, with the space"}
	case suspect.start != p.start(line):
		return &fault{at, "this line has no key followed by a colon",
			"write key: value; if this and the next lines are one text, put it in quotes"}
	}
	return nil
}

func explainValue(l splitLine, cause string) *fault {
	value := l.value
	if value == "" {
		return nil
	}
	hint := quoteHint("")
	if len(value) <= mostQuoted {
		hint = quoteHint(value)
	}
	first, flowError := value[0], strings.Contains(cause, "expected ','") || strings.Contains(cause, "node content")
	switch {
	case first == '"' || first == '\'':
		if end := quoteEnd(value, 0); end > 0 {
			if rest := strings.TrimSpace(value[end:]); rest != "" && rest[0] != '#' && rest != "," {
				return &fault{l.valueAt + end - 1, "this quote ends the text, but more follows it", hint}
			}
		}
		return nil
	case first == '[' || first == '{':
		return explainBrackets(l, hint)
	case first == '*' && strings.Contains(cause, "unknown anchor"):
		return &fault{l.valueAt, "* reuses a value marked with &, but none above has this name", hint}
	case strings.IndexByte("*&!@`%,]}", first) >= 0 && (!flowError || l.key != "") && !soundProperty(value, cause),
		(first == '|' || first == '>') && strings.Trim(value[1:], "+-123456789") != "",
		l.key != "" && strings.IndexByte("-?:", first) >= 0 && (len(value) == 1 || value[1] == ' '):
		return &fault{l.valueAt, "text cannot start with " + value[:1] + " unless it is in quotes", hint}
	}
	if colon := strings.Index(value+" ", ": "); colon >= 0 && strings.Contains(cause, "mapping values") {
		return &fault{l.valueAt + colon, "a colon inside text is read as the start of another value", hint}
	}
	return nil
}

// soundProperty reports whether value is only an anchor or alias, on a line that is badly indented.
func soundProperty(value, cause string) bool {
	return (value[0] == '&' || value[0] == '*') && !strings.Contains(value, " ") && !strings.Contains(cause, "alphabetic")
}

func explainBrackets(l splitLine, hint string) *fault {
	value, depth := l.value, 0
	for i := 0; i < len(value); i++ {
		c, at := value[i], l.valueAt+i
		opensValue := i > 0 && strings.IndexByte(" [{,", value[i-1]) >= 0
		switch {
		case (c == '"' || c == '\'') && opensValue:
			if i = quoteEnd(value, i) - 1; i < 0 {
				return &fault{at, "the quote that opens here is not closed", "add " + string(c) + " at the end of the text"}
			}
		case c == '#' && strings.HasPrefix(value[i:], "# ") && opensValue:
			i = len(value)
		case c == '#' && opensValue:
			return &fault{at, "# starts a comment, which hides the rest of this line",
				`inside brackets, put a colour or text with # in quotes: "#aa3311"`}
		case c == '?':
			return &fault{at, "inside brackets, text with ? must be in quotes", quoteHint("")}
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			if depth--; depth > 0 {
				continue
			}
			if rest := strings.TrimSpace(value[i+1:]); rest != "" && rest != "," && !strings.HasPrefix(rest, "# ") {
				return &fault{l.valueAt, "text cannot start with " + value[:1] + " unless it is in quotes", hint}
			}
			return nil
		}
	}
	return &fault{l.valueAt, "the " + value[:1] + " that opens here is not closed", "close the bracket; if this is text, " + hint}
}
