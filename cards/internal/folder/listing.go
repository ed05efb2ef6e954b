package folder

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A hint compares a name with every file. Only the first mostHints names that are missing from a
// folder of over manyFiles get one, so that time grows with names plus files, and not with their product.
const mostHints, manyFiles = 100, 200

// A listing is the names in one folder, kept for finding those that are spelt otherwise.
type listing struct {
	changed time.Time
	names   []string
	// byKey groups the names that differ only in case and accent form.
	byKey map[string][]string

	mu    sync.Mutex
	hints map[string]string
}

// listing reads a folder of the tree again only if it has changed.
func (f *Folder) listing(dir string) *listing {
	var changed time.Time
	if info, err := fs.Stat(f.tree, dir); err == nil {
		changed = info.ModTime()
	}
	if kept, ok := f.listings.Load(dir); ok && kept.(*listing).changed.Equal(changed) {
		return kept.(*listing)
	}
	list := &listing{changed: changed, names: f.names(dir), byKey: map[string][]string{}, hints: map[string]string{}}
	for _, name := range list.names {
		key := keyOf(name)
		list.byKey[key] = append(list.byKey[key], name)
	}
	f.listings.Store(dir, list)
	return list
}

// keyOf goes by way of capitals, since a letter such as sigma has two small forms.
func keyOf(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

// alike returns a name itself if it is listed, and otherwise those that differ only in case and accent form.
func (l *listing) alike(name string) []string {
	near := l.byKey[keyOf(name)]
	if slices.Contains(near, name) {
		return []string{name}
	}
	return slices.DeleteFunc(slices.Clone(near), func(other string) bool { return !strings.EqualFold(norm.NFC.String(other), name) })
}

// hint says what may have been meant by a name that is missing.
func (l *listing) hint(name string) string {
	if longer := slices.Concat(l.alike(name+".txt"), l.alike(name+".rtf")); len(longer) > 0 {
		return "there is " + longer[0] + ", whose ending an editor may have added; save it as plain text called " + name
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	hint, known := l.hints[name]
	if !known && (len(l.hints) < mostHints || len(l.names) <= manyFiles) {
		hint = source.Suggestion(name, l.names)
		l.hints[name] = hint
	}
	return hint
}
