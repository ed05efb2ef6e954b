package rules

// This file brings what people write for GitHub and in editors to the Markdown that is parsed.

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const address = `(?i:https?://|mailto:|card:|back:|www\.)[^\s<>]+|#(?:\d*[^\s\d]\S*)?|[^\s<>]+\.[A-Za-z]\w{1,4}(?:[#?]\S*)?`

var (
	// definition matches "[name]: address", but not "[Action]: Draw", which is text.
	definition = regexp.MustCompile(`^ {0,3}\[([^\[\]^][^\[\]]*)\]:[ \t]*(?:(` + address + `)|<(|[^<>]*[./#][^<>]*)>)` +
		`(?:[ \t]+(?:"(.*)"|'(.*)'|\((.*)\)))?[ \t]*$`)
	itemStart = regexp.MustCompile(`^\s*([-*+]|\d+[.)])\s`)
	// tightMarks matches the marks of a heading with no space after them. One # could start a
	// sentence, so it must have a letter after it and no full stop at the end.
	tightMarks = regexp.MustCompile(`^ {0,3}(?:(#{2,6})[^#\s]|(#)\pL(?:.*[^.。\s])?\s*$)`)
)

// standardize takes out link definitions, and spells tight headings and blocks of HTML as Markdown.
func (d *Document) standardize(r *revision, report *source.Report) {
	inList := false
	for start, line := range r.lines() {
		words := bytes.TrimLeft(line, " \t>")
		if len(words) == 0 {
			continue
		}
		inList = itemStart.Match(line) || inList && len(words) < len(line)
		switch words[0] {
		case '[':
			if match := definition.FindSubmatch(line); match != nil {
				d.define(parser.NewReference(match[1], bytes.Join(match[2:4], nil), bytes.Join(match[4:], nil)))
				r.replace(start, start+len(line), "")
			}
		case '#':
			if match := tightMarks.FindSubmatchIndex(line); match != nil {
				end := start + max(match[3], match[5])
				r.replace(end, end, " ")
			}
		case '<':
			from := start + len(line) - len(words)
			margin := string(line[:from-start])
			if html := htmlBlockAt(r.old[from:], margin); html != "" {
				markdown := markdownOf(strings.ReplaceAll(html, "\n"+margin, "\n"), d.pos(from), report)
				if !inList && !strings.Contains(margin, ">") {
					margin = "" // indented HTML is no code
				}
				r.replace(from, from+len(html), strings.ReplaceAll("\n"+markdown+"\n", "\n", "\n"+margin))
			}
		}
	}
}

// define keeps the first definition of each name.
func (d *Document) define(reference parser.Reference) {
	name := util.ToLinkReference(reference.Label())
	if d.definitions[name] == nil {
		d.definitions[name] = reference
	}
}

// withDefinitions lets the parser of a phrase find the definitions of the whole document.
type withDefinitions struct {
	parser.Context
	definitions map[string]parser.Reference
}

func (c withDefinitions) Reference(name string) (parser.Reference, bool) {
	reference, found := c.definitions[name]
	return reference, found
}
