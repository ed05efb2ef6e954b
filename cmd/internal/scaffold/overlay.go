package scaffold

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

const overlayHead = `# This deck is another one, with the changes below. "pnpress list" in this folder shows its ids.
format: 1
extends: %s
%s# title: A Title of Your Own

# To add a card, remove the "# " before an example's lines, and make it your own.
# To change a card, write its id and just the fields that differ. "copies: 0" drops it.
sets:
`

// A Parent is a deck to extend, and the path from which it was loaded.
type Parent struct {
	Deck *cards.Deck
	Path string
}

// Overlay returns a deck for dir that extends the parents. language is one of theirs, or "" for their own.
func Overlay(dir string, parents []Parent, language string) (Files, error) {
	var names, setIDs []string
	var sets, languageLine string
	for _, parent := range parents {
		path := parent.Path
		if !isBundled(parent.Deck) {
			var err error
			if path, err = pathFrom(dir, path); err != nil {
				return nil, err
			}
		}
		names = append(names, quoted(path))
		edition, err := parent.Deck.Edition(language)
		if err != nil { // another parent has the language
			edition, _ = parent.Deck.Edition("")
		}
		var translated map[string][]byte
		if edition.Language() != parent.Deck.Language() {
			translated = edition.Source()
		}
		for _, set := range edition.Sets() {
			if slices.Contains(setIDs, set.ID()) {
				continue
			}
			setIDs, sets = append(setIDs, set.ID()), sets+fmt.Sprintf("  %s:\n    cards:\n", quoted(set.ID()))
			if all := set.Cards(); len(all) > 0 {
				for _, line := range example(all[0], translated) {
					sets += "      # " + line + "\n"
				}
			}
		}
	}
	extends := names[0]
	if len(names) > 1 {
		extends = "[" + strings.Join(names, ", ") + "]"
	}
	if language != "" {
		languageLine = "language: " + language + " # Write your text in this language. The rest is translated already.\n"
	}
	return Files{}.withDeck(fmt.Sprintf(overlayHead, extends, languageLine) + sets), nil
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

// example returns a card's own lines under a new id, if it is written in a map by id. They come from
// translated, the deck's files in another language, if the card is there.
func example(card *cards.Card, translated map[string][]byte) []string {
	at := card.Position()
	first := at.SourceLine()
	indent := first[:len(first)-len(strings.TrimLeft(first, " "))]
	opens := func(line string) bool { return strings.HasPrefix(line, indent+card.ID()+":") }
	if !opens(first) {
		return []string{"my-card: {name: My Card}"}
	}
	lines := []string{first}
	for at.Line++; strings.HasPrefix(at.SourceLine(), indent+" "); at.Line++ {
		lines = append(lines, at.SourceLine())
	}
	others := strings.Split(string(translated[filepath.Base(at.File)]), "\n")
	if i := slices.IndexFunc(others, opens); i >= 0 && !slices.ContainsFunc(others[i+1:], opens) {
		end := i + 1
		for end < len(others) && strings.HasPrefix(others[end], indent+" ") {
			end++
		}
		lines = others[i:end]
	}
	for i, line := range lines {
		lines[i] = line[len(indent):]
	}
	lines[0] = "my-" + lines[0]
	return lines
}
