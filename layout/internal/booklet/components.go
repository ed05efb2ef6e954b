package booklet

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
)

// mostPartsNamed is the most parts of a set's cards that the list of components names one by one.
const mostPartsNamed = 24

// Continued is a card that prints as several, each with the card's copies.
type Continued struct {
	Card  *cards.Card
	Parts int
}

// entryWords returns an entry's title and text. One that counts a set counts the pieces that are
// printed, so that a reader can check them against it, and says which cards come in parts.
func (b *book) entryWords(entry bound.Entry) (title, text []cards.Run) {
	title = cards.ValueOf(entry.Title).Runs()
	if plainText(entry.Text) != "" {
		text = cards.ValueOf(entry.Text).Runs()
	}
	continued := b.Continued[entry.Set]
	if len(continued) == 0 {
		return title, text
	}
	whole := plainText(entry.Title)
	name := strings.TrimRight(whole, "0123456789")
	pieces, _ := strconv.Atoi(whole[len(name):]) // such a title ends in its count
	parts := 0
	for _, c := range continued {
		pieces, parts = pieces+(c.Parts-1)*c.Card.Copies(), parts+c.Parts
	}
	lines := []string{plainText(entry.Text)}
	for i := 0; i < len(continued) && parts <= mostPartsNamed; i++ {
		lines = append(lines, continued[i].inventory())
	}
	if words := strings.TrimSpace(strings.Join(lines, "\n")); words != "" {
		text = plain(words)
	}
	return plain(name + strconv.Itoa(pieces)), text
}

// inventory names the parts with their copies. It needs no words, and so no translation.
func (c Continued) inventory() string {
	parts := make([]string, c.Parts)
	for i := range parts {
		parts[i] = fmt.Sprintf("(%d/%d)", i+1, c.Parts)
		if c.Card.Copies() > 1 {
			parts[i] += "\u00a0×" + strconv.Itoa(c.Card.Copies())
		}
	}
	return c.Card.Name() + " " + strings.Join(parts, " + ")
}
