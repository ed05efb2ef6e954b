package svg

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"net/url"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	svgSpace   = "http://www.w3.org/2000/svg"
	xlinkSpace = "http://www.w3.org/1999/xlink"
)

// A document is a file's tree of elements, without those in editors' own namespaces.
type document struct {
	root   *element
	byID   map[string]*element
	sheets []*element
}

// An element is a tag and its content.
type element struct {
	// name is cut short if it is longer than any that SVG has.
	name       string
	line       int
	attributes map[string]string
	parent     *element
	children   []*element
	// text is the content of a style sheet, which starts on textLine. Of other content only hasText is kept.
	text     []byte
	textLine int
	hasText  bool

	// These are worked out when first needed.
	classes  []string
	declared map[string]value
	path     frame.Path
}

// A value is the text of an attribute or property, and where it is written. It is empty if unset.
type value struct {
	name, text string
	line       int
}

func (r *reader) attribute(e *element, name string) value {
	text := e.attributes[name]
	if !r.spend(cost{steps: lookup + len(text)}) {
		text = ""
	}
	return value{name, strings.TrimSpace(text), e.line}
}

// target returns the element that an address names. It is nil, as in a browser, if there is none.
func (r *reader) target(address string, line int) *element {
	id, local := strings.CutPrefix(address, "#")
	if !local {
		if address != "" {
			r.refuse(otherFile, line)
		}
		return nil
	}
	// Some programs percent-encode the ids in addresses. A faulty code gives "", which is no id.
	unescaped, _ := url.PathUnescape(id)
	return cmp.Or(r.byID[id], r.byID[unescaped])
}

func parse(text string) (*document, *Fault) {
	// Package xml reads all of a tag's attributes before they can be counted.
	if strings.Count(text, "=") > maxAttributes {
		return nil, tooLarge("it has more than %d attributes", maxAttributes)
	}
	doc := &document{byID: map[string]*element{}}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	var open []*element // nil stands for a foreign element, and for all inside one
	for count := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return nil, unparsable(err, line)
		}
		var parent *element
		if len(open) > 0 {
			parent = open[len(open)-1]
		}
		switch token := token.(type) {
		case xml.StartElement:
			native := token.Name.Space == svgSpace || token.Name.Space == ""
			if count++; count > maxElements {
				return nil, tooLarge("it has more than %d elements", maxElements)
			} else if len(open) >= maxDepth {
				return nil, tooDeep(line)
			} else if count == 1 && (!native || token.Name.Local != "svg") {
				return nil, damaged(line, "<%s> is not the start of an SVG drawing", brief(token.Name.Local))
			}
			var e *element
			if native && (parent != nil || count == 1) {
				e = doc.add(token, parent, line)
			}
			open = append(open, e)
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 0 {
				return doc, nil
			}
		case xml.CharData:
			parent.addText(token, line)
		case xml.ProcInst:
			if token.Target == "xml-stylesheet" && len(doc.sheets) == 0 {
				doc.sheets = append(doc.sheets, &element{line: line, textLine: line, text: []byte("@import;")})
			}
		}
	}
}

func unparsable(err error, line int) *Fault {
	reason := err.Error()
	if syntax := (*xml.SyntaxError)(nil); errors.As(err, &syntax) {
		reason, line = syntax.Msg, syntax.Line
	}
	if errors.Is(err, io.EOF) || strings.Contains(reason, "unexpected EOF") {
		return damaged(line, "the file ends before the drawing does")
	}
	return damaged(line, "the XML is damaged (%s)", brief(reason))
}

func (d *document) add(tag xml.StartElement, parent *element, line int) *element {
	e := &element{name: brief(tag.Name.Local), line: line, parent: parent, attributes: map[string]string{}}
	for _, a := range tag.Attr {
		_, stated := e.attributes[a.Name.Local]
		link := a.Name.Local == "href" && (a.Name.Space == xlinkSpace || a.Name.Space == "xlink")
		if a.Name.Space == "" || link && !stated {
			e.attributes[a.Name.Local] = a.Value
		}
	}
	if id := e.attributes["id"]; id != "" && d.byID[id] == nil {
		d.byID[id] = e
	}
	if e.name == "style" {
		d.sheets = append(d.sheets, e)
	}
	if parent == nil {
		d.root = e
	} else {
		parent.children = append(parent.children, e)
	}
	return e
}

func (e *element) addText(text []byte, line int) {
	if e == nil {
		return
	}
	e.hasText = e.hasText || len(bytes.TrimSpace(text)) > 0
	if e.name == "style" {
		if e.text == nil {
			e.textLine = line
		}
		e.text = append(e.text, text...)
	}
}
