package edit

// A path starts from the file that wrote it and may not leave that deck's folder. So a value that
// is copied from another folder brings its pictures and fonts along.

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var carriedEndings = []string{".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".ttf", ".otf", ".ttc"}

// carry returns a value as the file must write it, and notes the files that it needs. A path that was
// typed, and so is from no folder, is looked for in those of the decks that d extends, unless d is nil.
func (f *openFile) carry(value *source.Node, d *deck.Deck) *source.Node {
	if value == nil || f.refusal != nil {
		return value
	}
	moved := *value
	moved.Items, moved.Entries = slices.Clone(value.Items), slices.Clone(value.Entries)
	for i, item := range moved.Items {
		moved.Items[i] = f.carry(item, d)
	}
	for i, entry := range moved.Entries {
		moved.Entries[i].Value = f.carry(entry.Value, d)
	}
	name := folder.WithoutElement(value.Text)
	if !slices.Contains(carriedEndings, strings.ToLower(path.Ext(name))) {
		return &moved
	}
	var from *folder.Folder
	if value.Pos.File != nil {
		from, _ = value.Pos.File.Folder.(*folder.Folder)
	} else if d != nil && f.dir.DiskPath(name) == "" {
		for _, layer := range d.Layers {
			if _, _, err := layer.Folder.Read(name); err == nil {
				from = layer.Folder
			}
		}
	}
	if from == nil {
		return &moved
	}
	if content, _, err := from.Read(name); err == nil {
		moved.Text = f.place(name, content) + strings.TrimPrefix(value.Text, name)
	} else if strings.Contains(name, "$") {
		f.carryAll(from, strings.ReplaceAll(name, `\`, "/"))
	}
	return &moved
}

// place returns the path, name if it can be, at which the file's folder has the content or will get it.
func (f *openFile) place(name string, content []byte) string {
	if f.offer(name, content) {
		return name
	}
	if name = strings.ReplaceAll(name, `\`, "/"); !f.mayHold(name) {
		name = path.Base(name)
	}
	ending := path.Ext(name)
	for n, free := 2, name; n < 1000; n++ {
		if f.offer(free, content) {
			return free
		}
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ending), n, ending)
	}
	f.refusal = source.Refuse("unsafe", "%s cannot be copied into the folder of %s", name, filepath.Base(f.path))
	return name
}

// carryAll brings every file that a path such as "art/$(name).png" may mean. Their names cannot change.
func (f *openFile) carryAll(from *folder.Folder, pattern string) {
	dir, last := path.Split(pattern)
	start, _, _ := strings.Cut(strings.ToLower(last), "$")
	for _, name := range from.List(cmp.Or(dir, ".")) {
		if !strings.HasPrefix(strings.ToLower(name), start) || !strings.EqualFold(path.Ext(name), path.Ext(last)) {
			continue
		}
		if content, shown, err := from.Read(dir + name); err == nil && !f.offer(dir+name, content) {
			f.refusal = source.Refuse("unsafe", "this needs a copy of %s, and %s is taken or out of reach", shown, f.dir.Name(dir+name))
		}
	}
}

func (f *openFile) mayHold(name string) bool {
	return fs.ValidPath(name) && !strings.ContainsAny(name, `\:`) && f.dir.CheckInside(name) == nil
}

// offer reports whether a path has the content, or is free and will be given it. It replaces no file.
func (f *openFile) offer(name string, content []byte) bool {
	if there, _, err := f.dir.Read(name); err == nil {
		return bytes.Equal(there, content)
	}
	if name = path.Clean(strings.ReplaceAll(name, `\`, "/")); !f.mayHold(name) {
		return false
	}
	onDisk := filepath.Join(filepath.Dir(f.path), filepath.FromSlash(name))
	if i := slices.IndexFunc(f.carried, func(file File) bool { return strings.EqualFold(file.Path, onDisk) }); i >= 0 {
		return bytes.Equal(f.carried[i].After, content)
	}
	if _, err := os.Lstat(onDisk); err == nil {
		return false
	}
	f.carried = append(f.carried, File{Path: onDisk, After: content})
	return true
}
