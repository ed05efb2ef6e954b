package fontcheck

import "math/bits"

// extension walks a subtable that only points to another.
func (w *walker) extension(kind, at int, subtable func(kind, at int)) {
	w.require(w.u16(at+2) != kind)
	subtable(w.u16(at+2), at+u32(w.table, at+4))
}

func (w *walker) substitution(kind, at int) {
	const single, multiple, alternate, ligature, context, chained, extension, reverse = 1, 2, 3, 4, 5, 6, 7, 8
	switch kind {
	case context, chained:
		w.context(at, kind == chained)
		return
	case extension:
		w.extension(kind, at, w.substitution)
		return
	case single:
		if w.u16(at) == 2 {
			w.array(at+4, 2)
		}
	case multiple, alternate:
		w.each(at, at+4, 2, func(at int) { w.array(at, 2); w.require(kind == alternate || w.u16(at) <= maxSequence) })
	case ligature:
		w.each(at, at+4, 2, w.list(func(at int) { w.require(w.u16(at+2) > 0); w.span(at+4, w.u16(at+2)-1, 2) }))
	case reverse:
		w.array(w.each(at, w.each(at, at+4, 2, w.coverage), 2, w.coverage), 2)
	default:
		w.require(false)
	}
	w.follow(at, at+2, w.coverage)
}

// context walks a lookup that depends on the glyphs around. Formats 1 and 2 differ only in classes.
func (w *walker) context(at int, chained bool) {
	input := func(at, count int) int { w.require(count > 0); return w.span(at, count-1, 2) }
	rule, classDefinitions := func(at int) { w.span(input(at+4, w.u16(at)), w.u16(at+2), 4) }, 1
	if chained {
		classDefinitions, rule = 3, func(at int) {
			at = w.array(at, 2)
			w.array(w.array(input(at+2, w.u16(at)), 2), 4)
		}
	}
	switch format := w.u16(at); {
	case format == 1 || format == 2:
		w.follow(at, at+2, w.coverage)
		classDefinitions *= format - 1
		for i := range classDefinitions {
			w.follow(at, at+4+2*i, w.classes)
		}
		w.each(at, at+4+2*classDefinitions, 2, w.list(rule))
	case chained:
		next := at + 2
		for range 3 { // before, within and after the match
			next = w.each(at, next, 2, w.coverage)
		}
		w.array(next, 4)
	default:
		for i := range w.u16(at + 2) {
			w.follow(at, at+6+2*i, w.coverage)
		}
		w.span(at+6+2*w.u16(at+2), w.u16(at+4), 4)
	}
}

func (w *walker) positioning(kind, at int) {
	const single, pair, cursive, onBase, onLigature, onMark, context, chained, extension = 1, 2, 3, 4, 5, 6, 7, 8, 9
	valueSize := func(format int) int { return 2 * bits.OnesCount(uint(w.u16(format))) }
	anchor := w.anchor(6, 8)
	switch kind {
	case context, chained:
		w.context(at, kind == chained)
		return
	case extension:
		w.extension(kind, at, w.positioning)
		return
	case single:
		if w.u16(at) == 2 {
			w.array(at+6, valueSize(at+4))
			for i := range w.u16(at + 6) {
				w.span(0, nodeSize, 0)
				for field := valueSize(at+4) - 2*bits.OnesCount(uint(w.u16(at+4)>>4)); field < valueSize(at+4); field += 2 {
					w.follow(at, at+8+i*valueSize(at+4)+field, w.device)
				}
			}
		}
	case pair:
		size := valueSize(at+4) + valueSize(at+6)
		if w.u16(at) == 1 {
			// go-text reads pairs where they lie, so they take no memory.
			w.each(at, at+8, 2, func(at int) { w.require(at+2+w.u16(at)*(2+size) <= len(w.table)) })
			break
		}
		w.follow(at, at+8, w.classes)
		w.follow(at, at+10, w.classes)
		w.require(at+16+w.u16(at+12)*w.u16(at+14)*size <= len(w.table))
	case cursive:
		for i := range 2 * w.u16(at+4) {
			w.follow(at, at+6+2*i, anchor)
		}
	case onBase, onLigature, onMark:
		markClasses := w.u16(at + 6)
		anchors := func(at int) { w.array(at, 2*markClasses); w.span(0, nodeSize*w.u16(at), 0) }
		if kind == onLigature {
			anchors = w.list(anchors)
		}
		w.follow(at, at+4, w.coverage)
		w.follow(at, at+8, func(at int) { w.each(at, at, 4, anchor) })
		w.follow(at, at+10, anchors)
	default:
		w.require(false)
	}
	w.follow(at, at+2, w.coverage)
}
