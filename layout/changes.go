package layout

import (
	"fmt"
	"slices"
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

// Pieces are some copies of one card.
type Pieces struct {
	// Card is "set/id".
	Card, Name string
	Count      int
}

// ChangesSince compares what an earlier build printed with now, which is a Manifest of this
// document. Pieces are compared by their look alone, so a new id or place is no change. If now is
// of a part of the deck, only must name that part. The error says that earlier is of another deck
// or language.
func (d *Document) ChangesSince(earlier, now *Manifest, only []string) (*Changes, error) {
	before, after := earlier.record, now.record
	if before.Deck != after.Deck {
		return nil, fmt.Errorf("it belongs to the deck %q, not %q", before.Deck, after.Deck)
	}
	if before.Language != after.Language {
		return nil, fmt.Errorf("it belongs to the edition in %s, not %s", before.Language, after.Language)
	}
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
	cancel(held, wanted, func(c cardRecord) cardRecord { return cardRecord{Card: c.Card, pieceLook: c.pieceLook} })
	cancel(held, wanted, func(c cardRecord) cardRecord { return cardRecord{pieceLook: c.pieceLook} })

	reprint := *d
	changes := &Changes{Print: remaining(wanted), Discard: remaining(held), Partial: before.Partial, Document: &reprint}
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

// cancel takes from both lists the copies that they have in common, by key.
func cancel(held, wanted []cardRecord, key func(cardRecord) cardRecord) {
	spare := map[cardRecord][]*cardRecord{}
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
