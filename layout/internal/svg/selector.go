package svg

import (
	"cmp"
	"slices"
	"strings"
)

// A selector picks elements by their names, classes, ids and ancestors.
type selector struct {
	steps []step
	// specificity counts ids, classes and names.
	specificity [3]int
	// unsupported names what was not understood. The steps then match all that the selector might.
	unsupported string
}

// A step is the part of a selector that one element must match.
type step struct {
	name         string
	ids, classes []string
	// attributes must be present; their values are not tested.
	attributes []string
	root       bool
	// child is set if the step before must match the parent, and not just any ancestor.
	child bool
}

// screenStates are the pseudo-classes that never hold on paper.
var screenStates = []string{"hover", "active", "focus", "focus-visible", "focus-within", "visited", "target"}

// parseSelector reports false for a selector that matches nothing.
func parseSelector(text string) (selector, bool) {
	s := selector{steps: []step{{}}}
	unsupported := "the selector " + brief(text)
	for rest := text; rest != ""; {
		last := &s.steps[len(s.steps)-1]
		if after := strings.TrimLeft(rest, " \t\r\n>+~"); after != rest {
			combinator := strings.TrimSpace(rest[:len(rest)-len(after)])
			if combinator != "" && combinator != ">" {
				s.unsupported, s.steps = unsupported, nil
			}
			s.steps, rest = append(s.steps, step{child: combinator == ">"}), after
			continue
		}
		mark, end := rest[0], len(rest)
		if mark == '[' {
			if n := strings.IndexAny(rest, "]=~^$*|"); n > 0 && rest[n] != '|' {
				last.attributes = append(last.attributes, strings.TrimSpace(rest[1:n]))
			}
			s.unsupported, rest = unsupported, rest[min(end, 2+indexOutside(rest[1:], "]")):]
			continue
		}
		end = 1 + indexOutside(rest[1:], " \t\r\n>+~.#:[")
		switch word := rest[1:end]; {
		case strings.ContainsAny(rest[:end], `\|`):
			s.unsupported, s.steps = unsupported, []step{{}}
			return s, true
		case mark == '.':
			last.classes = append(last.classes, word)
			s.specificity[1]++
		case mark == '#':
			last.ids = append(last.ids, word)
			s.specificity[0]++
		case mark == ':' && word == "root":
			last.root = true
			s.specificity[1]++
		case mark == ':' && slices.Contains(screenStates, word):
			return s, false
		case mark == ':':
			s.unsupported = unsupported
		case mark != '*':
			last.name = rest[:end]
			s.specificity[2]++
		}
		rest = rest[end:]
	}
	return s, text != ""
}

// key is what an element must have for the step to be worth testing.
func (s step) key() string {
	switch {
	case len(s.ids) > 0:
		return "#" + s.ids[0]
	case len(s.classes) > 0:
		return "." + s.classes[0]
	}
	return s.name
}

func (r *reader) classes(e *element) []string {
	if e.classes == nil {
		e.classes = []string{}
		if text := r.attribute(e, "class").text; r.spend(cost{steps: 10 * len(text)}) {
			e.classes = append(e.classes, strings.Fields(text)...)
		}
	}
	return e.classes
}

func (r *reader) matches(steps []step, e *element) bool {
	s, outer := steps[len(steps)-1], steps[:len(steps)-1]
	classes := r.classes(e)
	if !r.spend(cost{steps: lookup*(1+len(s.ids)+len(s.attributes)) + len(s.classes)*(1+len(classes))}) ||
		s.name != "" && s.name != e.name || s.root && e.parent != nil ||
		slices.ContainsFunc(s.attributes, func(name string) bool { _, has := e.attributes[name]; return !has }) ||
		slices.ContainsFunc(s.ids, func(id string) bool { return id != e.attributes["id"] }) ||
		slices.ContainsFunc(s.classes, func(class string) bool { return !slices.Contains(classes, class) }) {
		return false
	}
	if len(outer) == 0 {
		return true
	}
	for above := e.parent; above != nil; above = above.parent {
		if r.matches(outer, above) {
			return true
		} else if s.child {
			break
		}
	}
	return false
}

// matchingRules returns the rules that apply to an element, the weakest first.
func (r *reader) matchingRules(e *element) []*rule {
	if len(r.rules) == 0 {
		return nil
	}
	keys := []string{"", e.name, "#" + e.attributes["id"]}
	for _, class := range r.classes(e) {
		keys = append(keys, "."+class)
	}
	var found []*rule
	for _, key := range keys {
		for _, candidate := range r.rules[key] {
			if r.matches(candidate.steps, e) {
				found = append(found, candidate)
			}
			if r.fault != nil {
				return nil
			}
		}
	}
	r.spend(cost{steps: 10 * lookup * len(found)})
	slices.SortFunc(found, func(a, b *rule) int {
		return cmp.Or(slices.Compare(a.specificity[:], b.specificity[:]), a.order-b.order)
	})
	return found
}
