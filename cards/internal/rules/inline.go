package rules

import (
	"cmp"
	"net/url"
	"path"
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
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// underscores leaves asterisks to package markup, whose rules suit Chinese punctuation too.
type underscores struct{ parser.InlineParser }

func (underscores) Trigger() []byte { return []byte{'_'} }

var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 100)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100), util.Prioritized(markParser{}, 150), util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300), util.Prioritized(underscores{parser.NewEmphasisParser()}, 500)))
})

// inline returns a phrase of the rules, translated and ready to print.
func (e *edition) inline(phrase *source.Node) bound.Written { return e.inlineIn(context, phrase, nil) }

// inlineAs is inline for a phrase whose kind a translator should know, such as "heading".
func (e *edition) inlineAs(kind string, phrase *source.Node) bound.Written {
	e.kind = kind
	defer func() { e.kind = "" }()
	return e.inline(phrase)
}

// inlineIn is inline for any context, and for a phrase that may read a card's fields.
func (e *edition) inlineIn(context string, phrase *source.Node, card *deck.Card) bound.Written {
	e.original = phrase.Pos
	defer func() { e.original = source.Pos{} }()
	asked := bind.Phrase{Context: context, Text: e.unwrapped(phrase), Section: e.section, Kind: e.kind}
	phrase = e.binder.Phrase(asked)
	if len(phrase.Text) > maxPhrase {
		e.report.Errorf(phrase.Pos, "limit", "this paragraph has more than 100 kB of text").WithHint("put blank lines between its parts")
		return literal("", phrase.Pos)
	}
	// Lines are parsed as one, since a blank line would end the paragraph.
	written := strings.ReplaceAll(strings.TrimSpace(e.followed(withBars(phrase))), "\n", "<br>")
	if e.inTask {
		written, e.inTask = taskBox().ReplaceAllString(written, ""), false
	}
	r := inlineReader{edition: e, text: []byte(written)}
	if strings.ContainsAny(written, "_`[<&\\{~") {
		r.opened, r.closed = tagsOf(written)
		r.lone = findLoneTags(written)
		if strings.Contains(written, "~~") {
			r.lastStrike = len(strikeEnd().FindString(written)) - len("~~")
		}
		known := parser.WithContext(withDefinitions{parser.NewContext(), e.definitions})
		r.read(inlineParser().Parse(text.NewReader(r.text), known), source.Span{Pos: phrase.Pos})
	} else {
		r.pieces = []source.Span{{Text: written, Pos: phrase.Pos}}
	}
	spans, problems := e.binder.Fill(e.namingCards(r.pieces), card)
	e.report.Problems = append(e.report.Problems, problems...)
	if e.binder.Filled != nil && card == nil { // a pattern for cards has no one printed form
		e.binder.Filled(asked, spans)
	}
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
	// opened and closed hold the names of the tags in text.
	opened, closed map[string]bool
	lone           loneTags
	// lastStrike is the offset of the last tildes that could end struck text.
	lastStrike int
	// struck is set inside ~~, and link inside <a>.
	struck bool
	link   string
	// breaks is set when the next words start a new line.
	breaks bool
}

const entityPattern = `&#?\w{1,32};`

var (
	entity = lazy.Regexp(entityPattern)
	// escape matches an escaped sign, an entity, or the mark of a footnote.
	escape  = lazy.Regexp(`\\[[:punct:]]|` + entityPattern + `|^\[\^[^\]\s]+\]:|\[\^[^\]\s]+\]`)
	webLink = lazy.Regexp(`^(?i)(https?://|mailto:|#)`)
	braces  = lazy.Regexp(`\{\{[^{}]*\}\}`)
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
			written := util.UnescapePunctuations(n.Destination)
			inner.Link = r.destination(string(entity().ReplaceAllFunc(written, resolve)), style.Pos)
		case *ast.Emphasis:
			inner.Bold, inner.Italic = style.Bold || n.Level == 2, style.Italic || n.Level == 1
		case *ast.Image:
			r.report.Errorf(style.Pos, "bad-figure", "this picture cannot be read").WithHint(`write it as ![label](file "title")`)
		case *mark:
			r.readMark(n, style)
		}
		r.read(node, inner)
	}
}

func (r *inlineReader) add(text string, style source.Span) {
	if r.breaks && strings.TrimSpace(text) == "" {
		return
	}
	if r.breaks {
		r.pieces, r.breaks = append(r.pieces, source.Span{Text: "\n", Pos: style.Pos}), false
	}
	style.Text, style.Strike, style.Link = text, r.struck, cmp.Or(style.Link, r.link)
	r.pieces = append(r.pieces, style)
}

func (r *inlineReader) addVerbatim(text string, style source.Span) {
	style.Verbatim = true
	r.add(text, style)
}

func (r *inlineReader) addText(written string, style source.Span) {
	if found := braces().FindString(written); found != "" {
		r.report.Errorf(style.Pos, "bad-directive", "%s is not on a line of its own", found).
			WithHint("give a directive its own line; to print braces, put them in `backticks`")
	}
	r.checkTagsArePaired(written, style.Pos)
	done := 0
	for _, at := range escape().FindAllStringIndex(written, -1) {
		r.add(written[done:at[0]], style)
		switch escaped := written[at[0]:at[1]]; escaped[0] {
		case '\\':
			r.addVerbatim(escaped[1:], style)
		case '[':
			raised := style
			raised.Superscript = true
			r.addVerbatim(strings.Trim(escaped, "[^]:"), raised)
		default:
			r.addVerbatim(string(resolve([]byte(escaped))), style)
		}
		done = at[1]
	}
	r.add(written[done:], style)
}

func resolve(entity []byte) []byte {
	return util.ResolveNumericReferences(util.ResolveEntityNames(entity))
}

// destination returns where a link leads, and warns if that is nowhere a PDF can go.
func (r *inlineReader) destination(written string, pos source.Pos) string {
	file, anchor, found := strings.Cut(written, "#")
	if found && (file == "" || path.Clean(file) == path.Base(r.file.Name)) {
		if decoded, err := url.PathUnescape(anchor); err == nil {
			anchor = decoded
		}
		return "#" + anchor
	}
	if strings.HasPrefix(written, "www.") {
		return "https://" + written
	}
	if safeLink(written) == "" {
		r.report.Warnf(pos, "markdown-slip", "this is read as a link, so (%s) is not printed, but it leads to no web page or heading", written).
			WithHint(`start it with https:// or #, or write \[ to print the brackets`)
	}
	return safeLink(written)
}

// safeLink returns a destination that a PDF may open, and "" for a file or a script.
func safeLink(destination string) string {
	if webLink().MatchString(destination) {
		return destination
	}
	return ""
}
