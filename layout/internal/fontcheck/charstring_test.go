package fontcheck

import (
	"bytes"
	"errors"
	"testing"

	"github.com/go-text/typesetting/font/opentype"
)

func TestOutlinePrograms(t *testing.T) {
	const zero, ten, move = 139, 149, 21
	// Each subroutine calls the next a hundred times. A byte of 32 names the first.
	var nested [][]byte
	for i := range byte(8) {
		nested = append(nested, append(bytes.Repeat([]byte{33 + i, callShared}, 100), leave))
	}
	run := func(program ...byte) (*drawing, error) {
		d := &drawing{}
		return d, d.run(&compactFont{glyphs: [][]byte{program}, shared: append(nested, []byte{leave}), local: [][][]byte{nil}, groups: []uint8{0}}, 0)
	}
	halfThenFlex := append([]byte{255, 0, 0, 0x80, 0, zero, move}, bytes.Repeat([]byte{ten}, 13)...)
	d, err := run(append(halfThenFlex, 12, 35, finish)...)
	if err != nil || len(d.pen.Segments) != 3 || d.pen.Segments[2].Args[2] != (opentype.SegmentPoint{X: 60.5, Y: 60}) {
		t.Errorf("a flex from half a unit gives %v, %v", d.pen.Segments, err)
	}
	for name, c := range map[string]struct {
		program []byte
		want    error
	}{
		"endless calls": {[]byte{32, callShared, finish}, errProgram},
		"no end":        {[]byte{ten, ten, move}, errProgram},
		"seac":          {[]byte{zero, zero, ten, ten, finish}, errOldAccent},
	} {
		if _, err := run(c.program...); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
