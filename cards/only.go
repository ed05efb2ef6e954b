package cards

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// Only returns the same edition with just the problems that bear on printing some sets and cards,
// named as "set" or "set/id", without the rules. A problem of another card that they show, such as
// its untranslated name, counts as that of the first to show it.
func (e *Edition) Only(names []string) *Edition {
	shown := e.survey(names)
	narrow := newEdition(e.deck, e.language, e.translation, e.translationProblems)
	narrow.problems, narrow.copies = nil, e.copies
	keep := func(p *source.Problem, language string) {
		problem := publish([]*source.Problem{p}, "", language)[0]
		problem.Card = cmp.Or(shown.cards[p.Card], p.Card)
		narrow.problems = append(narrow.problems, problem)
	}
	for _, p := range e.deck.problems {
		if !slices.Contains(e.deck.rulesProblems, p) && shown.concerns(p) {
			keep(p, "")
		}
	}
	for _, p := range e.translationProblems {
		if e.translation.Concerns(p, &shown.phrases) {
			keep(p, e.language)
		}
	}
	return narrow
}

// A printing is what some cards put on paper.
type printing struct {
	phrases translate.Recorder
	// cards maps the ref of each card that is printed or shown to that of the card that shows it.
	cards map[string]string
	// own holds where the sets of those cards are written, and others where the rest are.
	own, others []stretch
	// aliased remembers mayBeAliased.
	aliased map[*source.File]bool
}

func (e *Edition) survey(names []string) *printing {
	model, shown := e.deck.model, &printing{cards: map[string]string{}, aliased: map[*source.File]bool{}}
	chosen, sets := map[string]bool{}, map[*deck.Set]bool{}
	for _, name := range names {
		chosen[strings.TrimSpace(name)] = true
	}
	var current string
	show := func(card *deck.Card) {
		if card != nil && shown.cards[card.Ref()] == "" {
			shown.cards[card.Ref()], sets[card.Set] = current, true
		}
	}
	binder := bind.New(model, model.Theme(model.Language), words.English(), func(phrase bind.Phrase) *source.Node {
		show(phrase.Card)
		return shown.phrases.Translate(phrase)
	})
	binder.Title() // for the margin
	for _, set := range model.Sets {
		for _, card := range set.Cards {
			if current = card.Ref(); !chosen[set.ID] && !chosen[current] {
				continue
			}
			shown.cards[current], sets[set] = current, true
			binder.Face(card, card.Front)
			binder.Face(card, card.Back)
			for _, other := range referredTo(card) {
				show(other)
			}
		}
	}
	for name := range chosen { // a faulty card may be missing from its set
		id, _, _ := strings.Cut(name, "/")
		shown.cards[name], sets[model.Set(id)] = name, true
	}
	for _, set := range model.Sets {
		if sets[set] {
			shown.own = append(shown.own, stretchesOf(set, model.Layers)...)
		} else {
			shown.others = append(shown.others, stretchesOf(set, model.Layers)...)
		}
	}
	return shown
}

// referredTo lists the cards that a card's fields name, with nil for a name that is no card's.
func referredTo(card *deck.Card) []*deck.Card {
	var others []*deck.Card
	for _, field := range card.Set.Fields {
		if node := card.Fields.Get(field.Name); field.Target != nil && !node.Absent() {
			for _, id := range field.IDs(node) {
				others = append(others, field.Target.Card(strings.TrimSpace(id.Text)))
			}
		}
	}
	return others
}

// concerns reports whether a problem of loading is about neither another card nor another set.
func (s *printing) concerns(p *source.Problem) bool {
	if s.mayBeAliased(p.Pos.File) {
		return true
	}
	if p.Card != "" {
		set, _, _ := strings.Cut(p.Card, "/")
		return s.cards[p.Card] != "" || s.cards[set] != ""
	}
	holds := func(in stretch) bool {
		return in.file == p.Pos.File && (in.whole || in.first <= p.Pos.Line && p.Pos.Line <= in.last)
	}
	return slices.ContainsFunc(s.own, holds) || !slices.ContainsFunc(s.others, holds)
}

var anchor = lazy.Regexp(`[:,\[-]\s*&[\w-]+\s`)

// mayBeAliased reports whether a file has a YAML anchor, through which any card may use a value that
// is written under another.
func (s *printing) mayBeAliased(file *source.File) bool {
	if _, known := s.aliased[file]; !known {
		s.aliased[file] = file != nil && anchor().MatchString(file.Text)
	}
	return s.aliased[file]
}

// A stretch is the lines of a file from a set's name to its last card, or the whole of its table.
type stretch struct {
	file        *source.File
	first, last int32
	whole       bool
}

func stretchesOf(set *deck.Set, layers []*deck.Layer) []stretch {
	stretches := []stretch{{file: set.Pos.File, first: set.Pos.Line, last: set.Pos.Line}}
	for _, card := range set.Cards {
		at := card.Pos
		i := slices.IndexFunc(stretches, func(s stretch) bool { return s.file == at.File })
		if i >= 0 {
			stretches[i].last = max(stretches[i].last, at.Line)
			continue
		}
		isDeck := slices.ContainsFunc(layers, func(layer *deck.Layer) bool { return layer.File == at.File })
		stretches = append(stretches, stretch{at.File, at.Line, at.Line, !isDeck})
	}
	return stretches
}
