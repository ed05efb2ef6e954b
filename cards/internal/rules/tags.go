package rules

// This file reads the marks of a phrase that cards do not have: struck text, pictures, and the tags
// of links, code and blocks. All other tags are left to package markup.

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	inlineTag = lazy.Regexp(`(?i)</?(a|b|i|u|s|em|strong|span|font|sub|sup|code|kbd)` + tagEnd)
	ownTag    = lazy.Regexp(`\A(?i)<(/?)(a|br|code|kbd|tt|samp|picture|source|wbr|` + blockNames + `)` + tagEnd)
	tildes    = lazy.Regexp(`\A~~+`)
	// strikeEnd matches a phrase up to the last tildes that could end struck text.
	strikeEnd = lazy.Regexp(`\A.*[^\s~]~~`)
)

// A mark is a picture, a tag, a sum or a run of tildes, from start to end of its phrase.
type mark struct {
	ast.BaseInline
	start, end int
}

var kindMark = ast.NewNodeKind("Mark")

func (*mark) Kind() ast.NodeKind { return kindMark }

func (m *mark) Dump(text []byte, level int) { ast.DumpHelper(m, text, level, nil, nil) }

// sumFirst matches a sum, whose stars multiply.
var sumFirst = lazy.Regexp("^" + markup.SumPattern)

// markParser takes each mark whole, so that no underscore or bracket in it is read as Markdown.
type markParser struct{}

func (markParser) Trigger() []byte { return []byte("!<~$") }

func (markParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	const longestMark = 2000
	line, segment := block.PeekLine()
	line = line[:min(len(line), longestMark)]
	for _, syntax := range []*regexp.Regexp{tildes(), pictureFirst(), ownTag(), sumFirst()} {
		if length := len(syntax.Find(line)); length > 0 {
			block.Advance(length)
			return &mark{start: segment.Start, end: segment.Start + length}
		}
	}
	return nil
}

func (r *inlineReader) readMark(m *mark, style source.Span) {
	written := string(r.text[m.start:m.end])
	tag := ownTag().FindStringSubmatch(written)
	switch {
	case written[0] == '$' || r.lone[m.start]:
		r.add(written, style) // a sum or an icon, or else it prints as typed
	case tag != nil:
		r.readTag(written, strings.ToLower(tag[2]), tag[1] != "", style)
	case written[0] != '~':
		r.readPicture(written, style)
	case written == "~~" && r.struck && r.text[m.start-1] != ' ':
		r.struck = false
	case written == "~~" && !r.struck && m.end < r.lastStrike && r.text[m.end] != ' ':
		r.struck = true
	default:
		r.add(written, style)
	}
}

func (r *inlineReader) readPicture(written string, style source.Span) {
	p, defined := r.pictureOf(written, pictureFirst().FindStringSubmatchIndex(written))
	switch {
	case !defined:
		r.addText(written, style)
	case p.showsCards():
		r.report.Errorf(style.Pos, "bad-figure", "a card cannot be shown in a heading, a table or a label").
			WithHint("give it a line of its own, or use an <icon>")
	default:
		style.Image = p.file(style.Pos)
		r.addVerbatim(strings.Join(strings.Fields(p.label), " "), style)
		if mm := p.askedSize(); mm > 0 && mm <= smallWidth && len(written) == len(r.text) {
			// The space makes this a line of text, since a picture alone in a cell would be shown large.
			r.add(" ", source.Span{Pos: style.Pos})
		}
	}
}

func (r *inlineReader) readTag(written, name string, closes bool, style source.Span) {
	switch name {
	case "a":
		r.link = ""
		if href := attribute(written, "href"); href != "" {
			r.link = r.destination(href, style.Pos)
		}
	case "style", "script":
		r.add(written, style) // package markup warns of them
	case "br":
		r.add("<br>", style)
	case "code", "kbd", "tt", "samp", "picture", "source", "wbr":
	default:
		r.breaks = len(r.pieces) > 0
		if name == "li" && !closes {
			r.addVerbatim("•\u00a0", style)
		}
	}
}

var (
	anyTag = lazy.Regexp(`<(/?)(\w+)[\s/>]`)
	// plainlyHTML matches the start of a tag that cannot be an icon.
	plainlyHTML = lazy.Regexp(`(?:^|[^\\])<(?:/(\w+)>|(\w+)\s+[\w-]+=)`)
)

// tagsOf holds the names of the tags that a phrase opens, and of those that it closes.
func tagsOf(phrase string) (opened, closed map[string]bool) {
	opened, closed = map[string]bool{}, map[string]bool{}
	for _, match := range anyTag().FindAllStringSubmatch(phrase, -1) {
		if name := strings.ToLower(match[2]); match[1] == "" {
			opened[name] = true
		} else {
			closed[name] = true
		}
	}
	return opened, closed
}

// checkTagsArePaired warns of half a pair of tags. Package markup knows only of whole pairs.
func (r *inlineReader) checkTagsArePaired(written string, pos source.Pos) {
	if !strings.Contains(written, "<") {
		return
	}
	for _, match := range plainlyHTML().FindAllStringSubmatch(written, -1) {
		if name := strings.ToLower(match[1] + match[2]); !r.opened[name] || !r.closed[name] {
			r.report.Warnf(pos, "markdown-slip", "the tag <%s> does not both start and end in this paragraph, so it prints as typed", name).
				WithHint("remove it, or start and end it in each paragraph")
			return
		}
	}
}
