package deck

import (
	"path/filepath"
	"slices"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// mayExtend reports whether a deck, given by its identity, may read a file as its parent. A deck can
// come from a stranger, so outside its folder it reads nothing but another deck, and the message
// quotes nothing of any other file.
func (r *reader) mayExtend(parent address, child string, at source.Pos) bool {
	root := address{path: r.options.Root}.identity()
	if child == "" || isInside(parent.identity(), filepath.Dir(child)) || r.options.Root != "" && isInside(parent.identity(), root) || r.isDeck(parent) {
		return true
	}
	r.report.Errorf(at, "outside-folder", "%s is outside the deck's folder, and is not a deck", parent.path).
		WithHint("name a deck's folder or its YAML file; to extend a table, move it into the deck's folder or allow a wider one with --root")
	return false
}

func isInside(file, dir string) bool {
	rel, err := filepath.Rel(dir, file)
	return err == nil && filepath.IsLocal(rel)
}

// deckLine is a line that only a deck would have, even one with a fault further down.
var deckLine = lazy.Regexp(`(?m)^(sets|templates) *:`)

func (r *reader) isDeck(file address) bool {
	dir, err := r.openFolder(file)
	if err != nil || table.IsSpreadsheet(file.base()) {
		return false
	}
	var unquoted source.Report
	text := dir.ReadText(file.base(), source.Pos{}, &unquoted)
	if file.isMainFile() || text != nil && deckLine().MatchString(text.Text) {
		return true
	}
	if text == nil {
		return false
	}
	keys := yamltree.Parse(text, &unquoted).Keys()
	return len(keys) > 0 && !slices.ContainsFunc(keys, func(key string) bool { return !format.Deck.Has(key) })
}
