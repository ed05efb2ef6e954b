package rules

// This file reads {{if}}, {{unless}}, {{else}} and {{end}}, and tells which cards they ask for.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// deepestCondition bounds the nesting of conditions.
const deepestCondition = 24

// toggleSyntax also matches what hides a toggle: code. A backtick inside a word is an apostrophe.
var toggleSyntax = lazy.Regexp("(?i)\\{\\{\\s*(if|unless|else|end)(?:\\s*:([^{}]*)|\\s+([^{}]*))?\\}\\}|\\\\.|\\pL`\\pL|``.+?``|`[^`\n]+`")

// A toggle is one {{if}}, {{unless}}, {{else}} or {{end}}, from start to end of its text.
type toggle struct {
	stretch
	name, cards string
}

func togglesIn(text string) []toggle {
	if !strings.Contains(text, "{{") {
		return nil
	}
	var toggles []toggle
	for _, at := range toggleSyntax().FindAllStringSubmatchIndex(text, -1) {
		if part := func(i int) string { return text[max(at[2*i], 0):max(at[2*i+1], 0)] }; part(1) != "" {
			toggles = append(toggles, toggle{stretch{at[0], at[1]}, strings.ToLower(part(1)), strings.TrimSpace(part(2) + part(3))})
		}
	}
	return toggles
}

// A condition is an {{if}} or {{unless}}, any {{else}}, and the {{end}}. Between them lie its branches.
type condition struct {
	toggles []toggle
	// inner holds the conditions in each branch.
	inner [2][]*condition
}

func (c *condition) extent() stretch {
	return stretch{c.toggles[0].start, c.toggles[len(c.toggles)-1].end}
}

func (c *condition) branches() int { return len(c.toggles) - 1 }

// pair returns the outermost conditions that toggles make up, and whether all of them pair up. where
// names the text, which is length bytes long.
func pair(toggles []toggle, length int, where string, pos func(int) source.Pos, report *source.Report) ([]*condition, bool) {
	var outermost, open []*condition
	var closed *condition
	for _, t := range toggles {
		if t.name == "if" || t.name == "unless" {
			if len(open) == deepestCondition {
				report.Errorf(pos(t.start), "limit", "conditions are nested more than %d deep here", deepestCondition).
					WithHint("look for an {{if}} above that has no {{end}}")
				return nil, false
			}
			c, into := &condition{toggles: []toggle{t}}, &outermost
			if len(open) > 0 {
				outer := open[len(open)-1]
				into = &outer.inner[len(outer.toggles)-1]
			}
			*into, open = append(*into, c), append(open, c)
			continue
		}
		if t.cards != "" {
			report.Errorf(pos(t.start), "bad-directive", "{{%s}} takes nothing after its name", t.name).
				WithHint("write {{%s}}; a further {{if}} may follow it", t.name)
			return nil, false
		}
		if len(open) == 0 {
			problem := report.Errorf(pos(t.start), "unpaired-if", "this {{%s}} has no {{if}} before it in %s, which starts at %s", t.name, where, pos(0)).
				WithHint("remove it, or put {{if: SET/CARD}} before the text that depends on a card")
			if closed != nil {
				problem.Message = "this {{" + t.name + "}} has no {{if}} left: the one at " + pos(closed.extent().start).String() +
					" already ends at " + pos(closed.extent().end-1).String()
			}
			return nil, false
		}
		c := open[len(open)-1]
		if t.name == "else" && len(c.toggles) > 1 {
			report.Errorf(pos(t.start), "unpaired-if", "the {{%s}} at %s already has an {{else}}, at %s", c.toggles[0].name, pos(c.toggles[0].start), pos(c.toggles[1].start)).
				WithHint("remove one, or add the {{if}} or {{end}} that is missing between them")
			return nil, false
		}
		if c.toggles = append(c.toggles, t); t.name == "end" {
			closed, open = c, open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return outermost, true
	}
	c := open[len(open)-1]
	problem := report.Errorf(pos(c.toggles[0].start), "unpaired-if", "this {{%s}} is still open where %s ends, at %s", c.toggles[0].name, where, pos(max(0, length-1))).
		WithHint("put {{end}} after the text that depends on it")
	if inner := c.inner[len(c.toggles)-1]; len(inner) > 0 {
		last := inner[len(inner)-1].extent()
		problem.Hint += "; the {{end}} at " + pos(last.end-1).String() + " belongs to the condition at " + pos(last.start).String()
	}
	return nil, false
}

// taken returns the branch of a condition that the deck prints: 0, or 1 for what follows any {{else}}.
func (d *Document) taken(c *condition, pos source.Pos, report *source.Report) int {
	first := c.toggles[0]
	present, missing := d.remaining(first.name, first.cards, pos, report)
	if holds := len(present) > 0 && len(missing) == 0; holds == (first.name == "if") {
		return 0
	}
	return 1
}

// remaining sorts a list of "set/card" into the cards that are printed and the names of the rest. It
// reports those that no layer of the deck ever had.
func (d *Document) remaining(directive, list string, pos source.Pos, report *source.Report) (present []*deck.Card, missing []string) {
	for ref := range strings.SplitSeq(list, ",") {
		// A list that is wrapped in a call-out has the call-out's marks in it.
		ref = strings.Trim(ref, "> \t\n")
		setID, id, isCard := strings.Cut(ref, "/")
		set := d.deck.Set(setID)
		var card *deck.Card
		switch {
		case !isCard:
			problem := report.Errorf(pos, "bad-directive", "%s takes cards, each with its set, and %q is none", directive, ref).
				WithHint("write it like {{%s: rooms/garden}}, with commas between several", directive)
			if i := slices.IndexFunc(d.deck.Sets, func(set *deck.Set) bool { return set.Card(ref) != nil }); i >= 0 {
				problem.WithHint("write %s", d.deck.Sets[i].Card(ref).Ref())
			}
		case d.isStep(setID):
			card = d.stepCard(id, pos, report)
		case set == nil:
			report.Errorf(pos, "unknown-reference", "there is no set %q", setID).Suggest(setID, d.deck.SetIDs())
		case set.Card(id) != nil:
			card = set.Card(id)
		case set.ReplacedAt(id).File == nil:
			set.CheckReference(id, pos, report)
		}
		if card == nil || card.Copies == 0 {
			missing = append(missing, ref)
		} else if !slices.Contains(present, card) {
			present = append(present, card)
		}
	}
	return present, missing
}
