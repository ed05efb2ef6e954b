package translate

// This file writes a translation into a deck's own files, for a copy that is edited in that language.

import (
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/words"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// A Rewrite gathers changes to the files of a deck's own layer. It is not safe for concurrent use.
type Rewrite struct {
	deck        *deck.Deck
	translation *Translation
	language    string
	// edits holds each file's changes by the offset in its text at which they start.
	edits map[*source.File]map[int]edit
	// values holds the text at each place of a YAML or JSON file where a value is written.
	values map[source.Pos]string
	// lists does so for lists, which may hold plural forms.
	lists map[source.Pos]*source.Node
	// seen holds the texts that have been dealt with, since each costs a reading of its file.
	seen map[writing]bool
	// root is the tree of the deck's own file, or nil if that has no keys.
	root *source.Node
}

type writing struct {
	pos  source.Pos
	text string
}

type edit struct {
	end  int
	text string
}

// NewRewrite starts to put a deck's own files into a language. own replaces pnpress's own words.
func NewRewrite(d *deck.Deck, t *Translation, language string, own *source.Node) *Rewrite {
	r := &Rewrite{d, t, language, map[*source.File]map[int]edit{}, map[source.Pos]string{}, map[source.Pos]*source.Node{}, map[writing]bool{}, nil}
	root := r.prepare(d.Own().File)
	if root == nil || root.Kind != source.Map { // a bare table has no keys
		return r
	}
	r.root = root
	r.setKey(root, "language", language)
	if len(own.Pairs()) > 0 || root.Get("words") != nil {
		pairs := source.Names(own.Pairs(), func(word source.Entry) string { return word.Key + ": " + words.Spell(word.Value, language) })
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
		if node.Kind == source.List {
			r.lists[node.Pos] = node
		}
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
	if text == node.Text && !phrase.Counted || r.seen[writing{node.Pos, node.Text}] || r.deck.LayerOf(file) != r.deck.Own() || file.Text == "" || node.Pos.Line == 0 {
		return node
	}
	r.seen[writing{node.Pos, node.Text}] = true
	if r.edits[file] == nil {
		r.prepare(file)
	}
	switch {
	case phrase.Context == "rules":
		r.replaceProse(phrase, text)
	case file.Extent == nil:
	case table.IsSpreadsheet(file.Name):
		r.replace(node, `"`+strings.ReplaceAll(text, `"`, `""`)+`"`)
	case phrase.Counted && r.lists[node.Pos] != nil:
		r.replace(r.lists[node.Pos], words.Spell(r.translation.Translate(phrase), r.language))
	case r.values[node.Pos] != node.Text:
	case phrase.Counted && !words.Same(r.translation.Translate(phrase), source.NewScalar(text, node.Pos)):
		r.replace(node, words.Spell(r.translation.Translate(phrase), r.language))
	case text == node.Text:
	case plainText().MatchString(text) && !strings.EqualFold(path.Ext(file.Name), ".json"):
		r.replace(node, text)
	default:
		r.replace(node, strconv.Quote(text))
	}
	return node
}

// plainText matches a text that needs no quotes in YAML, even inside { }.
var plainText = lazy.Regexp(`^\pL([^\pC\p{Zl}\p{Zp},:#?\[\]{}]*[^\pC\pZ,:#?\[\]{}])?$`)

// replaceProse finds a phrase of the rules in its file. One that is just a part of its paragraph,
// such as the label of a picture, has the place of the whole.
func (r *Rewrite) replaceProse(phrase bind.Phrase, text string) {
	file, words := phrase.Text.Pos.File, phrase.Text.Text
	// Links go on naming a heading as the original spelt it.
	if anchor := deck.Slug(words); phrase.Section == words && strings.Contains(file.Text, "(#"+anchor+")") {
		text += `<a id="` + anchor + `"></a>`
	}
	first := offset(phrase.Text.Pos)
	paragraph, _, _ := strings.Cut(file.Text[first:], "\n\n")
	for i := range paragraph {
		length := lengthOf(words, paragraph[i:])
		before, _ := utf8.DecodeLastRuneInString(paragraph[:i])
		after, _ := utf8.DecodeRuneInString(paragraph[i+length:])
		if length == 0 || i > 0 && (isInName(before) || isInName(after)) {
			continue
		}
		if start := first + i; r.edits[file][start].end < start+length {
			r.edits[file][start] = edit{start + length, strings.ReplaceAll(text, "\n", "<br>")}
		}
		if i == 0 {
			return
		}
	}
}

// isInName reports whether a character may be part of a word, or of a card's name in a figure.
func isInName(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune("/:,-", r) }

// lengthOf returns how many bytes a phrase takes at the start of Markdown, where it may be wrapped or
// in a quote, or 0 if it is not there.
func lengthOf(phrase, markdown string) int {
	rest := markdown
	for i, letter := range strings.TrimSpace(phrase) {
		if unicode.IsSpace(letter) {
			continue
		}
		if i > 0 {
			rest = strings.TrimLeftFunc(rest, func(r rune) bool { return r != letter && (unicode.IsSpace(r) || r == '>' || r == '\\') })
		}
		var found bool
		if rest, found = strings.CutPrefix(rest, string(letter)); !found {
			return 0
		}
	}
	return len(markdown) - len(rest)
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
		name, _ := filepath.Rel(r.deck.Own().Folder.Name("."), file.Name) // the file's name was made from the folder's
		if len(edits) > 0 {
			files[filepath.ToSlash(name)] = []byte(r.Between(file, 0, len(file.Text)))
		}
	}
	return files
}
