package layout

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/impose"
)

// A selection holds the ids of the sets, and the refs of the cards, to print. If it is empty, all
// are printed.
type selection map[string]bool

func (d *Document) selection(only []string) (selection, error) {
	chosen := selection{}
	if len(only) == 0 {
		return chosen, nil
	}
	var setIDs, refs []string
	known := map[string]bool{}
	for _, set := range d.sets {
		setIDs, known[set.ID()] = append(setIDs, set.ID()), true
		for _, card := range set.cards {
			refs, known[card.Ref()] = append(refs, card.Ref()), true
		}
	}
	for _, name := range only {
		name = strings.TrimSpace(name)
		if !known[name] {
			return nil, unknownName(name, setIDs, refs)
		}
		chosen[name] = true
	}
	return chosen, nil
}

func unknownName(name string, setIDs, refs []string) error {
	kind, candidates := "set", setIDs
	if strings.Contains(name, "/") {
		kind, candidates = "card", refs
	} else if i := slices.IndexFunc(refs, func(ref string) bool { return strings.HasSuffix(ref, "/"+name) }); i >= 0 {
		return fmt.Errorf("the deck has no set %q; for the card of that name, write %q", name, refs[i])
	}
	message := fmt.Sprintf("the deck has no %s %q", kind, name)
	if hint := cards.Suggest(name, candidates); hint != "" {
		message += "; " + hint
	}
	return errors.New(message)
}

// has reports whether the card of a ref is chosen, itself or with its set.
func (s selection) has(ref string) bool {
	set, _, _ := strings.Cut(ref, "/")
	return len(s) == 0 || s[set] || s[ref]
}

// pieces lists every wanted copy of the set's chosen cards.
func (s selection) pieces(set composedSet) []impose.Piece {
	var pieces []impose.Piece
	for _, card := range set.cards {
		if len(s) > 0 && !s.has(card.Ref()) {
			continue
		}
		copies := card.Copies()
		if set.wanted != nil {
			copies = set.wanted[card.key()]
		}
		for range copies {
			pieces = append(pieces, impose.Piece{Front: card.front.face, Back: card.back.face})
		}
	}
	return pieces
}
