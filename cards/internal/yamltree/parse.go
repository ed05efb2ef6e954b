// Package yamltree reads a YAML or JSON file into a tree of values that keep their spelling and
// their place. Where YAML would silently swallow part of what was typed, it reports a problem.
package yamltree

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// YAML ends a line at three characters that editors do not. The parser is given noncharacters in
// their place, so that positions stay true and pasted text stays whole.
var (
	hideBreaks    = strings.NewReplacer("\u0085", "\ufdd0", "\u2028", "\ufdd1", "\u2029", "\ufdd2")
	restoreBreaks = strings.NewReplacer("\ufdd0", "\u0085", "\ufdd1", "\u2028", "\ufdd2", "\u2029")
)

var version = lazy.Regexp(`\A(?:\s*#.*\n)*\s*%YAML +1\.2`)

// Parse reads a file as YAML, or as JSON if its name ends in .json. It returns a Null node for an
// empty file, and nil if the file is too broken to give a tree; after other errors the tree holds
// what could be read.
func Parse(file *source.File, report *source.Report) *source.Node { return readTree(file, report, nil) }

// readTree is Parse. For a document that is being opened, it outlines YAML and keeps texts as typed.
func readTree(file *source.File, report *source.Report, opened *Document) *source.Node {
	text := strings.TrimPrefix(file.Text, "\ufeff")
	if strings.HasPrefix(text, "```") {
		report.Errorf(source.Pos{File: file, Line: 1, Column: 1}, "syntax", "this file starts with the ``` line of a Markdown code block").
			WithHint("delete it, and the ``` line at the end")
		return nil
	}
	if !checkSize(file, text, report) {
		return nil
	}
	// The parser takes no version but 1.1. Since values are read as text, the versions do not differ here.
	if at := version().FindStringIndex(text); at != nil {
		text = text[:at[1]-1] + "1" + text[at[1]:]
	}
	page := newPage(file, text)
	if page.asTyped = opened != nil; isJSON(file) {
		return parseJSON(page, report)
	}
	odd, ok := checkCharacters(page, report)
	if !ok {
		return nil
	}
	if odd {
		page = newPage(file, hideBreaks.Replace(text))
		page.asTyped = opened != nil
	}
	input := &lineReader{text: page.text}
	documents, err := decode(input)
	if err != nil {
		reportSyntax(page, input.offset, err, report)
		return nil
	}
	if len(documents) == 0 {
		return &source.Node{Pos: page.pos(0)}
	}
	w := &walker{page: page, report: report, hiddenBreaks: odd, anchors: map[*yaml.Node]*anchor{}}
	if opened != nil {
		// The offsets are those of the file's own text, in which a hidden break may be shorter.
		exact := &walker{page: newPage(file, text)}
		opened.top = exact.outline(documents[0].Content[0], nil, map[*yaml.Node]*part{})
	}
	root := w.root(documents[0].Content[0])
	if len(documents) > 1 {
		report.Errorf(w.pos(documents[1]), "second-document",
			"a second document starts here, after the one at %s", w.pos(documents[0])).
			WithHint("a file holds one document: remove the --- line, or move the rest to a file of its own")
	}
	return root
}

// decode returns the first two documents that hold anything.
func decode(input io.Reader) (documents []*yaml.Node, err error) {
	defer func() {
		// The library turns only the failures that it expects into errors.
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	decoder := yaml.NewDecoder(input)
	for len(documents) < 2 {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) == 0 {
			continue
		}
		if root := document.Content[0]; !isEmpty(root) || root.Anchor != "" || root.Style != 0 {
			documents = append(documents, document)
		}
	}
	return documents, nil
}

// checkCharacters refuses the characters that YAML refuses without saying where, and reports
// whether the text holds any that hideBreaks replaces.
func checkCharacters(page *page, report *source.Report) (odd, ok bool) {
	for i, r := range page.text {
		switch {
		case r >= ' ' && r < 0x7f || r == '\n' || r == '\t':
		case r == 0x85 || r == 0x2028 || r == 0x2029:
			odd = true
		case r < 0xa0 || r >= 0xfdd0 && r <= 0xfdd2 || r == 0xfffe || r == 0xffff,
			r == utf8.RuneError && !strings.HasPrefix(page.text[i:], "\ufffd"):
			report.Errorf(page.pos(i), "syntax", "the invisible character U+%04X cannot be used here", r).
				WithHint("delete it, or type the line again; it may have come with pasted text")
			return false, false
		}
	}
	return odd, true
}

// A lineReader hands over one line at a time, so that offset shows how far the parser came.
type lineReader struct {
	text   string
	offset int
}

func (r *lineReader) Read(buffer []byte) (int, error) {
	if r.offset == len(r.text) {
		return 0, io.EOF
	}
	chunk := r.text[r.offset:min(len(r.text), r.offset+len(buffer))]
	if end := strings.IndexByte(chunk, '\n'); end >= 0 {
		chunk = chunk[:end+1]
	}
	r.offset += len(chunk)
	return copy(buffer, chunk), nil
}
