package deck

// This file finds where the parents of a deck disagree.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostClashes is how many clashes are reported one by one, for parents with a common ancestor and
// for those with none.
const mostClashes, mostClashesOfStrangers = 50, 8

// A clash is a value that two unrelated layers set differently.
type clash struct {
	path          keyPath
	first, second claim
	// dropped is set if first drops the card that second changes.
	dropped bool
}

// checkClashes reports what the parents set differently and no later deck settles. It returns
// whether there is nothing of the kind: a deck mixed from both would give only misleading problems.
func (r *reader) checkClashes() bool {
	if !r.deck.Branches() {
		return true
	}
	var roots []claim
	for _, layer := range r.deck.Layers {
		roots = append(roots, claim{layer, layer.root.Pos, layer.root})
	}
	clashes := findClashes(nil, roots)
	if strangers := slices.DeleteFunc(slices.Clone(clashes), clash.hasCommonAncestor); len(strangers) > mostClashesOfStrangers {
		r.refuseStrangers(strangers)
		return false
	}
	for _, c := range clashes[:min(len(clashes), mostClashes)] {
		r.reportClash(c)
	}
	return len(clashes) == 0
}

func findClashes(path keyPath, claims []claim) []clash {
	isCards := path.is("sets/*/cards")
	// A later deck's value ends an earlier one, unless it is merged with it. Cards by id are merged
	// even with a list or a file.
	standing := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool {
		return slices.ContainsFunc(claims, func(later claim) bool {
			return later.layer.Extends(c.layer) && (path.replaces(later.value) || path.replaces(c.value) && !isCards)
		})
	})
	contested := false
	for i, second := range standing {
		for _, first := range standing[:i] {
			if !first.layer.Unrelated(second.layer) {
				continue
			}
			contested = true
			if (path.replaces(first.value) || path.replaces(second.value)) && !path.agree(first.value, second.value) {
				return []clash{{path: path, first: first, second: second}}
			}
		}
	}
	if !contested {
		return nil
	}
	keys, members := path.members(slices.DeleteFunc(standing, func(c claim) bool { return path.replaces(c.value) }))
	var clashes []clash
	for _, key := range keys {
		clashes = append(clashes, findClashes(path.with(key), members[key])...)
	}
	if path.is("sets/*") && clashes == nil {
		return findDrops(path.with("cards"), members["cards"], members["copies"])
	}
	return clashes
}

// findDrops finds the cards of a set that one layer drops and an unrelated one changes. setCopies
// holds the claims on the copies of the whole set.
func findDrops(path keyPath, cards, setCopies []claim) []clash {
	var clashes []clash
	ids, byID := path.members(cards)
	for _, id := range ids {
		_, fields := path.with(id).members(byID[id])
		copies := fields["copies"]
		if copies == nil {
			copies = setCopies
		}
		deciding := latest(copies)
		if len(deciding) == 0 {
			continue
		}
		if count, ok := measure.Count(deciding[0].value.Text); !ok || count > 0 {
			continue
		}
		unheeded := slices.IndexFunc(byID[id], func(change claim) bool {
			return !slices.ContainsFunc(deciding, func(drop claim) bool { return !drop.layer.Unrelated(change.layer) })
		})
		if unheeded >= 0 {
			clashes = append(clashes, clash{path.with(id), deciding[0], byID[id][unheeded], true})
		}
	}
	return clashes
}

func (c clash) hasCommonAncestor() bool {
	for ancestor := range c.first.layer.ancestors {
		if c.second.layer.Extends(ancestor) {
			return true
		}
	}
	return false
}

// Meeting returns the place of the extends that first brings two unrelated layers together.
func (d *Deck) Meeting(a, b *Layer) source.Pos {
	i := slices.IndexFunc(d.Layers, func(layer *Layer) bool { return layer.Extends(a) && layer.Extends(b) })
	return d.Layers[i].root.Get("extends").Pos
}

func (r *reader) reportClash(c clash) {
	at := r.deck.Meeting(c.first.layer, c.second.layer)
	if c.dropped {
		r.report.Errorf(at, "extends-clash", "%s is dropped at %s, but changed at %s", c.path, c.first.at, c.second.at).
			WithHint("decide in this deck: give the card \"copies: 0\" to drop it, or its number of copies to keep it, as %s", c.path.with("copies").spell("0"))
		return
	}
	problem := r.report.Errorf(at, "extends-clash", "two parents set %s differently: %s and %s", c.path, c.first, c.second)
	switch {
	case c.path.is("sets/*/cards"):
		problem.WithHint("a list or a file takes the place of all the cards of a set; write those cards by id, or give this deck the whole list, as %s", c.path.spell("…"))
	case c.first.value.Kind == source.Scalar && c.first.value.Text == c.second.value.Text:
		problem.WithHint("these are different files; copy the one that you want into this deck's folder, and name it, as %s", c.path.spell("…"))
	default:
		problem.WithHint("write the one that you want in this deck, as %s", c.path.spell("…"))
	}
}

func (r *reader) refuseStrangers(clashes []clash) {
	c := clashes[0]
	r.report.Errorf(r.deck.Meeting(c.first.layer, c.second.layer), "extends-clash",
		"%s and %s are separate games that set %d things differently, such as %s: %s and %s",
		c.first.layer.Name, c.second.layer.Name, len(clashes), c.path, c.first, c.second).
		WithHint("extend just one of them; if one is meant to change the other, give it an extends of its own; to print both, name both after \"pnpress build\"")
}

// String gives the claim's place, after its value if that is short.
func (c claim) String() string {
	if c.value.Kind == source.Scalar && len(c.value.Text) <= 40 {
		return fmt.Sprintf("%q at %s", c.value.Text, c.at)
	}
	return "at " + c.at.String()
}

// String names the value as messages do: "the name of rooms/study", "theme.colors.ink".
func (p keyPath) String() string {
	switch {
	case p.is("sets/*/cards/*"):
		return p[1] + "/" + p[3]
	case p.is("sets/*/cards/*/*"):
		return "the " + p[4] + " of " + p[:4].String()
	case p.is("sets/*/*"):
		return "the " + p[2] + " of " + p[1]
	case len(p) == 1:
		return "the " + p[0]
	}
	return strings.Join(p, ".")
}

// spell writes a value at the path as one line of YAML.
func (p keyPath) spell(value string) string {
	return strings.Join(p, ": {") + ": " + value + strings.Repeat("}", len(p)-1)
}
