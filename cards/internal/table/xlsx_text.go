package table

import (
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// inherited is the style of a run that has no font of its own, and takes its cell's.
const inherited style = 1 << 7

// An xlsxText reads the runs of a text, whether it is shared or stands in its cell.
type xlsxText struct {
	runs []run
	font style
	// inReading is set within the pronunciation that Japanese Excel keeps beside a text.
	inText, inFont, inReading bool
}

func (x *xlsxText) start(tag xml.StartElement) error {
	switch name := tag.Name.Local; {
	case name == "t":
		x.inText = true
	case name == "rPh":
		x.inReading = true
	case name == "rPr":
		x.inFont, x.font = true, 0
	case x.inFont:
		x.font |= fontStyle(name, attribute(tag, "val"))
	}
	return nil
}

func (x *xlsxText) text(text []byte) error {
	if x.inText && !x.inReading {
		font := inherited
		if x.inFont {
			font = x.font
		}
		x.runs = append(x.runs, run{unescape(string(text)), font})
	}
	return nil
}

func (x *xlsxText) end(name string) error {
	switch name {
	case "t":
		x.inText = false
	case "rPh":
		x.inReading = false
	case "r":
		x.inFont = false
	}
	return nil
}

// fontStyle returns what one tag of a font adds to its style.
func fontStyle(name, value string) style {
	if value == "0" || value == "false" || value == "none" {
		return 0
	}
	if name == "vertAlign" {
		name = value
	}
	return fontTags[name]
}

var fontTags = map[string]style{"b": bold, "i": italic, "u": underlined, "strike": struck, "superscript": raised, "subscript": lowered}

// escaped is how Excel writes a character that XML cannot hold.
var escaped = lazy.Regexp(`_x[0-9A-Fa-f]{4}_`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escaped().ReplaceAllStringFunc(text, func(match string) string {
		number, _ := strconv.ParseUint(match[2:6], 16, 16)
		return string(rune(number))
	})
}

// sharedTexts reads the texts that cells give by number.
type sharedTexts struct {
	xlsxText
	all [][]run
}

func readSharedTexts(content []byte) ([][]run, error) {
	if len(content) == 0 {
		return nil, nil
	}
	var texts sharedTexts
	err := walk(content, &texts)
	return texts.all, err
}

func (s *sharedTexts) end(name string) error {
	if name == "si" {
		s.all, s.xlsxText = append(s.all, s.runs), xlsxText{}
	}
	return s.xlsxText.end(name)
}
