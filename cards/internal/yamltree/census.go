package yamltree

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	// maxEntries bounds one list or map, and the cards of all sets together, at the largest deck.
	maxEntries = 100_000
	// maxValues bounds the entries of all lists and maps: nearly 30 for each card of that deck.
	maxValues = 3_000_000
	// maxOpen bounds the census's own memory, far beyond maxDepth.
	maxOpen = 10_000
)

// A census counts the entries of a YAML or JSON text without building them, since the parser takes
// hundreds of bytes for each and cannot be stopped halfway. It checks no syntax.
type census struct {
	text string
	// at is the offset reached, and lineStart that of the latest line outside brackets.
	at, lineStart int
	open          []collection
	values, cards int
	// largest is the most entries that one collection has had.
	largest int
}

// A collection is a list or a map that has not ended yet.
type collection struct {
	// indent is the column of its entries, from 0. It means nothing inside brackets.
	indent  int
	isList  bool
	entries int
	// key is that of the latest entry, without quotes.
	key string
}

// checkSize refuses a text that holds too much to be parsed.
func checkSize(file *source.File, text string, report *source.Report) bool {
	if len(text) <= maxEntries {
		return true
	}
	c := count(text)
	if c.withinLimits() {
		return true
	}
	pos := file.PosAt(len(file.Text) - len(text) + min(c.at, len(text)))
	pos.Column = 0 // nothing is wrong at that very place
	switch {
	case len(c.open) > maxOpen:
		reportDepth(report, pos)
	case c.values > maxValues:
		report.Errorf(pos, "limit", "by this line the file has more than 3 million values").
			WithHint("leave out the fields that are not printed, or split the deck")
	case c.cards > maxEntries:
		report.Errorf(pos, "limit", "the deck has more than 100,000 pieces").WithHint("split the deck")
	default:
		report.Errorf(pos, "limit", "by this line there are more than 100,000 cards or other entries in one list").WithHint("split the deck")
	}
	return false
}

// count reads a text to its end, or until it passes a limit.
func count(text string) *census {
	c := &census{text: text}
	for c.more() {
		c.blockLine()
		if c.more() {
			c.nextLine()
		}
	}
	return c
}

func (c *census) withinLimits() bool {
	return c.values <= maxValues && c.cards <= maxEntries && c.largest <= maxEntries && len(c.open) <= maxOpen
}

func (c *census) more() bool { return c.at < len(c.text) && c.withinLimits() }

// addEntry counts an entry of the innermost collection.
func (c *census) addEntry(key string) {
	inner := &c.open[len(c.open)-1]
	inner.entries++
	inner.key = strings.Trim(key, `"' `)
	c.values++
	c.largest = max(c.largest, inner.entries)
	if len(c.open) == 4 && c.open[0].key == "sets" && c.open[2].key == "cards" {
		c.cards++
	}
}

// blockLine reads a line outside brackets, and any further lines that its value takes.
func (c *census) blockLine() {
	switch {
	case c.peek(0) == '%':
		return
	case c.atDocumentMark():
		c.open, c.at = c.open[:0], c.at+len("---")
	}
	for c.skipBlanks(); c.more() && c.peek(0) != '\n' && c.peek(0) != '#'; c.skipBlanks() {
		column := c.at - c.lineStart
		if mark := c.peek(0); c.peek(1) <= ' ' && (mark == '-' || mark == '?' || mark == ':') {
			c.enterBlock(column, mark == '-')
			if mark != ':' {
				c.addEntry("")
			}
			c.at++
			continue
		}
		for c.peek(0) == '&' || c.peek(0) == '!' {
			c.skipProperty()
			c.skipBlanks()
		}
		start := c.at
		switch c.peek(0) {
		case '\n', '#':
			return
		case '|', '>':
			c.skipDeeperLines()
			return
		case '[', '{':
			c.flow()
		default:
			c.skipScalar(false)
		}
		if !c.more() {
			return
		}
		if c.skipBlanks(); c.peek(0) != ':' {
			c.skipDeeperLines()
			return
		}
		c.enterBlock(column, false)
		c.addEntry(c.text[start:c.at])
		c.at++
	}
}

// enterBlock makes the list or map whose entries start in a column the innermost collection. A list
// may stand in the same column as the key that it belongs to.
func (c *census) enterBlock(column int, isList bool) {
	for len(c.open) > 0 {
		inner := c.open[len(c.open)-1]
		if inner.indent == column && inner.isList == isList {
			return
		}
		if inner.indent < column || inner.indent == column && isList {
			break
		}
		c.open = c.open[:len(c.open)-1]
	}
	c.open = append(c.open, collection{indent: column, isList: isList})
}

// flow reads from an opening bracket to just past its closing one.
func (c *census) flow() {
	outside := len(c.open)
	startsEntry := false
	for c.more() {
		start, mark := c.at, c.peek(0)
		switch mark {
		case ' ', '\t', '\n', ':', '?':
			c.at++
		case '#':
			c.at = c.lineEnd()
		case '&', '!':
			c.skipProperty()
		case ',':
			c.at++
			startsEntry = true
		case '[', '{':
			if startsEntry {
				c.addEntry("")
			}
			c.at++
			c.open, startsEntry = append(c.open, collection{}), true
		case ']', '}':
			c.at++
			c.open, startsEntry = c.open[:len(c.open)-1], false
			if len(c.open) == outside {
				return
			}
		default:
			c.skipScalar(true)
			if startsEntry {
				c.addEntry(c.text[start:c.at])
			}
			startsEntry = false
		}
	}
}

// skipScalar passes over a text. Outside brackets, one with no quotes is read to its line's end at most.
func (c *census) skipScalar(inFlow bool) {
	if c.peek(0) == '"' || c.peek(0) == '\'' {
		if c.at = quoteEnd(c.text, c.at); c.at < 0 {
			c.at = len(c.text)
		}
		return
	}
	for ; c.at < len(c.text); c.at++ {
		switch c.text[c.at] {
		case ':':
			if c.peek(1) <= ' ' {
				return
			}
		case '#':
			if c.peek(-1) <= ' ' {
				return
			}
		case '\n':
			if !inFlow {
				return
			}
		case ',', '[', ']', '{', '}':
			if inFlow {
				return
			}
		}
	}
}

// skipDeeperLines goes to the end of the last line that continues the value on this one.
func (c *census) skipDeeperLines() {
	indent := -1
	if len(c.open) > 0 {
		indent = c.open[len(c.open)-1].indent
	}
	for c.at < len(c.text) {
		end := c.lineEnd()
		c.nextLine()
		isMark := c.atDocumentMark()
		if c.skipBlanks(); isMark || c.peek(0) != '\n' && c.at-c.lineStart <= indent {
			c.at = end
			return
		}
	}
}

// skipProperty passes over an anchor or a tag.
func (c *census) skipProperty() {
	for c.peek(0) > ' ' && strings.IndexByte(",[]{}", c.peek(0)) < 0 {
		c.at++
	}
}

func (c *census) skipBlanks() {
	for c.peek(0) == ' ' || c.peek(0) == '\t' {
		c.at++
	}
}

func (c *census) atDocumentMark() bool {
	return strings.HasPrefix(c.text[c.at:], "---") && c.peek(len("---")) <= ' '
}

func (c *census) lineEnd() int {
	if i := strings.IndexByte(c.text[c.at:], '\n'); i >= 0 {
		return c.at + i
	}
	return len(c.text)
}

func (c *census) nextLine() {
	c.at = min(c.lineEnd()+1, len(c.text))
	c.lineStart = c.at
}

// peek returns a byte near the offset reached, or a line end outside the text.
func (c *census) peek(ahead int) byte {
	if i := c.at + ahead; i >= 0 && i < len(c.text) {
		return c.text[i]
	}
	return '\n'
}
