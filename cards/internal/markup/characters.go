package markup

import (
	"html"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

const (
	breakPattern  = `<[bB][rR]( ?/)?>`
	entityPattern = `&#?[A-Za-z0-9]{1,32};`
)

var (
	// breakTag matches the line break that spreadsheets' users type.
	breakTag = lazy.Regexp(breakPattern)
	entity   = lazy.Regexp(entityPattern)
	// spelling matches what stands for other characters: a break, an entity, or either of those or
	// any tag after a backslash.
	spelling = lazy.Regexp(`\\?(` + breakPattern + `|` + entityPattern + `)|\\</?[\pL\pN][^<>]*>`)
)

// mask hides the characters of markup, byte for byte.
var mask = strings.NewReplacer("*", "#", "<", "#", `\`, "#")

// readCharacters carries out line breaks, entities and the backslashes that keep them or a tag.
// syntax is printed with a mask over whatever those gave.
func readCharacters(text string) (printed, syntax string) {
	if !strings.ContainsAny(text, `&\`) { // most texts, for which the full search is too slow
		text = replaceBreaks(text)
		return text, text
	}
	done := 0
	var out, masked strings.Builder
	for _, at := range spelling().FindAllStringIndex(text, -1) {
		meant := meaningOf(text[at[0]:at[1]])
		out.WriteString(text[done:at[0]] + meant)
		masked.WriteString(text[done:at[0]] + mask.Replace(meant))
		done = at[1]
	}
	return out.String() + text[done:], masked.String() + text[done:]
}

func replaceBreaks(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return breakTag().ReplaceAllLiteralString(text, "\n")
}

func meaningOf(spelt string) string {
	switch {
	case spelt[0] == '<':
		return "\n"
	case spelt[0] == '&':
		return decode(spelt)
	case spelt[1] == '&' && decode(spelt[1:]) == spelt[1:]:
		return spelt // the backslash has nothing to keep
	}
	return spelt[1:]
}

// decode returns what an entity stands for, and anything else as it is. No entity has more than
// two characters: a longer result is that of a mere prefix, as in "&notes;".
func decode(spelt string) string {
	meant := html.UnescapeString(spelt)
	if utf8.RuneCountInString(meant) > 2 || strings.ContainsRune(meant, utf8.RuneError) || len(meant) > 1 && strings.HasSuffix(meant, ";") {
		return spelt
	}
	return meant
}

var typedBreaks = strings.NewReplacer(`\\n`, `\n`, `\r\n`, "\n", `\n`, "\n")

// CellBreaks turns each \n that is typed in a table's cell into a line break, and \\n into \n.
func CellBreaks(text string) string {
	if !strings.Contains(text, `\n`) {
		return text
	}
	return typedBreaks.Replace(text)
}

// Untagged returns a text without its paired tags, and with its entities read. Its $fields,
// asterisks, <icons> and <br> stay.
func Untagged(text string) string {
	if !strings.ContainsAny(text, "<&") {
		return text
	}
	return entity().ReplaceAllStringFunc(replaceTags(text, ""), decode)
}
