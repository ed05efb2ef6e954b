package rules

// This file carries out the directives inside a phrase. They are part of what is translated.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	// listSyntax matches {{list: cards}}, and code, which hides one.
	listSyntax = lazy.Regexp("(?i)\\{\\{\\s*list\\s*:([^{}]*)\\}\\}|\\pL`\\pL|``.+?``|`[^`]+`")
	// closing matches a mark that takes no space before it. French writes one before the last four.
	closing = lazy.Regexp(`\A(?: *(?:[,)]|\.(?:\D|\z))|[;:?]|!(?:[^\[]|\z))`)
	// inSentence matches the start of a directive that is part of a phrase even when it is all of one.
	inSentence = lazy.Regexp(`(?i)\A\{\{\s*(if|unless|else|end|list\s*:)(\W|\b)`)
)

// conditionsOf pairs some toggles of a phrase.
func (e *edition) conditionsOf(phrase *source.Node, toggles []toggle) ([]*condition, bool) {
	var report source.Report
	conditions, ok := pair(toggles, len(phrase.Text), "its text", func(int) source.Pos { return phrase.Pos }, &report)
	if !ok {
		e.report.Errorf(phrase.Pos, "unpaired-if", "a condition inside this text does not start, go on and end in it").
			WithHint("keep {{if}}, any {{else}} and {{end}} in that order, in one paragraph or cell; around more than that, or a figure, give each a line of its own")
	}
	return conditions, ok
}

// unwrapped returns a phrase without the conditions that hold the whole of it, so that they make no
// difference to its translation.
func (e *edition) unwrapped(phrase *source.Node) *source.Node {
	var ignored source.Report // the faults of what was written are reported when it is read
	text := strings.TrimSpace(phrase.Text)
	conditions, _ := pair(togglesIn(text), len(text), "", func(int) source.Pos { return phrase.Pos }, &ignored)
	if len(conditions) != 1 || conditions[0].branches() > 1 || conditions[0].extent() != (stretch{0, len(text)}) {
		return phrase
	}
	c := conditions[0]
	if !e.showsAll && e.taken(c, phrase.Pos, &ignored) != 0 {
		return source.NewScalar("", phrase.Pos)
	}
	return e.unwrapped(source.NewScalar(strings.TrimSpace(text[c.toggles[0].end:c.toggles[1].start]), phrase.Pos))
}

// chosen returns the text of a phrase with just the branches that the deck takes at some toggles.
func (e *edition) chosen(phrase *source.Node, toggles []toggle) string {
	if len(toggles) == 0 {
		return phrase.Text
	}
	conditions, ok := e.conditionsOf(phrase, toggles)
	if !ok {
		return ""
	}
	var ignored source.Report // a translation has the conditions of its original
	var kept []byte
	var walk func(stretch, []*condition)
	add := func(text string) {
		if len(kept) > 0 && kept[len(kept)-1] == ' ' {
			// The space before a hidden clause goes with it.
			if closing().MatchString(text) {
				kept = kept[:len(kept)-1]
			}
			text = strings.TrimLeft(text, " ")
		}
		kept = append(kept, text...)
	}
	walk = func(s stretch, conditions []*condition) {
		for _, c := range conditions {
			add(phrase.Text[s.start:c.extent().start])
			for i := range c.branches() {
				if e.showsAll || i == e.taken(c, phrase.Pos, &ignored) {
					walk(stretch{c.toggles[i].end, c.toggles[i+1].start}, c.inner[i])
				}
			}
			s.start = c.extent().end
		}
		add(phrase.Text[s.start:s.end])
	}
	walk(stretch{0, len(phrase.Text)}, conditions)
	return strings.TrimSpace(string(kept))
}

// followed returns the text of a phrase with its conditions and lists carried out.
func (e *edition) followed(phrase *source.Node) string {
	if !strings.Contains(phrase.Text, "{{") {
		return phrase.Text
	}
	return listSyntax().ReplaceAllStringFunc(e.chosen(phrase, togglesIn(phrase.Text)), func(found string) string {
		if found[0] != '{' {
			return found
		}
		list, forms, inflected := strings.Cut(listSyntax().FindStringSubmatch(found)[1], "|")
		if inflected {
			forms = "|" + strings.TrimSpace(forms)
		}
		names := source.Names(e.listed(list, phrase.Pos), func(card *deck.Card) string { return "$(" + card.Ref() + forms + ")" })
		last := len(names) - 1
		if last < 1 {
			return strings.Join(names, "")
		}
		return strings.Join(names[:last], e.binder.Word("list-separator")) + e.binder.Word("list-and") + names[last]
	})
}

// listed returns those of some cards that remain. One must, or the sentence about them would be broken.
func (e *edition) listed(list string, pos source.Pos) []*deck.Card {
	before := len(e.report.Problems)
	present, missing := e.remaining("list", list, pos, e.report)
	if len(present) == 0 && len(e.report.Problems) == before {
		setID, id, _ := strings.Cut(missing[0], "/")
		e.card(setID, id, pos)
	}
	return present
}

// togglesAround lists the toggles of a line that lie outside its pictures.
func (d *Document) togglesAround(line string) []toggle {
	toggles := togglesIn(line)
	if toggles == nil {
		return nil
	}
	pictures := d.picturesIn(line)
	return slices.DeleteFunc(toggles, func(t toggle) bool {
		return slices.ContainsFunc(pictures, func(p picture) bool { return p.start <= t.start && t.start < p.end })
	})
}

// isFigureLine reports whether a line is a row of pictures, of which some may depend on cards.
func (d *Document) isFigureLine(line string) bool {
	toggles := d.togglesAround(line)
	if _, ok := pair(toggles, len(line), "", func(int) source.Pos { return source.Pos{} }, &source.Report{}); !ok {
		return false
	}
	var rest strings.Builder
	done := 0
	for _, t := range toggles {
		rest.WriteString(line[done:t.start])
		done = t.end
	}
	return d.isFigureRow(rest.String() + line[done:])
}

// hides reports whether a phrase has words that conditions leave nothing of, in the deck's own language.
func (e *edition) hides(phrase *source.Node) bool {
	toggles := togglesIn(phrase.Text)
	quiet := *e
	quiet.report = &source.Report{}
	return len(toggles) > 0 && quiet.chosen(phrase, toggles) == "" && len(quiet.report.Problems) == 0
}
