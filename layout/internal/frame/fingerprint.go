package frame

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
)

// A Fingerprint is a digest of how a face looks. It is the same on every run, and does not depend
// on which items the face shares with others.
type Fingerprint [sha256.Size]byte

// A Fingerprinter takes fingerprints, and reads a group that many faces share only once. The zero
// value is ready for use, by one goroutine at a time.
type Fingerprinter struct {
	groups map[*Group]Fingerprint
	// pending holds the encoded items of each group being read, the innermost last.
	pending []byte
}

// grain is the number of steps per unit to which numbers are rounded, so that noise in the last
// bits of a sum makes no difference.
const grain = 1e5

// glyphGrain is the steps per em of a glyph's place. A power of two scales a float exactly.
const glyphGrain = 1 << 14

// Face returns the fingerprint of a face. A nil face, which is no face at all, has the zero value.
func (f *Fingerprinter) Face(face *Face) Fingerprint {
	if face == nil {
		return Fingerprint{}
	}
	f.numbers(face.Size.X, face.Size.Y)
	// Saved manifests hold the first two numbers.
	switch face.Cut {
	case Rectangle:
		f.count(0)
	case Circle:
		f.count(1)
	default:
		f.count(2)
		f.path(face.Cut.Path(face.Trim(), 0, 0))
	}
	if face.Content != nil {
		f.item(face.Content)
	}
	return f.digestFrom(0)
}

func (f *Fingerprinter) digestFrom(start int) Fingerprint {
	digest := sha256.Sum256(f.pending[start:])
	f.pending = f.pending[:start]
	return digest
}

func (f *Fingerprinter) group(g *Group) Fingerprint {
	if digest, ok := f.groups[g]; ok {
		return digest
	}
	start := len(f.pending)
	f.matrix(g.Transform)
	f.flag(g.Clip != nil)
	f.path(g.Clip)
	f.flag(g.ClipEvenOdd)
	f.numbers(g.Transparency)
	for _, item := range g.Items {
		f.item(item)
	}
	if f.groups == nil {
		f.groups = map[*Group]Fingerprint{}
	}
	f.groups[g] = f.digestFrom(start)
	return f.groups[g]
}

func (f *Fingerprinter) item(item Item) {
	switch item := item.(type) {
	case *Group:
		digest := f.group(item)
		f.pending = append(append(f.pending, 'G'), digest[:]...)
	case *Shape:
		f.pending = append(f.pending, 'S')
		f.path(item.Path)
		f.paint(item.Fill)
		f.flag(item.EvenOdd)
		f.stroke(item.Stroke)
	case *Stamp:
		f.pending = append(f.pending, 'O')
		f.name(item.Outline.Name)
		f.numbers(item.Box.X, item.Box.Y, item.Box.W, item.Box.H)
		f.color(item.Color)
	case *Text:
		f.pending = append(f.pending, 'T')
		f.name(item.Font.Name())
		f.numbers(item.Size, item.Origin.X, item.Origin.Y, item.Embolden, item.Slant)
		f.color(item.Color)
		f.count(len(item.Glyphs))
		for _, glyph := range item.Glyphs {
			// Glyphs are most of a deck, so they take a fixed width and no rounding call.
			f.pending = binary.LittleEndian.AppendUint16(f.pending, glyph.ID)
			f.pending = binary.LittleEndian.AppendUint64(f.pending, uint64(uint32(int32(glyph.X*glyphGrain)))<<32|uint64(uint32(int32(glyph.Y*glyphGrain))))
		}
	case *Image:
		f.pending = append(f.pending, 'I')
		f.name(item.Picture.ID())
		f.numbers(item.Box.X, item.Box.Y, item.Box.W, item.Box.H)
	}
}

func (f *Fingerprinter) path(p Path) {
	f.count(len(p))
	for i := range p {
		f.pending = append(f.pending, byte(p[i].Verb))
		for _, point := range p[i].Points() {
			f.numbers(point.X, point.Y)
		}
	}
}

func (f *Fingerprinter) paint(p Paint) {
	g := p.Gradient
	f.flag(g != nil)
	if g == nil {
		f.color(p.Color)
		return
	}
	f.flag(g.Radial)
	f.numbers(g.From.X, g.From.Y, g.To.X, g.To.Y, g.Radius)
	f.matrix(g.Transform)
	f.count(len(g.Stops))
	for _, stop := range g.Stops {
		f.numbers(stop.Offset)
		f.color(stop.Color)
	}
}

func (f *Fingerprinter) stroke(s *Stroke) {
	f.flag(s != nil)
	if s == nil {
		return
	}
	f.paint(s.Paint)
	f.pending = append(f.pending, byte(s.Cap), byte(s.Join))
	f.numbers(s.Width, s.MiterLimit, s.DashOffset)
	f.count(len(s.Dashes))
	f.numbers(s.Dashes...)
}

func (f *Fingerprinter) matrix(m Matrix) {
	m = m.OrIdentity()
	f.numbers(m.A, m.B, m.C, m.D, m.E, m.F)
}

func (f *Fingerprinter) numbers(values ...float64) {
	for _, value := range values {
		f.pending = binary.AppendVarint(f.pending, int64(math.Round(value*grain)))
	}
}

func (f *Fingerprinter) count(n int) { f.pending = binary.AppendUvarint(f.pending, uint64(n)) }

func (f *Fingerprinter) color(c Color) { f.pending = append(f.pending, c.R, c.G, c.B, c.A) }

func (f *Fingerprinter) name(name string) {
	f.count(len(name))
	f.pending = append(f.pending, name...)
}

func (f *Fingerprinter) flag(set bool) {
	if set {
		f.count(1)
	} else {
		f.count(0)
	}
}
