package scaffold

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

// Sample returns a design's small deck, named after its folder.
func Sample(dir string, design cards.Design) Files {
	text := regexp.MustCompile(`(?m)^title:.*$`).ReplaceAllLiteralString(design.Sample, "title: "+quoted(title(dir)))
	return Files{}.withDeck(text)
}

// UseDesign gives a deck that was copied from a bare table a design, with its usual size and theme.
func (f Files) UseDesign(design cards.Design) {
	head, set, _ := strings.Cut(string(f[deckFile]), "size: standard\n")
	set, _, _ = strings.Cut(set, "    front: table")
	f[deckFile] = []byte(head + section(design.Sample, "size") + "\n" + section(design.Sample, "theme") + "\n" + set + "    design: " + design.Name + "\n")
}

// AddTemplates ends the deck with a copy of a design's templates, which hide the built-in ones.
func (f Files) AddTemplates(design cards.Design) {
	indented := regexp.MustCompile(`(?m)^.`).ReplaceAllString(design.Templates, "  $0")
	f[deckFile] = append(f[deckFile], "\n# These take the place of the design's own templates. Delete any that you do not change.\ntemplates:\n"+indented...)
}

// section returns the lines of one top-level key of a deck, or "".
func section(deck, key string) string {
	return regexp.MustCompile(`(?m)^` + key + `:.*\n(?:\n* .*\n)*`).FindString(deck)
}

// SetTitle names the game, in place of its title or of the comment that offers one.
func (f Files) SetTitle(title string) {
	line := "title: " + strconv.Quote(title)
	text := string(f[deckFile])
	if at := regexp.MustCompile(`(?m)^(# )?title:.*$`).FindStringIndex(text); at != nil {
		f[deckFile] = []byte(text[:at[0]] + line + text[at[1]:])
	} else {
		f[deckFile] = []byte(text + line + "\n")
	}
}

// SetLanguage says what a deck that names no language is written in.
func (f Files) SetLanguage(tag string) {
	f[deckFile] = []byte(strings.Replace(string(f[deckFile]), "format: 1\n", "format: 1\nlanguage: "+tag+"\n", 1))
}
