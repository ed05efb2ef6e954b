package booklet

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// diagramPitch is the width of one character's place, and diagramLeading its height, in ems.
	diagramPitch, diagramLeading = 0.62, 1.25
	smallestDiagram              = 6 * frame.Point
	tabStop                      = 4
)

var (
	// linedUp matches a line whose characters were placed to stand under those of another.
	linedUp = regexp.MustCompile(`\S(  +|\t+)\S|[|\x{2500}-\x{257F}]`)
	// diagramPart matches a word, which is shaped whole, or else one sign.
	diagramPart = regexp.MustCompile(`[\pL\pM]+|(?s:.)[\pM\x{200D}]*`)
)

// isDiagram reports whether the lines of some code need characters of one width. Words that run from
// right to left would change places on a grid.
func isDiagram(lines []string) bool {
	count := 0
	for _, line := range lines {
		if strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) }) {
			return false
		}
		if linedUp.MatchString(line) {
			count++
		}
	}
	return count > 1
}

// A placed part of a diagram starts at a column of its grid, and takes up a number of them.
type placed struct {
	text          string
	start, length int
}

func placeParts(line string) (parts []placed, columns int) {
	at := 0
	for _, text := range diagramPart.FindAllString(line, -1) {
		length := uniseg.StringWidth(text)
		if text == "\t" {
			length = tabStop - at%tabStop
		}
		if strings.TrimSpace(text) != "" {
			parts, columns = append(parts, placed{text, at, length}), at+length
		}
		at += length
	}
	return parts, columns
}

// diagram sets lines on a grid, from left to right in every language, as an editor shows them. It
// returns nil, with a warning, if they are too wide for that.
func (b *book) diagram(lines []string, f font, c column, at cards.Position) []*strip {
	rows, widest := make([][]placed, len(lines)), 1
	for i, line := range lines {
		parts, columns := placeParts(line)
		rows[i], widest = parts, max(widest, columns)
	}
	f.size = min(f.size, c.width/(float64(widest)*diagramPitch))
	if f.size < smallestDiagram {
		b.report(cards.Problem{
			Severity: cards.Warning, Code: "markdown-slip", Position: at,
			Message: "these lines are too long to keep their columns on the page", Hint: "shorten them, or use a table or a picture",
		})
		return nil
	}
	f.leading = f.size * diagramLeading
	pitch := f.size * diagramPitch
	strips := make([]*strip, len(rows))
	for i, parts := range rows {
		strips[i] = &strip{height: f.leading, origin: at}
		for _, part := range parts {
			middle := (float64(part.start) + float64(part.length)/2) * pitch
			if b.rightToLeft {
				middle = float64(widest)*pitch - middle
				part.text = "\u200e" + part.text + "\u200e" // so that brackets and arrows are not mirrored
			}
			p := b.shape(plain(part.text), f, at)
			strips[i].add(0, b.uncheckedLines(p, column{c.start + middle - p.maxWidth()/2, p.maxWidth()}, centered)...)
		}
	}
	join(strips[:len(strips)-1], preferred)
	return strips
}
