package deck

// This file finds the values in conditions that can never match. It follows each set's templates as
// binding would, but with types in place of cards, so a value that no card has today is no fault.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A deck whose templates pass these bounds has a circle of use, or nearly so, and is not judged.
const (
	mostVisits = 1_000_000
	mostNested = 1000
)

// A subject is what a $name is known to stand for: a field of a set, any card of the set if field is
// nil, or something unknown if set is nil too.
type subject struct {
	set   *Set
	field *Field
}

// A variable is a name that an each or a with gives, and leads to those given before it.
type variable struct {
	name    string
	subject subject
	outer   *variable
}

// A scope is the names that a box can read. set is nil on the cover.
type scope struct {
	set       *Set
	variables *variable
}

type visit struct {
	box   *template.Box
	scope scope
}

// A comparison is a value in a condition, and something that it is compared with.
type comparison struct {
	wanted  *source.Node
	subject subject
}

type conditionFinder struct {
	deck *Deck
	// variables holds one copy of each, so that equal scopes are visited once.
	variables   map[variable]*variable
	visited     map[visit]bool
	nested      int
	gaveUp      bool
	comparisons []comparison
}

// CheckConditions warns of each value in an if or an unless that nothing it is compared with can have.
func (d *Deck) CheckConditions(report *source.Report) {
	if !slices.ContainsFunc(d.OwnBoxes(nil), comparesValues) {
		return
	}
	f := &conditionFinder{deck: d, variables: map[variable]*variable{}, visited: map[visit]bool{}}
	for _, set := range d.Sets {
		sides := []*source.Node{set.keys.Get("front"), set.keys.Get("back")}
		for _, card := range set.all {
			sides = append(sides, card.Front, card.Back)
		}
		seen := map[string]bool{}
		for _, side := range sides {
			if !seen[side.String()] {
				seen[side.String()] = true
				f.use(side.String(), scope{set: set})
			}
		}
	}
	f.use("cover", scope{})
	if f.gaveUp {
		return
	}
	settled := map[*source.Node]bool{}
	for _, c := range f.comparisons {
		settled[c.wanted] = settled[c.wanted] || c.subject.field == nil || c.subject.field.canBe(c.wanted.Text) || d.mayHaveMatched(c)
	}
	for _, c := range f.comparisons {
		if !settled[c.wanted] {
			settled[c.wanted] = true
			c.subject.field.CheckWanted(c.wanted, report)
		}
	}
}

func comparesValues(box *template.Box) bool {
	return slices.ContainsFunc(slices.Concat(box.If, box.Unless), func(test template.Test) bool { return test.Wanted != nil })
}

// mayHaveMatched reports whether a condition is inherited, and may have suited the deck that wrote
// it: a later deck has given the field its type or its cards, or some other set would match.
func (d *Deck) mayHaveMatched(c comparison) bool {
	field := c.subject.field
	written := d.layerOf(c.wanted.Pos)
	if written == len(d.Layers)-1 || field.Type == "number" && isRange(c.wanted.Text) {
		return false
	}
	if d.layerOf(field.declared) > written {
		return true
	}
	if field.Type == "" && d.layerOf(cmp.Or(field.Target, c.subject.set).replaced) > written {
		return true
	}
	return slices.ContainsFunc(d.Sets, func(set *Set) bool {
		other := set.Field(field.Name)
		return other != nil && other.canBe(c.wanted.Text)
	})
}

// layerOf returns the index of the deck file that holds a place, or -1.
func (d *Deck) layerOf(pos source.Pos) int {
	return slices.IndexFunc(d.Layers, func(layer *Layer) bool { return layer.File == pos.File })
}

// use visits the template of a name, or every template if a $field chooses it.
func (f *conditionFinder) use(name string, s scope) {
	if strings.Contains(name, "$") {
		for _, box := range f.deck.Templates.Boxes() {
			f.visit(box, s)
		}
	} else if box := f.deck.Templates.Get(name); box != nil {
		f.visit(box, s)
	}
}

func (f *conditionFinder) visit(box *template.Box, s scope) {
	f.gaveUp = f.gaveUp || len(f.visited) > mostVisits || f.nested > mostNested
	if f.gaveUp || f.visited[visit{box, s}] || IsBuiltinFile(box.Node.Pos.File) {
		return
	}
	f.visited[visit{box, s}] = true
	f.nested++
	defer func() { f.nested-- }()
	if box.NamesSet() {
		s = f.with(s, cmp.Or(box.As, "item"), subject{set: f.deck.Set(box.Each.Text)})
	} else if box.Each != nil {
		s = f.with(s, cmp.Or(box.As, "item"), f.resolve(box.Each.Text, s))
	}
	for _, test := range slices.Concat(box.If, box.Unless) {
		f.compare(test, s)
	}
	for _, value := range box.Values {
		for _, inner := range value.Boxes {
			f.visit(inner, s)
		}
	}
	inner := s
	for _, entry := range box.With {
		inner = f.with(inner, entry.Key, f.resolve(entry.Value.Text, s))
	}
	f.use(box.Use.String(), inner)
}

func (f *conditionFinder) compare(test template.Test, s scope) {
	tested := f.resolve(test.Subject.Text, s)
	if tested.set == nil && f.isLacking(test.Subject.Text, s) {
		return
	}
	for _, wanted := range test.Wanted.AsList() {
		f.comparisons = append(f.comparisons, comparison{wanted, tested})
	}
}

// isLacking reports whether a reference starts with a field that only other sets have. It is then
// blank, and says nothing about which values make sense.
func (f *conditionFinder) isLacking(text string, s scope) bool {
	_, ref, rest := markup.Cut(text)
	if rest == "" {
		return false
	}
	name := ref.Steps[0].Name
	_, found := f.lookup(name, s)
	return !found && !slices.Contains(template.Scopes, name) && fold(name) != "id" && fold(name) != "copies"
}

// with returns a scope in which a name stands for something, in place of what it stood for.
func (f *conditionFinder) with(s scope, name string, meaning subject) scope {
	for v := s.variables; v != nil; v = v.outer {
		if v.name == name {
			if v.subject == meaning {
				return s
			}
			break
		}
	}
	v := variable{name, meaning, s.variables}
	if f.variables[v] == nil {
		f.variables[v] = &v
	}
	return scope{s.set, f.variables[v]}
}

// resolve returns what a text stands for if it is one reference and nothing more.
func (f *conditionFinder) resolve(text string, s scope) subject {
	before, ref, rest := markup.Cut(text)
	if before != "" || rest == "" || ref.Steps[len(ref.Steps)-1].End < len(rest) {
		return subject{}
	}
	found, _ := f.lookup(ref.Steps[0].Name, s)
	for _, step := range ref.Steps[1:] {
		found = found.member(step.Name)
	}
	return found
}

func (f *conditionFinder) lookup(name string, s scope) (subject, bool) {
	for v := s.variables; v != nil; v = v.outer {
		if v.name == name {
			return v.subject, true
		}
	}
	if own := (subject{set: s.set}).member(name); own.field != nil {
		return own, true
	}
	id, _, _ := strings.Cut(name, "/")
	set := f.deck.Set(id)
	return subject{set: set}, set != nil
}

// member returns a field of the card that s stands for.
func (s subject) member(name string) subject {
	set := s.set
	if s.field != nil {
		set = s.field.Target
	}
	if set == nil || set.Field(name) == nil {
		return subject{}
	}
	return subject{set, set.Field(name)}
}
