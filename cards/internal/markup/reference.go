// Package markup reads what is written inside a deck's text: $fields, **bold**, *italic*, lists,
// <icons>, paired tags and entities. Whatever is not such markup stays as it was typed.
package markup

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// A Reference is a $field in a text.
type Reference struct {
	// Steps holds the name and each ".name" after it. Which of those belong to the reference
	// depends on the values: in "$name.png" only the first does.
	Steps []Step
}

// A Step is one name of a Reference.
type Step struct {
	Name string
	// End is the length of the reference, from its "$", up to and including this name.
	End int
}

// Cut splits text at its first reference. before has each "$$" turned into "$", and rest starts
// with the reference's "$". With no reference, rest is "".
func Cut(text string) (before string, ref Reference, rest string) {
	var plain strings.Builder
	for {
		i := strings.IndexByte(text, '$')
		if i < 0 {
			return plain.String() + text, Reference{}, ""
		}
		if steps := readSteps(text[i:]); steps != nil {
			return plain.String() + text[:i], Reference{steps}, text[i:]
		}
		plain.WriteString(text[:i+1])
		text = strings.TrimPrefix(text[i+1:], "$")
	}
}

// readSteps reads the names of a reference at the start of text, which is a "$".
func readSteps(text string) []Step {
	var steps []Step
	for at := 0; at < len(text) && (at == 0 || text[at] == '.'); {
		name, length := readName(text[at+1:])
		if length == 0 {
			break
		}
		at += 1 + length
		steps = append(steps, Step{name, at})
	}
	return steps
}

// longestName, in bytes, keeps the search for a ")" short.
const longestName = 200

// longestForms, in bytes, does so for a name that is followed by its forms.
const longestForms = 4000

// SumPattern is a regular expression for a sum, with brackets up to seven deep inside it.
var SumPattern = `\$\(=` + strings.Repeat(`(?:[^()\n]|\(`, 7) + `[^()\n]*` + strings.Repeat(`\))*`, 7) + `\)`

// readSum reads "(= …)", which may hold further brackets. One that is never closed takes the rest of its
// line and gains an opening bracket, so that working it out reports the fault.
func readSum(text string) (string, int) {
	line, _, _ := strings.Cut(text[:min(len(text), longestForms)], "\n")
	depth := 0
	for i := range len(line) {
		switch line[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return strings.TrimSpace(line[1:i]), i + 1
			}
		}
	}
	return "= (" + strings.TrimSpace(line[2:]), len(line)
}

// readName reads a bare or bracketed name, and returns it with the bytes it took.
func readName(text string) (string, int) {
	if strings.HasPrefix(text, "(=") {
		return readSum(text)
	}
	if strings.HasPrefix(text, "(") {
		end := strings.IndexAny(text[:min(len(text), longestName)], ")\n")
		if end < 0 && strings.Contains(text[:min(len(text), longestName)], "|") {
			end = strings.IndexAny(text[:min(len(text), longestForms)], "$)\n")
		}
		if end < 2 || text[end] != ')' {
			return "", 0
		}
		return strings.TrimSpace(text[1:end]), end + 1
	}
	end := 0
	for end < len(text) && (isLetter(text[end]) || text[end] == '_' || end > 0 && isDigit(text[end])) {
		end++
	}
	return text[:end], end
}

var (
	// directive matches those directives of the rules that may stand inside a sentence.
	directive     = lazy.Regexp(`(?i)\{\{\s*(?:(?:if|unless|list)[\s:][^{}]*|else\s*|end\s*)\}\}`)
	tidyDirective = strings.NewReplacer(":", ": ", ",", ", ")
)

// Placeholders lists the directives, $fields and <icons> of a text, as a translation must keep them, and
// returns the text that stands between them. Paired tags are neither: a translation may stress
// other words, or none. The forms of a name are text.
func Placeholders(text string) (placeholders []string, prose string) {
	var between strings.Builder
	text = replaceTags(text, " ")
	if strings.Contains(text, "{{") {
		text = directive().ReplaceAllStringFunc(text, func(found string) string {
			placeholders = append(placeholders, tidyDirective.Replace(strings.Join(strings.Fields(plainDirective(found)), "")))
			return " "
		})
	}
	for text != "" {
		before, ref, rest := Cut(text)
		before = replaceBreaks(before)
		for i := 0; i < len(before); i++ {
			if name := readIcon(before[i:]); name != "" {
				placeholders = append(placeholders, "<"+name+">")
				i += len(name) + 1
			} else {
				between.WriteByte(before[i])
			}
		}
		if rest == "" {
			break
		}
		ref, forms := ref.Inflected()
		for _, form := range forms {
			between.WriteString(" " + form.Text + " ")
		}
		placeholders = append(placeholders, ref.spelling())
		text = rest[ref.Steps[len(ref.Steps)-1].End:]
	}
	return placeholders, between.String()
}

func isBare(name string) bool {
	bare, _ := readName(name)
	return bare == name
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
