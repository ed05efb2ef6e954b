package markup

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// tagStyles holds the tags that are carried out, by their names in lower case.
var tagStyles = map[string]mark{
	"b": bold, "strong": bold, "i": italic, "em": italic, "u": underline,
	"s": strike, "del": strike, "strike": strike, "sup": superscript, "sub": subscript,
}

// tagPattern matches <name>, </name>, <name key="value"> and <name=value>.
const tagPattern = `<(/?)(\pL[\pL\pN_-]*)([\s=][^<>]*)?>`

var anyTag = lazy.Regexp(tagPattern)

// A tag is one half of a pair such as <b> and </b>.
type tag struct {
	// from and to are offsets in the text.
	from, to int
	name     string
	closes   bool
	// style is 0 in both halves of a pair that is not carried out.
	style mark
	// bare is set in both halves of a pair that has no attributes.
	bare bool
}

// pairedTags returns the tags of a text that have a partner, in order. Pairs may nest or cross.
func pairedTags(text string) []tag {
	if !strings.Contains(text, "</") {
		return nil
	}
	var paired []tag
	waiting := map[string][]tag{}
	for _, at := range anyTag().FindAllStringSubmatchIndex(text, -1) {
		t := tag{from: at[0], to: at[1], name: text[at[4]:at[5]], closes: at[3] > at[2]}
		name := strings.ToLower(t.name)
		open := waiting[name]
		switch {
		case !t.closes:
			// Attributes would be lost in silence, so a tag that has any is not carried out.
			if strings.TrimSpace(text[at[5]:t.to-1]) == "" {
				t.style, t.bare = tagStyles[name], true
			}
			waiting[name] = append(open, t)
		case len(open) > 0:
			opening := open[len(open)-1]
			t.style, t.bare, waiting[name] = opening.style, opening.bare, open[:len(open)-1]
			paired = append(paired, opening, t)
		}
	}
	slices.SortFunc(paired, func(a, b tag) int { return a.from - b.from })
	return paired
}

// replaceTags puts a text in the place of each paired tag that has no backslash before it.
func replaceTags(text, with string) string {
	var out strings.Builder
	done := 0
	for _, t := range pairedTags(strings.ReplaceAll(text, `\<`, "##")) {
		out.WriteString(text[done:t.from])
		out.WriteString(with)
		done = t.to
	}
	return out.String() + text[done:]
}

// applyTags takes the tags that are carried out from the text, and marks what lay between them.
// Other pairs stay as typed, with a warning.
func (p *parser) applyTags() {
	tags := pairedTags(p.text)
	if tags == nil {
		p.marks = make([]mark, len(p.text))
		return
	}
	var printed, syntax []byte
	var open openStyles
	var named []string
	var look mark
	done, piece := 0, 0
	ends := make([]int, len(p.ends))
	keep := func(to int) {
		for ; piece < len(ends) && p.ends[piece] <= to; piece++ {
			ends[piece] = len(printed) + max(0, p.ends[piece]-done)
		}
		printed, syntax = append(printed, p.printed[done:to]...), append(syntax, p.text[done:to]...)
		p.marks = append(p.marks, slices.Repeat([]mark{open.mark() | look}, to-done)...)
		done = to
	}
	warned := map[string]bool{}
	for _, t := range tags {
		keep(t.from)
		if t.style != 0 {
			open.pass(t)
			done = t.to
			continue
		}
		if name := p.vocabulary.style(t.name); name != "" && t.bare {
			named, look, done = passStyle(named, name, t.closes), 0, t.to
			if len(named) > 0 {
				p.looks = append(p.looks, slices.Clone(named[max(0, len(named)-deepestEmphasis):]))
				look = mark(len(p.looks)) << lookShift
			}
			continue
		}
		if !t.closes && !warned[t.name] {
			warned[t.name] = true
			problem := p.report.Warnf(p.pieces[piece].Pos, "unknown-tag", "the tag %s is not understood, so it prints as typed", strings.Join(strings.Fields(p.printed[t.from:t.to]), " ")).
				WithHint(`remove it, or use <b>, <i>, <u>, <s>, <sup> or <sub> with nothing more in the brackets; \<%s keeps it`, t.name)
			if p.vocabulary != nil && t.bare {
				if near := source.Nearest(t.name, p.vocabulary.Styles); near != "" {
					problem.WithHint("did you mean the style %q?", near)
				} else {
					problem.WithHint("add a style %q under theme: styles:, or %s", t.name, problem.Hint)
				}
			}
		}
		keep(t.to)
		syntax[len(syntax)-(t.to-t.from)] = '#' // it is no icon
	}
	keep(len(p.text))
	p.printed, p.text, p.ends = string(printed), string(syntax), ends
}

// passStyle returns the names of the styles that are open after a tag.
func passStyle(open []string, name string, closes bool) []string {
	if !closes {
		return append(open, name)
	}
	for i, other := range slices.Backward(open) {
		if other == name {
			return slices.Delete(open, i, i+1)
		}
	}
	return open
}

// openStyles counts the open tags of each style.
type openStyles struct {
	counts map[mark]int
	// latest is the superscript or subscript that opened last, which wins where both are open.
	latest mark
}

func (o *openStyles) pass(t tag) {
	if o.counts == nil {
		o.counts = map[mark]int{}
	}
	if t.closes {
		o.counts[t.style]--
		return
	}
	o.counts[t.style]++
	if t.style&shifted != 0 {
		o.latest = t.style
	}
}

func (o *openStyles) mark() (m mark) {
	for style, count := range o.counts {
		if count > 0 {
			m |= style
		}
	}
	if m&shifted == shifted {
		return m&^shifted | o.latest
	}
	return m
}
