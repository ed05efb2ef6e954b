package layout

import (
	"fmt"
	"slices"
	"strings"
)

// Changes say how to bring a printed deck up to date.
type Changes struct {
	// Print lists the pieces that are new or look different, and Discard the printed ones that no
	// longer belong, under the names they had.
	Print, Discard []Pieces
	// Rules is set if the rules differ from those that were printed.
	Rules bool
	// Partial is set if the earlier build was of a part of the deck, so that all else counts as new.
	Partial bool
	// Document makes Sheets of just the pieces of Print.
	Document *Document
	// Manifest records the printed deck once the changes are made.
	Manifest *Manifest
}

// A comparison is what the document of some Changes knows of them.
type comparison struct {
	base    string
	reasons map[string]string
}

// Base names the deck that was compared with, and is "" for an earlier build of this one.
func (c *Changes) Base() string { return c.comparison().base }

// Reasons tells, by "set/id", which fields of a card of Print have changed: "cost 3 → 2". It has nothing for
// a new card, for one that only looks different, or from a manifest that recorded no fields.
func (c *Changes) Reasons() map[string]string { return c.comparison().reasons }

func (c *Changes) comparison() comparison {
	if c.Document == nil {
		return comparison{}
	}
	return c.Document.comparison
}

// Pieces are some copies of one card.
type Pieces struct {
	// Card is "set/id".
	Card, Name string
	Count      int
}

// ChangesSince compares what an earlier build printed with now, which is a Manifest of this
// document. Pieces are compared by their look alone, so a new id or place is no change. If now is
// of a part of the deck, only must name that part. The error says that earlier is in another
// language, or of a deck that is neither this one nor one that it extends.
func (d *Document) ChangesSince(earlier, now *Manifest, only []string) (*Changes, error) {
	switch before, after := earlier.record, now.record; {
	case before.Deck != after.Deck && !slices.Contains(d.edition.Ancestors(), before.Deck):
		return nil, fmt.Errorf("it belongs to the deck %q, not %q", before.Deck, after.Deck)
	case before.Language != after.Language:
		return nil, fmt.Errorf("it belongs to the edition in %s, not %s", before.Language, after.Language)
	case before.Deck != after.Deck:
		return d.changes(earlier, now, only, before.Deck)
	}
	return d.changes(earlier, now, only, "")
}

// ChangesFrom is [Document.ChangesSince] for a manifest of any deck that this one was made from,
// such as a copy under another name. The languages may differ, as en-GB does from the en that it
// inherits. The error says that the two decks have no set in common.
func (d *Document) ChangesFrom(base, now *Manifest, only []string) (*Changes, error) {
	name := base.record.Deck
	related := name == now.record.Deck || slices.Contains(d.edition.Ancestors(), name)
	for _, set := range d.sets {
		related = related || slices.ContainsFunc(base.record.Cards, func(c cardRecord) bool { return strings.HasPrefix(c.Card, set.ID()+"/") })
	}
	if !related {
		return nil, fmt.Errorf("it is another game, which has no set in common with %q", now.record.Deck)
	}
	return d.changes(base, now, only, name)
}

func (d *Document) changes(earlier, now *Manifest, only []string, base string) (*Changes, error) {
	before, after := earlier.record, now.record
	chosen, err := d.selection(only)
	if err != nil {
		return nil, err
	}
	var held, untouched []cardRecord
	for _, card := range before.Cards {
		if chosen.has(card.Card) {
			held = append(held, card)
		} else {
			untouched = append(untouched, card)
		}
	}
	wanted := slices.Clone(after.Cards)
	// A card is first matched with itself, so that its twin is not named in its place.
	cancel(held, wanted, func(c cardRecord) pieceKey { return pieceKey{c.Card, c.pieceLook} })
	cancel(held, wanted, func(c cardRecord) pieceKey { return pieceKey{look: c.pieceLook} })

	reprint := *d
	changes := &Changes{Print: remaining(wanted), Discard: remaining(held), Partial: before.Partial, Document: &reprint}
	reprint.comparison = comparison{base, reasons(before.Cards, after.Cards, wanted)}
	copies := map[partKey]int{}
	for _, card := range wanted {
		copies[partKey{card.Card, card.Part}] = card.Copies
	}
	reprint.sets = slices.Clone(d.sets)
	for i := range reprint.sets {
		reprint.sets[i].wanted = copies
	}
	if changes.Rules = after.Rules != "" && after.Rules != before.Rules; after.Rules == "" {
		after.Rules = before.Rules
	}
	after.Partial = after.Partial && before.Partial
	after.Cards = append(untouched, after.Cards...)
	changes.Manifest = &Manifest{Options: now.Options, record: after}
	return changes, nil
}

type pieceKey struct {
	card string
	look pieceLook
}

// cancel takes from both lists the copies that they have in common, by key.
func cancel(held, wanted []cardRecord, key func(cardRecord) pieceKey) {
	spare := map[pieceKey][]*cardRecord{}
	for i, card := range held {
		if card.Copies > 0 {
			spare[key(card)] = append(spare[key(card)], &held[i])
		}
	}
	for i := range wanted {
		k := key(wanted[i])
		for len(spare[k]) > 0 && wanted[i].Copies > 0 {
			old := spare[k][0]
			common := min(old.Copies, wanted[i].Copies)
			wanted[i].Copies -= common
			if old.Copies -= common; old.Copies == 0 {
				spare[k] = spare[k][1:]
			}
		}
	}
}

func remaining(records []cardRecord) []Pieces {
	var pieces []Pieces
	for _, card := range records {
		if card.Copies > 0 {
			pieces = append(pieces, Pieces{card.Card, card.Name, card.Copies})
		}
	}
	return pieces
}
