package rules

// This file finds Markdown that is valid, but prints something other than what was meant.

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	tightHeading = lazy.Regexp(`^#{1,6}\pL`)
	oneBrace     = lazy.Regexp(`(?i)^\{+ *(` + strings.Join(directives, "|") + `|if|unless|else|end) *(:[^{}]*)?\}+$`)
	tableRule    = lazy.Regexp(`^[-:| ]*(-[: ]*\||\|[: ]*-)[-:| ]*$`)
	itemNumber   = lazy.Regexp(`(\d+)[.)][ \t]+$`)
	codeMarkup   = lazy.Regexp(`\$[A-Za-z(]|\*\*|\{\{|!\[|<img `)
)

// checkSlips warns of the blocks under parent that Markdown does not read as they look.
func (d *Document) checkSlips(parent ast.Node, report *source.Report) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			d.checkParagraph(node, report)
		case *ast.CodeBlock:
			if node.Lines().Len() > 0 && codeMarkup().Match(node.Lines().Value(d.text)) {
				report.Warnf(d.pos(node.Lines().At(0).Start), "markdown-slip", "indented text prints exactly as typed, with its $fields and marks").
					WithHint("remove the indentation; if that is meant, put ``` on the lines above and below")
			}
		case *ast.FencedCodeBlock:
			if node.Info != nil && bytes.Contains(node.Info.Value(d.text), []byte("~~")) {
				report.Warnf(d.pos(node.Info.Segment.Start), "markdown-slip", "three tildes start a block of code, so this line is not printed").
					WithHint("strike text with two, as in ~~this~~")
			}
		case *ast.List:
			d.checkNumbers(node, report)
			d.checkSigns(node, report)
			d.checkMarkers(node, report)
		}
		d.checkSlips(node, report)
	}
}

func (d *Document) checkParagraph(node ast.Node, report *source.Report) {
	barred := 0
	for i, segment := range segments(node) {
		line, pos := strings.TrimSpace(string(segment.Value(d.text))), d.pos(segment.Start)
		if strings.HasPrefix(line, "|") {
			barred++
		}
		switch {
		case barred == 2 || tableRule().MatchString(line):
			report.Warnf(pos, "markdown-slip", "this is not read as a table, so its bars are printed").
				WithHint("put a line such as |---|---| under the header, with as many cells as the header has")
			return
		case tightHeading().MatchString(line):
			report.Warnf(pos, "markdown-slip", "this is not read as a heading, so its # is printed").
				WithHint(`put a space after the #, or write \# to print it`)
		case i > 0 && strings.HasPrefix(line, "•"):
			report.Warnf(pos, "markdown-slip", "this is not read as a list, so it runs on from the line above").
				WithHint("start each item with - and a space")
			return
		case oneBrace().MatchString(line) && !isDirective(line) && togglesIn(line) == nil:
			report.Warnf(pos, "markdown-slip", "this is not read as a directive, so it prints as typed").
				WithHint("write {{%s}}", strings.Trim(line, "{} "))
		}
	}
}

// checkMarkers reports the first list whose markers may be signs or bullets.
func (d *Document) checkMarkers(list *ast.List, report *source.Report) {
	signed, doubtful := d.readMarkers(list)
	if !doubtful || d.askedOfSigns {
		return
	}
	d.askedOfSigns = true
	taken := "a bullet"
	if signed {
		taken = "a sign"
	}
	report.Noticef(d.pos(list.FirstChild().FirstChild().Lines().At(0).Start), "markdown-slip", "this %c may be a bullet or a sign, and is printed as %s", list.Marker, taken).
		WithHint("write * for a bullet; for a sign, leave out the space, as in \"%c2 gold\"", list.Marker)
}

// checkSigns reports "- 1 life" beside "+ 2 gold", where other items make one of them a bullet.
func (d *Document) checkSigns(list *ast.List, report *source.Report) {
	before, ok := list.PreviousSibling().(*ast.List)
	if !ok || list.IsOrdered() || before.IsOrdered() || list.Marker != '+' && before.Marker != '+' {
		return
	}
	lost := !d.isSigned(list) && d.startsWithDigit(list.FirstChild())
	if d.isSigned(list) {
		lost = before.Marker == '-' && !d.isSigned(before) && d.startsWithDigit(before.LastChild())
	}
	if lost {
		report.Warnf(d.pos(list.FirstChild().FirstChild().Lines().At(0).Start), "markdown-slip", "a + or - before a space is read as a bullet, so these signs are not printed").
			WithHint("give each line a bullet and then its sign, as in \"- +2 gold\"")
	}
}

// checkNumbers reports the first item whose number would be changed. A list that repeats one number
// throughout asks to be numbered.
func (d *Document) checkNumbers(list *ast.List, report *source.Report) {
	var numbers, offsets []int
	for item := list.FirstChild(); item != nil && list.IsOrdered(); item = item.NextSibling() {
		lines := segments(item.FirstChild())
		if len(lines) == 0 {
			return
		}
		before := d.text[:lines[0].Start]
		match := itemNumber().FindSubmatch(before[bytes.LastIndexByte(before, '\n')+1:])
		if match == nil {
			return
		}
		number, _ := strconv.Atoi(string(match[1])) // Markdown allows nine digits at most
		numbers, offsets = append(numbers, number), append(offsets, len(before)-len(match[0]))
	}
	if !slices.ContainsFunc(numbers, func(number int) bool { return number != list.Start }) {
		return
	}
	for i, number := range numbers {
		// Across a condition, the numbers that were typed cannot suit every deck.
		if i > 0 && number != numbers[i-1]+1 && len(d.seamsIn(offsets[i-1]+1, offsets[i])) == 0 {
			report.Warnf(d.pos(offsets[i]), "markdown-slip", "a list is numbered in order, so this %d prints as %d", number, d.firstNumber(list)+i).
				WithHint(`correct the number, or write %d\. to keep it`, number)
			return
		}
	}
}
