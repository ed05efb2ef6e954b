package typeset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// The problems here have the same message wherever they are found, so that a report can give each
// once. The letters of one place lead the hint, where Join adds those of the others.
const (
	listStart, listComma, listEnd = "they are ", ", ", "; "
	// mostListed is how many letters a hint spells out, before it ends the list with andMore.
	mostListed = 24
	andMore    = "and more"
)

func listHint(letters []string, advice string) string {
	if len(letters) > mostListed {
		letters = append(letters[:mostListed:mostListed], andMore)
	}
	return listStart + strings.Join(letters, listComma) + listEnd + advice
}

// listed undoes listHint. It returns no letters for any other hint.
func listed(hint string) (letters []string, advice string) {
	rest, isList := strings.CutPrefix(hint, listStart)
	if !isList {
		return nil, hint
	}
	list, advice, _ := strings.Cut(rest, listEnd)
	return strings.Split(list, listComma), advice
}

// Join returns first, naming also the letters of other, which has the same code and message. A
// problem that lists no letters is returned as it is.
func Join(first, other cards.Problem) cards.Problem {
	letters, advice := listed(first.Hint)
	if letters == nil || len(letters) > mostListed {
		return first
	}
	more, _ := listed(other.Hint)
	for _, letter := range more {
		if !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	first.Hint = listHint(letters, advice)
	return first
}

// addLetterProblem gives one text each problem once, at the first span that has it.
func addLetterProblem(problems *[]cards.Problem, problem cards.Problem, span cards.Span) {
	for i, earlier := range *problems {
		if earlier.Message == problem.Message {
			(*problems)[i] = Join(earlier, problem)
			return
		}
	}
	problem.Position = span.Position
	*problems = append(*problems, problem)
}

func borrowedLetter(borrowed text.Borrowed) cards.Problem {
	return cards.Problem{
		Severity: cards.Notice, Code: "font-fallback",
		Message: "the font " + borrowed.Font + " lacks some letters, so another font prints them",
		Hint:    listHint([]string{borrowed.Letter}, "if they look out of place, choose a font that has them"),
	}
}

func (s *Setter) missingCharacter(missing text.Missing) cards.Problem {
	r := missing.Rune
	problem := cards.Problem{Severity: cards.Error, Code: "missing-character"}
	switch script := s.unbundledScript(r); {
	case missing.FaultyFont != "":
		problem.Message = fmt.Sprintf("the font %s is faulty, and cannot print the text from %U on", missing.FaultyFont, r)
		problem.Hint = "download the font again, or choose another"
	case script != "":
		problem.Message = fmt.Sprintf("no font has the %s characters that the deck uses", strings.ReplaceAll(script, "_", " "))
		problem.Hint = listHint([]string{fmt.Sprintf("%c (%U)", r, r)}, fmt.Sprintf(
			"put a font file that has them beside the deck, and name it like this: theme: {fonts: {%s: NotoSans%s-Regular.ttf}}",
			strings.ToLower(strings.ReplaceAll(script, "_", "-")), strings.ReplaceAll(script, "_", "")))
	case unicode.IsGraphic(r):
		problem.Message = fmt.Sprintf("no font has the character %c (%U)", r, r)
		problem.Hint = "use another character or an <icon>, or name a font file that has it under theme: fonts:"
	default:
		problem.Message = fmt.Sprintf("no font has the character %U", r)
		problem.Hint = "it may not show in your editor; delete the text around it and type it again"
		if unicode.IsControl(r) {
			problem.Hint += `; inside double quotes, write a backslash as \\`
		}
	}
	return problem
}

// unbundledScript returns Unicode's name for a character's script, or "" if the bundled fonts serve it.
func (s *Setter) unbundledScript(r rune) string {
	if text.ScriptIsBundled(r) {
		return ""
	}
	if s.lastScript != "" && unicode.Is(unicode.Scripts[s.lastScript], r) {
		return s.lastScript
	}
	for name, characters := range unicode.Scripts {
		if unicode.Is(characters, r) {
			s.lastScript = name
			return name
		}
	}
	return ""
}
