package fontcheck

import "slices"

// emptyCharacterMap has one subtable, of format 6, with no entries.
const emptyCharacterMap = "\x00\x00\x00\x01\x00\x03\x00\x01\x00\x00\x00\x0c\x00\x06\x00\x0a\x00\x00\x00\x00\x00\x00"

// readShaping checks the tables that shaping needs, and assembles them.
func (f *Font) readShaping(t tables) error {
	for _, table := range []struct {
		tag  string
		walk func(*walker)
	}{
		{"GDEF", (*walker).definitions},
		{"GSUB", func(w *walker) { f.Substitutions = w.layout(w.substitution) }},
		{"GPOS", func(w *walker) { f.Positionings = w.layout(w.positioning) }},
	} {
		if !t.has(table.tag) {
			continue
		}
		if err := Guard(table.tag+" table", func() error { table.walk(&walker{t[table.tag], maxUnfolded}); return nil }); err != nil {
			return err
		}
	}
	// Version 1.3 adds variations, for which go-text would drop the whole table.
	if t.has("GDEF") && u16(t["GDEF"], 2) > 2 {
		t["GDEF"] = slices.Clone(t["GDEF"])
		t["GDEF"][2], t["GDEF"][3] = 0, 2
	}
	// Only the plain kind of kern table is kept: version 0, with a few lists of pairs.
	if kern := t["kern"]; len(kern) < 10 || u16(kern, 0) != 0 || u16(kern, 2) > 64 || kern[8] != 0 {
		delete(t, "kern")
	}
	t["cmap"] = []byte(emptyCharacterMap)
	f.Shaping = t.assemble(trueType, "GDEF", "GPOS", "GSUB", "cmap", "head", "hhea", "hmtx", "kern", "maxp")
	return nil
}
