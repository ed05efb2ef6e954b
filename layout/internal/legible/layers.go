package legible

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A layer is one thing that is painted on the face.
type layer struct {
	// item is a group only if that is artwork or an icon, and art then holds its colours.
	item   frame.Item
	art    colors
	toFace frame.Matrix
	// area holds the item in its own coordinates, and bounds what shows of it on the face.
	area, bounds frame.Rect
	// opacity is that of the groups around it, and clipped is set if any of them has a clip.
	opacity float64
	clipped bool

	// The rest is for text and icons. Runs of text on one line have the same line.
	text  *frame.Text
	color frame.Color
	role  frame.Role
	line  int
	// lightest, unless zero, is a second colour of an icon, which shows if either does.
	lightest frame.Color
}

// These are in ems. Letters are judged from reachAbove the baseline to reachBelow it, and capitals
// rise to bodyHeight.
const reachAbove, reachBelow, reachAside, bodyHeight = 1.1, 0.35, 0.1, 0.7

// addLayers appends what an item paints. within describes the groups around it.
func (j *Judge) addLayers(item frame.Item, within layer) {
	l := within
	l.item = item
	switch item := item.(type) {
	case *frame.Group:
		j.addGroup(item, l)
		return
	case *frame.Shape:
		l.area = item.Hull()
	case *frame.Image:
		l.area = item.Box
	case *frame.Stamp:
		l.area, l.color, l.role = item.Box, item.Color, item.Role
	case *frame.Text:
		if len(item.Glyphs) == 0 || strings.TrimSpace(item.Chars) == "" {
			return
		}
		l.text, l.area, l.color, l.role = item, textArea(item), item.Color, item.Role
		l.line = len(j.layers)
		for k := len(j.layers) - 1; item.Continues && k >= 0; k-- {
			if j.layers[k].text != nil {
				l.line = j.layers[k].line
				break
			}
		}
	}
	j.add(l)
}

// add takes a layer whose bounds are still those of its clips.
func (j *Judge) add(l layer) {
	whole := l.toFace.ApplyRect(l.area)
	if l.bounds = l.bounds.Intersect(whole); l.mustBeRead() {
		l.bounds = whole // what is cut off counts against it
	}
	j.layers = append(j.layers, l)
}

func (j *Judge) addGroup(g *frame.Group, l layer) {
	if g == nil {
		return
	}
	if g.Backing != nil && g.Backing.StandsIn {
		j.backings = append(j.backings, g.Backing)
	}
	if isIgnored(g) {
		return
	}
	if icon := g.Emblem; icon != nil {
		l.area, l.art, l.color, l.lightest, l.role = icon.Box, anyColors, icon.Color, icon.Lightest, icon.Role
		j.add(l)
		return
	}
	l.toFace, l.opacity = g.Transform.Then(l.toFace), l.opacity*(1-g.Transparency)
	if g.Clip != nil {
		l.clipped, l.bounds = true, l.bounds.Intersect(l.toFace.ApplyRect(g.Clip.Hull()))
	}
	art, isArtwork := j.artwork[g]
	if !isArtwork && len(g.Items) >= manyItems {
		art, isArtwork = j.measure(g)
	}
	if isArtwork {
		l.area, l.art = art.area, art.colors
		j.add(l)
		return
	}
	for _, item := range g.Items {
		j.addLayers(item, l)
	}
}

// textArea returns the rectangle in which a run's letters are judged. It reads no outline.
func textArea(t *frame.Text) frame.Rect {
	// The last glyph may be an accent, so the end is that of the glyph furthest along.
	var furthest frame.Glyph
	for _, glyph := range t.Glyphs {
		if glyph.X > furthest.X && glyph.Bytes > 0 || furthest.Bytes == 0 {
			furthest = glyph
		}
	}
	end := float64(furthest.X) + advance(t, furthest)
	return frame.Rect{X: t.Origin.X - reachAside*t.Size, Y: t.Origin.Y - reachAbove*t.Size, W: (end + 2*reachAside) * t.Size, H: (reachAbove + reachBelow) * t.Size}
}

// advance is in ems.
func advance(t *frame.Text, glyph frame.Glyph) float64 {
	return float64(t.Font.Advance(glyph.ID)) / float64(t.Font.UnitsPerEm())
}

func (l *layer) mustBeRead() bool {
	return l.role == frame.Value || l.role == frame.Pip || l.role == frame.Watermark || l.isProse()
}

func (l *layer) isProse() bool { return l.text != nil && l.role == frame.Usual }

// isIgnored reports whether an item counts as neither ground nor cover. Texts that meet are found by
// their bodies, and a shadow, a fine outline, an underline or a strike is part of its mark.
func isIgnored(item frame.Item) bool {
	switch item := item.(type) {
	case *frame.Text:
		return item.Role == frame.Usual || item.Role == frame.Shadow
	case *frame.Stamp:
		return item.Role == frame.Shadow
	case *frame.Shape:
		return item.RuledOn != nil
	case *frame.Group:
		if icon := frame.IconOf(item); icon != nil {
			return icon.Role == frame.Shadow
		}
		return item.Backing != nil && !item.Backing.IsGround
	}
	return false
}

// body is the band of a text from its line's baseline to the height of that line's capitals.
func (l *layer) body() frame.Rect {
	t, height := l.text, bodyHeight*lineSize(l.text)
	return frame.Rect{X: t.Origin.X, Y: t.Origin.Y + t.Rise - height, W: l.area.W - 2*reachAside*t.Size, H: height}
}

// lineSize is the size by which a run is judged. Raised and lowered text is read with its line.
func lineSize(t *frame.Text) float64 { return cmp.Or(t.LineSize, t.Size) }

func (l *layer) fromFace() frame.Matrix {
	fromFace, _ := l.toFace.Invert()
	return fromFace
}

// size is that of the type or the icon on the face.
func (l *layer) size() float64 {
	if l.text != nil {
		return lineSize(l.text) * l.toFace.Stretch()
	}
	return l.area.H * l.toFace.Stretch()
}

func isNoSymbol(r rune) bool { return r != ' ' && !unicode.Is(unicode.So, r) }

// needs is the least contrast at which a mark can be read.
func (l *layer) needs() float64 {
	switch {
	case l.role == frame.Watermark:
		return watermarkContrast
	case l.role == frame.Pip:
		return pipContrast
	case l.text == nil || !strings.ContainsFunc(l.text.Chars, isNoSymbol):
		return iconContrast
	case l.size() >= largeText-1e-6:
		return largeTextContrast
	}
	return textContrast
}
