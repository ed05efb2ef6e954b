package format

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A reading is the parsing of one key's value.
type reading struct {
	key string
	source.Report
}

func (r *reading) refuse(node *source.Node, hint string) {
	r.Errorf(node.Pos, "bad-value", "%s cannot be %q", r.key, node.Text).Hint = hint
}

// A parser reads a value. If it reports a problem, its result is not used.
type parser[T any] func(*reading, *source.Node) T

// A kind is a form of value that keys may share.
type kind[T any] struct {
	shape   Shape
	parse   parser[T]
	offered []string
}

var (
	name     = kind[bound.Written]{shape: One, parse: func(_ *reading, node *source.Node) bound.Written { return Written(node) }}
	length   = kind[bound.Extent]{shape: Quantity, parse: (*reading).length}
	size     = kind[bound.Extent]{Quantity, (*reading).size, []string{"fill", "fit"}}
	corner   = kind[place]{shape: Several, parse: (*reading).corner}
	focus    = kind[[2]float64]{shape: Several, parse: (*reading).focus}
	share    = kind[float64]{shape: Quantity, parse: (*reading).share}
	typeSize = kind[float64]{shape: Quantity, parse: (*reading).typeSize}
	lines    = kind[int]{shape: Quantity, parse: (*reading).lines}
	degrees  = kind[float64]{shape: Quantity, parse: func(r *reading, node *source.Node) float64 { return r.number(node, "deg", -360, 360) }}
	tracking = kind[float64]{shape: Quantity, parse: func(r *reading, node *source.Node) float64 { return r.number(node, "%", -20, 200) / 100 }}

	lineHeight  = kind[bound.Extent]{shape: Quantity, parse: (*reading).lineHeight}
	truth       = kind[bool]{shape: YesOrNo, parse: (*reading).truth}
	horizontal  = oneOf("start center end left right justify", bound.Start, bound.Center, bound.End, bound.Left, bound.Right, bound.Justify)
	vertical    = oneOf("top middle bottom", bound.Start, bound.Center, bound.End)
	fitting     = oneOf("contain cover stretch", bound.Contain, bound.Cover, bound.Stretch)
	figures     = oneOf("lining old-style tabular", bound.LiningFigures, bound.OldStyleFigures, bound.TabularFigures)
	orientation = oneOf("portrait landscape", bound.Portrait, bound.Landscape)
	flip        = oneOf("none horizontal vertical both", [2]bool{}, [2]bool{true, false}, [2]bool{false, true}, [2]bool{true, true})
)

// oneOf returns the kind whose words stand for these values, in order. Editors do not offer none,
// which is the same as leaving the key out.
func oneOf[T any](words string, values ...T) kind[T] {
	names := strings.Fields(words)
	return kind[T]{One, func(r *reading, node *source.Node) T {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, node.Text) })
		if i < 0 {
			r.refuse(node, source.Suggestion(node.Text, names))
		}
		return values[max(i, 0)]
	}, strings.Fields(strings.TrimPrefix(words, "none"))}
}

// CheckFigures reports a theme's figures that name no design of digits.
func CheckFigures(node *source.Node, report *source.Report) {
	r := reading{key: "figures"}
	figures.parse(&r, node)
	report.Problems = append(report.Problems, r.Problems...)
}

func (r *reading) truth(node *source.Node) bool {
	value, ok := Truth(node.Text)
	if !ok {
		r.refuse(node, source.Suggestion(node.Text, strings.Fields("false true no yes off on 0 1")))
	}
	return value
}

// number reads a number from low to high, which may end in a unit.
func (r *reading) number(node *source.Node, unit string, low, high float64) float64 {
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(node.Text, unit)), 64)
	if err != nil || !(number >= low && number <= high) {
		r.refuse(node, fmt.Sprintf("use a number from %g%s to %g%s", low, unit, high, unit))
		return 1
	}
	return number
}

func (r *reading) lines(node *source.Node) int {
	lines := r.number(node, "", 1, 1000)
	if lines != math.Trunc(lines) {
		r.refuse(node, "use a whole number")
	}
	return int(lines)
}

// share reads a number from 0 to 1, or a percentage.
func (r *reading) share(node *source.Node) float64 {
	if strings.HasSuffix(node.Text, "%") {
		return r.number(node, "%", 0, 100) / 100
	}
	return r.number(node, "", 0, 1)
}

// offset reads a length or a percentage, of either sign.
func (r *reading) offset(node *source.Node) bound.Extent {
	if strings.HasSuffix(node.Text, "%") {
		return bound.Extent{Mode: bound.Percent, Amount: r.number(node, "%", -1000, 1000)}
	}
	mm, err := measure.Length(node.Text)
	if err != nil {
		r.refuse(node, lengthHint)
	}
	return bound.Extent{Mode: bound.Fixed, Amount: mm}
}

const lengthHint = "use a length such as 3mm, 0.125in or 9pt, or a percentage"

func (r *reading) length(node *source.Node) bound.Extent {
	length := r.offset(node)
	if length.Amount < 0 {
		r.refuse(node, "it cannot be less than 0")
	}
	return length
}

// size reads a width or a height.
func (r *reading) size(node *source.Node) bound.Extent {
	_, err := measure.Length(node.Text)
	switch {
	case node.Text == "fill":
		return bound.Extent{Mode: bound.Fill}
	case node.Text == "fit":
		return bound.Extent{Mode: bound.Fit}
	case err != nil && !strings.HasSuffix(node.Text, "%"):
		r.refuse(node, lengthHint+", or fill")
		return bound.Extent{}
	}
	return r.length(node)
}

func padding(r *reading, node *source.Node) bound.Extent {
	if node.Text == "safe" {
		return bound.Extent{Mode: bound.Safe}
	}
	return r.length(node)
}

// typeSize reads the size of text. Unlike other lengths, a bare number is points.
func (r *reading) typeSize(node *source.Node) float64 {
	const point = 25.4 / 72
	text := node.Text
	if hasNoUnit(text) {
		text += "pt"
	}
	mm, err := measure.Length(text)
	if err != nil || mm < point || mm > 1000*point {
		r.refuse(node, "use a size from 1pt to 1000pt")
	}
	return mm
}

func hasNoUnit(text string) bool { return text != "" && text[len(text)-1] <= '9' }

func (r *reading) lineHeight(node *source.Node) bound.Extent {
	switch {
	case strings.HasSuffix(node.Text, "%"):
		return bound.Extent{Mode: bound.Times, Amount: r.number(node, "%", 50, 1000) / 100}
	case hasNoUnit(node.Text):
		return bound.Extent{Mode: bound.Times, Amount: r.number(node, "", 0.5, 10)}
	}
	return bound.Extent{Mode: bound.Fixed, Amount: r.typeSize(node)}
}

// A place is the value of at.
type place struct {
	corner  [2]bound.Extent
	written bound.Written
}

func (r *reading) corner(node *source.Node) place {
	return place{pair((*reading).offset)(r, node), Written(node)}
}

// pair returns a parser of [x, y].
func pair[T any](parse parser[T]) parser[[2]T] {
	return func(r *reading, node *source.Node) [2]T {
		items := node.AsList()
		if len(items) != 2 {
			r.Errorf(node.Pos, "bad-value", "%s takes two values", r.key).Hint = "write it like [50%, 10mm]: across, then down"
			return [2]T{}
		}
		return [2]T{parse(r, items[0]), parse(r, items[1])}
	}
}

// sides returns the kind that spreads one to four lengths over the sides or corners, as CSS does.
func sides(parse parser[bound.Extent]) kind[[4]bound.Extent] {
	return kind[[4]bound.Extent]{shape: Several, parse: func(r *reading, node *source.Node) (four [4]bound.Extent) {
		items := node.AsList()
		if len(items) == 0 || len(items) > 4 {
			r.Errorf(node.Pos, "bad-value", "%s takes one to four lengths", r.key).Hint = "write it like 2mm or [2mm, 4mm]"
			return four
		}
		for i := range four {
			if i < len(items) {
				four[i] = parse(r, items[i])
			} else {
				four[i] = four[max(0, i-2)] // the opposite side, or the only one
			}
		}
		return four
	}}
}
