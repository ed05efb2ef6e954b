package po

// This file says which plural form goes with a count.

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// Counts is how many counts, from 0, a Rule tells apart. Higher ones go by their last two digits.
const Counts = 200

// A Rule is a language's plural forms.
type Rule struct {
	// Header spells it as the value of Plural-Forms.
	Header string
	// Forms is how many there are.
	Forms int
	form  [Counts]uint8
}

var pluralForms = lazy.Regexp(`^\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]*)[;\s]*$`)

// ReadRule reads the value of Plural-Forms. It returns nil if that is faulty.
func ReadRule(header string) *Rule {
	parts := pluralForms().FindStringSubmatch(header)
	if parts == nil {
		return nil
	}
	r, f := &Rule{Header: header, Forms: int(parts[1][0] - '0')}, readFormula(parts[2])
	if f == nil {
		return nil
	}
	for n := range Counts {
		form := f(n)
		if form < 0 || form >= r.Forms {
			return nil
		}
		r.form[n] = uint8(form)
	}
	return r
}

// Form returns the place of the form for a count below Counts.
func (r *Rule) Form(n int) int { return int(r.form[n]) }

// CountsOf lists the counts that take a form, with 0 last since it is seldom printed.
func (r *Rule) CountsOf(form int) []int {
	var counts []int
	for i := range Counts {
		if n := (i + 1) % Counts; r.Form(n) == form {
			counts = append(counts, n)
		}
	}
	return counts
}

// Examples spells the first counts that take a form, as in "2, 3, 4, 22…".
func (r *Rule) Examples(form int) string {
	const most = 4
	counts, more := r.CountsOf(form), ""
	if len(counts) > most {
		counts, more = counts[:most], "…"
	}
	spelt := make([]string, len(counts))
	for i, n := range counts {
		spelt[i] = strconv.Itoa(n)
	}
	return strings.Join(spelt, ", ") + more
}

// Recast puts forms that follow another rule into this one's order. One form serves every count.
func (r *Rule) Recast(forms []string, from *Rule) []string {
	recast := make([]string, r.Forms)
	for i := range recast {
		place := len(forms) - 1
		if counts := r.CountsOf(i); len(counts) > 0 && len(forms) > 1 {
			place = from.Form(counts[0])
		}
		if place < len(forms) {
			recast[i] = forms[place]
		}
	}
	return recast
}

// headers holds the ways in which languages divide whole numbers, with the forms in gettext's order.
var headers = []string{
	"nplurals=2; plural=(n != 1);",
	"nplurals=1; plural=0;",
	"nplurals=2; plural=(n > 1);",
	"nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",                 // Polish
	"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);", // Russian
	"nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",                                                 // Czech
	"nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",  // Arabic
	"nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);",                                                         // Sami
	"nplurals=4; plural=(n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3);",                                   // Hebrew
	"nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",                                // Romanian
	"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",           // Lithuanian
	"nplurals=3; plural=(n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 2);",                       // Latvian
	"nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",                      // Slovene
	"nplurals=2; plural=(n%10!=1 || n%100==11);",                                                            // Icelandic
	"nplurals=2; plural=(n%10!=1);",                                                                         // Macedonian
	"nplurals=2; plural=(n%10==4 || n%10==6 || n%10==9);",                                                   // Filipino
	"nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4);",                  // Irish
	"nplurals=4; plural=(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3);",                     // Gaelic
	"nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5);",                        // Welsh
	"nplurals=4; plural=(n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : n%100>10 && n%100<20 ? 2 : 3);",     // Maltese
}

// RuleOf returns the rule that divides counts as Unicode's data does for a language, or else English's.
func RuleOf(tag string) *Rule {
	parsed := language.Make(tag)
	var kinds [Counts]plural.Form
	for n := range kinds {
		kinds[n] = plural.Cardinal.MatchPlural(parsed, n, 0, 0, 0, 0)
	}
	for _, header := range headers {
		if r := ReadRule(header); r.divides(kinds[:]) {
			return r
		}
	}
	return ReadRule(headers[0])
}

// divides reports whether counts share a form just where they share a kind.
func (r *Rule) divides(kinds []plural.Form) bool {
	for n, kind := range kinds {
		if slices.Index(kinds, kind) != slices.Index(r.form[:], r.form[n]) {
			return false
		}
	}
	return true
}

// Rule returns the rule in the file's header, or the language's if there is none, as in a template.
// It is nil if the header's is faulty.
func (f *File) Rule(language string) *Rule {
	if header := f.Field("Plural-Forms"); header != "" && !strings.Contains(header, "INTEGER") {
		return ReadRule(header)
	}
	return RuleOf(language)
}

// Forms returns msgstr, or each msgstr[n].
func (e *Entry) Forms() []string { return slices.Concat([]string{e.Text}, e.Plurals) }
