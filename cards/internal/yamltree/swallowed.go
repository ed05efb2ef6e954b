package yamltree

// This file finds text that is valid YAML but loses part of what was typed. The parser keeps no
// trace of most of it, so the checks look at the file around each node.

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const hexColor = `#(?:[[:xdigit:]]{8}|[[:xdigit:]]{6}|[[:xdigit:]]{3,4})`

var (
	loneColor    = lazy.Regexp(`^(` + hexColor + `)[ \t]*(?:\n|$|[ \t]#\s)`)
	leadingColor = lazy.Regexp(`^` + hexColor + `\b`)
	wideColonKey = lazy.Regexp(`^[a-z][a-z0-9_-]*：`)
	// numberSign matches text whose first # stands for "number", as in "draw the # of cards".
	numberSign = lazy.Regexp(`(?i)^[^#]*(?:\b(?:the|any|same|that|this|your) #|\pL # of |\pL # \d+\.?$)`)
	coreTags   = map[string]bool{
		"!!str": true, "!!int": true, "!!float": true, "!!bool": true, "!!null": true,
		"!!map": true, "!!seq": true, "!!merge": true, "!!timestamp": true,
	}
)

func (w *walker) unquoted(offset int, value, format string, args ...any) *source.Problem {
	return w.report.Errorf(w.page.pos(offset), "needs-quotes", format, args...).WithHint("%s", quoteHint(value))
}

func (w *walker) offset(n *yaml.Node) int { return w.page.offset(n.Line, n.Column) }

// restOfValue returns what was typed from offset on, or "" inside brackets, where the value's end
// is anyone's guess.
func (w *walker) restOfValue(offset int) string {
	if w.flow {
		return ""
	}
	return w.page.rest(offset)
}

// start returns the offset of a node's content, past its anchor and tag.
func (w *walker) start(n *yaml.Node) int {
	p, at := w.page, w.offset(n)
	anchored, tagged := n.Anchor != "", n.Style&yaml.TaggedStyle != 0 || !isEmpty(n)
	for {
		switch {
		case anchored && p.at(at) == '&':
			anchored, at = false, min(at+1+len(n.Anchor), len(p.text))
		case tagged && p.at(at) == '!':
			for tagged = false; p.at(at) > ' '; {
				at++
			}
		default:
			return at
		}
		at = p.skip(at, " \t")
		for !isEmpty(n) && at < len(p.text) && (p.text[at] == '\n' || p.text[at] == '#') {
			at = p.skip(p.start(p.lineAt(at)+1), " \t")
		}
	}
}

// end returns the offset just past an alias or a scalar, and false for any other node.
func (w *walker) end(n *yaml.Node) (int, bool) {
	p, at := w.page, w.start(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return min(at+1+len(n.Value), len(p.text)), true
	case isPlain(n):
		return p.pastFolded(at, n.Value)
	case n.Kind == yaml.ScalarNode && (p.at(at) == '"' || p.at(at) == '\''):
		at = quoteEnd(p.text, at)
		return at, at >= 0
	}
	return 0, false
}

// tightComment finds a comment that follows offset on its line and has no space after its #.
func (w *walker) tightComment(offset int) (int, bool) {
	at := w.page.skip(offset, " \t")
	return at, w.page.at(at) == '#' && w.page.at(w.page.skip(at, "#")) > ' '
}

func (w *walker) reportComment(from, hash int) {
	w.unquoted(hash, w.restOfValue(from), "# starts a comment, so the rest of this line would be lost").
		Hint += "; if it is a comment, put a space after the #"
}

func (w *walker) checkAfterScalar(n *yaml.Node) {
	if n.Style&yaml.FoldedStyle != 0 && n.Value == "" {
		// To YAML, ">3" starts a paragraph that is indented by three spaces.
		if at := w.start(n); '1' <= w.page.at(at+1) && w.page.at(at+1) <= '9' {
			w.unquoted(at, w.page.text[at:at+2], "YAML reads %s as the start of a paragraph, so this value would be blank", w.page.text[at:at+2])
		}
	}
	end, ok := w.end(n)
	if !ok {
		return
	}
	if hash, tight := w.tightComment(end); tight && isPlain(n) {
		from := w.start(n)
		if strings.Contains(w.page.text[from:end], "\n") {
			from = len(w.page.text)
		}
		w.reportComment(from, hash)
	} else if w.flow {
		w.checkFlowGap(end)
	} else if isPlain(n) && w.page.at(end+1) == '#' && numberSign().MatchString(w.page.rest(max(end-len(n.Value), w.start(n)))) {
		w.report.Warnf(w.page.pos(end+1), "needs-quotes", "# starts a comment, so the rest of this line is not printed").
			WithHint("%s; if it is a comment, put two spaces before the #", quoteHint(w.restOfValue(w.start(n))))
	}
}

// checkFlowGap looks between the items of […] or {…} for one that was taken for a comment.
func (w *walker) checkFlowGap(offset int) {
	p := w.page
	offset = min(offset, len(p.text))
	if hash, tight := w.tightComment(p.skip(offset, " \t,\n")); tight && leadingColor().MatchString(p.text[hash:]) {
		w.unquoted(hash, leadingColor().FindString(p.text[hash:]), "# starts a comment, so this colour would be lost")
	}
}

// fillEmpty rescues a colour that YAML took for a comment, and reports any other such value.
func (w *walker) fillEmpty(node *source.Node, n *yaml.Node) {
	if w.flow {
		return // the parser places an empty value at whatever follows it; see checkKey
	}
	hash, tight := w.tightComment(w.start(n))
	if !tight {
		return
	}
	if color := loneColor().FindStringSubmatch(w.page.text[hash:]); color != nil {
		*node = source.Node{Kind: source.Scalar, Text: color[1], Pos: w.page.pos(hash)}
		return
	}
	w.reportComment(hash, hash)
}

// checkKey reports whether the key at index i of a map's content can be used, and looks for text
// lost between the key and its value.
func (w *walker) checkKey(parent *yaml.Node, i int, key *source.Node) bool {
	p, n, value := w.page, parent.Content[i], parent.Content[i+1]
	if w.stopped {
		return false
	}
	if key.Kind != source.Scalar {
		w.report.Errorf(w.pos(n), "bad-key", "a key must be a plain name, not a list, a group or nothing").
			WithHint("if this is text with [ ], { } or ? in it, put the whole text in quotes")
		return false
	}
	w.checkNoBreakSpace(n)
	end, ok := w.end(n)
	if !ok {
		return true
	}
	colon := p.skip(end, " \t\n")
	if p.at(colon) != ':' {
		if w.flow && isEmpty(value) {
			w.reportBareKey(parent, i)
			return false
		}
		return true
	}
	if value.Kind == yaml.ScalarNode && (w.flow || !isEmpty(value)) {
		if hash, tight := w.tightComment(colon + 1); tight {
			w.reportComment(hash, hash)
		}
	}
	if value.Line > n.Line {
		w.checkWideColon(value)
	}
	return true
}

func (w *walker) reportBareKey(parent *yaml.Node, i int) {
	n := parent.Content[i]
	at := w.offset(n)
	switch {
	case strings.Contains(n.Value, "："):
		w.report.Errorf(w.pos(n), "syntax", wideColonMessage).WithHint(wideColonHint)
	case tightColonKey().MatchString(n.Value):
		w.report.Errorf(w.pos(n), "syntax", tightColonMessage).WithHint("write %s", strings.Replace(n.Value, ":", ": ", 1))
	case i == 0:
		w.unquoted(w.offset(parent), "", "{ starts a group of keys, but %q has no colon and value", n.Value).
			Hint += "; to print a field, write $ before its name"
	default:
		whole := ""
		if before := parent.Content[i-1]; isPlain(before) && before.Value != "" {
			comma := ", "
			if w.page.at(at-1) == ',' { // as in 1,000
				comma = ","
			}
			whole = before.Value + comma + n.Value
		}
		w.unquoted(at, whole, "inside { } a comma ends the value, so %q would be cut off", n.Value)
	}
}

// checkWideColon reports a line of its own that was meant as a key and a value.
func (w *walker) checkWideColon(n *yaml.Node) {
	w.checkNoBreakSpace(n)
	if !isPlain(n) || !strings.Contains(n.Value, "：") {
		return
	}
	if key := wideColonKey().FindString(n.Value); key != "" {
		at := min(w.start(n)+len(key)-len("："), len(w.page.text))
		w.report.Errorf(w.page.pos(at), "syntax", wideColonMessage).
			WithHint(wideColonHint + "; if the line is text, put it in quotes")
	}
}

// checkNoBreakSpace reports unquoted text that starts like a key and a value, but whose colon YAML
// does not see because of the space after it.
func (w *walker) checkNoBreakSpace(n *yaml.Node) {
	if key, _, found := strings.Cut(n.Value, ":\u00a0"); found && isPlain(n) && tightColonKey().MatchString(key+":x") {
		w.report.Errorf(w.page.pos(min(w.start(n)+len(key), len(w.page.text))), "syntax", tightColonMessage).
			WithHint("type the space again; if the line is text, put it in quotes")
	}
}

func (w *walker) checkTag(n *yaml.Node) {
	at := w.offset(n)
	lost := n.Style&yaml.TaggedStyle != 0 && !coreTags[n.Tag]
	if n.Style&yaml.TaggedStyle == 0 && n.Kind == yaml.ScalarNode {
		// The parser drops a ! that stands alone.
		lost = w.page.at(at) == '!' && w.page.at(at+1) <= ' '
	}
	if lost {
		w.unquoted(at, w.restOfValue(at), "a word that starts with ! is an instruction in YAML, so it would be lost")
	}
}

func (w *walker) checkAnchorsUsed() {
	for _, n := range w.anchoredText {
		if !w.anchors[n].used {
			whole := strings.TrimSpace("&" + n.Anchor + " " + n.Value)
			if len(whole) > mostQuoted {
				whole = ""
			}
			w.unquoted(w.offset(n), whole, "&%s names a value for reuse and is not printed, but nothing uses *%s", n.Anchor, n.Anchor).
				Hint += "; or remove &" + n.Anchor
		}
	}
}
