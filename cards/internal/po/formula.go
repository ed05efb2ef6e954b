package po

// This file works out the C expression in a Plural-Forms header.

import (
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// A formula gives a number for a count.
type formula func(n int) int

var formulaToken = lazy.Regexp(`\d+|[=!<>]=|&&|\|\||\S`)

// operators lists those between two values, the loosest first.
var operators = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}

// longestFormula, in bytes, is several times any language's, and bounds the nesting.
const longestFormula = 1000

type formulaReader struct {
	tokens []string
	broken bool
}

// readFormula returns nil if text is no expression.
func readFormula(text string) formula {
	if len(text) > longestFormula {
		return nil
	}
	r := formulaReader{tokens: formulaToken().FindAllString(text, -1)}
	if f := r.choice(); !r.broken && len(r.tokens) == 0 {
		return f
	}
	return nil
}

// take consumes the next token if it is one of some, and otherwise returns "".
func (r *formulaReader) take(wanted ...string) (token string) {
	if len(r.tokens) > 0 && slices.Contains(wanted, r.tokens[0]) {
		token, r.tokens = r.tokens[0], r.tokens[1:]
	}
	return token
}

func (r *formulaReader) expect(token string) {
	if r.take(token) == "" {
		r.broken = true
	}
}

func (r *formulaReader) choice() formula {
	test := r.binary(0)
	if r.take("?") == "" {
		return test
	}
	yes := r.choice()
	r.expect(":")
	no := r.choice()
	return func(n int) int {
		if test(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

func (r *formulaReader) binary(level int) formula {
	if level == len(operators) {
		return r.operand()
	}
	f := r.binary(level + 1)
	for {
		operator := r.take(operators[level]...)
		if operator == "" {
			return f
		}
		left, right := f, r.binary(level+1)
		f = func(n int) int { return operate(operator, left(n), right(n)) }
	}
}

func (r *formulaReader) operand() formula {
	switch r.take("n", "!", "(") {
	case "n":
		return func(n int) int { return n }
	case "!":
		f := r.operand()
		return func(n int) int { return truth(f(n) == 0) }
	case "(":
		f := r.choice()
		r.expect(")")
		return f
	}
	if len(r.tokens) > 0 {
		if number, err := strconv.Atoi(r.tokens[0]); err == nil {
			r.tokens = r.tokens[1:]
			return func(int) int { return number }
		}
	}
	r.broken = true
	return nil
}

func operate(operator string, a, b int) int {
	switch operator {
	case "||":
		return truth(a != 0 || b != 0)
	case "&&":
		return truth(a != 0 && b != 0)
	case "==":
		return truth(a == b)
	case "!=":
		return truth(a != b)
	case "<":
		return truth(a < b)
	case "<=":
		return truth(a <= b)
	case ">":
		return truth(a > b)
	case ">=":
		return truth(a >= b)
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	}
	switch {
	case b == 0:
		return -1 // which is no form
	case operator == "/":
		return a / b
	}
	return a % b
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
