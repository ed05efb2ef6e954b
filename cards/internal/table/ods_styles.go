package table

import (
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"
)

// odsStyles holds the styles of an ODS file by name.
type odsStyles struct {
	styles  map[styleName]*odsStyle
	numbers map[string]*odsNumberStyle
	// Tags add to the style that was last opened; at most one of these is set.
	open       *odsStyle
	openNumber *odsNumberStyle
}

type styleName struct{ family, name string }

type odsStyle struct {
	parent, number string
	// said marks the parts of font that the style settles, for or against.
	font, said style
	hidden     bool
}

// An odsNumberStyle is a number format.
type odsNumberStyle struct {
	// regional is set on a date whose order is taken from the computer's region.
	regional bool
	// spelt is set if a date names its month or weekday.
	spelt, hasDay, hasYear, hasHours bool
	// plain is set on the format that shows a number as it is.
	plain bool
}

func (s odsStyle) over(font style) style { return font&^s.said | s.font }

// mostParents bounds a chain of styles, which may be a circle.
const mostParents = 16

// find returns a style with all that it inherits.
func (s *odsStyles) find(family, name string) odsStyle {
	var found odsStyle
	for range mostParents {
		next := s.styles[styleName{family, name}]
		if next == nil {
			break
		}
		found.font, found.said = found.over(next.font), found.said|next.said
		found.number, found.hidden, name = cmp.Or(found.number, next.number), found.hidden || next.hidden, next.parent
	}
	return found
}

func (s *odsStyles) readStyle(tag xml.StartElement) {
	switch name := tag.Name.Local; {
	case name == "style":
		s.open, s.openNumber = &odsStyle{parent: attribute(tag, "parent-style-name"), number: attribute(tag, "data-style-name")}, nil
		s.styles[styleName{attribute(tag, "family"), attribute(tag, "name")}] = s.open
	case strings.HasSuffix(name, "-style"):
		s.open, s.openNumber = nil, &odsNumberStyle{regional: isTrue(attribute(tag, "automatic-order"))}
		if own := attribute(tag, "name"); own != "" {
			s.numbers[own] = s.openNumber
		}
	case s.openNumber != nil:
		s.openNumber.read(tag)
	case s.open != nil && name == "table-properties":
		s.open.hidden = attribute(tag, "display") == "false"
	case s.open != nil && name == "text-properties":
		for _, attr := range tag.Attr {
			s.open.readFont(attr.Name.Local, attr.Value)
		}
	}
}

func (s *odsStyle) readFont(name, value string) {
	say := func(part style, on bool) {
		s.said |= part
		if on {
			s.font |= part
		}
	}
	first, _, _ := strings.Cut(value, " ")
	number, _ := strconv.ParseFloat(strings.TrimSuffix(first, "%"), 64)
	switch name {
	case "font-weight":
		say(bold, value == "bold" || number >= 600)
	case "font-style":
		say(italic, value != "normal")
	case "text-underline-style":
		say(underlined, value != "none")
	case "text-line-through-style", "text-line-through-type": // LibreOffice may write either alone
		say(struck, value != "none")
	case "text-position":
		say(raised, first == "super" || number > 0)
		say(lowered, first == "sub" || number < 0)
	}
}

func (n *odsNumberStyle) read(tag xml.StartElement) {
	switch tag.Name.Local {
	case "number":
		n.plain = attribute(tag, "decimal-places") == "" && attribute(tag, "min-integer-digits") == "1"
	case "text":
		n.plain = false
	case "day":
		n.hasDay = true
	case "year":
		n.hasYear = true
	case "hours":
		n.hasHours = true
	case "day-of-week":
		n.spelt = true
	case "month":
		n.spelt = n.spelt || isTrue(attribute(tag, "textual"))
	}
}
