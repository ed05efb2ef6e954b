package rules

// This file carries out the conditions that stand on lines of their own, before the text is parsed.

import (
	"bytes"
	"slices"
	"sort"
	"strconv"

	"github.com/yuin/goldmark/ast"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostReadings bounds how often the rules are parsed to find the text that the deck hides.
const mostReadings = 32

var (
	// goesOn matches a line that may carry on the list, table or quote above it.
	goesOn = lazy.Regexp(`\A(?:[ \t]|[-*+][ \t]|\d+[.)][ \t]|[^\n]*\||>[ \t]*(?:[^\[ \t]|\[[^!]))`)
	// blockStart matches the marks of an item, a row or a heading.
	blockStart = lazy.Regexp(`\A[ \t]*(?:[-*+][ \t]|\d+[.)][ \t]|\||#+[ \t])`)
	numbered   = lazy.Regexp(`\A([> \t]*)(\d{1,9})[.)][ \t]`)
)

// conditions returns the outermost conditions of the text, outside code.
func (d *Document) conditions(report *source.Report) ([]*condition, bool) {
	if !bytes.Contains(d.text, []byte("{{")) {
		return nil, true
	}
	prose := bytes.Repeat([]byte("\n"), len(d.text))
	for start, line := range (&revision{old: d.text}).lines(false) {
		copy(prose[start:], line)
	}
	return pair(togglesIn(string(prose)), len(d.text), "the file", d.pos, report)
}

// lineOf returns the lines that a toggle is on, and whether it has nothing before it and after it there.
func lineOf(text []byte, t toggle) (line stretch, first, last bool) {
	before, after := bytes.TrimRight(text[:t.start], "> \t"), bytes.TrimLeft(text[t.end:], " \t")
	return stretch{len(before), min(len(text), len(text)-len(after)+1)},
		len(before) == 0 || before[len(before)-1] == '\n', len(after) == 0 || after[0] == '\n'
}

// standsApart reports whether each toggle of a condition has a line to itself.
func (c *condition) standsApart(text []byte) bool {
	return !slices.ContainsFunc(c.toggles, func(t toggle) bool {
		_, first, last := lineOf(text, t)
		return !first || !last
	})
}

// checkConditions reports the faults of conditions in every branch, printed or not.
func (d *Document) checkConditions(conditions []*condition, report *source.Report) {
	for _, c := range conditions {
		opener := c.toggles[0]
		d.taken(c, d.pos(opener.start), report)
		if _, first, _ := lineOf(d.text, opener); first && blockStart().Match(d.text[opener.end:]) {
			report.Errorf(d.pos(opener.start), "bad-directive", "this {{%s}} keeps its line from being an item, a row or a heading", opener.name).
				WithHint("give it and its {{end}} each a line of its own")
		}
		d.checkConditions(slices.Concat(c.inner[:]...), report)
	}
}

// A seam is a place in the text where the lines of a condition were taken out, with any that it hides.
type seam struct {
	offset int
	cut    []byte
}

// following returns the document with just the branch that choose picks of each condition that stands
// apart. The others are part of a phrase, and so are carried out once that is translated.
func (d *Document) following(conditions []*condition, choose func(*condition) int) *Document {
	var cuts []stretch
	cut := func(s stretch) {
		if last := len(cuts) - 1; last >= 0 && cuts[last].end == s.start {
			cuts[last].end = s.end
		} else {
			cuts = append(cuts, s)
		}
	}
	var walk func([]*condition)
	walk = func(conditions []*condition) {
		for _, c := range conditions {
			if !c.standsApart(d.text) {
				continue
			}
			chosen := choose(c)
			for i, t := range c.toggles {
				line, _, _ := lineOf(d.text, t)
				switch cut(line); {
				case i == c.branches():
				case i == chosen:
					walk(c.inner[i])
				default:
					next, _, _ := lineOf(d.text, c.toggles[i+1])
					cut(stretch{line.end, next.start})
				}
			}
		}
	}
	walk(conditions)
	version := *d
	version.revisions = slices.Clip(d.revisions)
	version.revise(func(r *revision) {
		for _, s := range cuts {
			gap := "\n"
			if item := numbered().FindSubmatch(r.old[s.end:]); item != nil {
				gap = string(item[1]) + "\n" // only a 1 starts a list right under a paragraph
			} else if goesOn().Match(lineAt(r.old, s.end)) {
				gap = ""
			}
			r.replace(s.start, s.end, gap)
			version.seams = append(version.seams, seam{len(r.text), r.old[s.start:s.end]})
		}
	})
	return &version
}

// hiddenVersions returns versions of the document that between them print every branch. They share
// no paragraph of different wording, since a seam always ends one.
func (d *Document) hiddenVersions(conditions []*condition) []*Document {
	type branch struct {
		of *condition
		i  int
	}
	read := map[branch]bool{}
	var unread func(*condition) int
	hasUnread := func(c *condition) bool { return unread(c) >= 0 }
	unread = func(c *condition) int {
		for i := range c.branches() {
			if c.standsApart(d.text) && (!read[branch{c, i}] || slices.ContainsFunc(c.inner[i], hasUnread)) {
				return i
			}
		}
		return -1
	}
	var versions []*Document
	for more := len(conditions) > 0; more && len(versions) < mostReadings; more = slices.ContainsFunc(conditions, hasUnread) {
		version := d.following(conditions, func(c *condition) int {
			i := max(0, unread(c))
			read[branch{c, i}] = true
			return i
		})
		version.parse()
		versions = append(versions, version)
	}
	return versions
}

// seamsIn returns the seams from one offset to another, both included.
func (d *Document) seamsIn(from, to int) []seam {
	after := func(offset int) int {
		return sort.Search(len(d.seams), func(i int) bool { return d.seams[i].offset > offset })
	}
	return d.seams[after(from-1):max(after(from-1), after(to))]
}

// firstNumber returns the number that an ordered list starts with, which may be that of a hidden item.
func (d *Document) firstNumber(list *ast.List) int {
	lines := segments(list.FirstChild().FirstChild())
	if len(d.seams) == 0 || len(lines) == 0 {
		return list.Start
	}
	start := bytes.LastIndexByte(d.text[:lines[0].Start], '\n') + 1
	own := numbered().FindSubmatch(d.text[start:])
	if own == nil {
		return list.Start
	}
	first := list.Start
	for _, s := range slices.Backward(d.seamsIn(len(bytes.TrimRight(d.text[:start], "> \t\n")), start)) {
		for _, line := range slices.Backward(bytes.Split(s.cut, []byte("\n"))) {
			if item := numbered().FindSubmatch(line); item != nil && len(item[1]) == len(own[1]) {
				number, _ := strconv.Atoi(string(item[2])) // nine digits at most
				first = min(first, number)
			} else if words := bytes.TrimLeft(line, "> \t"); bytes.HasPrefix(words, []byte("#")) {
				return first
			}
		}
	}
	return first
}

// isConditional reports whether a condition stands in a block, or stood at its end.
func (d *Document) isConditional(node ast.Node) bool {
	first, last := node, node
	for first.FirstChild() != nil && first.Lines().Len() == 0 {
		first = first.FirstChild()
	}
	for last.LastChild() != nil && last.Lines().Len() == 0 {
		last = last.LastChild()
	}
	if first.Lines().Len() == 0 || last.Lines().Len() == 0 {
		return false
	}
	from, to := first.Lines().At(0).Start, last.Lines().At(last.Lines().Len()-1).Stop
	to = len(d.text) - len(bytes.TrimLeft(d.text[to:], "> \t\n"))
	return len(d.seamsIn(from, to)) > 0 || len(togglesIn(string(d.text[from:to]))) > 0
}
