package cards

import "github.com/pnpress/pnpress/cards/bound"

// A Span is a stretch of printed text in one style and from one place. "\n" breaks the line.
type Span struct {
	Text         string
	Bold, Italic bool
	// Icon is the name in an inline icon. Text is then "<name>", to print if there is no such icon.
	Icon string
	// Marker is set on the bullet or number that starts an item of a list.
	Marker bool
	// Link is a web address, or "#" and the anchor of a heading of the rules.
	Link string
	// Field names the card's field that the text came from, if any.
	Field string
	// Position is where the text was written, which in a translation is the PO file.
	Position Position
}

// A Run is a [Span] with the rest of its styling. The fields that both have mean the same.
type Run struct {
	Text         string
	Bold, Italic bool
	Icon         string
	Marker       bool
	Link, Field  string
	Position     Position
	// Underline and Strike rule a line under or through the text.
	Underline, Strike bool
	// Superscript and Subscript raise or lower the text, in a smaller size. At most one is set.
	Superscript, Subscript bool
	// Image, unless zero, is the path of a picture that stands in the line in place of Text.
	Image Value
	// CardName is set on the name of a card or a keyword that a reference put into the text.
	CardName bool
	// Reminder is set on the reminder of a keyword, with its brackets. A box may leave it out.
	Reminder bool
	// Style, unless nil, has the Settings that the theme's styles give to this part of the text.
	Style *bound.Box
}

// Runs returns a printed text, such as a box's, with its markup read.
func (v Value) Runs() []Run {
	if v.node == nil {
		return nil
	}
	runs := make([]Run, len(v.node.Spans))
	for i, s := range v.node.Spans {
		runs[i] = Run{
			Text: s.Text, Bold: s.Bold, Italic: s.Italic, Icon: s.Icon, Marker: s.Marker, Link: s.Link,
			Field: s.Field, Position: position(s.Pos), Image: Value{s.Image}, CardName: s.CardName,
			Underline: s.Underline, Strike: s.Strike, Superscript: s.Superscript, Subscript: s.Subscript,
		}
		runs[i].Reminder = s.Reminder
		runs[i].Style, _ = s.Style.(*bound.Box)
	}
	return runs
}

// Spans is [Value.Runs] with only the basic styles.
func (v Value) Spans() []Span {
	if v.node == nil {
		return nil
	}
	spans := make([]Span, len(v.node.Spans))
	for i, r := range v.Runs() {
		spans[i] = Span{r.Text, r.Bold, r.Italic, r.Icon, r.Marker, r.Link, r.Field, r.Position}
	}
	return spans
}
