package yamltree

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// fewEntries is the size up to which searching a map's entries beats indexing them.
const fewEntries = 16

// An entryList gathers the keys of one map.
type entryList struct {
	entries []source.Entry
	places  map[string]int
}

// A merge is a << key: its maps, and how many of the map's own keys come before it.
type merge struct {
	after int
	maps  []*source.Node
}

func (l *entryList) find(key string) (int, bool) {
	if len(l.entries) <= fewEntries {
		i := slices.IndexFunc(l.entries, func(entry source.Entry) bool { return entry.Key == key })
		return i, i >= 0
	}
	if l.places == nil {
		l.places = make(map[string]int, cap(l.entries))
	}
	for i := len(l.places); i < len(l.entries); i++ {
		l.places[l.entries[i].Key] = i
	}
	i, ok := l.places[key]
	return i, ok
}

// addOnce adds an entry, or reports that its key is taken.
func (l *entryList) addOnce(entry source.Entry, report *source.Report) {
	if i, taken := l.find(entry.Key); taken {
		first := l.entries[i].KeyPos
		report.Errorf(entry.KeyPos, "duplicate-key", "%q is written twice: here and at %s", entry.Key, first).
			WithHint("rename one of them, or remove it").First = first
		return
	}
	l.entries = append(l.entries, entry)
}

// merged returns the entries with each merge's keys in its place. The map's own keys win, and
// then those of the earlier merge.
func (l *entryList) merged(merges []merge) []source.Entry {
	if len(merges) == 0 {
		return l.entries
	}
	var all entryList
	done := 0
	for _, m := range merges {
		all.entries = append(all.entries, l.entries[done:m.after]...)
		done = m.after
		for _, from := range m.maps {
			for _, entry := range from.Entries {
				_, own := l.find(entry.Key)
				if _, taken := all.find(entry.Key); !own && !taken {
					all.entries = append(all.entries, entry)
				}
			}
		}
	}
	return append(all.entries, l.entries[done:]...)
}
