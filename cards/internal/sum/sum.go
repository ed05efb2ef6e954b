// Package sum works out the arithmetic of "$(= power * 2)". It knows numbers, names, five signs, brackets
// and a few functions, so every sum ends, and gives the same result on every machine.
package sum

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Fault says why a sum has no result.
type Fault struct {
	Message, Hint string
	// Pos is set if the cause is a value, written there.
	Pos source.Pos
}

// Report reports the fault of a sum that is written at pos.
func (f *Fault) Report(sum string, pos source.Pos, report *source.Report) *source.Problem {
	if f.Pos.File != nil && f.Pos != pos {
		return report.Errorf(f.Pos, "bad-sum", "$(%s) %s", sum, f.Message).WithHint("%s; the sum is at %s", f.Hint, pos)
	}
	return report.Errorf(pos, "bad-sum", "$(%s) %s", sum, f.Message).WithHint("%s", f.Hint)
}

// Unknown is the fault of a name that is not among the known ones.
func Unknown(name string, known []string) *Fault {
	fault := &Fault{Message: fmt.Sprintf("reads %q, which is not a field", name), Hint: source.Suggestion(name, known)}
	for _, other := range known {
		if rest, ok := strings.CutPrefix(strings.ToLower(other), strings.ToLower(name)); ok && strings.IndexAny(rest, " -") == 0 {
			fault.Hint = fmt.Sprintf("write $(%s) inside the sum", other)
		}
	}
	if fault.Hint == "" {
		fault.Hint = "a sum reads numbers and the fields of its card"
	}
	return fault
}

// A Reader gives the value of a name, which has several steps if it is like faction.bonus. A nil value is blank.
type Reader func(steps []string) (*source.Node, *Fault)

// Is reports whether the name of a reference is a sum.
func Is(name string) bool { return strings.HasPrefix(name, "=") }

const step = `(?:[\pL_][\pL\pM\pN_]*|\([^()]+\))`

var (
	// token matches a number, a name with or without its "$", or any other character.
	token = lazy.Regexp(`[\d.]+|(?:\$` + step + `|[\pL_][\pL\pM\pN_]*)(?:\.` + step + `)*|\S`)
	steps = lazy.Regexp(step)
	signs = strings.NewReplacer("×", "*", "÷", "/", "−", "-")
)

func stepsOf(name string) []string {
	return source.Names(steps().FindAllString(name, -1), func(step string) string { return strings.TrimSpace(strings.Trim(step, "()")) })
}

// Names lists every step of every name that a sum may read.
func Names(sum string) []string {
	var names []string
	for _, word := range token().FindAllString(sum, -1) {
		names = append(names, stepsOf(word)...)
	}
	return names
}

// functions take one number, apart from min and max.
var functions = map[string]func([]float64) float64{
	"min": slices.Min[[]float64], "max": slices.Max[[]float64],
	"round": ofOne(math.Round), "floor": ofOne(math.Floor), "ceil": ofOne(math.Ceil), "abs": ofOne(math.Abs),
}

// ofOne first drops the noise of binary fractions, so that floor(4.35 * 100) is 435.
func ofOne(function func(float64) float64) func([]float64) float64 {
	return func(numbers []float64) float64 { return function(clean(numbers[0])) }
}

func clean(number float64) float64 {
	if number == math.Trunc(number) {
		return number
	}
	return math.Round(number*1e9) / 1e9
}

// largest is well within the whole numbers that a float64 holds exactly.
const largest = 1e15

// Work returns the result of a sum, which starts with its "=", to at most three decimal places.
func Work(sum string, read Reader) (string, *Fault) {
	w := &worker{tokens: token().FindAllString(sum[1:], -1), read: read}
	result := w.terms()
	if len(w.tokens) > 0 {
		w.unexpected()
	}
	if w.fault != nil {
		return "", w.fault
	}
	if result != math.Trunc(result) {
		result = math.Round(clean(result*1000)) / 1000
	}
	if result == 0 {
		return "0", nil // never "-0"
	}
	return strconv.FormatFloat(result, 'f', -1, 64), nil
}

type worker struct {
	tokens []string
	read   Reader
	// fault is the first, after which there are no tokens.
	fault *Fault
	// last is where the value that was last read is written.
	last source.Pos
}

func (w *worker) fail(fault *Fault) float64 {
	if w.fault == nil {
		w.fault, w.tokens = fault, nil
	}
	return 0
}

func (w *worker) unexpected() float64 {
	if len(w.tokens) == 0 {
		return w.fail(&Fault{Message: "ends too soon", Hint: "look for a missing number or bracket; inside { }, a value with a comma needs quotes"})
	}
	return w.fail(&Fault{Message: fmt.Sprintf("cannot be read at %q", w.tokens[0]),
		Hint: "join numbers and fields with + - * / or %, and write a name that has a space as $(hit points)"})
}

// take returns the next token if it is one of some signs, and else "".
func (w *worker) take(wanted ...string) string {
	if len(w.tokens) == 0 || !slices.Contains(wanted, signs.Replace(w.tokens[0])) {
		return ""
	}
	sign := signs.Replace(w.tokens[0])
	w.tokens = w.tokens[1:]
	return sign
}

func (w *worker) bounded(number float64) float64 {
	if math.Abs(number) >= largest {
		return w.fail(&Fault{Message: "comes to a number of more than 15 digits", Hint: "look for a slip in its numbers"})
	}
	return number
}

func (w *worker) terms() float64 {
	total := w.factors()
	for sign := w.take("+", "-"); sign != ""; sign = w.take("+", "-") {
		if term := w.factors(); sign == "+" {
			total = w.bounded(total + term)
		} else {
			total = w.bounded(total - term)
		}
	}
	return total
}

func (w *worker) factors() float64 {
	product := w.bounded(w.operand())
	for sign := w.take("*", "/", "%"); sign != ""; sign = w.take("*", "/", "%") {
		w.last = source.Pos{}
		switch factor := w.bounded(w.operand()); {
		case sign == "*":
			product = w.bounded(product * factor)
		case clean(factor) == 0:
			return w.fail(&Fault{Message: "divides by zero", Hint: "a blank counts as 0; change the number, or show the box only if it is set, with if", Pos: w.last})
		case sign == "/":
			product = w.bounded(product / factor)
		default: // as in a spreadsheet, the remainder has the sign of the divisor
			product -= float64(factor * math.Floor(clean(product/factor))) // the conversion forbids a fused operation
		}
	}
	return product
}

func (w *worker) operand() float64 {
	switch w.take("-", "+", "(") {
	case "-":
		return -w.operand()
	case "+":
		return w.operand()
	case "(":
		return w.closed(w.terms())
	}
	if len(w.tokens) == 0 {
		return w.unexpected()
	}
	word := w.tokens[0]
	number, isNumber := measure.Number(word)
	if !isNumber && !steps().MatchString(word) {
		return w.unexpected()
	}
	switch w.tokens = w.tokens[1:]; {
	case isNumber:
		return number
	case w.take("(") != "":
		return w.call(word)
	}
	return w.field(word)
}

func (w *worker) closed(number float64) float64 {
	if w.take(")") == "" {
		return w.unexpected()
	}
	return number
}

func (w *worker) call(name string) float64 {
	function := functions[strings.ToLower(name)]
	if function == nil {
		return w.fail(&Fault{Message: fmt.Sprintf("has no function %q", name), Hint: source.Suggestion(name, slices.Sorted(maps.Keys(functions)))})
	}
	numbers := []float64{w.terms()}
	for (strings.EqualFold(name, "min") || strings.EqualFold(name, "max")) && w.take(",") != "" {
		numbers = append(numbers, w.terms())
	}
	return w.closed(function(numbers))
}

func (w *worker) field(name string) float64 {
	value, fault := w.read(stepsOf(name))
	if fault != nil || value == nil {
		if fault != nil {
			w.fail(fault)
		}
		return 0
	}
	w.last = value.Pos
	number, ok := measure.Number(value.Text)
	if !ok && (strings.TrimSpace(value.Text) != "" || value.Kind > source.Scalar) {
		is := strconv.Quote(value.Text)
		if value.Kind > source.Scalar {
			is = "several values"
		}
		return w.fail(&Fault{Message: fmt.Sprintf("needs a number, but %s is %s", name, is), Pos: value.Pos,
			Hint: fmt.Sprintf("write a number, or show the box only for numbers, with if: {%s: \">=0\"}", name)})
	}
	return number
}
