package yamltree

import (
	"encoding/json"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Extent is the File.Extent of a YAML or JSON file. It leaves out a value's anchor and tag.
func Extent(n *source.Node) (start, end source.Pos, ok bool) {
	p := newPage(n.Pos.File, hideBreaks.Replace(n.Pos.File.Text))
	from := p.offset(int(n.Pos.Line), int(n.Pos.Column))
	if isJSON(p.file) {
		var value json.RawMessage
		err := json.NewDecoder(strings.NewReader(p.text[from:])).Decode(&value)
		return n.Pos, p.pos(from + len(value)), err == nil
	}
	if color := loneColor().FindStringSubmatch(p.text[from:]); color != nil {
		return n.Pos, p.pos(from + len(color[1])), true
	}
	documents, _ := decode(strings.NewReader(p.text)) // on failure there are none
	w := &walker{page: p}
	found := w.find(documents, n)
	if found == nil {
		return start, end, false
	}
	to, ok := w.endOfAny(found)
	return p.pos(w.start(found)), p.pos(to), ok
}

var parserKinds = [...]yaml.Kind{
	source.Null: yaml.ScalarNode, source.Scalar: yaml.ScalarNode, source.List: yaml.SequenceNode, source.Map: yaml.MappingNode,
}

// find returns the parser's node that wanted was made from, or nil. A map starts where its first key
// does, so the place alone does not tell.
func (w *walker) find(nodes []*yaml.Node, wanted *source.Node) *yaml.Node {
	for _, n := range nodes {
		if w.pos(n) == wanted.Pos && n.Kind == parserKinds[wanted.Kind] && isEmpty(n) == wanted.Absent() {
			return n
		}
		if found := w.find(n.Content, wanted); found != nil {
			return found
		}
	}
	return nil
}

// endOfAny is end for every kind of node.
func (w *walker) endOfAny(n *yaml.Node) (int, bool) {
	p, start := w.page, w.start(n)
	switch {
	case isEmpty(n):
		hash := p.skip(start, " \t")
		if color := loneColor().FindStringSubmatch(p.text[hash:]); color != nil {
			return hash + len(color[1]), true
		}
		return start, true
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		if strings.Trim(n.Value, " \t\n") == "" {
			return p.skip(start+1, "+-123456789"), true
		}
		return p.pastFolded(p.start(p.lineAt(start)+1), n.Value)
	case n.Kind == yaml.ScalarNode || n.Kind == yaml.AliasNode:
		return w.end(n)
	}
	at, ok := start+1, true
	if len(n.Content) > 0 {
		at, ok = w.endOfAny(n.Content[len(n.Content)-1])
	}
	if n.Style&yaml.FlowStyle == 0 || p.at(start) != '[' && p.at(start) != '{' {
		return at, ok
	}
	// Only commas and comments come before the closing bracket, or the colon of an empty value.
	for at = p.skip(at, " \t\n,:"); p.at(at) == '#'; {
		at = p.skip(p.start(p.lineAt(at)+1), " \t\n,")
	}
	return min(at+1, len(p.text)), ok
}
