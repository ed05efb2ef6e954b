package template

import (
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// A mode is how a width or a height is found.
type mode uint8

const (
	auto    mode = iota // fit the content, or stretch across a row or column
	fit                 // fit the content
	fill                // take what is left
	fixed               // millimetres
	percent             // of the parent
)

// An extent is a width, a height or an offset.
type extent struct {
	mode   mode
	amount float64
}

// unknown stands for a height that is yet to be found from the content.
const unknown = -1

// in returns the extent in millimetres, and false if it depends on more than the parent's size.
func (e extent) in(parent float64) (float64, bool) {
	if e.mode == percent && parent >= 0 {
		return e.amount / 100 * parent, true
	}
	return e.amount, e.mode == fixed
}

// of returns an offset or a radius in millimetres.
func (e extent) of(whole float64) float64 {
	if mm, ok := e.in(whole); ok {
		return mm
	}
	return 0
}

// An alignment is where content goes in spare room.
type alignment uint8

const (
	unaligned alignment = iota
	atStart
	atCenter
	atEnd
	atLeft
	atRight
)

// share is the part of the spare room that goes before the content, in reading order.
func (a alignment) share(rightToLeft bool) float64 {
	switch {
	case a == atCenter:
		return 0.5
	case a == atEnd, a == atRight && !rightToLeft, a == atLeft && rightToLeft:
		return 1
	}
	return 0
}

type choice[T any] struct {
	name  string
	value T
}

var (
	horizontal = []choice[alignment]{{"start", atStart}, {"center", atCenter}, {"end", atEnd}, {"left", atLeft}, {"right", atRight}}
	vertical   = []choice[alignment]{{"top", atStart}, {"middle", atCenter}, {"bottom", atEnd}}
	flips      = []choice[[2]bool]{{"none", [2]bool{}}, {"horizontal", [2]bool{true, false}}, {"vertical", [2]bool{false, true}}, {"both", [2]bool{true, true}}}
	truths     = []choice[bool]{{"false", false}, {"true", true}, {"no", false}, {"yes", true}, {"off", false}, {"on", true}, {"0", false}, {"1", true}}
)

// choose returns the choice that a value names, or reports the value and returns the first.
func choose[T any](c *Composer, b *box, key string, v cards.Value, choices []choice[T]) T {
	for _, choice := range choices {
		if strings.EqualFold(choice.name, v.Text()) {
			return choice.value
		}
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.name
	}
	c.badValue(b, key, v, cards.Suggest(v.Text(), names))
	return choices[0].value
}

func (c *Composer) badValue(b *box, key string, v cards.Value, hint string) {
	c.report(b, hinted(theme.Fault(v, "bad-value", "%s cannot be %q", key, v.Text()), hint))
}

func (c *Composer) truth(b *box, key string, v cards.Value) bool { return choose(c, b, key, v, truths) }

// number reads a number from low to high, which may end in a unit.
func (c *Composer) number(b *box, key string, v cards.Value, unit string, low, high float64) float64 {
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(v.Text(), unit)), 64)
	if err != nil || !(number >= low && number <= high) {
		c.badValue(b, key, v, "use a number from "+spell(low)+unit+" to "+spell(high)+unit)
		return max(low, min(high, 1))
	}
	return number
}

func spell(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// share reads a number from 0 to 1, or a percentage.
func (c *Composer) share(b *box, key string, v cards.Value) float64 {
	if strings.HasSuffix(v.Text(), "%") {
		return c.number(b, key, v, "%", 0, 100) / 100
	}
	return c.number(b, key, v, "", 0, 1)
}

// offset reads a length or a percentage, of either sign.
func (c *Composer) offset(b *box, key string, v cards.Value) extent {
	if strings.HasSuffix(v.Text(), "%") {
		return extent{percent, c.number(b, key, v, "%", -1000, 1000)}
	}
	mm, err := cards.ParseLength(v.Text())
	if err != nil {
		hint := "use a length such as 3mm, 0.125in or 9pt, or a percentage"
		if key == "width" || key == "height" {
			hint += ", or fill"
		}
		c.badValue(b, key, v, hint)
		return extent{}
	}
	return extent{fixed, mm}
}

func (c *Composer) positive(b *box, key string, v cards.Value) extent {
	e := c.offset(b, key, v)
	if e.amount < 0 {
		c.badValue(b, key, v, "it cannot be less than 0")
		return extent{}
	}
	return e
}

func (c *Composer) extent(b *box, key string, v cards.Value) extent {
	switch v.Text() {
	case "fill":
		return extent{mode: fill}
	case "fit":
		return extent{mode: fit}
	}
	return c.positive(b, key, v)
}

// length reads a padding, gap or border, whose percentages are of the card's width.
func (c *Composer) length(b *box, key string, v cards.Value) float64 {
	return c.positive(b, key, v).of(c.face.Size.X)
}

// typeSize reads the size of text. Unlike other lengths, a bare number is points.
func (c *Composer) typeSize(b *box, key string, v cards.Value) float64 {
	text := v.Text()
	if text != "" && text[len(text)-1] <= '9' {
		text += "pt"
	}
	mm, err := cards.ParseLength(text)
	if err != nil || mm < frame.Point || mm > 1000*frame.Point {
		c.badValue(b, key, v, "use a size from 1pt to 1000pt")
		return b.fontSize
	}
	return mm
}

func (c *Composer) readLineHeight(b *box, v cards.Value) {
	switch text := v.Text(); {
	case strings.HasSuffix(text, "%"):
		b.lineHeight, b.lineLength = c.number(b, "line-height", v, "%", 50, 1000)/100, 0
	case text != "" && text[len(text)-1] <= '9':
		b.lineHeight, b.lineLength = c.number(b, "line-height", v, "", 0.5, 10), 0
	default:
		b.lineLength = c.typeSize(b, "line-height", v)
	}
}

// pair returns the two items of [x, y], or none.
func (c *Composer) pair(b *box, key string, v cards.Value) []cards.Value {
	items := v.Items()
	if len(items) != 2 {
		c.report(b, hinted(theme.Fault(v, "bad-value", "%s takes two values", key), "write it like [50%, 10mm]: across, then down"))
		return nil
	}
	return items
}

// fourSides spreads one to four values over the sides or corners, as CSS does.
func (c *Composer) fourSides(b *box, key string, v cards.Value) []cards.Value {
	items := v.Items()
	if len(items) == 0 || len(items) > 4 {
		c.report(b, hinted(theme.Fault(v, "bad-value", "%s takes one to four lengths", key), "write it like 2mm or [2mm, 4mm]"))
		return nil
	}
	for len(items) < 4 {
		items = append(items, items[max(0, len(items)-2)])
	}
	return items
}
