package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// rangeSyntax matches the ways in which people write a range or a comparison: 3-9, 3 to 9, >3, 3+.
var rangeSyntax = lazy.Regexp(`^(?i)(?:[<>=!≤≥≠]+ *-?[\d.]+|-?[\d.]+ *(?:[-–—~…]|\.\.+|to) *-?[\d.]+|-?[\d.]+ *(?:\+|\.\.| or \w+))$`)

func isRange(text string) bool { return rangeSyntax().MatchString(strings.TrimSpace(text)) }

// canBe reports whether a condition that looks for a text in the field could match some card, one
// that is dropped or not yet written included.
func (f *Field) canBe(wanted string) bool {
	wanted = strings.TrimSpace(wanted)
	_, isNumber := measure.Number(wanted)
	within := measure.ParseRange(wanted)
	matches := func(text string) bool {
		number, ok := measure.Number(text)
		return strings.EqualFold(text, wanted) || ok && within != nil && within(number)
	}
	isNumber = isNumber || within != nil
	switch {
	case wanted == "" || strings.Contains(wanted, "$"):
		return true
	case f.Target != nil:
		return f.Target.byID[wanted] != nil || slices.ContainsFunc(f.Target.all, func(card *Card) bool { return matches(card.ID) })
	case f.Choices != nil:
		return slices.ContainsFunc(f.Choices, matches)
	case f.Type == Symbols:
		return isNumber || slices.ContainsFunc(f.icons, matches)
	case f.Type == "number":
		return isNumber
	case f.Type == "" && f.hadNumber && !f.hadText:
		return isNumber || !isRange(wanted)
	}
	return true
}

// noteValue records what kind of value a card, in any layer, has given the field.
func (f *Field) noteValue(value *source.Node) {
	for _, item := range value.AsList() {
		if f.hadText && !strings.ContainsAny(item.Text, ".<>≤≥") {
			continue
		}
		if measure.ParseRange(item.Text) != nil {
			if f.Spelt == nil {
				f.Spelt = map[string]bool{}
			}
			f.Spelt[strings.TrimSpace(item.Text)] = true
		}
		if _, isNumber := measure.Number(item.Text); isNumber {
			f.hadNumber = true
		} else if strings.TrimSpace(item.Text) != "" {
			f.hadText = true
		}
	}
}

// CheckWanted warns of a value that a condition looks for, if the field can never have it.
func (f *Field) CheckWanted(wanted *source.Node, report *source.Report) {
	if f.canBe(wanted.Text) {
		return
	}
	warn := func(reason string, args ...any) *source.Problem {
		return report.Warnf(wanted.Pos, "impossible-condition", "%s can never be %q, since "+reason, append([]any{f.Name, wanted.Text}, args...)...)
	}
	const byList = `write a range as {%[1]s: 3..9}, a comparison as {%[1]s: ">=3"}, or a list as {%[1]s: [3, 4, 5]}`
	switch {
	case f.Target != nil:
		problem := warn("the set %s has no such card", f.Target.ID).Suggest(wanted.Text, f.Target.CardIDs())
		if problem.Hint == "" {
			problem.WithHint("write the card's id, which \"pnpress list\" shows")
		}
	case f.Choices != nil:
		problem := warn("that is not one of its choices").Suggest(wanted.Text, f.Choices)
		if problem.Hint == "" {
			problem.WithHint("write one of those at %s, or add it there", f.declared)
		}
	case f.Type == Symbols:
		warn("a condition looks for one symbol at a time").WithHint("write a number, or one of: %s", strings.Join(f.icons, ", "))
	case f.Type == "":
		warn("all its values are numbers").WithHint(byList, f.Name)
	case isRange(wanted.Text):
		warn("it is a number").WithHint(byList, f.Name)
	default:
		warn("it is a number").WithHint("write a number, a list such as [3, 4, 5], or \"\" for a blank")
	}
}
