package yamltree

import (
	"encoding/json"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A part is where one value stands in a file's text, in offsets.
type part struct {
	kind source.Kind
	key  string
	// lead is where its key or dash starts, and opening is just past that dash or the key's colon. With
	// neither, both are where the value or its anchor starts.
	lead, opening int
	// start and end leave out an anchor and a tag.
	start, end int
	// bracketed is set for […] and {…}, and inFlow for what is inside them.
	bracketed, inFlow bool
	// alias is set for *name, and repeated for the value that one stands for.
	alias, repeated bool
	parent          *part
	parts           []*part
}

// outline returns the parts of a parsed value, and notes those with anchors.
func (w *walker) outline(n *yaml.Node, parent *part, anchored map[*yaml.Node]*part) *part {
	p := w.page
	it := &part{lead: w.offset(n), start: w.start(n), parent: parent, inFlow: parent != nil && (parent.inFlow || parent.bracketed)}
	it.opening = it.lead
	if n.Anchor != "" {
		anchored[n] = it
	}
	if n.Kind == yaml.ScalarNode || n.Kind == yaml.AliasNode {
		it.kind, it.alias = source.Scalar, n.Kind == yaml.AliasNode
		if target := anchored[n.Alias]; target != nil {
			target.repeated = true
		}
		typed := *n
		typed.Value = restoreBreaks.Replace(n.Value)
		end, _ := w.endOfAny(&typed) // a wrong end gives a change that does not read back
		if it.end = max(end, it.start); isEmpty(n) {
			it.kind = source.Null
		} else if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			it.end = lineEndAt(p.text, it.end)
		}
		return it
	}
	it.kind, it.end = source.List, it.start
	if n.Kind == yaml.MappingNode {
		it.kind = source.Map
	}
	if it.bracketed = n.Style&yaml.FlowStyle != 0 && (p.at(it.start) == '[' || p.at(it.start) == '{'); it.bracketed {
		it.end++
	}
	for i := 0; i < len(n.Content); i++ {
		var inner *part
		if it.kind == source.Map {
			key := w.outline(n.Content[i], it, anchored)
			inner = w.outline(n.Content[i+1], it, anchored)
			inner.key, inner.lead = source.Composed(restoreBreaks.Replace(n.Content[i].Value)), key.lead
			inner.opening = min(p.skip(key.end, " \t\n")+1, len(p.text))
			i++
		} else if inner = w.outline(n.Content[i], it, anchored); !inner.inFlow {
			inner.lead = p.pastGap(it.end, "")
			inner.opening = min(inner.lead+1, len(p.text))
		}
		if inner.kind == source.Null && inner.start == inner.end && inner.inFlow { // the parser places it at what follows
			inner.start, inner.end = inner.opening, inner.opening
		}
		it.parts, it.end = append(it.parts, inner), max(inner.end, inner.opening)
	}
	if it.bracketed {
		it.end = min(p.pastGap(it.end, ",")+1, len(p.text))
	}
	return it
}

// pastGap returns the first offset from offset on that is not white space, a comment or one of chars.
func (p *page) pastGap(offset int, chars string) int {
	for offset = p.skip(offset, " \t\n"+chars); p.at(offset) == '#'; {
		offset = p.skip(lineEndAt(p.text, offset), " \t\n"+chars)
	}
	return offset
}

// outlineJSON is outline for the next value of a text that is valid JSON.
func outlineJSON(p *page, decoder *json.Decoder, parent *part) *part {
	next := func() int { return p.skip(int(decoder.InputOffset()), jsonSpace+",:") }
	it := &part{kind: source.Scalar, lead: next(), opening: next(), start: next(), parent: parent, inFlow: true}
	if parent != nil && parent.kind == source.Map {
		key, _ := decoder.Token()
		it.key, it.opening, it.start = source.Composed(key.(string)), p.skip(int(decoder.InputOffset()), jsonSpace)+1, next()
	}
	token, _ := decoder.Token()
	if bracket, ok := token.(json.Delim); ok {
		if it.kind, it.bracketed = source.List, true; bracket == '{' {
			it.kind = source.Map
		}
		for decoder.More() {
			it.parts = append(it.parts, outlineJSON(p, decoder, it))
		}
		_, _ = decoder.Token() // the closing bracket
	}
	it.end = int(decoder.InputOffset())
	return it
}

func lineStartAt(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

func lineEndAt(text string, offset int) int {
	if i := strings.IndexByte(text[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(text)
}
