package edit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// keepID writes down the id that a renamed row took from its name, if anything goes by that id or by
// the one that it would take. So references and translations stay with their cards.
func (c *cardList) keepID(id string, t *tree, row int) {
	next := c.idAfter(id, row)
	if next != id && c.isNamed(id, next) {
		// A table with no header cannot be given ids. There the deck reports the references that are lost.
		_, _ = c.change(t, row, set, []string{"id"}, source.NewScalar(id, source.Pos{}))
	}
}

// isNamed reports whether the deck refers to a card by one of two ids, or to a namesake numbered after it.
func (c *cardList) isNamed(a, b string) bool {
	ids := `(` + regexp.QuoteMeta(unnumbered(a)) + `|` + regexp.QuoteMeta(unnumbered(b)) + `)(-\d+)?($|[^\pL\pM\pN_-])`
	inField, inText := regexp.MustCompile(`^\s*`+ids), regexp.MustCompile(regexp.QuoteMeta(c.set.ID)+`/`+ids)
	var texts []string
	for _, other := range c.deck.Sets {
		if other.Table != nil {
			texts = append(texts, other.Table.Text)
		}
		for _, field := range other.Fields {
			if field.Target == c.set && slices.ContainsFunc(other.All(), func(card *deck.Card) bool {
				listed := card.Fields.Get(field.Name)
				return !listed.Absent() && slices.ContainsFunc(field.IDs(listed), func(item *source.Node) bool { return inField.MatchString(item.Text) })
			}) {
				return true
			}
		}
	}
	own := c.deck.Own()
	rules := own.Root().Get("rules")
	names := []string{rules.String() + rules.Get("add").String()}
	for _, name := range own.Folder.List("translations") {
		names = append(names, "translations/"+name)
	}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == "" }) {
		if file := own.Folder.ReadText(name, source.Pos{}, &source.Report{}); file != nil {
			texts = append(texts, file.Text)
		}
	}
	return slices.ContainsFunc(append(texts, own.File.Text), inText.MatchString)
}

// unnumbered returns "guard" for "guard-2".
func unnumbered(id string) string {
	if stem, numbered := strings.CutSuffix(strings.TrimRight(id, "0123456789"), "-"); numbered {
		return stem
	}
	return id
}
