package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

// MostPieces is the most that --copies may ask for in all, as for a deck.
const MostPieces = 100_000

// A Test is one condition of --where.
type Test struct {
	field string
	// value is what follows the equals sign, commas and all. It is nil if the field need only be set.
	value   *string
	negated bool
}

var (
	testForm = regexp.MustCompile(`^([^=<>!]*)(?:(!=|==?|[<>])(.*))?$`)
	// nextTest finds a comma that starts another test, and not another value.
	nextTest = regexp.MustCompile(`,\s*[^\s,=<>!][^,=<>!]*(!=|[=<>])`)
	// reversedSign matches the end of "cost=>3", which may be a slip for "cost>=3".
	reversedSign = regexp.MustCompile(`^[<>]\s*` + number + `$`)
)

const number = `-?(\d+\.?\d*|\.\d+)`

// ParseWhere reads tests such as "faction=red,blue", "cost>3", "kind!=land" and "elite", with commas between them.
func ParseWhere(text string) ([]Test, error) {
	first, rest := text, ""
	if at := nextTest.FindStringIndex(text); at != nil {
		first, rest = text[:at[0]], text[at[0]+1:]
	}
	parts := testForm.FindStringSubmatch(first)
	if parts == nil || strings.Trim(parts[1], "$ ") == "" {
		return nil, fmt.Errorf("%q is not a field and its value, such as faction=red", text)
	}
	if sign := strings.TrimSpace(parts[3]); parts[2] == "=" && reversedSign.MatchString(sign) {
		return nil, fmt.Errorf("%q can be read in two ways; write %s or %s", first, parts[1]+sign, parts[1]+sign[:1]+"="+sign[1:])
	}
	test := Test{field: strings.TrimPrefix(strings.TrimSpace(parts[1]), "$"), negated: parts[2] == "!="}
	if value := strings.TrimSpace(strings.Trim(parts[2], "!=") + parts[3]); parts[2] != "" {
		test.value = &value
	}
	if rest == "" {
		return []Test{test}, nil
	}
	others, err := ParseWhere(rest)
	return append([]Test{test}, others...), err
}

func (t Test) String() string {
	switch {
	case t.value == nil:
		return t.field
	case t.negated:
		return t.field + "!=" + *t.value
	case strings.IndexAny(*t.value, "<>") == 0:
		return t.field + *t.value
	}
	return t.field + "=" + *t.value
}

// wanted returns the values of which a card must have one. The error is for a word that no card has,
// since a slip in one of several would otherwise lose cards in silence.
func (t Test) wanted(all []*cards.Card) ([]string, error) {
	if t.value == nil {
		return nil, nil
	}
	isHeld := func(value string) bool {
		return slices.ContainsFunc(all, func(card *cards.Card) bool { return card.Matches(t.field, value) })
	}
	if isHeld(*t.value) {
		return []string{*t.value}, nil
	}
	values := strings.Split(*t.value, ",")
	for i, value := range values {
		if values[i] = strings.TrimSpace(value); !numeric.MatchString(values[i]) && !isHeld(values[i]) {
			return nil, fmt.Errorf("no card's %s is %q%s", t.field, values[i], suggestion(values[i], valuesOf(all, t.field)))
		}
	}
	return values, nil
}

// numeric matches a number, a range or a comparison.
var numeric = regexp.MustCompile(`^([<>]=?\s*` + number + `|` + number + `(\s*\.\.\s*` + number + `)?)$`)

func valuesOf(all []*cards.Card, field string) []string {
	var texts []string
	for _, card := range all {
		values, _ := card.Values(field)
		texts = append(texts, values...)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func suggestion(name string, known []string) string {
	if hint := cards.Suggest(name, known); hint != "" {
		return "; " + hint
	}
	return ""
}

// CheckField returns an error if no card of an edition can have a field.
func CheckField(source *cards.Edition, field string) error {
	var known []string
	for _, set := range source.Sets() {
		for _, card := range set.Cards() {
			if _, ok := card.Values(field); ok {
				return nil
			}
		}
		known = append(known, set.Fields()...)
	}
	slices.Sort(known)
	return fmt.Errorf("no card has a field %q%s", field, suggestion(field, slices.Compact(known)))
}

// Chosen lists the cards that Sheets.Only and Where leave, in the deck's order. The error is for a name,
// a field or a value that the deck lacks, or says that no card is left.
func (o Options) Chosen(source *cards.Edition) ([]*cards.Card, error) {
	var all, chosen []*cards.Card
	var names []string
	isNamed := namedBy(o.Sheets.Only)
	for _, set := range source.Sets() {
		names = append(names, set.ID())
		for _, card := range set.Cards() {
			all, names = append(all, card), append(names, card.Ref())
			if isNamed(set, card) {
				chosen = append(chosen, card)
			}
		}
	}
	for _, name := range o.Sheets.Only {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("--only: the deck has no set or card %q%s", name, suggestion(name, names))
		}
	}
	for _, test := range o.Where {
		if err := CheckField(source, test.field); err != nil {
			return nil, fmt.Errorf("--where: %w", err)
		}
		wanted, err := test.wanted(all)
		if err != nil {
			return nil, fmt.Errorf("--where: %w", err)
		}
		chosen = slices.DeleteFunc(chosen, func(card *cards.Card) bool { return card.Matches(test.field, wanted...) == test.negated })
	}
	if len(chosen) == 0 && len(o.Where) > 0 {
		return nil, fmt.Errorf("--where: no card matches %s", o.whereText())
	}
	if o.Copies*len(chosen) > MostPieces {
		return nil, fmt.Errorf("--copies: %d of each of %d cards is more than 100,000 pieces", o.Copies, len(chosen))
	}
	return chosen, nil
}

// namedBy returns the test of whether a card is among some sets and cards. No names stand for all.
func namedBy(names []string) func(*cards.Set, *cards.Card) bool {
	named := map[string]bool{}
	for _, name := range names {
		named[name] = true
	}
	return func(set *cards.Set, card *cards.Card) bool {
		return len(names) == 0 || named[set.ID()] || named[card.Ref()]
	}
}

func (o Options) whereText() string {
	var tests []string
	for _, test := range o.Where {
		tests = append(tests, test.String())
	}
	return strings.Join(tests, ",")
}

// isTrial reports whether the cards are chosen by their fields or recounted, as for a play test.
func (o Options) isTrial() bool { return len(o.Where) > 0 || o.Copies > 0 }

// narrow carries out Where and Copies. From then on the edition is one with Sheets.Only, and so is
// known everywhere for a part of the deck.
func (e *Edition) narrow() error {
	if !e.options.isTrial() {
		return nil
	}
	chosen, err := e.options.Chosen(e.Source)
	if err != nil {
		return err
	}
	e.options.Sheets.Only = make([]string, len(chosen))
	for i, card := range chosen {
		e.options.Sheets.Only[i] = card.Ref()
	}
	if e.options.Copies > 0 {
		e.Source = e.Source.WithCopies(e.options.Copies)
	}
	return nil
}
