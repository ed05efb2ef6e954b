// Package svg reads the subset of SVG that docs/svg.md describes into a frame. What would be
// visible but lies outside the subset is an error that names it, and no other file is ever read.
package svg

import (
	"bytes"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// pixel is SVG's unit in millimetres.
const pixel = 25.4 / 96

// A Drawing is the content of an SVG file.
type Drawing struct {
	// Size is the drawing's page in millimetres.
	Size frame.Vec
	// Content runs from (0, 0) to Size, and is clipped to that.
	Content *frame.Group
}

// Is reports whether a file should be read as SVG: it is markup but no web page, or is compressed.
func Is(data []byte) bool {
	// Without its zeros, the ASCII in UTF-16 is plain ASCII.
	start := bytes.ReplaceAll(data[:min(len(data), 2048)], []byte{0}, nil)
	for len(start) > 0 && bytes.IndexByte([]byte("\xef\xbb\xbf\xfe\xff \t\r\n"), start[0]) >= 0 {
		start = start[1:]
	}
	prolog, _, _ := bytes.Cut(bytes.ToLower(start), []byte("<svg"))
	page := bytes.Contains(prolog, []byte("<html")) || bytes.Contains(prolog, []byte("<!doctype html"))
	return bytes.HasPrefix(start, []byte("<")) && !page || bytes.HasPrefix(data, []byte(gzipStart))
}

// Read returns the drawing in an SVG file, or what is wrong with it.
func Read(data []byte) (*Drawing, *Fault) {
	r, fault := newReader(data)
	if fault != nil {
		return nil, fault
	}
	drawing := r.page()
	if fault := r.outcome(); fault != nil {
		return nil, fault
	}
	return drawing, nil
}

func newReader(data []byte) (*reader, *Fault) {
	text, fault := plainText(data)
	if fault != nil {
		return nil, fault
	}
	doc, fault := parse(text)
	if fault != nil {
		return nil, fault
	}
	r := &reader{document: doc, rules: map[string][]*rule{}, open: map[*element]bool{}}
	for _, sheet := range doc.sheets {
		r.readSheet(sheet)
	}
	return r, nil
}

// A reader turns a document into a frame. After a fault its methods return harmless values, and
// the walk unwinds.
type reader struct {
	*document
	// rules lists the style sheets' rules by the key of the last step of their selectors.
	rules     map[string][]*rule
	ruleCount int
	// open holds the elements that are being drawn, to catch one that contains itself.
	open map[*element]bool
	// translucent counts the paints and groups so far that show what lies under them.
	translucent int
	// measured is set within an element whose clip is fitted to its bounds. What has no opacity is
	// then walked too, with unseen set, for its bounds alone.
	measured, unseen bool

	spent    cost
	fault    *Fault
	refusals []refusal
	// refusalCount includes the repeats that refusals leaves out.
	refusalCount int
}
