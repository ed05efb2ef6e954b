package rules

// This file finds the cards that the rules name, by their ids or by a step of the set-up.

import (
	"fmt"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// cardReference matches the start of $(set/card), and $$, which is a dollar sign.
var cardReference = lazy.Regexp(`\$\$|\$\(\s*([^()/|\n]+)/([^()|\n]+?)\s*[)|]`)

// isStep reports whether what stands in the place of a set's id means the set-up.
func (d *Document) isStep(setID string) bool { return setID == "setup" && d.deck.Set(setID) == nil }

// stepCard returns the first card that a step of the set-up can take, or nil. It reports an unknown step.
func (d *Document) stepCard(step string, pos source.Pos, report *source.Report) *deck.Card {
	if steps := d.deck.Root.Get("setup"); steps.Get(step) == nil {
		report.Errorf(pos, "unknown-reference", "the set-up has no step %q", step).Suggest(step, steps.Keys())
	}
	return d.setup.Example(step)
}

// card returns the printed card that the rules name, or reports why there is none.
func (e *edition) card(setID, id string, pos source.Pos) *deck.Card {
	if e.isStep(setID) {
		card, step := e.stepCard(id, pos, e.report), e.deck.Root.Get("setup").Get(id)
		removed := strings.EqualFold(step.String(), "none")
		if removed {
			e.reportDropped("setup/"+id, "keep the step", step.Pos, pos)
		} else if card == nil && step != nil && e.setup != nil { // a set-up that cannot be read is reported
			e.report.Errorf(pos, "unknown-reference", "the step %s of the set-up has no card of its own to show", id).
				WithHint("name a step that takes cards from a set, or put this between {{if: setup/%s}} and {{end}}", id)
		}
		return card
	}
	set := e.set(setID, pos)
	if set == nil {
		return nil
	}
	switch card := set.Card(id); {
	case card != nil && card.Copies > 0:
		return card
	case card != nil:
		e.reportDropped(card.Ref(), "give it copies", card.DroppedAt(), pos).On(card.Ref())
	case set.ReplacedAt(id).File != nil:
		e.reportDropped(setID+"/"+id, "add it to these cards", set.ReplacedAt(id), pos)
	default:
		set.CheckReference(id, pos, e.report)
	}
	return nil
}

// reportDropped tells, at the line that dropped something, of a passage that still names it.
func (e *edition) reportDropped(what, restore string, dropped, named source.Pos) *source.Problem {
	// A translation names the same cards as its original, which is the text to mend.
	if e.original.File != nil && e.original.File != named.File {
		named = e.original
	}
	place := fmt.Sprintf("at %s", named)
	if e.section != "" {
		place = fmt.Sprintf("under %q, at %s", e.section, named)
	}
	writer, dropper := e.deck.LayerOf(named.File), e.deck.LayerOf(dropped.File)
	if writer != nil && writer.Extends(dropper) {
		return e.report.Errorf(named, "unknown-reference", "%s is named here, but is dropped at %s", what, dropped).
			WithHint("%s, or name another", restore)
	}
	problem := e.report.Errorf(dropped, "unknown-reference", "%s is dropped here, but the rules name it %s", what, place)
	switch {
	case writer == dropper:
		return problem.WithHint("%s, or put that passage between {{if: %s}} and {{end}}", restore, what)
	case e.section == "":
		return problem.WithHint("%s, or copy the rules into a file of your own, and name it as in \"rules: rules.md\"", restore)
	}
	return problem.WithHint("%s, or replace that section: write it under the same heading in a file such as house.md, and add \"rules: {add: house.md}\"", restore)
}

// namingCards returns pieces of text in which each step of the set-up has become its card. A card
// that is not printed is reported, and left out.
func (e *edition) namingCards(pieces []source.Span) []source.Span {
	for i, piece := range pieces {
		if piece.Verbatim || !strings.Contains(piece.Text, "$(") {
			continue
		}
		pieces[i].Text = cardReference().ReplaceAllStringFunc(piece.Text, func(found string) string {
			parts := cardReference().FindStringSubmatch(found)
			if e.deck.Set(parts[1]) == nil && !e.isStep(parts[1]) {
				return found
			}
			if card := e.card(parts[1], parts[2], piece.Pos); card != nil {
				return "$(" + card.Ref() + found[len(found)-1:]
			}
			return found[1:]
		})
	}
	return pieces
}

// mayHaveForms matches a reference or a list, in which a table's cell must write \| for a bar.
var mayHaveForms = lazy.Regexp(`\$(?:\([^()\n]*\)\.|\w+\.)*\([^()\n]*\)|(?i:\{\{\s*list\s*:)[^{}]*\}\}`)

// withBars returns a phrase with plain bars before the forms of its names.
func withBars(phrase *source.Node) *source.Node {
	if !strings.Contains(phrase.Text, `\|`) {
		return phrase
	}
	return source.NewScalar(mayHaveForms().ReplaceAllStringFunc(phrase.Text, strings.NewReplacer(`\|`, "|").Replace), phrase.Pos)
}
