package edit

import (
	"bytes"
	"cmp"
	"path/filepath"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// An openFile is a file as it is now. Each request changes a copy of its own.
type openFile struct {
	// path is on disk, and saved is what is there.
	path  string
	saved []byte
	// dir is where its paths start, and carried holds the pictures that must be put there with the change.
	dir     *folder.Folder
	carried []File
	// One of document and sheet is set, if the file can be read.
	document *yamltree.Document
	sheet    *table.Document
	// changed is set if the file is not as it was loaded.
	changed bool
	// refusal says why the file cannot be changed.
	refusal *source.Refusal
}

// open reads a file of the deck again. keys are those of the set that names it, if one does.
func (e *Editor) open(file *source.File, keys *source.Node) *openFile {
	if table.IsWorkbook(file.Name) {
		return &openFile{refusal: source.Refuse("workbook", "%s is a workbook: change it in your spreadsheet program, and save it", file.Name)}
	}
	dir, name := file.Folder.(*folder.Folder), filepath.Base(file.Name)
	saved, _, err := dir.Read(name)
	if err != nil {
		return &openFile{changed: true, refusal: source.Refuse("missing", "%v", err)}
	}
	if known, ok := e.opened.Load(file); ok && bytes.Equal(known.(*openFile).saved, saved) {
		return new(*known.(*openFile))
	}
	now := file.With(saved)
	f := &openFile{path: dir.DiskPath(name), saved: saved, dir: dir, changed: now.Text != file.Text}
	if table.IsSpreadsheet(file.Name) {
		f.sheet, f.refusal = table.Open(file, saved, table.Options{Encoding: keys.Get("encoding"), HeaderRow: keys.Get("header-row")})
	} else {
		now.Extent = yamltree.Extent
		f.document, f.refusal = yamltree.Open(now, saved)
	}
	if f.path == "" {
		f.refusal = source.Refuse("bundled", "%s comes with pnpress: make a game of your own that extends it", e.deck.Name)
	}
	e.opened.Store(file, f)
	return new(*f)
}

// result returns the file as it has been changed.
func (f *openFile) result(path []string, refusal *source.Refusal) (Result, *source.Refusal) {
	if refusal = cmp.Or(f.refusal, refusal); refusal != nil {
		return Result{}, refusal
	}
	var after []byte
	if f.sheet != nil {
		after = f.sheet.Saved
	} else {
		after = f.document.Saved
	}
	if bytes.Equal(after, f.saved) {
		return Result{Path: path}, nil
	}
	return Result{append(f.carried, File{f.path, bytes.Clone(f.saved), after}), path}, nil
}

// keep takes the outcome of a change of the file's document.
func (f *openFile) keep(document *yamltree.Document, refusal *source.Refusal) *source.Refusal {
	if refusal == nil {
		f.document = document
	}
	return refusal
}

// keepSheet is keep for a sheet.
func (f *openFile) keepSheet(sheet *table.Document, refusal *source.Refusal) *source.Refusal {
	if refusal == nil {
		f.sheet = sheet
	}
	return refusal
}

// A view is the files that one request needs, as they are now.
type view struct {
	*Editor
	own *openFile
	// root holds the keys of the deck's own file.
	root *source.Node
	// list is the file of cards that the deck's own file names for the set in question, or nil.
	list *openFile
	// stale is set if the files have changed, and give no deck now.
	stale bool
}

// look opens the files that bear on a path. If they have changed, it uses the deck that they now give,
// or else goes on with the last one that could be read.
func (e *Editor) look(path []string) *view {
	v := e.lookAsLoaded(path)
	if v.own.changed || v.list != nil && v.list.changed {
		if fresh := e.reload(); fresh != nil {
			return New(fresh, nil).lookAsLoaded(path)
		}
		v.stale = true
	}
	return v
}

func (e *Editor) lookAsLoaded(path []string) *view {
	own := e.deck.Own()
	v := &view{Editor: e, root: own.Root()}
	if own.IsBare() {
		v.own = &openFile{refusal: source.Refuse("bare", "%s holds only cards: this needs a deck file beside it", own.File.Name)}
	} else if v.own = e.open(own.File, nil); v.own.document != nil {
		v.root = v.own.document.Root
	}
	if len(path) < 3 || path[0] != "sets" || path[2] != "cards" || e.deck.Set(path[1]) == nil {
		return v
	}
	if file := e.deck.Set(path[1]).Table; file != nil && v.root.At(path[:3]...).String() != "" {
		v.list = e.open(file, own.Root().At(path[:2]...))
	}
	return v
}
