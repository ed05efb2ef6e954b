package rules

// This file brings what people write for GitHub and in editors to the Markdown that is parsed.

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const address = `(?i:https?://|mailto:|card:|back:|list:|www\.)[^\s<>]+|#(?:\d*[^\s\d]\S*)?|[^\s<>]+\.[A-Za-z]\w{1,4}(?:[#?]\S*)?`

var (
	// definition matches "[name]: address", but not "[Action]: Draw", which is text.
	definition = lazy.Regexp(`^ {0,3}\[([^\[\]^][^\[\]]*)\]:[ \t]*(?:(` + address + `)|<(|[^<>]*[./#][^<>]*)>)` +
		`(?:[ \t]+(?:"(.*)"|'(.*)'|\((.*)\)))?[ \t]*$`)
	itemStart = lazy.Regexp(`^\s*([-*+]|\d+[.)])\s`)
	bracketed = lazy.Regexp(`\[[^\[\]]+\]`)
	// tightMarks matches the marks of a heading with no space after them.
	tightMarks = lazy.Regexp(`^ {0,3}(#{1,6})[^#\s]`)
	// tightTitle matches a title after one #, which could also stand for "number of". A title has no
	// small letter first, no colon or full stop, and no sentence that goes on below.
	tightTitle = lazy.Regexp(`\A *#[\p{Lu}\p{Lo}](?:[^:\n]*[^:,.。\s])?[ \t]*(?:\n?\z|\n\P{Ll})`)
)

// standardize takes out link definitions, and spells tight headings and blocks of HTML as Markdown.
// It reports whether the result is within the limits.
func (d *Document) standardize(r *revision, report *source.Report) bool {
	used := sync.OnceValue(func() map[string]bool { return namesInBrackets(r.old) })
	lone := sync.OnceValue(func() loneTags { return findLoneTags(string(r.old)) })
	inList := false
	for start, line := range r.lines(false) {
		words := bytes.TrimLeft(line, " \t>")
		if len(words) == 0 {
			continue
		}
		inList = itemStart().Match(line) || inList && len(words) < len(line)
		switch words[0] {
		case '[':
			match := definition().FindSubmatch(line)
			switch {
			case match == nil:
			case used()[util.ToLinkReference(match[1])]:
				d.define(parser.NewReference(match[1], bytes.Join(match[2:4], nil), bytes.Join(match[4:], nil)))
				r.replace(start, start+len(line), "")
			default:
				tell := report.Noticef
				if bytes.Contains(match[2], []byte("://")) {
					tell = report.Warnf
				}
				tell(d.pos(start), "markdown-slip", "no link uses the name [%s], so this line is printed", match[1]).
					WithHint(`remove the line, or write \[ if it is meant to print`)
			}
		case '#':
			match := tightMarks().FindSubmatchIndex(line)
			if match != nil && (match[3]-match[2] > 1 || startsBlock(r.old, start) && tightTitle().Match(r.old[start:])) {
				r.replace(start+match[3], start+match[3], " ")
			}
		case '<':
			from := start + len(line) - len(words)
			margin := string(line[:from-start])
			html := d.htmlBlockAt(r.old, from, margin, lone(), report)
			if html == "" {
				continue
			}
			markdown := "\n" + markdownOf(strings.ReplaceAll(html, "\n"+margin, "\n"), d.pos(from), report) + "\n"
			if !inList && !strings.Contains(margin, ">") {
				margin = "" // indented HTML is no code
			}
			if len(r.text)+len(markdown)+strings.Count(markdown, "\n")*len(margin) > maxBytes {
				report.Errorf(d.pos(from), "limit", "this HTML makes the rules larger than 8 MB").WithHint("indent it less, or write it as Markdown")
				return false
			}
			r.replace(from, from+len(html), strings.NewReplacer("\n", "\n"+margin, hidden, "<").Replace(markdown))
		}
	}
	return true
}

// startsBlock reports whether the line at an offset has nothing above it, or a blank line or a heading.
func startsBlock(text []byte, offset int) bool {
	before := text[:max(0, offset-1)]
	above := bytes.TrimSpace(before[bytes.LastIndexByte(before, '\n')+1:])
	return len(above) == 0 || above[0] == '#'
}

// namesInBrackets holds the names that links and pictures could be using.
func namesInBrackets(text []byte) map[string]bool {
	names := map[string]bool{}
	for _, at := range bracketed().FindAllIndex(text, -1) {
		before := bytes.TrimRight(text[:at[0]], " ")
		startsLine := len(before) == 0 || before[len(before)-1] == '\n'
		if !startsLine || !definition().Match(lineAt(text, len(before))) {
			names[util.ToLinkReference(text[at[0]+1:at[1]-1])] = true
		}
	}
	return names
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
