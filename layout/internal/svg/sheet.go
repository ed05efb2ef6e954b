package svg

import (
	"iter"
	"regexp"
	"strings"
)

// A rule is one selector of a style sheet with its declarations.
type rule struct {
	selector
	declarations []declaration
	order, line  int
}

// A declaration gives a property a value.
type declaration struct {
	value
	important bool
}

func (r *reader) readSheet(e *element) {
	if kind := r.attribute(e, "type").text; kind != "" && !strings.EqualFold(kind, "text/css") {
		return
	}
	if r.spend(cost{steps: 4 * len(e.text)}) {
		r.readMedia(r.attribute(e, "media").text, withoutComments(string(e.text)), e.textLine, "", 0)
	}
}

// readMedia reads the rules under a media query. Where it or an outer one, which unsupported names,
// cannot be judged, the rules are refused if they reach anything that is drawn.
func (r *reader) readMedia(query, text string, line int, unsupported string, depth int) {
	switch query = strings.ToLower(strings.ReplaceAll(query, " ", "")); query {
	case "", "all", "print", "(prefers-color-scheme:light)":
	case "(prefers-color-scheme:dark)":
		return
	default:
		unsupported = "@media"
	}
	if depth > maxDepth {
		r.fail(tooDeep(line))
	}
	for r.fault == nil {
		end := indexOutside(text, "{;")
		head := strings.TrimSpace(text[:end])
		bodyLine := line + strings.Count(text[:end], "\n")
		var body string
		if end < len(text) && text[end] == '{' {
			body = text[end+1:]
			body = body[:indexOutside(body, "}")]
			end += 1 + len(body)
		}
		r.spend(cost{steps: 10*lookup + end})
		switch {
		case strings.HasPrefix(head, "@import"):
			r.refuse(otherFile, bodyLine)
		case strings.HasPrefix(head, "@media"):
			r.readMedia(head[len("@media"):], body, bodyLine, unsupported, depth+1)
		case strings.HasPrefix(head, "@supports"), strings.HasPrefix(head, "@layer"), strings.HasPrefix(head, "@container"):
			r.readMedia("", body, bodyLine, brief(head), depth+1)
		case !strings.HasPrefix(head, "@"):
			r.addRules(head, r.declarations(body, bodyLine), bodyLine, unsupported)
		}
		if end >= len(text) {
			return
		}
		text, line = text[end+1:], bodyLine+strings.Count(body, "\n")
	}
}

func (r *reader) addRules(selectors string, declarations []declaration, line int, unsupported string) {
	if len(declarations) == 0 {
		return
	}
	for text := range splitOutside(selectors, ",") {
		if r.ruleCount++; r.ruleCount > maxRules {
			r.fail(tooLarge("it has more than %d style rules", maxRules))
		} else if text = strings.TrimSpace(text); len(text) > maxSelector {
			r.fail(tooLarge("on its line %d, a selector is too long", line))
		}
		if !r.spend(cost{steps: 20 * len(text)}) {
			return
		}
		if s, ok := parseSelector(text); ok {
			if unsupported != "" {
				s.unsupported = unsupported
			}
			key := s.steps[len(s.steps)-1].key()
			r.rules[key] = append(r.rules[key], &rule{s, declarations, r.ruleCount, line})
		}
	}
}

// declarations reads a list such as "fill:red;stroke:none", and keeps what bears on drawing.
func (r *reader) declarations(text string, line int) []declaration {
	var list []declaration
	for item := range splitOutside(text, ";") {
		if !r.spend(cost{steps: 3 * lookup}) {
			break
		}
		name, written, _ := strings.Cut(item, ":")
		at := line + strings.Count(name, "\n")
		line += strings.Count(item, "\n")
		name = strings.ToLower(strings.TrimSpace(name))
		written, flag, _ := strings.Cut(written, "!")
		// Figma repeats a colour for wide-gamut screens. The first is the one for everything else.
		if len(list) > 0 && list[len(list)-1].name == name && strings.HasPrefix(strings.TrimSpace(written), "color(") {
			continue
		}
		names := []string{name}
		if name == "marker" {
			names = markerProperties
		}
		for _, name := range names {
			if written = strings.TrimSpace(written); properties[name] != 0 && written != "" && r.spend(cost{steps: 10}) {
				list = append(list, declaration{value{name, written, at}, strings.EqualFold(strings.TrimSpace(flag), "important")})
			}
		}
	}
	return list
}

var cssComment = regexp.MustCompile(`(?s)/\*.*?(\*/|$)`)

// withoutComments keeps the comments' line breaks.
func withoutComments(text string) string {
	return cssComment.ReplaceAllStringFunc(text, func(comment string) string {
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	})
}

// indexOutside finds the first of some characters outside brackets and quotes, or else the end.
func indexOutside(text, chars string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case quote != 0:
			if c == quote || c == '\n' {
				quote = 0
			}
		case depth == 0 && strings.IndexByte(chars, c) >= 0:
			return i
		case c == '"' || c == '\'':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth = max(0, depth-1)
		}
	}
	return len(text)
}

func splitOutside(text, separators string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			end := indexOutside(text, separators)
			if !yield(text[:end]) || end == len(text) {
				return
			}
			text = text[end+1:]
		}
	}
}
