// Package lexicon knows where the words of some languages may be parted. Its data are compressed
// copies of pinned files, and each is read when it is first needed.
package lexicon

import (
	"compress/gzip"
	"embed"
	"io"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
)

//go:embed data
var data embed.FS

func read(name string) string {
	return string(must(io.ReadAll(must(gzip.NewReader(must(data.Open("data/" + name + ".js.gz")))))))
}

// must serves the reading of embedded files, whose names are all in this package.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The fewest letters that stand before a hyphen and after it.
const fewestBefore, fewestAfter = 2, 3

// Patterns hyphenate one language by Liang's method. Goroutines may share them.
type Patterns struct {
	// weights holds, by a pattern's letters, a digit for each place before, between and after them.
	// An odd digit allows a hyphen, and the highest that any pattern gives a place decides.
	weights map[string][]byte
	longest int // in letters
}

var loaded sync.Map // of func() *Patterns, by file

// PatternsFor returns the patterns for a BCP 47 tag, or nil if there are none.
func PatternsFor(tag string) *Patterns {
	name := patternFile(language.Make(tag))
	if name == "" {
		return nil
	}
	load, _ := loaded.LoadOrStore(name, sync.OnceValue(func() *Patterns { return parsePatterns(read(name)) }))
	return load.(func() *Patterns)()
}

func patternFile(tag language.Tag) string {
	base, _, region := tag.Raw()
	switch name := base.String(); name {
	case "da", "es", "fi", "fr", "it", "pl", "pt":
		return name
	case "de":
		return "de-1996"
	case "nb", "nn", "no":
		return "no"
	case "en":
		switch region.String() {
		case "GB", "IE", "AU", "NZ", "ZA", "IN":
			return "en-gb"
		}
		return "en-us"
	}
	return ""
}

// parsePatterns reads a script that lists patterns, such as "a1b2c", and then whole words, such as "ta-ble".
func parsePatterns(script string) *Patterns {
	p := &Patterns{weights: make(map[string][]byte, strings.Count(script, "\n"))}
	lists := strings.SplitN(script, "var hyphenation = [", 2)
	for i, list := range lists {
		for line := range strings.Lines(list) {
			line, _, _ = strings.Cut(line, "//")
			for n, item := range strings.Split(line, `"`) {
				if n%2 == 1 && i == 0 {
					p.add(item)
				} else if n%2 == 1 && item != "" {
					p.add(exceptionPattern(item))
				}
			}
		}
	}
	return p
}

// exceptionPattern spells a whole word as a pattern that outweighs all others.
func exceptionPattern(word string) string {
	spread := strings.Join(strings.Split(strings.ToLower(word), ""), "8")
	return "." + strings.ReplaceAll(spread, "8-8", "9") + "."
}

func (p *Patterns) add(pattern string) {
	letters, weights := make([]rune, 0, 32), make([]byte, 1, len(pattern)+1)
	for _, r := range pattern {
		if '0' <= r && r <= '9' {
			weights[len(letters)] = byte(r - '0')
		} else {
			letters, weights = append(letters, r), append(weights, 0)
		}
	}
	p.weights[string(letters)], p.longest = weights, max(p.longest, len(letters))
}

// Hyphens returns the index of each letter of a word that a hyphen may precede.
func (p *Patterns) Hyphens(word []rune) (places []int) {
	// Dots mark the word's ends. starts holds the offset of each character, and of the end.
	text, starts := []byte{'.'}, []int{0, 1}
	for _, r := range word {
		text = append(text, string(unicode.ToLower(r))...)
		starts = append(starts, len(text))
	}
	text, starts = append(text, '.'), append(starts, len(text)+1)
	highest := make([]byte, len(starts))
	for from := range starts {
		for to := from + 1; to < len(starts) && to-from <= p.longest; to++ {
			for i, weight := range p.weights[string(text[starts[from]:starts[to]])] {
				highest[from+i] = max(highest[from+i], weight)
			}
		}
	}
	for i := fewestBefore; i <= len(word)-fewestAfter; i++ {
		if highest[i+1]%2 == 1 {
			places = append(places, i)
		}
	}
	return places
}
