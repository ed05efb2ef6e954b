package scaffold

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

const overlayHead = `# This deck is another one, with the changes below. "pnpress list" in this folder shows its ids.
format: 1
extends: %s
# title: A Title of Your Own

# To add a card, remove the "# " before an example's lines, and make it your own.
# To change a card, write its id and just the fields that differ. "copies: 0" drops it.
sets:
`

// Overlay returns a deck for dir that extends parent, which was loaded from path.
func Overlay(dir string, parent *cards.Deck, path string) (Files, error) {
	if !isBundled(parent) {
		var err error
		if path, err = pathFrom(dir, path); err != nil {
			return nil, err
		}
	}
	edition, err := parent.Edition("")
	if err != nil {
		return nil, err
	}
	text := fmt.Sprintf(overlayHead, quoted(path))
	for _, set := range edition.Sets() {
		text += fmt.Sprintf("  %s:\n    cards:\n", quoted(set.ID()))
		if all := set.Cards(); len(all) > 0 {
			for _, line := range example(all[0]) {
				text += "      # " + line + "\n"
			}
		}
	}
	return Files{}.withDeck(text), nil
}

// StandIn returns the deck file of a folder that only adds translations to a bundled deck.
func StandIn(name string) []byte {
	return fmt.Appendf(nil, "# The bundled game, with the translations that lie beside this file.\nformat: 1\nextends: %s\n", name)
}

func isBundled(deck *cards.Deck) bool { return len(deck.Files()) == 0 }

// pathFrom spells path as a deck in dir must.
func pathFrom(dir, path string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	if rel, err := filepath.Rel(dir, path); err == nil { // there is none across Windows drives
		path = rel
	}
	return filepath.ToSlash(path), nil
}

// example returns a card's own lines under a new id, if it is written in a map by id.
func example(card *cards.Card) []string {
	at := card.Position()
	first := at.SourceLine()
	indent := first[:len(first)-len(strings.TrimLeft(first, " "))]
	if !strings.HasPrefix(first, indent+card.ID()+":") {
		return []string{"my-card: {name: My Card}"}
	}
	lines := []string{"my-" + first[len(indent):]}
	for at.Line++; strings.HasPrefix(at.SourceLine(), indent+" "); at.Line++ {
		lines = append(lines, at.SourceLine()[len(indent):])
	}
	return lines
}
