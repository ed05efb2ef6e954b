// Package scaffold makes the files of a new deck.
package scaffold

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

const (
	deckFile   = "deck.yaml"
	schemaFile = "deck.schema.json"
	schemaLine = "# yaml-language-server: $schema=" + schemaFile + "\n"
)

//go:embed starter.yaml
var starter string

// Files maps slash-separated paths within a deck's folder to their content.
type Files map[string][]byte

// withDeck adds the deck's file, tied to its schema.
func (f Files) withDeck(text string) Files {
	if !strings.Contains(text, "yaml-language-server:") {
		text = schemaLine + strings.TrimPrefix(text, "\uFEFF")
	}
	f[deckFile], f[schemaFile] = []byte(text), cards.Schema()
	return f
}

// Starter returns a small deck named after its folder.
func Starter(dir string) Files {
	return Files{}.withDeck(strings.Replace(starter, "TITLE", quoted(title(dir)), 1))
}

func title(dir string) string {
	abs, _ := filepath.Abs(dir) // on failure the title is only plainer
	words := strings.FieldsFunc(filepath.Base(abs), func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	for i, word := range words {
		letters := []rune(word)
		words[i] = strings.ToUpper(string(letters[0])) + string(letters[1:])
	}
	return strings.Join(words, " ")
}

// quoted spells text as a YAML value.
func quoted(text string) string {
	plain := regexp.MustCompile(`^[\pL.][\pL\pN ./_-]*$`) // compiled here to keep it out of every start
	if plain.MatchString(text) && text == strings.TrimSpace(text) {
		return text
	}
	return strconv.Quote(text)
}

// Create writes the files into dir, all or none, and never replaces one that is there.
func (f Files) Create(dir string) (err error) {
	var made []string
	defer func() {
		for _, path := range slices.Backward(made) {
			if err != nil {
				_ = os.Remove(path) // the first error is the one to report
			}
		}
	}()
	names := slices.Sorted(maps.Keys(f))
	for _, name := range append([]string{"deck.yml", deckFile}, names...) {
		if exists(filepath.Join(dir, name)) {
			return fmt.Errorf("%s already exists", filepath.Join(dir, name))
		}
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		if err := makeFolder(filepath.Dir(path), &made); err != nil {
			return err
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		made = append(made, path)
		_, err = file.Write(f[name])
		if err = errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// makeFolder is os.MkdirAll that notes each folder that it makes.
func makeFolder(dir string, made *[]string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if parent := filepath.Dir(dir); parent != dir {
		if err := makeFolder(parent, made); err != nil {
			return err
		}
	}
	*made = append(*made, dir)
	return os.Mkdir(dir, 0o777)
}
