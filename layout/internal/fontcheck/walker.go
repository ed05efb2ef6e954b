package fontcheck

const (
	// maxUnfolded bounds the memory, in bytes, that a table takes when each offset in it gets its
	// own copy of what it points to, as in go-text.
	maxUnfolded = 64 << 20
	// nodeSize is about what go-text keeps for each thing that an offset points to.
	nodeSize = 64
	// maxSequence bounds how many glyphs one may turn into.
	maxSequence = 256
)

// A walker follows every offset of an OpenType layout table. It panics where one leads outside the
// table, or when the allowance runs out. Its arguments are places in the table, in bytes.
type walker struct {
	table []byte
	left  int
}

func (w *walker) u16(at int) int { return u16(w.table, at) }

func (w *walker) require(ok bool) {
	if !ok {
		panic("fontcheck: faulty layout table")
	}
}

// span accounts for count records, and returns their end.
func (w *walker) span(at, count, size int) int {
	w.left -= count * max(size, 1)
	w.require(w.left >= 0 && at+count*size <= len(w.table))
	return at + count*size
}

// array accounts for a count and the records after it, and returns their end.
func (w *walker) array(at, size int) int { return w.span(at+2, w.u16(at), size) }

func (w *walker) visit(base, offset int, visit func(int)) {
	if w.span(0, nodeSize, 0); offset != 0 {
		visit(base + offset)
	}
}

// follow visits what the offset at a place points to, counting from base.
func (w *walker) follow(base, at int, visit func(int)) { w.visit(base, w.u16(at), visit) }

// each follows an array of records that end in an offset, and returns its end.
func (w *walker) each(base, at, size int, visit func(int)) int {
	end := w.array(at, size)
	for at += size; at < end; at += size {
		w.follow(base, at, visit)
	}
	return end
}

// list returns a visitor of a table that is only an array of offsets.
func (w *walker) list(visit func(int)) func(int) { return func(at int) { w.each(at, at, 2, visit) } }

func (w *walker) coverage(at int) {
	if w.u16(at) == 1 {
		w.array(at+2, 2)
		return
	}
	w.require(w.u16(at) == 2)
	w.array(at+2, 6)
}

func (w *walker) classes(at int) {
	if w.u16(at) == 1 {
		w.array(at+4, 2)
		return
	}
	w.require(w.u16(at) == 2)
	w.array(at+2, 6)
}

func (w *walker) device(at int) {
	if format := w.u16(at + 4); 1 <= format && format <= 3 {
		w.span(0, int(uint16(w.u16(at+2)-w.u16(at)))+1, 0)
	}
}

// anchor serves carets too: in both, format 3 ends in offsets to devices.
func (w *walker) anchor(devices ...int) func(int) {
	return func(at int) {
		if w.u16(at) == 3 {
			for _, device := range devices {
				w.follow(at, at+device, w.device)
			}
		}
	}
}

func (w *walker) definitions() {
	covered := func(visit func(int)) func(int) {
		return func(at int) { w.follow(at, at, w.coverage); w.each(at, at+2, 2, visit) }
	}
	w.follow(0, 4, w.classes)
	w.follow(0, 6, covered(func(at int) { w.array(at, 2) }))
	w.follow(0, 8, covered(w.list(w.anchor(4))))
	w.follow(0, 10, w.classes)
	if w.u16(2) >= 2 {
		w.follow(0, 12, func(at int) {
			for i := range w.u16(at + 2) {
				w.visit(at, u32(w.table, at+4+4*i), w.coverage)
			}
		})
	}
}

// layout walks GSUB or GPOS, and returns the number of its lookups.
func (w *walker) layout(subtable func(kind, at int)) (lookups int) {
	language, feature := func(at int) { w.array(at+4, 2) }, func(at int) { w.array(at+2, 2) }
	w.follow(0, 4, func(at int) {
		w.each(at, at, 6, func(at int) { w.follow(at, at, language); w.each(at, at+2, 6, language) })
	})
	w.follow(0, 6, func(at int) { w.each(at, at, 6, feature) })
	w.follow(0, 8, w.list(func(lookup int) {
		lookups++
		w.each(lookup, lookup+4, 2, func(at int) { w.span(0, 4*nodeSize, 0); subtable(w.u16(lookup), at) })
	}))
	if w.u16(2) == 0 {
		return lookups
	}
	w.visit(0, u32(w.table, 10), func(at int) { // features that vary
		for i := range u32(w.table, at+4) {
			w.visit(at, u32(w.table, at+8+8*i), func(at int) { w.array(at, 4); w.span(0, 8*w.u16(at), 0) })
			w.visit(at, u32(w.table, at+12+8*i), func(at int) {
				for i := range w.u16(at + 4) {
					w.visit(at, u32(w.table, at+8+6*i), feature)
				}
			})
		}
	})
	return lookups
}
