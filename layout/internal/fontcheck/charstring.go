package fontcheck

import (
	"errors"

	ps "github.com/go-text/typesetting/font/cff/interpreter"
	"github.com/go-text/typesetting/font/opentype"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

var (
	errProgram   = errors.New("faulty outline program")
	errOldAccent = errors.New("accent set by seac")
)

// Operators of an outline's program that draw nothing.
const (
	callLocal, leave, finish, hintMask, counterMask, callShared = 10, 11, 14, 19, 20, 29
	dotSection, divide                                          = escaped, escaped + 12
)

type pen = ps.CharstringReader

// strokes cannot fail, and checkedStrokes can.
var (
	strokes = map[int]func(*pen, *ps.Machine){
		1: (*pen).Hstem, 18: (*pen).Hstem, 3: (*pen).Vstem, 23: (*pen).Vstem, hintMask: (*pen).Hintmask, counterMask: (*pen).Hintmask,
		5: (*pen).Rlineto, 6: (*pen).Hlineto, 7: (*pen).Vlineto,
		8: (*pen).Rrcurveto, 26: (*pen).Vvcurveto, 27: (*pen).Hhcurveto, 30: (*pen).Vhcurveto, 31: (*pen).Hvcurveto,
	}
	checkedStrokes = map[int]func(*pen, *ps.Machine) error{
		4: (*pen).Vmoveto, 21: (*pen).Rmoveto, 22: (*pen).Hmoveto, 24: (*pen).Rcurveline, 25: (*pen).Rlinecurve,
		escaped + 34: (*pen).Hflex, escaped + 35: (*pen).Flex, escaped + 36: (*pen).Hflex1, escaped + 37: (*pen).Flex1,
	}
)

// A drawing runs one glyph's program, and counts the work.
type drawing struct {
	machine ps.Machine
	pen     pen
	work    int
	ended   bool
}

func (d *drawing) run(c *compactFont, glyph int) error {
	d.pen, d.work, d.ended = pen{Segments: d.pen.Segments[:0]}, 0, false
	err := d.machine.Run(c.glyphs[glyph], c.local[c.groups[glyph]], c.shared, d)
	if err == nil && !d.ended {
		return errProgram
	}
	return err
}

func (*drawing) Context() ps.Context { return ps.Type2Charstring }

func (d *drawing) Apply(m *ps.Machine, op ps.Operator) (err error) {
	stack := &m.ArgStack
	if d.work += operatorWork + int(stack.Top); d.work > glyphWork {
		return errProgram
	}
	switch operator := code(op); {
	case operator == callLocal || operator == callShared:
		return m.CallSubroutine(int32(stack.Pop()), operator == callLocal)
	case operator == leave:
		return m.Return()
	case operator == divide:
		by := stack.Pop()
		stack.Vals[stack.Top-1] /= by
		return nil
	case operator == finish && stack.Top >= 4:
		return errOldAccent
	case operator == finish:
		d.ended = true
		return ps.ErrInterrupt
	case strokes[operator] != nil:
		strokes[operator](&d.pen, m)
	case checkedStrokes[operator] != nil:
		err = checkedStrokes[operator](&d.pen, m)
	case operator != dotSection:
		err = errProgram
	}
	stack.Clear()
	return err
}

// PostScriptOutline is as frame.Font's Outline. It returns false for a TrueType font, whose
// outlines are in Glyphs.
func (f *Font) PostScriptOutline(glyph uint16) (path frame.Path, ok bool) {
	var d drawing
	if f.compact == nil || f.State(uint32(glyph)) != Inked || d.run(f.compact, int(glyph)) != nil {
		return nil, f.compact != nil
	}
	at := func(p opentype.SegmentPoint) frame.Vec { return frame.Vec{X: float64(p.X), Y: -float64(p.Y)} }
	for _, s := range d.pen.Segments {
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			if len(path) > 0 {
				path.Close()
			}
			path.MoveTo(at(s.Args[0]))
		case opentype.SegmentOpLineTo:
			path.LineTo(at(s.Args[0]))
		default:
			path.CubicTo(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
		}
	}
	path.Close()
	return path, true
}
