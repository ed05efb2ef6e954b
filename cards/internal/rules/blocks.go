package rules

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

func (e *edition) blocks(parent ast.Node) []bound.Block {
	var blocks []bound.Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		blocks = e.add(blocks, node)
	}
	return blocks
}

// add appends the blocks that a node makes.
func (e *edition) add(blocks []bound.Block, node ast.Node) []bound.Block {
	parent := node.Parent()
	switch node := node.(type) {
	case *ast.Heading:
		if !e.hides(e.joined(segments(node))) {
			blocks = append(blocks, e.heading(node))
		}
	case *ast.List:
		if e.isSigned(node) {
			blocks = e.signed(blocks, node)
		} else if list := e.list(node); len(list.Items) > 0 {
			blocks = append(blocks, block(e.start(node), list))
		}
	case *ast.Blockquote:
		if node.HasChildren() { // it may have held only a comment
			blocks = append(blocks, e.callout(node)...)
		}
	case *tables.Table:
		blocks = append(blocks, e.table(node))
	case *ast.ThematicBreak:
		blocks = append(blocks, block(e.start(node), bound.Divider{}))
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		code := strings.TrimRight(string(node.Lines().Value(e.text)), "\n")
		blocks = append(blocks, block(e.start(node), bound.Code{Text: literal(code, e.start(node))}))
	default:
		lines := segments(node)
		if _, quoted := parent.(*ast.Blockquote); quoted && node == parent.FirstChild() {
			_, lines = e.calloutMark(lines)
		}
		blocks = append(blocks, e.paragraph(lines, parent == e.root)...)
	}
	return blocks
}

func segments(node ast.Node) []text.Segment {
	if node == nil {
		return nil
	}
	return node.Lines().Sliced(0, node.Lines().Len())
}

func (d *Document) start(node ast.Node) source.Pos {
	for inner := node; inner != nil && inner.Type() == ast.TypeBlock; inner = inner.FirstChild() {
		if inner.Lines().Len() > 0 {
			return d.pos(inner.Lines().At(0).Start)
		}
	}
	return d.pos(node.Pos())
}

// joined returns lines as one phrase. Where they were wrapped makes no difference to it.
func (d *Document) joined(lines []text.Segment) *source.Node {
	var phrase []byte
	for i, line := range lines {
		written := bytes.TrimRight(line.Value(d.text), "\n")
		words := bytes.Trim(written, " \t")
		last, _ := utf8.DecodeLastRune(bytes.TrimRight(phrase, "*_"))
		first, _ := utf8.DecodeRune(bytes.TrimLeft(words, "*_"))
		if i > 0 && last != '\n' && (!unspaced(last) || !unspaced(first)) {
			phrase = append(phrase, ' ')
		}
		phrase = append(phrase, words...)
		if i < len(lines)-1 && (bytes.HasSuffix(written, []byte("  ")) || bytes.HasSuffix(written, []byte(`\`))) {
			phrase = append(bytes.TrimSuffix(phrase, []byte(`\`)), '\n')
		}
	}
	if len(lines) == 0 {
		return source.NewScalar("", d.pos(0))
	}
	return source.NewScalar(string(phrase), d.pos(lines[0].Start))
}

// unspaced reports whether r belongs to Chinese or Japanese, which join lines with no space.
func unspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || r >= 0x3000 && r <= 0x30FF || r >= 0xFF00 && r <= 0xFF65
}

func (e *edition) heading(node *ast.Heading) bound.Block {
	phrase := e.joined(segments(node))
	// The anchor comes from the original, so that links need no translating.
	anchor := e.nameHeading(phrase.Text)
	e.section = phrase.Text
	return block(e.start(node), bound.Heading{Level: node.Level, Text: e.inlineAs("heading", phrase), Anchor: anchor})
}

func (e *edition) list(node *ast.List) bound.List {
	list := bound.List{Ordered: node.IsOrdered(), First: e.firstNumber(node)}
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		entry := bound.ListItem{At: at(e.start(item))}
		if lines := segments(item.FirstChild()); len(lines) > 0 && isProse(item.FirstChild()) {
			box := taskBox().Find(lines[0].Value(e.text))
			entry.Task, entry.Done = box != nil, bytes.ContainsAny(box, "xX")
		}
		e.inTask = entry.Task
		entry.Blocks = e.blocks(item)
		if len(entry.Blocks) > 0 || !e.hides(e.joined(segments(item.FirstChild()))) {
			list.Items = append(list.Items, entry)
		}
	}
	return list
}

var (
	taskBox = lazy.Regexp(`^\[[ xX]\](\s+|$)`)
	// alertTitles holds GitHub's other call-outs, which are notes with a title of their own.
	alertTitles   = map[string]string{"important": "Important", "warning": "Warning", "caution": "Caution"}
	footnote      = lazy.Regexp(`^\[\^[^\]\s]+\]:`)
	calloutMark   = lazy.Regexp(`^\[!(\w+)\][ \t]*\n?`)
	calloutStyles = []string{"tip", "example", "note"}
)

// calloutMark returns the word in a leading "[!TIP]", and the lines that follow it.
func (e *edition) calloutMark(lines []text.Segment) (string, []text.Segment) {
	if len(lines) == 0 {
		return "", nil
	}
	match := calloutMark().FindSubmatch(e.text[lines[0].Start:lines[0].Stop])
	if match == nil {
		return "", lines
	}
	lines = slices.Clone(lines)
	if lines[0].Start += len(match[0]); lines[0].Start >= lines[0].Stop {
		lines = lines[1:]
	}
	return strings.ToLower(string(match[1])), lines
}

func (e *edition) callout(node *ast.Blockquote) []bound.Block {
	pos, style := e.start(node), ""
	if first, ok := node.FirstChild().(*ast.Paragraph); ok {
		style, _ = e.calloutMark(segments(first))
	}
	var title bound.Written
	switch {
	case style == "":
		style = "quote"
	case alertTitles[style] != "":
		style, title = "note", e.inlineAs("call-out's title", source.NewScalar(alertTitles[style], pos))
	case !slices.Contains(calloutStyles, style):
		e.report.Errorf(pos, "unknown-directive", "there is no call-out %q", style).Suggest(style, calloutStyles)
		style = "quote"
	default:
		title = literal(e.binder.Word(style), pos)
	}
	blocks := e.blocks(node)
	if len(blocks) == 0 && e.isConditional(node) {
		return nil
	}
	return []bound.Block{block(pos, bound.Callout{Style: style, Title: title, Blocks: blocks})}
}

func (e *edition) table(node *tables.Table) bound.Block {
	var table bound.Table
	for _, alignment := range node.Alignments {
		table.Align = append(table.Align, alignments[alignment])
	}
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []bound.Written
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, e.inlineAs("table cell", e.joined(segments(cell))))
		}
		e.checkNoCellIsLost(row)
		table.Rows = append(table.Rows, bound.TableRow{At: at(e.start(row)), Cells: cells})
	}
	return block(e.start(node), table)
}

var alignments = map[tables.Alignment]bound.Alignment{
	tables.AlignNone: bound.Start, tables.AlignLeft: bound.Start, tables.AlignCenter: bound.Center, tables.AlignRight: bound.End,
}

// checkNoCellIsLost reports cells beyond the header's, which Markdown would silently drop.
func (e *edition) checkNoCellIsLost(row ast.Node) {
	last := segments(row.LastChild())
	if len(last) == 0 {
		return
	}
	rest, _, _ := bytes.Cut(e.text[last[0].Stop:], []byte("\n"))
	if lost := bytes.Trim(rest, " \t|"); len(lost) > 0 {
		e.report.Errorf(e.pos(last[0].Stop+bytes.Index(rest, lost)), "extra-cells", "this row has more cells than the table's header").
			WithHint(`add a column to the header, or write \| for a bar inside a cell`)
	}
}

// paragraph returns the blocks in a paragraph's lines: text, and any directives and figures.
func (e *edition) paragraph(lines []text.Segment, topLevel bool) []bound.Block {
	var blocks []bound.Block
	for len(lines) > 0 {
		count := 1
		// joins reports whether the next line is there, with no condition's line before it.
		joins := func() bool { return count < len(lines) && len(e.seamsIn(lines[count-1].Stop, lines[count].Start)) == 0 }
		switch first := e.joined(lines[:1]); {
		case isDirective(first.Text):
			blocks = append(blocks, e.directive(first, topLevel)...)
		case e.isFigureLine(first.Text):
			rows := []*source.Node{first}
			for ; count < len(lines) && e.isFigureLine(e.joined(lines[count:count+1]).Text); count++ {
				rows = append(rows, e.joined(lines[count:count+1]))
			}
			blocks = append(blocks, e.figure(rows)...)
		default:
			for ; joins(); count++ {
				if next := e.joined(lines[count : count+1]).Text; isDirective(next) || e.isFigureLine(next) || footnote().MatchString(next) {
					break
				}
			}
			blocks = append(blocks, e.prose(e.unwrapped(e.joined(lines[:count])))...)
		}
		lines = lines[count:]
	}
	return blocks
}

// prose returns a paragraph, broken where a figure stands in its middle.
func (e *edition) prose(phrase *source.Node) []bound.Block {
	var blocks []bound.Block
	add := func(words string) {
		words = strings.TrimSpace(words)
		blank := words == "" || strings.Contains(words, "<a") && printsNothing(words) || words == "</a>" || e.hides(source.NewScalar(words, phrase.Pos))
		if !blank {
			blocks = append(blocks, block(phrase.Pos, bound.Paragraph{Text: e.inline(source.NewScalar(words, phrase.Pos))}))
		}
		e.namePlaces(words, blank)
	}
	// row holds the figure's pictures that have come with no words between them.
	row, done := "", 0
	endRow := func(words string) {
		if row != "" {
			blocks, row = append(blocks, e.figure([]*source.Node{source.NewScalar(row, phrase.Pos)})...), ""
			words = figureEnd().ReplaceAllString(words, "")
		}
		add(words)
	}
	pictures := e.picturesIn(phrase.Text)
	runs := runsOf(pictures, phrase.Text)
	for i, p := range pictures {
		if e.standsInLine(p, *runs[i], phrase) {
			continue
		}
		before := figureStart().ReplaceAllString(phrase.Text[done:p.start], "")
		done = p.end
		if link := linkEnd().FindString(phrase.Text[done:]); link != "" && strings.HasSuffix(before, "[") {
			before, done = before[:len(before)-1], done+len(link)
		}
		if !printsNothing(before) || row == "" {
			endRow(before)
		}
		row += phrase.Text[p.start:p.end]
	}
	endRow(phrase.Text[done:])
	return blocks
}

var (
	// linkEnd matches the end of a link around a picture.
	linkEnd = lazy.Regexp(`\A\]\([^()!]*\)`)
	// figureStart and figureEnd match the tags that only set a figure apart from its text.
	figureStart = lazy.Regexp(`(?i)((<br` + tagEnd + `|<a\s[^<>]*>)\s*)+\z`)
	figureEnd   = lazy.Regexp(`(?i)\A(\s*<(br|/a)` + tagEnd + `)+`)
)
