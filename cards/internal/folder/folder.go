// Package folder opens a deck's files. Decks come from strangers, so a path may not leave the
// deck's folder, by ".." or by a link.
package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// MaxBytes is the size of the largest file that a deck may use.
const MaxBytes = 64 << 20

// A Folder is the place from which one file's paths start, inside the tree they may not leave.
type Folder struct {
	// Bundled is set for the folder of a bundled deck.
	Bundled bool

	tree fs.FS
	// dir is the folder within tree.
	dir string
	// shown is how messages spell the folder.
	shown string
	// disk is the tree's absolute path, free of links, or "" if the tree is not on disk.
	disk string
	// seen, if set, is told the disk path of every file that is asked for, found or not.
	seen func(path string)
	// origin is the deck's own folder, or nil if this is it.
	origin *Folder
	// listings holds a *listing for each folder of the tree in which a name was not found as written.
	listings *sync.Map
}

// A Refusal is a path that cannot be read, with what to do about it.
type Refusal struct{ Code, Message, Hint string }

func (r *Refusal) Error() string { return r.Message }

// OnDisk returns the folder dir. Its paths may reach all of root if dir lies inside root.
func OnDisk(dir, root string, seen func(path string)) (*Folder, error) {
	disk, err := realPath(dir)
	if err != nil {
		return nil, err
	}
	within := "."
	if root != "" {
		wider, err := realPath(root)
		if err != nil {
			return nil, fmt.Errorf("the --root folder %s cannot be opened", root)
		}
		if rel, err := filepath.Rel(wider, disk); err == nil && filepath.IsLocal(rel) {
			disk, within = wider, filepath.ToSlash(rel)
		}
	}
	return &Folder{tree: os.DirFS(disk), dir: within, shown: dir, disk: disk, seen: seen, listings: new(sync.Map)}, nil
}

// InFS returns the folder dir of fsys.
func InFS(fsys fs.FS, dir string) (*Folder, error) {
	tree, err := fs.Sub(fsys, dir)
	return &Folder{tree: tree, dir: ".", shown: dir, listings: new(sync.Map)}, err
}

// Name is how messages spell a path written in this folder.
func (f *Folder) Name(written string) string {
	if f.disk == "" {
		return path.Join(f.shown, slashed(written))
	}
	return filepath.Join(f.shown, filepath.FromSlash(slashed(written)))
}

// IsOnDisk reports whether the folder is on disk, and not in a file system that a program supplied.
func (f *Folder) IsOnDisk() bool { return f.disk != "" }

// Read returns the file at a written path. Its error is a *Refusal.
func (f *Folder) Read(written string) ([]byte, string, error) {
	found, err := f.find(written)
	if err != nil {
		return nil, "", err
	}
	name := f.Name(written)
	info, err := fs.Stat(f.tree, found)
	switch {
	case err != nil:
	case info.Mode().Type()&^fs.ModeIrregular != 0: // on Windows, Go calls the files of OneDrive irregular
		return nil, "", &Refusal{"unreadable-file", name + " is not a file", ""}
	case info.Size() > MaxBytes:
		return nil, "", &Refusal{"limit", name + " is larger than 64 MB", "split it, or save it smaller"}
	default:
		var data []byte
		if data, err = fs.ReadFile(f.tree, found); err == nil {
			return data, name, nil
		}
	}
	var reason *fs.PathError
	if errors.As(err, &reason) {
		err = reason.Err
	}
	return nil, "", &Refusal{"unreadable-file", fmt.Sprintf("%s cannot be read: %v", name, err), ""}
}

// List returns the names of the files in a subfolder, sorted; none if there is no such folder.
func (f *Folder) List(written string) []string {
	found, err := f.find(written)
	if err != nil {
		return nil
	}
	return f.names(found)
}

// CheckInside returns a *Refusal if a path, which need not exist, leads out of the deck's folder.
func (f *Folder) CheckInside(written string) error {
	_, err := f.find(written)
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Code == "missing-file" {
		return nil
	}
	return err
}

// SameTree reports whether other was reached from f, a deck's own folder, or is f.
func (f *Folder) SameTree(other *Folder) bool { return other == f || other.origin == f }

// Of returns the folder of the file at a written path.
func (f *Folder) Of(written string) *Folder {
	sub := *f
	sub.origin = cmp.Or(f.origin, f)
	dir := path.Dir(slashed(written))
	sub.dir, sub.shown = path.Join(f.dir, dir), f.Name(dir)
	return &sub
}

var webAddress = lazy.Regexp(`^(?i)([a-z][a-z0-9+.-]+://|data:|www\.)`)

// find returns the path within the tree, spelt as the files are.
func (f *Folder) find(written string) (string, error) {
	if webAddress().MatchString(written) {
		return "", &Refusal{"remote-file", fmt.Sprintf("%q is a web address, and pnpress never downloads", written),
			"save the file in the deck's folder and give its name"}
	}
	outside := &Refusal{"outside-folder", fmt.Sprintf("%q is outside the deck's folder", written),
		"move the file into the deck's folder, or allow a wider folder with --root"}
	wanted, ok := f.within(slashed(written))
	if !ok {
		return "", outside
	}
	found, err := f.respell(wanted, written)
	if f.disk == "" {
		return found, err
	}
	onDisk := filepath.Join(f.disk, filepath.FromSlash(found))
	if f.seen != nil {
		f.seen(onDisk)
	}
	if err != nil {
		return "", err
	}
	// An os.Root would refuse every link that is an absolute path, even one that stays in the tree.
	if target, err := filepath.EvalSymlinks(onDisk); err == nil {
		if rel, err := filepath.Rel(f.disk, target); err != nil || !filepath.IsLocal(rel) {
			outside.Message = fmt.Sprintf("%q is a link that leads outside the deck's folder", written)
			return "", outside
		}
	}
	return found, nil
}

// within returns a written path as a path in the tree, and false if it leaves the tree.
func (f *Folder) within(written string) (string, bool) {
	if path.IsAbs(written) || len(written) > 2 && written[1:3] == ":/" {
		rel, err := filepath.Rel(f.disk, filepath.FromSlash(written))
		return filepath.ToSlash(rel), f.disk != "" && err == nil && filepath.IsLocal(rel)
	}
	wanted := path.Join(f.dir, written)
	return wanted, fs.ValidPath(wanted)
}

// respell finds a path whatever its case and accent form, as Windows and macOS would.
func (f *Folder) respell(wanted, written string) (string, error) {
	if _, err := fs.Stat(f.tree, wanted); err == nil {
		return wanted, nil
	}
	found := "."
	for part := range strings.SplitSeq(wanted, "/") {
		list := f.listing(found)
		alike := list.alike(part)
		if len(alike) != 1 {
			return wanted, &Refusal{"missing-file", "there is no file " + f.Name(written), list.hint(part)}
		}
		found = path.Join(found, alike[0])
	}
	return found, nil
}

func (f *Folder) names(dir string) []string {
	entries, _ := fs.ReadDir(f.tree, dir) // what cannot be listed is reported as missing
	var names []string
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

func slashed(written string) string {
	return strings.ReplaceAll(strings.TrimSpace(written), `\`, "/")
}

func realPath(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}
