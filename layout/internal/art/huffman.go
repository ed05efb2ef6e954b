package art

import (
	"bytes"
	"encoding/binary"
)

// The longest Huffman code, and the longest of those in a table small enough to stay at hand, in bits.
const longCode, shortCode = 16, 10

// A huffman table tells which code the next bits start with.
type huffman struct {
	short [1 << shortCode]code
	long  [1 << longCode]code
}

// A code has a length of 0 if there is none.
type code struct{ length, symbol uint8 }

// read fills the table from the number of codes of each length and their symbols, and returns what follows.
func (h *huffman) read(body []byte) (rest []byte, ok bool) {
	if len(body) < longCode {
		return nil, false
	}
	*h = huffman{}
	symbols, used, next := body[longCode:], 0, 0
	for i, count := range body[:longCode] {
		length := i + 1
		for range count {
			width := 1 << (longCode - length)
			if used == min(len(symbols), 256) || next+width > len(h.long) {
				return nil, false
			}
			entries := h.long[next:][:width]
			if length <= shortCode {
				entries = h.short[next>>(longCode-shortCode):][:1<<(shortCode-length)]
			}
			for j := range entries {
				entries[j] = code{uint8(length), symbols[used]}
			}
			used, next = used+1, next+width
		}
	}
	return symbols[used:], used > 0
}

// find returns the code in the highest bits.
func (h *huffman) find(bits uint64) code {
	if c := h.short[bits>>(64-shortCode)]; c.length > 0 {
		return c
	}
	return h.long[bits>>(64-longCode)]
}

// A scanReader reads the compressed pixels of a baseline JPEG file, from one restart marker to the next.
type scanReader struct {
	rest      []byte
	intervals int
	// data is the present interval without its escapes, and then zeros enough for one more block.
	data    []byte
	at, end uint // in bits
}

// usedUp reports whether all of the interval has been read, but for the bits that fill its last byte.
func (r *scanReader) usedUp() bool { return r.at+8 > r.end }

// restart moves to the next interval, and reports whether it comes where it should.
func (r *scanReader) restart() bool {
	const firstMarker, markers, longestBlock = 0xd0, 8, 256 // bytes
	if r.intervals == 0 {
		r.data = make([]byte, 0, len(r.rest)+longestBlock)
	} else {
		var marked bool
		r.rest, marked = bytes.CutPrefix(r.rest, []byte{0xff, byte(firstMarker + (r.intervals-1)%markers)})
		if !marked || !r.usedUp() {
			return false
		}
	}
	r.intervals++
	for r.data = r.data[:0]; ; r.data, r.rest = append(r.data, 0xff), r.rest[2:] {
		plain, _, _ := bytes.Cut(r.rest, []byte{0xff})
		r.data, r.rest = append(r.data, plain...), r.rest[len(plain):]
		if !hasAt(r.rest, 0, "\xff\x00") {
			break
		}
	}
	r.at, r.end = 0, 8*uint(len(r.data))
	r.data = append(r.data, make([]byte, longestBlock)...)
	return true
}

// zigzag gives the place in a block of each of its numbers, in the order of the file.
var zigzag = [blockSide * blockSide]uint8{
	0, 1, 8, 16, 9, 2, 3, 10, 17, 24, 32, 25, 18, 11, 4, 5, 12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13, 6, 7, 14, 21, 28,
	35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51, 58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63,
}

// readBlock fills an empty block, and reports whether it is sound. Its mean level is coded as a
// change from the last block's.
func (r *scanReader) readBlock(waves *block, c *component, level *int32) bool {
	const longestChange, endOfBlock, sixteenZeros = 11, 0x00, 0xf0
	data, at, ac, steps := r.data, r.at, c.ac, c.steps
	bits := bitsAt(data, at)
	first := c.dc.find(bits)
	if first.length == 0 || first.symbol > longestChange {
		return false
	}
	*level += signed(bits<<first.length, first.symbol)
	waves[0] = *level * steps[0]
	at += uint(first.length + first.symbol)
	for i := uint(1); i < uint(len(waves)); i++ {
		bits = bitsAt(data, at)
		next := ac.find(bits)
		zeros, size := next.symbol>>4, next.symbol&15
		at += uint(next.length + size)
		if next.symbol == endOfBlock && next.length > 0 {
			break
		}
		if i += uint(zeros); i >= uint(len(waves)) || size == 0 && next.symbol != sixteenZeros {
			return false
		}
		waves[zigzag[i]] = signed(bits<<(next.length%64), size) * steps[i]
	}
	r.at = at
	return at <= r.end
}

// bitsAt returns at least 57 bits, from the highest down.
func bitsAt(data []byte, at uint) uint64 {
	return binary.BigEndian.Uint64(data[at/8:at/8+8]) << (at % 8)
}

// signed reads a number of some size from the highest bits. One that starts with 0 is negative.
// It does not branch, since the processor could never foresee the sign.
func signed(bits uint64, size uint8) int32 {
	negative := ^int32(int64(bits) >> 63)
	return int32(bits>>48<<(size%16)>>16) + negative&(1-1<<(size%16))
}
