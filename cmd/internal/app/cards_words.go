package app

import (
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/layout"
)

// gameWords is what the game lets a card's fields name.
type gameWords struct {
	Colors map[string]string `json:"colors"`
	// Icons maps the theme's to the bundled icons that they draw, or to "".
	Icons   map[string]string `json:"icons"`
	Inserts []option          `json:"inserts"`
}

func (x *cardIndex) words() gameWords {
	words := gameWords{map[string]string{}, map[string]string{}, []option{}}
	if x.edition == nil {
		return words
	}
	source := x.edition.Shown().Source
	for name, color := range source.Theme().Get("colors").Entries() {
		words.Colors[name] = color.Text()
	}
	for name, icon := range source.Theme().Get("icons").Entries() {
		if words.Icons[name] = icon.Text() + icon.Get("icon").Text(); layout.IconPath(words.Icons[name]) == "" {
			words.Icons[name] = ""
		}
	}
	const longest = 40 // characters; a longer label is a sentence, and not a word to use in one
	design := source.Design()
	for id, keyword := range design.Get("keywords").Entries() {
		words.Inserts = append(words.Inserts, option{"[[" + id + "]]", keyword.Get("name").Text()})
	}
	for name, label := range design.Get("labels").Entries() {
		if text := label.Text(); text != "" && utf8.RuneCountInString(text) <= longest && !strings.Contains(text, "$") {
			words.Inserts = append(words.Inserts, option{"$labels.(" + name + ")", text})
		}
	}
	return words
}
