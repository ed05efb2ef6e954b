package translate

// This file writes a translation into a deck's own files, for a copy that is edited in that language.

import (
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// A Rewrite gathers changes to the files of a deck's own layer. It is not safe for concurrent use.
type Rewrite struct {
	deck        *deck.Deck
	translation *Translation
	// edits holds each file's changes by the offset in its text at which they start.
	edits map[*source.File]map[int]edit
	// values holds the text at each place of a YAML or JSON file where a value is written.
	values map[source.Pos]string
	// seen holds the places that have been dealt with, since each costs a reading of its file.
	seen map[source.Pos]bool
}

type edit struct {
	end  int
	text string
}

// NewRewrite starts to put a deck's own files into a language. words replace pnpress's own.
func NewRewrite(d *deck.Deck, t *Translation, language string, words *source.Node) *Rewrite {
	r := &Rewrite{d, t, map[*source.File]map[int]edit{}, map[source.Pos]string{}, map[source.Pos]bool{}}
	root := r.prepare(d.Own().File)
	if root == nil || root.Kind != source.Map { // a bare table has no keys
		return r
	}
	r.setKey(root, "language", language)
	if len(words.Pairs()) > 0 || root.Get("words") != nil {
		pairs := source.Names(words.Pairs(), func(word source.Entry) string { return word.Key + ": " + strconv.Quote(word.Value.Text) })
		r.setKey(root, "words", "{"+strings.Join(pairs, ", ")+"}")
	}
	return r
}

// prepare makes a file ready for edits, and returns its tree if it has one.
func (r *Rewrite) prepare(file *source.File) *source.Node {
	r.edits[file] = map[int]edit{}
	if file.Extent == nil || table.IsSpreadsheet(file.Name) {
		return nil
	}
	visited := map[*source.Node]bool{}
	var visit func(*source.Node)
	visit = func(node *source.Node) {
		if node == nil || visited[node] {
			return
		}
		visited[node] = true
		if node.Kind == source.Scalar {
			r.values[node.Pos] = node.Text
		}
		for _, item := range node.Items {
			visit(item)
		}
		for _, entry := range node.Entries {
			visit(entry.Value)
		}
	}
	root := yamltree.Parse(file, &source.Report{})
	visit(root)
	return root
}

// setKey gives a top-level key of the deck's file a value, and adds the key at the end if it is new.
func (r *Rewrite) setKey(root *source.Node, key, spelling string) {
	file := r.deck.Own().File
	if node := root.Get(key); !node.Absent() {
		r.replace(node, spelling)
		return
	}
	end := len(file.Text)
	r.edits[file][end] = edit{end, r.edits[file][end].text + "\n" + key + ": " + spelling + "\n"}
}

func (r *Rewrite) replace(node *source.Node, spelling string) {
	file := node.Pos.File
	if from, to, ok := file.Extent(node); ok {
		r.edits[file][offset(from)] = edit{offset(to), spelling}
	}
}

// Translate is a bind.Translator that notes the edit for a phrase, and leaves it as it is. A phrase
// that is no value of a file, such as a set's name that comes from its id, gets none.
func (r *Rewrite) Translate(phrase bind.Phrase) *source.Node {
	node, text := phrase.Text, r.translation.Translate(phrase).Text
	file := node.Pos.File
	if text == node.Text || r.seen[node.Pos] || r.deck.LayerOf(file) != r.deck.Own() || file.Text == "" || node.Pos.Line == 0 {
		return node
	}
	if r.seen[node.Pos] = true; r.edits[file] == nil {
		r.prepare(file)
	}
	switch {
	case phrase.Context == "rules":
		r.replaceProse(phrase, text)
	case file.Extent == nil:
	case table.IsSpreadsheet(file.Name):
		r.replace(node, `"`+strings.ReplaceAll(text, `"`, `""`)+`"`)
	case r.values[node.Pos] != node.Text:
	case plainText.MatchString(text) && !strings.EqualFold(path.Ext(file.Name), ".json"):
		r.replace(node, text)
	default:
		r.replace(node, strconv.Quote(text))
	}
	return node
}

// plainText matches a text that needs no quotes in YAML, even inside { }.
var plainText = regexp.MustCompile(`^\pL([\pL\pN\pM .;!()$/’，。、：；！？（）「」-]*[\pL\pN\pM.!)。！？）」])?$`)

// replaceProse finds a phrase of the rules in its file, where it may be wrapped or in a quote.
func (r *Rewrite) replaceProse(phrase bind.Phrase, text string) {
	file := phrase.Text.Pos.File
	start := offset(phrase.Text.Pos)
	rest := file.Text[start:]
	for _, letter := range phrase.Text.Text {
		if unicode.IsSpace(letter) {
			continue
		}
		rest = strings.TrimLeftFunc(rest, func(r rune) bool { return r != letter && (unicode.IsSpace(r) || r == '>' || r == '\\') })
		var found bool
		if rest, found = strings.CutPrefix(rest, string(letter)); !found {
			return
		}
	}
	// Links go on naming a heading as the original spelt it.
	if anchor := deck.Slug(phrase.Text.Text); phrase.Section == phrase.Text.Text && strings.Contains(file.Text, "(#"+anchor+")") {
		text += ` <a id="` + anchor + `"></a>`
	}
	r.edits[file][start] = edit{len(file.Text) - len(rest), strings.ReplaceAll(text, "\n", "<br>")}
}

// offset returns the byte of its file's text that a place names.
func offset(pos source.Pos) int {
	text := pos.File.Text
	starts := source.LineStarts(text)
	at := starts[min(int(pos.Line), len(starts))-1]
	for range pos.Column - 1 {
		_, size := utf8.DecodeRuneInString(text[at:])
		at += size
	}
	return at
}

// Files returns the text of each changed file, by its path from the deck's folder.
func (r *Rewrite) Files() map[string][]byte {
	files := map[string][]byte{}
	for file, edits := range r.edits {
		var text []byte
		done := 0
		for _, start := range slices.Sorted(maps.Keys(edits)) {
			if start >= done {
				text, done = append(append(text, file.Text[done:start]...), edits[start].text...), edits[start].end
			}
		}
		name, _ := filepath.Rel(r.deck.Own().Folder.Name("."), file.Name) // the file's name was made from the folder's
		if len(edits) > 0 {
			files[filepath.ToSlash(name)] = append(text, file.Text[done:]...)
		}
	}
	return files
}
