package source

// Merge lays over on top of base: maps merge key by key, an absent value changes nothing, and
// anything else replaces what was there. Neither argument is changed.
func Merge(base, over *Node) *Node {
	if over.Absent() && base != nil {
		return base
	}
	if base == nil || base.Kind != Map || over.Kind != Map {
		return over
	}
	merged := &Node{Kind: Map, Pos: over.Pos, Entries: append([]Entry(nil), base.Entries...)}
	places := make(map[string]int, len(base.Entries))
	for i, entry := range base.Entries {
		places[entry.Key] = i
	}
	for _, entry := range over.Entries {
		if i, ok := places[entry.Key]; ok {
			entry.Value = Merge(merged.Entries[i].Value, entry.Value)
			merged.Entries[i] = entry
		} else {
			merged.Entries = append(merged.Entries, entry)
		}
	}
	return merged
}

// Put sets a key of a map that is still being built.
func (n *Node) Put(entry Entry) {
	for i := range n.Entries {
		if n.Entries[i].Key == entry.Key {
			n.Entries[i] = entry
			return
		}
	}
	n.Entries = append(n.Entries, entry)
}
