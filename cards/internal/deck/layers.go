package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// longestChain bounds the generations of a deck's ancestors, and maxLayers their number.
const longestChain, maxLayers = 32, 200

// Extends reports whether the layer inherits from other, directly or through its parents.
func (l *Layer) Extends(other *Layer) bool { return l.ancestors[other] }

// Unrelated reports whether two layers are different and neither inherits from the other, so that
// neither has the last word.
func (l *Layer) Unrelated(other *Layer) bool {
	return l != other && !l.Extends(other) && !other.Extends(l)
}

// Own returns the layer of the deck's own file.
func (d *Deck) Own() *Layer { return d.Layers[len(d.Layers)-1] }

// Branches reports whether any of the deck's layers has several parents.
func (d *Deck) Branches() bool {
	return slices.ContainsFunc(d.Layers, func(layer *Layer) bool { return len(layer.parents) > 1 })
}

// inherits reports whether a layer would have what is written at a place even if it were built alone.
func (r *reader) inherits(layer *Layer, pos source.Pos) bool {
	writer := r.deck.LayerOf(pos.File)
	return writer == nil || !layer.Unrelated(writer)
}

// A link is one name in an extends, and the identity of the file that has it.
type link struct {
	child string
	at    source.Pos
}

// readLayers adds the ancestors of a file to the deck, and then the file, whose layer it returns.
// trail holds the links that led to it. It returns nil if any of them cannot be read.
func (r *reader) readLayers(file address, trail []link) *Layer {
	identity := file.identity()
	if layer := r.layers[identity]; layer != nil {
		return layer
	}
	var at source.Pos
	if len(trail) > 0 {
		at = trail[len(trail)-1].at
	}
	if i := slices.IndexFunc(trail, func(l link) bool { return l.child == identity }); i >= 0 {
		r.refuseCircle(trail[i:])
		return nil
	}
	if len(trail) > longestChain || len(r.layers) > maxLayers {
		r.report.Errorf(at, "limit", "the deck extends more than %d others, or more than %d in one chain", maxLayers, longestChain).
			WithHint("join some of them into one deck")
		return nil
	}
	layer := r.readLayer(file, at, len(trail) == 0)
	if layer == nil {
		return nil
	}
	layer.ancestors = map[*Layer]bool{}
	for _, name := range parentNames(layer.root.Get("extends")) {
		found, ok := r.locate(file.join("..").join(name.Text), name.Text, identity, name.Pos)
		if !ok {
			return nil
		}
		parent := r.readLayers(found, append(slices.Clip(trail), link{identity, name.Pos}))
		if parent == nil {
			return nil
		}
		layer.adopt(parent)
	}
	r.layers[identity], r.deck.Layers = layer, append(r.deck.Layers, layer)
	return layer
}

func parentNames(extends *source.Node) []*source.Node {
	if extends != nil && extends.Kind == source.Scalar { // a blank path is the file's own folder
		return []*source.Node{extends}
	}
	return extends.AsList()
}

// adopt adds a parent. One that is an ancestor of another parent adds nothing, and is left out.
func (l *Layer) adopt(parent *Layer) {
	if l.Extends(parent) {
		return
	}
	l.parents = append(slices.DeleteFunc(l.parents, parent.Extends), parent)
	l.ancestors[parent] = true
	for ancestor := range parent.ancestors {
		l.ancestors[ancestor] = true
	}
}

func (r *reader) refuseCircle(circle []link) {
	last := circle[len(circle)-1]
	if len(circle) == 1 {
		r.report.Errorf(last.at, "extends-cycle", "this deck extends itself").WithHint("name another deck, or remove extends")
		return
	}
	others := source.Names(circle[:len(circle)-1], func(l link) string { return l.at.String() })
	r.report.Errorf(last.at, "extends-cycle", "these decks extend one another in a circle: here and at %s", strings.Join(others, " and ")).
		WithHint("remove extends from the deck that should come first")
}
