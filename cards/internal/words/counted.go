package words

// This file holds texts that change with a count, such as "$n player" and "$n players".

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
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
	text := Counted(written.Items, po.RuleOf(language))
	text.Pos = written.Pos
	return text
}

// CheckForms reports a list that does not hold one text for each plural form of a language.
func CheckForms(written *source.Node, language string, report *source.Report) bool {
	if written.Kind != source.List {
		return true
	}
	rule := po.RuleOf(language)
	if len(written.Items) == rule.Forms && !slices.ContainsFunc(written.Items, func(form *source.Node) bool { return form.Text == "" }) {
		return true
	}
	examples := make([]string, rule.Forms)
	for i := range examples {
		examples[i] = "one for " + rule.Examples(i)
	}
	report.Errorf(written.Pos, "bad-plural", "this list must hold one text for each plural form, of which %s has %d", language, rule.Forms).
		WithHint("write %s; or one text, with no brackets, for every number", strings.Join(examples, "; "))
	return false
}

// Spell writes a text for YAML: as a list if its forms in a language differ.
func Spell(text *source.Node, language string) string {
	forms := source.Names(Forms(text, po.RuleOf(language)), strconv.Quote)
	if len(slices.Compact(slices.Clone(forms))) == 1 {
		return forms[0]
	}
	return "[" + strings.Join(forms, ", ") + "]"
}

// AllInLanguage is InLanguage for each value of a map.
func AllInLanguage(written *source.Node, languageOf func(*source.Node) string) *source.Node {
	if written.Absent() {
		return written
	}
	all := &source.Node{Kind: source.Map, Pos: written.Pos}
	for _, entry := range written.Entries {
		entry.Value = InLanguage(entry.Value, languageOf(entry.Value))
		all.Entries = append(all.Entries, entry)
	}
	return all
}

var lastNumber = lazy.Regexp(`(\d+)\D*$`)

// For returns the form of a text for a count as it is printed. A range goes by its end.
func For(text *source.Node, count string) *source.Node {
	if text == nil || len(text.Items) != po.Counts {
		return text
	}
	digits := lastNumber().FindStringSubmatch(count)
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

// Same reports whether two texts read alike for every count.
func Same(a, b *source.Node) bool {
	for n := range max(len(a.Items), len(b.Items)) {
		if count := strconv.Itoa(n); For(a, count).Text != For(b, count).Text {
			return false
		}
	}
	return a.Text == b.Text
}
