package template

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Condition is an if or an unless, of a box or of the set-up. It holds if all its tests do, and
// is nil only where none was written.
type Condition []Test

// A Test asks that a value is set or, if Wanted is not nil, that it is one of Wanted, or a
// number in one of its ranges.
type Test struct {
	// Name is the value as it was written: "$loot", or the "side" of {side: child}.
	Name string
	// Subject is the same as a text that can be bound.
	Subject *source.Node
	Wanted  *source.Node
}

// ParseCondition reads $field, {field: value}, or a list of these.
func ParseCondition(node *source.Node) Condition {
	if node == nil {
		return nil
	}
	condition := Condition{}
	for _, item := range node.AsList() {
		if item.Kind != source.Map {
			condition = append(condition, Test{Name: item.Text, Subject: item})
		}
		for _, entry := range item.Entries {
			reference := entry.Key
			if !strings.HasPrefix(reference, "$") {
				reference = "$(" + strings.ReplaceAll(reference, ".", ").(") + ")"
			}
			condition = append(condition, Test{entry.Key, source.NewScalar(reference, entry.KeyPos), entry.Value})
		}
	}
	return condition
}

// An Operand is what a test's subject is for one card.
type Operand struct {
	Texts []string
	// Whole is set for a list or a group of values, which is set as soon as it holds anything.
	Whole bool
	// Spelt holds the ranges and comparisons that some card has as its value, and that so are mere text.
	Spelt map[string]bool
}

// Holds applies the test, given the texts of its Wanted. What is empty matches a blank.
func (t Test) Holds(have Operand, wanted []string) bool {
	if t.Wanted == nil {
		return len(have.Texts) > 0 && (have.Whole || isSet(strings.TrimSpace(have.Texts[0])))
	}
	for _, want := range orBlank(wanted) {
		within := measure.ParseRange(want)
		for _, text := range orBlank(have.Texts) {
			if within != nil && !have.Spelt[want] {
				if number, ok := measure.Number(text); ok && within(number) {
					return true
				}
			}
			if strings.EqualFold(strings.TrimSpace(text), want) {
				return true
			}
		}
	}
	return false
}

func isSet(text string) bool {
	isZero := strings.Contains(text, "0") && strings.Trim(text, "0.") == ""
	return text != "" && !isZero && !strings.EqualFold(text, "no") && !strings.EqualFold(text, "false")
}

func orBlank(texts []string) []string {
	if len(texts) == 0 {
		return []string{""}
	}
	return texts
}

// check reports an attempt at an expression in the condition of a key.
func (c Condition) check(key string, report *source.Report) {
	for _, test := range c {
		_, isTruth := format.Truth(test.Name)
		if test.Wanted == nil && test.Subject.Kind == source.Scalar && !isTruth && !isPlainReference(test.Name) {
			report.Errorf(test.Subject.Pos, "bad-value", "%s takes a field or values to match, not %q", key, test.Name).
				WithHint("write \"%[1]s: $loot\" or \"%[1]s: {side: child}\"", key)
		}
	}
}

func isPlainReference(text string) bool {
	if strings.HasPrefix(text, "$(=") {
		return strings.HasSuffix(text, ")")
	}
	if strings.HasPrefix(text, "$(") {
		text = "$" + text[strings.IndexByte(text, ')')+1:]
	}
	return strings.HasPrefix(text, "$") && !strings.ContainsAny(text, " =<>!&|")
}
