// Package words holds the words that pnpress itself prints, in each language that it knows.
package words

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

//go:embed languages/*.yaml
var files embed.FS

// English maps every key to its text, in the order in which a translator meets them.
var English = sync.OnceValue(func() *source.Node { return read("en") })

// Languages lists the tags for which there are words.
func Languages() []string {
	entries, _ := files.ReadDir("languages") // embedded, so it cannot fail
	return source.Names(entries, func(entry fs.DirEntry) string { return strings.TrimSuffix(entry.Name(), ".yaml") })
}

// In maps every key to its text in a language, or in English if there are no words for it.
func In(language string) *source.Node {
	if tag, ok := locale.Match(language, Languages()); ok && tag != "en" {
		return source.Merge(English(), read(tag))
	}
	return source.Merge(English(), listWords(language))
}

// Note tells a translator where a word appears. It is empty for an unknown key.
func Note(key string) string { return notes()[key] }

// notes maps each key to the comment on the line above it in the English file.
var notes = sync.OnceValue(func() map[string]string {
	text, _ := files.ReadFile("languages/en.yaml") // embedded, so it cannot fail
	byKey, above := map[string]string{}, ""
	for line := range strings.Lines(string(text)) {
		if comment, ok := strings.CutPrefix(above, "#"); ok && !strings.HasPrefix(line, "#") {
			key, _, _ := strings.Cut(line, ":")
			byKey[key] = strings.TrimSpace(comment)
		}
		above = line
	}
	return byKey
})

// Fill returns a word with its $names replaced. pairs holds names and values in turn.
func Fill(text string, pairs []string) string {
	var filled strings.Builder
	for text != "" {
		before, ref, rest := markup.Cut(text)
		filled.WriteString(before)
		if rest == "" {
			break
		}
		value := rest[:ref.Steps[0].End]
		text = rest[len(value):]
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == ref.Steps[0].Name {
				value = pairs[i+1]
			}
		}
		filled.WriteString(value)
	}
	return filled.String()
}

func read(tag string) *source.Node {
	text, _ := files.ReadFile("languages/" + tag + ".yaml") // the tag comes from the listing
	written := yamltree.Parse(&source.File{Name: "(built-in words)", Text: string(text)}, &source.Report{})
	return AllInLanguage(written, func(*source.Node) string { return tag })
}
