package layout

import "github.com/pnpress/pnpress/layout/internal/art"

// Icons lists the names of the bundled icons that match a word, or all of them for "".
func Icons(word string) []string {
	if word == "" {
		return art.IconNames()
	}
	return art.SearchIcons(word)
}
