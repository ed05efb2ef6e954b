package typeset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// Two problems end their message with a list of letters, which differs from place to place. A report
// can give each just once, by Topic and Join.
const (
	listStart, listComma = ": ", ", "
	scriptStart          = "no font has these "
	// mostListed is how many letters a message spells out, before it ends the list with andMore.
	mostListed = 24
	andMore    = "and more"
)

// split parts a message from its list of letters, which is "" if it has none.
func split(p cards.Problem) (topic, list string) {
	hasList := p.Code == "font-fallback" || p.Code == "missing-character" && strings.HasPrefix(p.Message, scriptStart)
	at := strings.LastIndex(p.Message, listStart)
	if !hasList || at < 0 {
		return p.Message, ""
	}
	return p.Message[:at], p.Message[at+len(listStart):]
}

// Topic returns a problem's message without any list of letters. It is the same wherever one font
// lacks letters, and wherever one script or character has no font.
func Topic(p cards.Problem) string {
	topic, _ := split(p)
	return topic
}

// Join returns first, listing also the letters of other, which has the same Topic. A problem that
// lists no letters is returned as it is.
func Join(first, other cards.Problem) cards.Problem {
	topic, list := split(first)
	_, more := split(other)
	if list == "" || strings.HasSuffix(list, andMore) {
		return first
	}
	letters := strings.Split(list, listComma)
	for letter := range strings.SplitSeq(more, listComma) {
		if letter != "" && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	if len(letters) > mostListed {
		letters = append(letters[:mostListed], andMore)
	}
	first.Message = topic + listStart + strings.Join(letters, listComma)
	return first
}

// addLetterProblem gives one text each problem once, at the first span that has it.
func addLetterProblem(problems *[]cards.Problem, problem cards.Problem, span cards.Span) {
	for i, earlier := range *problems {
		if Topic(earlier) == Topic(problem) {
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
		Message: "the font " + borrowed.Font + " lacks these letters, so another font prints them" + listStart + borrowed.Letter,
		Hint:    "if they look out of place, choose a font that has them",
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
		problem.Message = fmt.Sprintf(scriptStart+"%s characters"+listStart+"%c (%U)", strings.ReplaceAll(script, "_", " "), r, r)
		problem.Hint = fmt.Sprintf(
			"put a font file that has them beside the deck, and name it like this: theme: {fonts: {%s: NotoSans%s-Regular.ttf}}",
			strings.ToLower(strings.ReplaceAll(script, "_", "-")), strings.ReplaceAll(script, "_", ""))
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
