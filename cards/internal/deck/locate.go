package deck

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mainFiles are the names by which a folder's deck is known.
var mainFiles = []string{"deck.yaml", "deck.yml"}

// An address is where a deck may be: a path on disk, or in fsys if that is set.
type address struct {
	fsys fs.FS
	path string
	// bundled is set for a deck found by its bundled name.
	bundled bool
}

func (a address) stat() (fs.FileInfo, error) {
	if a.fsys != nil {
		return fs.Stat(a.fsys, a.path)
	}
	return os.Stat(a.path)
}

// join follows a path written in a deck, which may have either kind of slash.
func (a address) join(written string) address {
	written = strings.ReplaceAll(written, `\`, "/")
	switch {
	case a.fsys != nil:
		a.path = path.Join(a.path, written)
	case filepath.IsAbs(written):
		a.path = filepath.Clean(written)
	default:
		a.path = filepath.Join(a.path, written)
	}
	return a
}

func (a address) base() string { return path.Base(filepath.ToSlash(a.path)) }

// mainFile returns the deck's file: a itself, or the deck.yaml in the folder a.
func (a address) mainFile() (address, bool) {
	info, err := a.stat()
	if err != nil || !info.IsDir() || strings.HasSuffix(a.base(), ".numbers") { // Numbers may save a folder
		return a, err == nil
	}
	for _, name := range mainFiles {
		if info, err := a.join(name).stat(); err == nil && !info.IsDir() {
			return a.join(name), true
		}
	}
	return a, false
}

// identity is equal for two addresses of one file.
func (a address) identity() string {
	if a.fsys != nil && a.bundled {
		return "bundled:" + a.path
	} else if a.fsys != nil {
		return "fs:" + a.path
	}
	abs, _ := filepath.Abs(a.path) // on failure the cycle is caught by the limit on depth
	if target, err := filepath.EvalSymlinks(abs); err == nil {
		return target
	}
	return abs
}

// deckName is the file's stem, or the folder's name for a deck.yaml.
func (a address) deckName() string {
	if !a.isMainFile() {
		return strings.TrimSuffix(a.base(), path.Ext(a.base()))
	}
	dir := a.join("..")
	if a.fsys == nil {
		dir.path, _ = filepath.Abs(dir.path)
	}
	if name := dir.base(); name != "." && name != "/" {
		return name
	}
	return "deck"
}

func (a address) isMainFile() bool {
	return strings.EqualFold(a.base(), mainFiles[0]) || strings.EqualFold(a.base(), mainFiles[1])
}

func (a address) translations() string {
	if a.isMainFile() {
		return "translations"
	}
	return a.deckName() + ".translations"
}

func (r *reader) openFolder(file address) (*folder.Folder, error) {
	dir := file.join("..")
	if file.fsys != nil {
		opened, err := folder.InFS(file.fsys, dir.path)
		opened.Bundled = file.bundled
		return opened, err
	}
	return folder.OnDisk(dir.path, r.options.Root, r.options.Seen)
}

// locate finds the deck that was called written and would be at wanted. A deck on that path wins
// over a bundled one; child, the deck that asks, is passed over so that mansion/deck.yaml can
// extend the bundled mansion.
func (r *reader) locate(wanted address, written string, child string, at source.Pos) (address, bool) {
	file, found := wanted.mainFile()
	if found && file.identity() != child {
		return file, r.checkName(file, at) && r.mayExtend(file, child, at)
	}
	var names []string
	if r.options.Bundled != nil {
		entries, _ := fs.ReadDir(r.options.Bundled, ".") // no bundled decks is no fault
		for _, entry := range entries {
			if bundled, ok := (address{r.options.Bundled, entry.Name(), true}).mainFile(); ok && entry.IsDir() {
				if entry.Name() == written {
					return bundled, true
				}
				names = append(names, entry.Name())
			}
		}
	}
	if found {
		return file, true
	}
	for _, ending := range addedEndings {
		for _, misnamed := range []address{wanted.join(mainFiles[0] + ending), wanted.join("../" + wanted.base() + ending)} {
			if _, err := misnamed.stat(); err == nil && !r.checkName(misnamed, at) {
				return address{}, false
			}
		}
	}
	if _, err := wanted.stat(); err == nil {
		r.report.Errorf(at, "missing-deck", "the folder %s holds no deck.yaml", wanted.path).
			WithHint("name a deck's folder or file, or a bundled deck: %s", strings.Join(names, ", "))
	} else {
		r.report.Errorf(at, "missing-deck", "there is no deck called %q", written).
			Suggest(wanted.base(), append(names, wanted.siblings()...))
	}
	return address{}, false
}

// addedEndings are what Notepad and TextEdit put after a file's name unasked.
var addedEndings = []string{".txt", ".rtf"}

// checkName reports a deck's file with such an ending, and returns whether it has none.
func (r *reader) checkName(file address, at source.Pos) bool {
	ending := path.Ext(file.base())
	meant := strings.TrimSuffix(file.base(), ending)
	if !slices.Contains(addedEndings, strings.ToLower(ending)) || !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(meant))) {
		return true
	}
	r.report.Errorf(at, "missing-deck", "%s has %s after its name, which an editor may have added and your computer may hide", file.path, ending).
		WithHint("save it as plain text called %s; in Notepad choose All files as the type, and in TextEdit choose Format, then Make Plain Text", meant)
	return false
}

// siblings lists what stands beside a missing path, if one of them is near it in spelling.
func (a address) siblings() []string {
	dir := a.join("..")
	if a.fsys == nil {
		dir = address{fsys: os.DirFS(dir.path), path: "."}
	}
	entries, _ := fs.ReadDir(dir.fsys, dir.path) // only for a hint
	if near := source.Nearest(a.base(), source.Names(entries, fs.DirEntry.Name)); near != "" {
		return []string{near}
	}
	return nil
}

// LayerOf returns the deck in the chain of extends that a file belongs to, whether it is that
// deck's own file or one of its tables, rules or translations. It is nil for a built-in file.
func (d *Deck) LayerOf(file *source.File) *Layer {
	if file == nil {
		return nil
	}
	dir, ok := file.Folder.(*folder.Folder)
	for _, layer := range d.Layers {
		if ok && layer.Folder.SameTree(dir) {
			return layer
		}
	}
	return nil
}
