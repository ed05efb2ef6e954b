package tuckbox

import (
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// smallestType is the size below which text is not printed.
const smallestType = 4.5 * frame.Point

func (d *decorator) body() typeset.Style {
	return typeset.Style{Family: d.Composer.Theme.Family("body"), Color: d.text}
}

func (d *decorator) display() typeset.Style {
	return typeset.Style{Family: d.Composer.Theme.Family("display"), Color: d.title, Bold: true}
}

const (
	noBreakSpace = '\u00a0'
	// namePlace stands for a name in a phrase.
	namePlace = "\ufffc"
)

// counted puts a name in a phrase such as "1 × …", which then breaks only inside the name.
func counted(phrase, name string) string {
	return strings.NewReplacer(" ", string(noBreakSpace), namePlace, name).Replace(phrase)
}

// oneLine makes one space of each run of them, and keeps those that must not break.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) && r != noBreakSpace }), " ")
}

// A passage is text at the size at which it fits a box.
type passage struct {
	block         *typeset.Block
	lines         []typeset.Line
	size, leading float64
}

// fit shrinks text from a size until it fits a box, and returns false if it never does.
func (d *decorator) fit(text string, style typeset.Style, size float64, box frame.Rect) (passage, bool) {
	block, problems := d.Composer.Setter.Set([]cards.Run{{Text: oneLine(text)}}, style)
	for _, problem := range problems {
		d.problems = finding.Add(d.problems, problem)
	}
	for size = max(size, smallestType); !box.Empty(); size = max(size*0.96, smallestType) {
		p := passage{block, block.Wrap(box.W/size, nil), size, size * d.Composer.Setter.LineHeight}
		if block.MinWidth()*size <= box.W && float64(len(p.lines))*p.leading <= box.H {
			p.lines = block.Balance(p.lines)
			return p, true
		}
		if size == smallestType {
			break
		}
	}
	return passage{}, false
}

// words draws text in the middle of a box, or nothing at all if it cannot fit.
func (d *decorator) words(text string, style typeset.Style, size float64, box frame.Rect) ([]frame.Item, bool) {
	p, ok := d.fit(text, style, size, box)
	var items []frame.Item
	slot := frame.Rect{X: box.X, Y: box.Center().Y - float64(len(p.lines))*p.leading/2, W: box.W, H: p.leading}
	for _, line := range p.lines {
		items, _ = p.block.Draw(items, line, slot, p.size, 0.5)
		slot.Y += p.leading
	}
	return items, ok
}

// matched draws each text in its box, all at one size. It draws none unless all fit.
func (d *decorator) matched(texts []string, style typeset.Style, size float64, boxes []frame.Rect) ([]frame.Item, bool) {
	for i, text := range texts {
		p, ok := d.fit(text, style, size, boxes[i])
		if !ok {
			return nil, false
		}
		size = p.size
	}
	var items []frame.Item
	for i, text := range texts {
		drawn, _ := d.words(text, style, size, boxes[i])
		items = append(items, drawn...)
	}
	return items, true
}
