package layout

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/iconcredit"
)

// Icons lists the names of the bundled icons that match a word, or all of them for "".
func Icons(word string) []string {
	if word == "" {
		return art.IconNames()
	}
	return art.SearchIcons(word)
}

// IconPath returns a bundled icon as SVG path data in a square of 512, or "" if there is no such icon.
func IconPath(name string) string { return art.IconPath(name) }

// IconCredit is the credit that the licence of the bundled icons asks for, as lines of plain English.
// Give it with pictures of cards that use icons, and with a PDF that has the notice "icon-credit".
func IconCredit() string {
	return "Icons made by " + iconcredit.Authors() + ".\n" +
		"From https://game-icons.net, under Creative Commons Attribution 3.0 (CC BY 3.0):\n" +
		iconcredit.Licence + "/\n"
}

// UsesIcons reports whether either face of a card shows a bundled icon, and so owes [IconCredit].
func (d *Document) UsesIcons(card *cards.Card) bool {
	front, back := d.Faces(card)
	return front != nil && front.face.UsesIcons || back != nil && back.face.UsesIcons
}
