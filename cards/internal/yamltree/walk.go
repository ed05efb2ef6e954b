package yamltree

import (
	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	// maxDepth bounds nesting, aliases included, so that later readers may recurse.
	maxDepth = 200
	// maxRepeated bounds the weight that aliases add to a file: 40 values for each card of the
	// largest deck.
	maxRepeated = 4_000_000
	// bytesPerWeight is how much text weighs as much as one value.
	bytesPerWeight = 64
)

// An anchor is a value that aliases share. Its node is nil while it is being read.
type anchor struct {
	node           *source.Node
	weight, height int
	used           bool
}

// A walker turns the parser's nodes into source nodes.
type walker struct {
	page         *page
	report       *source.Report
	hiddenBreaks bool
	anchors      map[*yaml.Node]*anchor
	// anchoredText holds the unquoted scalars that have an anchor, in order.
	anchoredText []*yaml.Node
	// weight counts the values so far as if aliases were copies; repeated is the aliases' share.
	weight, repeated int
	depth, deepest   int
	// flow is set inside […] and {…}.
	flow    bool
	stopped bool
}

func (w *walker) root(n *yaml.Node) *source.Node {
	w.checkWideColon(n)
	root := w.value(n)
	if w.stopped {
		return nil
	}
	w.checkAnchorsUsed()
	return root
}

func (w *walker) pos(n *yaml.Node) source.Pos {
	return source.Pos{File: w.page.file, Line: int32(n.Line), Column: int32(n.Column)}
}

func (w *walker) value(n *yaml.Node) *source.Node {
	if w.stopped || !w.reach(n, w.depth) {
		return &source.Node{}
	}
	if n.Kind == yaml.AliasNode {
		return w.alias(n)
	}
	if n.Anchor == "" {
		return w.content(n)
	}
	if isPlain(n) {
		w.anchoredText = append(w.anchoredText, n)
	}
	shared := new(anchor)
	w.anchors[n] = shared
	weight, deepest := w.weight, w.deepest
	w.deepest = w.depth
	node := w.content(n)
	shared.node, shared.weight, shared.height = node, w.weight-weight, w.deepest-w.depth
	w.deepest = max(w.deepest, deepest)
	return node
}

// reach records a depth, and stops the walk if it is too great.
func (w *walker) reach(n *yaml.Node, depth int) bool {
	w.deepest = max(w.deepest, depth)
	if depth > maxDepth {
		w.stopped = true
		reportDepth(w.report, w.pos(n))
	}
	return !w.stopped
}

func reportDepth(report *source.Report, pos source.Pos) {
	report.Errorf(pos, "too-deep", "values are nested more than %d levels deep", maxDepth).
		WithHint("look for brackets or indentation that pile up by mistake")
}

func (w *walker) alias(n *yaml.Node) *source.Node {
	shared := w.anchors[n.Alias]
	if shared == nil {
		return &source.Node{} // its anchor is inside a key that was reported
	}
	if shared.node == nil {
		w.stopped = true
		w.report.Errorf(w.pos(n), "alias-cycle", "*%s is used inside the value that it stands for", n.Value).
			WithHint("a value cannot contain itself: remove *%s here", n.Value)
		return &source.Node{}
	}
	shared.used = true
	w.weight += shared.weight
	w.repeated += shared.weight
	if w.reach(n, w.depth+shared.height) && w.repeated > maxRepeated {
		w.stopped = true
		w.report.Errorf(w.pos(n), "alias-expansion", "*%s and the aliases before it repeat too much: over %d million values",
			n.Value, maxRepeated/1_000_000).WithHint("look for aliases that repeat other aliases")
	}
	return shared.node
}

func (w *walker) content(n *yaml.Node) *source.Node {
	w.weight += 1 + len(n.Value)/bytesPerWeight
	w.checkTag(n)
	node := &source.Node{Pos: w.pos(n)}
	if n.Kind == yaml.ScalarNode {
		w.fillScalar(node, n)
		return node
	}
	outer := w.flow
	w.flow = outer || n.Style&yaml.FlowStyle != 0
	w.depth++
	if w.flow {
		w.checkFlowGap(w.start(n) + 1)
	}
	if n.Kind == yaml.MappingNode {
		node.Kind, node.Entries = source.Map, w.entries(n)
	} else {
		node.Kind, node.Items = source.List, make([]*source.Node, len(n.Content))
		for i, item := range n.Content {
			w.checkWideColon(item)
			node.Items[i] = w.value(item)
		}
	}
	n.Content = nil // the parser's nodes are larger than ours, and need not all live beside them
	w.depth--
	w.flow = outer
	return node
}

func (w *walker) fillScalar(node *source.Node, n *yaml.Node) {
	if isEmpty(n) {
		w.fillEmpty(node, n)
		return
	}
	text := n.Value
	if w.hiddenBreaks {
		text = restoreBreaks.Replace(text)
	}
	node.Kind, node.Text = source.Scalar, w.page.compose(text)
	w.checkAfterScalar(n)
}

func (w *walker) entries(n *yaml.Node) []source.Entry {
	own := entryList{entries: make([]source.Entry, 0, len(n.Content)/2)}
	var merges []merge
	for i := 0; i+1 < len(n.Content) && !w.stopped; i += 2 {
		keyNode, valueNode := n.Content[i], n.Content[i+1]
		key := &source.Node{}
		if keyNode.Kind == yaml.ScalarNode || keyNode.Kind == yaml.AliasNode {
			key = w.value(keyNode)
		}
		sound := w.checkKey(n, i, key)
		value := w.value(valueNode)
		switch {
		case !sound || w.stopped:
		case keyNode.Tag == "!!merge" && keyNode.Value == "<<":
			merges = append(merges, merge{len(own.entries), w.mergedMaps(keyNode, value)})
		default:
			own.addOnce(source.Entry{Key: source.Composed(key.Text), KeyPos: w.pos(keyNode), Value: value}, w.report)
		}
	}
	return own.merged(merges)
}

func (w *walker) mergedMaps(key *yaml.Node, value *source.Node) []*source.Node {
	maps := []*source.Node{value}
	if value.Kind == source.List {
		maps = value.Items
	}
	for _, m := range maps {
		if m.Kind != source.Map {
			w.report.Errorf(w.pos(key), "bad-merge", "<< copies keys from elsewhere, but this value has none").
				WithHint("write <<: *name, where &name marks a group of keys higher up")
			return nil
		}
	}
	return maps
}

func isPlain(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style&^yaml.TaggedStyle == 0 }

func isEmpty(n *yaml.Node) bool { return isPlain(n) && n.Value == "" }
