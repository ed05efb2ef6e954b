package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// underscores leaves asterisks to package markup, whose rules suit Chinese punctuation too.
type underscores struct{ parser.InlineParser }

func (underscores) Trigger() []byte { return []byte{'_'} }

var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 100)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100), util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300), util.Prioritized(underscores{parser.NewEmphasisParser()}, 500)))
})

// inline returns a phrase of the rules, translated and ready to print.
func (e *edition) inline(phrase *source.Node) bound.Written { return e.inlineIn(context, phrase, nil) }

// inlineIn is inline for any context, and for a phrase that may read a card's fields.
func (e *edition) inlineIn(context string, phrase *source.Node, card *deck.Card) bound.Written {
	phrase = e.binder.Phrase(bind.Phrase{Context: context, Text: phrase, Section: e.section})
	if len(phrase.Text) > maxPhrase {
		e.report.Errorf(phrase.Pos, "limit", "this paragraph has more than 100 kB of text").WithHint("put blank lines between its parts")
		return literal("", phrase.Pos)
	}
	// Lines are parsed as one, since a blank line would end the paragraph.
	written := strings.ReplaceAll(strings.TrimSpace(phrase.Text), "\n", "<br>")
	r := inlineReader{edition: e, text: []byte(written)}
	if strings.ContainsAny(written, "_`[<&\\{") {
		r.read(inlineParser().Parse(text.NewReader(r.text)), source.Span{Pos: phrase.Pos})
	} else {
		r.pieces = []source.Span{{Text: written, Pos: phrase.Pos}}
	}
	spans, problems := e.binder.Fill(r.pieces, card)
	e.report.Problems = append(e.report.Problems, problems...)
	node := printed(spans, phrase.Pos)
	if slices.ContainsFunc(spans, func(s source.Span) bool { return strings.HasPrefix(s.Link, "#") }) {
		e.linking = append(e.linking, format.NodeOf(node))
	}
	return node
}

// An inlineReader flattens inline Markdown into pieces of card text.
type inlineReader struct {
	*edition
	text   []byte
	pieces []source.Span
}

var (
	escape  = regexp.MustCompile(`\\[[:punct:]]|&#?\w{1,32};`)
	webLink = regexp.MustCompile(`^(?i)(https?://|mailto:|#)`)
	braces  = regexp.MustCompile(`\{\{[^{}]*\}\}`)
)

func (r *inlineReader) read(parent ast.Node, style source.Span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := style
		switch n := node.(type) {
		case *ast.Text:
			written := slices.Clone(n.Value(r.text))
			for next, ok := node.NextSibling().(*ast.Text); ok; next, ok = node.NextSibling().(*ast.Text) {
				written, node = append(written, next.Value(r.text)...), next
			}
			r.addText(string(written), style)
			continue
		case *ast.CodeSpan:
			for code := n.FirstChild(); code != nil; code = code.NextSibling() {
				r.addVerbatim(string(code.(*ast.Text).Value(r.text)), style)
			}
			continue
		case *ast.AutoLink:
			inner.Link = safeLink(string(n.URL(r.text)))
			r.addVerbatim(string(n.Label(r.text)), inner)
		case *ast.Link:
			if inner.Link = safeLink(string(n.Destination)); inner.Link == "" {
				r.report.Warnf(style.Pos, "markdown-slip", "this is read as a link, so (%s) is not printed, but it leads to no web page or heading", n.Destination).
					WithHint(`start it with https:// or #, or write \[ to print the brackets`)
			}
		case *ast.Emphasis:
			inner.Bold, inner.Italic = style.Bold || n.Level == 2, style.Italic || n.Level == 1
		case *ast.Image:
			r.report.Errorf(style.Pos, "bad-figure", "a picture cannot stand in a heading, a table or a label").
				WithHint("give it a line of its own, or use an <icon>")
		}
		r.read(node, inner)
	}
}

func (r *inlineReader) add(text string, style source.Span) {
	style.Text = text
	r.pieces = append(r.pieces, style)
}

func (r *inlineReader) addVerbatim(text string, style source.Span) {
	style.Verbatim = true
	r.add(text, style)
}

func (r *inlineReader) addText(written string, style source.Span) {
	if found := braces.FindString(written); found != "" {
		r.report.Errorf(style.Pos, "bad-directive", "%s is not on a line of its own", found).
			WithHint("give a directive its own line; to print braces, put them in `backticks`")
	}
	done := 0
	for _, at := range escape.FindAllStringIndex(written, -1) {
		r.add(written[done:at[0]], style)
		if escaped := written[at[0]:at[1]]; escaped[0] == '\\' {
			r.addVerbatim(escaped[1:], style)
		} else {
			r.addVerbatim(string(util.ResolveNumericReferences(util.ResolveEntityNames([]byte(escaped)))), style)
		}
		done = at[1]
	}
	r.add(written[done:], style)
}

// safeLink returns a destination that a PDF may open, and "" for a file or a script.
func safeLink(destination string) string {
	if webLink.MatchString(destination) {
		return destination
	}
	return ""
}
