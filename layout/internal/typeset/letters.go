package typeset

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// addLetters gives one text each fault of a font once, at the first span that has it.
func addLetters(found *[]finding.Finding, f finding.Finding, span cards.Run) {
	f.Position, f.Cause = span.Position, finding.Font(f.Message)
	*found = finding.Add(*found, f)
}

func borrowedLetter(borrowed text.Borrowed) finding.Finding {
	return finding.Finding{Letters: []string{borrowed.Letter}, Problem: cards.Problem{
		Severity: cards.Notice, Code: "font-fallback",
		Message: "the font " + borrowed.Font + " lacks these letters, so another font prints them",
		Hint:    "if they look out of place, choose a font that has them",
	}}
}

func (s *Setter) missingCharacter(missing text.Missing) finding.Finding {
	r := missing.Rune
	problem := finding.Finding{Problem: cards.Problem{Severity: cards.Error, Code: "missing-character"}}
	switch script := s.unbundledScript(r); {
	case missing.FaultyFont != "":
		problem.Message = fmt.Sprintf("the font %s is faulty, and cannot print the text from %U on", missing.FaultyFont, r)
		problem.Hint = "download the font again, or choose another"
	case script != "":
		problem.Message = fmt.Sprintf("no font has these %s characters", strings.ReplaceAll(script, "_", " "))
		problem.Letters = []string{fmt.Sprintf("%c (%U)", r, r)}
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
