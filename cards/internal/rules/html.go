package rules

// This file spells blocks of HTML as Markdown. Tags inside a line are left to the reader of phrases.

import (
	"bytes"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	blockNames = `p|div|center|section|article|header|footer|details|summary|figure|figcaption|dl|dt|dd|h[1-6]|hr|` +
		`ul|ol|li|blockquote|pre|style|script|table|caption|colgroup|col|thead|tbody|tfoot|tr|th|td`
	// tagEnd matches what follows a tag's name.
	tagEnd = `(?:\s(?:"[^"<]*"|[^<>])*)?/?>`
	// widestCell bounds a colspan.
	widestCell = 20
)

const blockPattern = `(?i)<(/?)(` + blockNames + `)` + tagEnd

var (
	blockTag      = lazy.Regexp(blockPattern)
	blockTagFirst = lazy.Regexp(`\A` + blockPattern)
	container     = lazy.Regexp(`(?i)<(/?)(table|ul|ol|pre|style|script)[\s>]`)
	attributes    = lazy.Regexp(`([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)
	breakLast     = lazy.Regexp(`(?i)<br ?/?>$`)
	pageBreak     = lazy.Regexp(`break-(after|before) *: *(always|page)`)
	hiddenOnWeb   = lazy.Regexp(`(?i)^<\w+(?:"[^"]*"|'[^']*'|[^"'])*\shidden[\s=/>]|display *: *none|visibility *: *hidden`)
	// markdownLine matches a line that is Markdown, and so must not be joined to its neighbours.
	markdownLine = lazy.Regexp(`^(#{1,6} |[-*+] |\d+[.)] |\||\{\{)`)
)

// attribute returns the value of one of a tag's attributes, or "".
func attribute(tag, name string) string {
	for _, match := range attributes().FindAllStringSubmatch(tag, -1) {
		if strings.EqualFold(match[1], name) {
			return html.UnescapeString(match[2] + match[3] + match[4])
		}
	}
	return ""
}

// htmlBlockAt returns the block of HTML at an offset, or "", with the tags that are words hidden. It
// ends at a blank line, or where Markdown goes on outside its margin, except inside a table, a list
// or preformatted text that has an end.
func (d *Document) htmlBlockAt(text []byte, from int, margin string, lone loneTags, report *source.Report) string {
	const longestTag = 1000
	head := text[from:min(len(text), from+longestTag)]
	if !blockTagFirst().Match(head) || lone[from] {
		return ""
	}
	var block []byte
	open, endless := 0, false
	for line := range bytes.Lines(text[from:]) {
		words := bytes.Trim(line, " \t\n")
		outside := len(block) > 0 && (endless || !bytes.HasPrefix(line, []byte(margin))) && markdownLine().Match(words)
		if open <= 0 && (outside || len(bytes.Trim(words, "> ")) == 0) {
			break
		}
		for _, at := range container().FindAllSubmatchIndex(line, -1) {
			offset := from + len(block) + at[0]
			switch isWord, isLone := lone[offset]; {
			case at[3] > at[2]:
				open--
			case !isLone:
				open++
			case !isWord && !endless:
				endless = true
				report.Warnf(d.pos(offset), "markdown-slip", "this <%s> has no end, so it stops with its paragraph", line[at[4]:at[5]]).
					WithHint("end it with </%s>", line[at[4]:at[5]])
			}
		}
		block = append(block, line...)
	}
	for i, b := range block {
		if b == '<' && lone[from+i] {
			block[i] = hidden[0]
		}
	}
	return strings.TrimSuffix(string(block), "\n")
}

// A converter writes Markdown for the tags and text that it is given in turn.
type converter struct {
	lines []string
	// size counts the bytes of lines, which stop growing past maxBytes.
	size int
	// phrase is the text since the last block ended, and marks what goes before it, such as "## ".
	phrase []byte
	marks  string
	// lists holds the next number of each open list, or -1 for bullets.
	lists  []int
	quotes int
	// rows is not nil inside a table, and span counts the columns of its open cell.
	rows   [][]string
	span   int
	headed bool
}

func markdownOf(block string, pos source.Pos, report *source.Report) string {
	var c converter
	for {
		at := blockTag().FindStringSubmatchIndex(block)
		if at == nil {
			break
		}
		tag, closes, name := block[at[0]:at[1]], at[3] > at[2], strings.ToLower(block[at[4]:at[5]])
		c.addText(block[:at[0]])
		block = block[at[1]:]
		if hiddenOnWeb().MatchString(tag) {
			report.Warnf(pos, "markdown-slip", "a web page would hide this <%s>, but it is printed", name).
				WithHint("to leave it out, put it between <!-- and -->")
		}
		rowspan, _ := strconv.Atoi(attribute(tag, "rowspan"))
		switch {
		case (name == "style" || name == "script") && !closes:
			_, block = cutAtEnd(block, name)
			report.Warnf(pos, "markdown-slip", "<%s> does nothing on paper, so it is left out", name).
				WithHint("remove it, or put it between <!-- and -->")
		case name == "pre" && !closes && c.rows == nil:
			var code string
			code, block = cutAtEnd(block, name)
			c.endBlock()
			c.write("````\n" + strings.Trim(html.UnescapeString(inlineTag().ReplaceAllString(code, "")), "\n") + "\n````\n")
		case rowspan > 1 || name == "table" && !closes && c.rows != nil:
			report.Warnf(pos, "markdown-slip", "a cell cannot span rows or hold a table, so this table's cells are out of place").
				WithHint("give every row a cell in every column")
			fallthrough
		default:
			c.addTag(tag, name, closes)
		}
	}
	c.addText(block)
	c.endTable()
	c.endBlock()
	return strings.Join(c.lines, "\n")
}

// cutAtEnd returns the text before and after the tag that closes a name.
func cutAtEnd(text, name string) (inside, rest string) {
	for done := 0; ; {
		at := blockTag().FindStringIndex(text[done:])
		if at == nil {
			return text, ""
		}
		if strings.EqualFold(text[done+at[0]:done+at[1]], "</"+name+">") {
			return text[:done+at[0]], text[done+at[1]:]
		}
		done += at[1]
	}
}

func (c *converter) addText(text string) {
	lines := strings.Split(text, "\n")
	c.phrase = append(c.phrase, lines[0]...)
	for i := 1; i < len(lines); i++ {
		above, line := strings.TrimLeft(lines[i-1], " \t"), strings.TrimLeft(lines[i], " \t")
		isMarkdown := markdownLine().MatchString(line) || i > 1 && markdownLine().MatchString(above)
		switch {
		case c.rows == nil && above == "" && i > 1:
			c.endBlock()
		case c.rows == nil && c.marks == "" && isMarkdown:
			c.phrase = append(c.phrase, '\n')
		case !breakLast().Match(c.phrase[max(0, len(c.phrase)-len("<br />")):]):
			c.phrase = append(c.phrase, ' ')
		}
		c.phrase = append(c.phrase, line...)
	}
}

func (c *converter) addTag(tag, name string, closes bool) {
	if c.rows != nil {
		c.addTableTag(tag, name, closes)
		return
	}
	if name == "summary" && closes {
		c.phrase = []byte("**" + strings.TrimSpace(string(c.phrase)) + "**")
	}
	c.endBlock()
	switch {
	case name == "blockquote" && closes:
		c.quotes = max(0, c.quotes-1)
		c.write("")
	case (name == "ul" || name == "ol") && closes:
		c.lists = c.lists[:max(0, len(c.lists)-1)]
	case closes:
		c.marks = ""
	case name == "blockquote":
		c.quotes = min(c.quotes+1, maxMarks)
	case name == "ul":
		c.lists = append(c.lists, -1)
	case name == "ol":
		first, _ := strconv.Atoi(attribute(tag, "start"))
		c.lists = append(c.lists, max(first, 1))
	case name == "li" && len(c.lists) > 0 && c.lists[len(c.lists)-1] > 0:
		c.marks = strconv.Itoa(c.lists[len(c.lists)-1]) + ". "
		c.lists[len(c.lists)-1]++
	case name == "li":
		c.marks = "*   "
	case name == "table":
		c.rows, c.headed = [][]string{}, false
	case name == "hr":
		c.write("***\n")
	case len(name) == 2 && name[0] == 'h':
		c.marks = strings.Repeat("#", int(name[1]-'0')) + " "
	case pageBreak().MatchString(attribute(tag, "style")):
		c.write("{{page-break}}\n")
	}
	if id := attribute(tag, "id"); id != "" && name != "table" {
		c.phrase = []byte(`<a id="` + html.EscapeString(id) + `"></a>`)
	}
}

func (c *converter) addTableTag(tag, name string, closes bool) {
	switch name {
	case "table":
		if closes {
			c.endTable()
		}
	case "tr":
		c.endCell()
		if !closes {
			c.rows = append(c.rows, nil)
		}
	case "td", "th":
		c.endCell()
		if !closes {
			span, _ := strconv.Atoi(attribute(tag, "colspan"))
			c.span = min(max(span, 1), widestCell)
			c.headed = len(c.rows) <= 1 && name == "th" || len(c.rows) > 1 && c.headed
		}
	default:
		if c.span > 0 {
			c.phrase = append(c.phrase, tag...)
		}
	}
}

// endCell ends the open cell. Text outside the cells, such as a caption, goes above the table.
func (c *converter) endCell() {
	if c.span == 0 {
		c.endBlock()
		return
	}
	if len(c.rows) == 0 {
		c.rows = append(c.rows, nil)
	}
	cells := make([]string, c.span)
	cells[0] = strings.ReplaceAll(strings.TrimSpace(string(c.phrase)), "|", `\|`)
	c.rows[len(c.rows)-1] = append(c.rows[len(c.rows)-1], cells...)
	c.phrase, c.span = nil, 0
}

func (c *converter) endTable() {
	c.endCell()
	rows, columns := c.rows, 0
	c.rows = nil
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	if columns == 0 {
		return
	}
	header := make([]string, columns)
	if c.headed {
		copy(header, rows[0])
		rows = rows[1:]
	}
	for _, row := range append([][]string{header, slices.Repeat([]string{"-"}, columns)}, rows...) {
		c.write("| " + strings.Join(row, " | ") + " |")
	}
	c.write("")
}

func (c *converter) endBlock() {
	phrase := strings.TrimSpace(string(c.phrase))
	c.phrase = nil
	if phrase == "" {
		return
	}
	depth := len(c.lists)
	if c.marks != "" && c.marks[0] != '#' {
		depth-- // an item's marker lies outside it
	}
	c.write(strings.Repeat("    ", min(max(depth, 0), maxMarks)) + c.marks + phrase + "\n")
	c.marks = ""
}

func (c *converter) write(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		if c.size > maxBytes {
			return
		}
		line = strings.Repeat("> ", c.quotes) + line
		c.lines, c.size = append(c.lines, line), c.size+len(line)+1
	}
}
