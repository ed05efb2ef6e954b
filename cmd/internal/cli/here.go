package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// deckPaths returns the decks that a command line names. With none, it is the one that the user stands in.
func deckPaths(args []string) []string {
	if len(args) == 0 {
		if around := decksAround(); len(around) > 0 {
			return []string{around[0].path}
		}
		return []string{"."}
	}
	paths := make([]string, len(args))
	for i, arg := range args {
		paths[i] = deckPath(arg)
	}
	return paths
}

// deckPath follows a path that starts with the name of a deck's folder that the user stands in, as if
// it were typed outside that folder. A path that leads to a deck from here is kept.
func deckPath(written string) string {
	if info, err := os.Stat(written); err == nil && (!info.IsDir() || holdsDeck(written)) {
		return written
	}
	first, rest, _ := strings.Cut(filepath.ToSlash(filepath.Clean(written)), "/")
	for _, folder := range decksAround() {
		if strings.EqualFold(folder.name, first) {
			return filepath.Join(folder.path, rest)
		}
	}
	return written
}

// A deckFolder holds a deck, and is reached from the current folder by path.
type deckFolder struct{ name, path string }

// decksAround lists the current folder and those above it that hold a deck, nearest first.
func decksAround() []deckFolder {
	dir, err := os.Getwd()
	if err != nil {
		return nil
	}
	var folders []deckFolder
	for path := "."; dir != filepath.Dir(dir); dir, path = filepath.Dir(dir), filepath.Join(path, "..") {
		if !holdsDeck(dir) {
			continue
		}
		folder := deckFolder{filepath.Base(dir), path}
		if !sameFile(path, dir) { // past a link, ".." leads elsewhere
			folder.path = dir
		}
		folders = append(folders, folder)
	}
	return folders
}

func holdsDeck(dir string) bool {
	for _, name := range []string{"deck.yaml", "deck.yml"} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return true
		}
	}
	return false
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
