package deck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// mergeCredits makes the deck's credits those of all its layers. A line that a layer repeats from
// an earlier one is printed once, and a layer that repeats them all decides their order.
func (r *reader) mergeCredits() {
	var lines []*source.Node
	for _, layer := range r.deck.Layers {
		own := layer.root.Get("credits").AsList()
		if len(without(lines, own)) == 0 {
			lines = asFirstWritten(own, lines)
		} else {
			lines = slices.Concat(lines, without(own, lines))
		}
	}
	r.putList("credits", lines)
}

// KeepsCredit reports whether a line of the credits is printed although a later layer gives credits
// without it. That layer's translators need not know of it.
func (d *Deck) KeepsCredit(line *source.Node) bool {
	writer := d.LayerOf(line.Pos.File)
	return slices.ContainsFunc(d.Layers, func(layer *Layer) bool {
		own := layer.root.Get("credits")
		return own != nil && layer.Extends(writer) && byWording(own.AsList())[wording(line)] == nil
	})
}

// mergeAuthors joins the authors of several parents. A layer's own take the place of its ancestors'.
func (r *reader) mergeAuthors() {
	var authors []*source.Node
	for _, c := range latest(r.claimsOf("authors")) {
		authors = slices.Concat(authors, without(c.value.AsList(), authors))
	}
	if r.deck.Branches() {
		r.putList("authors", authors)
	}
}

func (r *reader) putList(key string, items []*source.Node) {
	if len(items) > 0 {
		r.deck.Root.Put(source.Entry{Key: key, KeyPos: items[0].Pos, Value: &source.Node{Kind: source.List, Pos: items[0].Pos, Items: items}})
	}
}

// wording is a line without the differences that wrapping it makes.
func wording(line *source.Node) string { return strings.Join(strings.Fields(line.Text), " ") }

func byWording(lines []*source.Node) map[string]*source.Node {
	found := map[string]*source.Node{}
	for _, line := range lines {
		found[wording(line)] = line
	}
	return found
}

// without returns the lines that are not among others.
func without(lines, others []*source.Node) []*source.Node {
	known := byWording(others)
	return slices.DeleteFunc(slices.Clone(lines), func(line *source.Node) bool { return known[wording(line)] != nil })
}

// asFirstWritten gives each repeated line its earlier place, where its translation is known.
func asFirstWritten(lines, earlier []*source.Node) []*source.Node {
	known, lines := byWording(earlier), slices.Clone(lines)
	for i, line := range lines {
		if first := known[wording(line)]; first != nil {
			lines[i] = first
		}
	}
	return lines
}

// A Work is an ancestor of a deck, and its authors.
type Work struct {
	Title   *source.Node
	Authors []string
}

// EarlierWorks lists the ancestors with an author who is not among the deck's own.
func (d *Deck) EarlierWorks() []Work {
	var works []Work
	credited := d.Root.Get("authors").AsList()
	for _, layer := range d.Layers {
		authors := layer.root.Get("authors").AsList()
		if len(without(authors, credited)) > 0 {
			title := cmp.Or(layer.root.Get("title"), source.NewScalar(layer.Name, layer.root.Pos))
			works, credited = append(works, Work{title, source.Names(authors, wording)}), slices.Concat(credited, authors)
		}
	}
	return works
}
