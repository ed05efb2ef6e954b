package words

// This file holds texts that change with a count, such as "$n player" and "$n players".

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// IsCounted reports whether one of pnpress's own words may change with its $n.
func IsCounted(key string) bool {
	return slices.Contains([]string{
		"fact-players", "fact-age", "fact-age-from", "fact-minutes", "copies-each", "designs", "setup-copies", "setup-some", "setup-more",
	}, key)
}

// Counted joins the forms of a rule as one text. It reads as the last form, and its Items hold the
// form for each count, so that it needs no rule where it is printed.
func Counted(forms []*source.Node, rule *po.Rule) *source.Node {
	text := *forms[len(forms)-1]
	text.Items = make([]*source.Node, po.Counts)
	for n := range text.Items {
		text.Items[n] = forms[min(rule.Form(n), len(forms)-1)]
	}
	return &text
}

// InLanguage returns a list of a language's forms as a counted text, and any other value as it is.
func InLanguage(written *source.Node, language string) *source.Node {
	if written == nil || written.Kind != source.List || len(written.Items) == 0 {
		return written
	}
	return Counted(written.Items, po.RuleOf(language))
}

// AllInLanguage is InLanguage for each value of a map.
func AllInLanguage(written *source.Node, language string) *source.Node {
	if written.Absent() {
		return written
	}
	all := &source.Node{Kind: source.Map, Pos: written.Pos}
	for _, entry := range written.Entries {
		entry.Value = InLanguage(entry.Value, language)
		all.Entries = append(all.Entries, entry)
	}
	return all
}

var lastNumber = regexp.MustCompile(`(\d+)\D*$`)

// For returns the form of a text for a count as it is printed. A range goes by its end.
func For(text *source.Node, count string) *source.Node {
	if text == nil || len(text.Items) != po.Counts {
		return text
	}
	digits := lastNumber.FindStringSubmatch(count)
	if digits == nil {
		return text
	}
	n, _ := strconv.Atoi(digits[1]) // too many digits give the largest number, which will do
	if n >= po.Counts {
		n = 100 + n%100
	}
	return text.Items[n]
}

// Forms returns a text as each form of a rule has it.
func Forms(text *source.Node, rule *po.Rule) []string {
	forms := slices.Repeat([]string{text.String()}, rule.Forms)
	for i := range forms {
		if counts := rule.CountsOf(i); len(counts) > 0 {
			forms[i] = For(text, strconv.Itoa(counts[0])).String()
		}
	}
	return forms
}
