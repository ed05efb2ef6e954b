package translate

// This file reads and writes the entries of texts that go with a count.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// sourceText is what an entry translates. A counted text is known by its plural, which was its msgid
// in files that had no plural forms.
func sourceText(e *po.Entry) string {
	if mayBeCounted(e) {
		return cmp.Or(e.PluralID, e.ID)
	}
	return e.ID
}

func mayBeCounted(e *po.Entry) bool {
	return strings.HasPrefix(e.Context, wordsContext) || strings.HasPrefix(e.Context, "setup/")
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// takeForms is take for an entry with plural forms.
func (t *Translation) takeForms(phrase bind.Phrase, e entry, report *source.Report) *source.Problem {
	switch forms := e.Forms(); {
	case e.rule == nil:
		return badRule(e.pos(), report)
	case len(forms) != e.rule.Forms:
		return report.Errorf(e.pos(), "bad-plural", "the number of forms of %s is %d, and this language has %d", phrase.Context, len(forms), e.rule.Forms).
			WithHint("%s", formsNote(e.rule))
	case slices.ContainsFunc(forms, isBlank):
		blank := slices.IndexFunc(forms, isBlank)
		return report.Warnf(e.pos(), "missing-translation", "%s lacks its form for %s, so none of its forms is printed", phrase.Context, e.rule.Examples(blank)).
			WithHint("write it between the quotes of msgstr[%d]", blank)
	}
	var forms []*source.Node
	for i, text := range e.Forms() {
		checked := slot{e.Entry, i, e.rule}.asChecked(text)
		if problem := checkPlaceholders(phrase, checked, e, report); problem != nil {
			return problem
		}
		forms = append(forms, source.NewScalar(strings.Trim(text, "\n"), e.pos()))
	}
	t.texts[keyOf(phrase)] = words.Counted(forms, e.rule)
	return nil
}

// asChecked returns a translation with all the $names that it needs. A form for just one count may
// spell that as a word, and so needs no $n.
func (s slot) asChecked(text string) string {
	if s.PluralID != "" && strings.HasPrefix(s.Context, wordsContext) && len(s.rule.CountsOf(s.form)) == 1 {
		return text + " $n"
	}
	return text
}

// recast gives an entry of another file, whose forms follow a rule, the forms that it has in this one.
func (u *Update) recast(e *po.Entry, rule *po.Rule) {
	if !mayBeCounted(e) {
		return
	}
	for _, own := range u.file.Entries {
		if own.PluralID != "" && !own.Obsolete && entryKey(own) == entryKey(e) {
			e.ID, e.PluralID = own.ID, own.PluralID
			setForms(e, u.rule.Recast(e.Forms(), rule))
		}
	}
}

func badRule(pos source.Pos, report *source.Report) *source.Problem {
	return report.Errorf(pos, "bad-plural", "the Plural-Forms line at the top of this file cannot be read").
		WithHint("delete that line, and pnpress will use the language's own rule")
}

// formsNote says which counts take each form.
func formsNote(rule *po.Rule) string {
	parts := make([]string, rule.Forms)
	for i := range parts {
		parts[i] = fmt.Sprintf("msgstr[%d] is for %s", i, cmp.Or(rule.Examples(i), "no whole number"))
	}
	return strings.Join(parts, "; ")
}

func setForms(e *po.Entry, forms []string) { e.Text, e.Plurals = forms[0], forms[1:] }

// shape gives an entry the forms that its phrase needs. A translation that had one keeps it for
// every count, and forms that have no place any more stay as comments.
func shape(e *po.Entry, phrase bind.Phrase, rule *po.Rule) {
	forms, wanted := e.Forms(), 1
	if phrase.Counted {
		wanted = rule.Forms
		if e.PluralID == "" {
			forms = slices.Repeat(forms, wanted)
		}
		e.ID, e.PluralID = strings.Trim(words.For(phrase.Text, "1").Text, "\n"), e.ID
	} else {
		e.PluralID = ""
	}
	for i, form := range forms {
		if forms[i] = strings.Trim(form, "\n"); i >= wanted && form != "" && form != forms[0] {
			e.Comments = append(e.Comments, strings.Split("Earlier translation: "+form, "\n")...)
		}
	}
	setForms(e, append(forms, make([]string, wanted)...)[:wanted])
}

const pluralNoteStart = "Its forms, in order, are for these numbers: "

// pluralNote tells a translator which counts take each form.
func pluralNote(phrase bind.Phrase, rule *po.Rule) []string {
	if !phrase.Counted || rule.Forms == 1 {
		return nil
	}
	examples := make([]string, rule.Forms)
	for i := range examples {
		examples[i] = cmp.Or(rule.Examples(i), "fractions")
	}
	return []string{pluralNoteStart + strings.Join(examples, " / ")}
}
