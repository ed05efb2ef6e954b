//go:build unix

package main

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sort"
	"strings"

	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/pnpress/pnpress/layout"
)

var (
	//go:embed deck.yaml
	deckText string
	//go:embed peer.typ
	peerText []byte
)

// A script is a way of writing, with the means to invent its words and sentences.
type script struct {
	name, language, font string
	words                func(*rand.Rand) []string
	sentence             func(words []string) string
}

const vocabulary = 4000

var scripts = []script{
	{"Latin", "en", "Noto Sans", latinWords, func(words []string) string {
		text := strings.Join(words, " ")
		return strings.ToUpper(text[:1]) + text[1:] + ". "
	}},
	{"Chinese", "zh-Hant", "Noto Sans TC", chineseWords, func(words []string) string {
		return strings.Join(words[:5], "") + "，" + strings.Join(words[5:], "") + "。"
	}},
}

var (
	colors = []string{"#7a2e3b", "#24577a", "#2f6b3c", "#8a5a14", "#55357a", "#3b4048"}
	icons  = strings.Fields("torch key hearts bed bookshelf sofa meal cooking-pot greenhouse window " +
		"revolver cigar spoon teapot gloves gavel robber spy farmer rose")
)

func latinWords(random *rand.Rand) []string {
	onsets := strings.Fields("b br c d f g k l m n p r s sh t v")
	words := make([]string, vocabulary)
	for i := range words {
		for range 1 + random.IntN(3) {
			words[i] += onsets[random.IntN(len(onsets))] + string("aeiou"[random.IntN(5)])
		}
	}
	return words
}

// chineseWords pairs 2,000 of the characters that Big5 lists as common.
func chineseWords(random *rand.Rand) []string {
	const perRow, firstRow, rows = 0xFF - 0xA1, 0xA4, 34
	var encoded []byte
	for _, n := range random.Perm(rows * perRow)[:2000] {
		encoded = append(encoded, byte(firstRow+n/perRow), byte(0xA1+n%perRow))
	}
	decoded, _ := traditionalchinese.Big5.NewDecoder().Bytes(encoded) // all these codes are assigned
	characters := []rune(string(decoded))
	words := make([]string, vocabulary)
	for i := range words {
		words[i] = string([]rune{characters[random.IntN(len(characters))], characters[random.IntN(len(characters))]})
	}
	return words
}

// writeDeck writes distinct cards, each with a title, an icon and 30 words that follow Zipf's law.
func writeDeck(dir string, s script, count int) error {
	random := rand.New(rand.NewPCG(1, 1))
	words := s.words(random)
	cumulative, total := make([]float64, len(words)), 0.0
	for rank := range words {
		total += 1 / float64(rank+1)
		cumulative[rank] = total
	}
	var table bytes.Buffer
	rows := csv.NewWriter(&table)
	_ = rows.Write([]string{"id", "title", "color", "icon", "body"}) // a buffer cannot fail
	for i := range count {
		body, drawn := "", make([]string, 10)
		for range 3 {
			for j := range drawn {
				drawn[j] = words[sort.SearchFloat64s(cumulative, random.Float64()*total)]
			}
			body += s.sentence(drawn)
		}
		title := fmt.Sprintf("%s %d", words[random.IntN(len(words))], i)
		_ = rows.Write([]string{fmt.Sprint("card-", i), title, colors[i%len(colors)], icons[i%len(icons)], strings.TrimSpace(body)})
	}
	rows.Flush()
	return writeFiles(dir, map[string][]byte{"cards.csv": table.Bytes(), "deck.yaml": []byte("language: " + s.language + "\n" + deckText)})
}

// writePeerAssets gives Typst its document, and the very fonts and icons that pnpress bundles.
func writePeerAssets(dir string) error {
	files := map[string][]byte{"peer.typ": peerText}
	for _, font := range []string{"noto-sans/Regular", "noto-sans/Bold", "noto-sans-tc/Regular", "noto-sans-tc/Bold"} {
		data, err := os.ReadFile("fonts/" + font + ".ttf")
		if err != nil {
			return err
		}
		files["fonts/"+font+".ttf"] = data
	}
	for _, name := range icons {
		files["icons/"+name+".svg"] = fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="currentColor" d="%s"/></svg>`, layout.IconPath(name))
	}
	return writeFiles(dir, files)
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
