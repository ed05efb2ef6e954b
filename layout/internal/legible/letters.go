package legible

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A letter is a part of a mark that is judged by itself.
type letter struct {
	ink  frame.Item // in black, in the mark's coordinates
	area frame.Rect
	word string
	// most is the share of its ink that it can lose.
	most float64
}

func lettersOf(mark *layer) []letter {
	letters := partsOf(mark)
	if mark.role != frame.Watermark {
		return letters
	}
	whole := &frame.Group{}
	for _, part := range letters {
		whole.Items = append(whole.Items, part.ink)
	}
	return []letter{{ink: whole, area: mark.area, most: mostOfWatermark}}
}

func partsOf(mark *layer) []letter {
	t := mark.text
	if g, ok := mark.item.(*frame.Group); ok {
		return []letter{{ink: g.Emblem.Silhouette(frame.Black), area: mark.area, most: mostOfIcon}}
	}
	if t == nil {
		icon := *mark.item.(*frame.Stamp)
		icon.Color = frame.Black
		return []letter{{ink: &icon, area: mark.area, most: mostOfIcon}}
	}
	var letters []letter
	offset := 0
	for _, glyph := range t.Glyphs {
		start := strings.LastIndexByte(t.Chars[:offset], ' ') + 1
		word, _, _ := strings.Cut(t.Chars[start:], " ")
		r, _ := utf8.DecodeRuneInString(t.Chars[offset : offset+int(glyph.Bytes)])
		offset += int(glyph.Bytes)
		outline := t.Font.Outline(glyph.ID).Transformed(t.GlyphMatrix(glyph))
		if len(outline) == 0 {
			continue
		}
		// A line that strikes text through would hide the whole of a dash, so that is judged by its cell.
		if hull := outline.Hull(); hull.H < 0.25*t.Size && unicode.In(r, unicode.Pd, unicode.Sm) {
			outline = frame.Rect{X: hull.X, Y: hull.Center().Y - 0.25*t.Size, W: hull.W, H: 0.5 * t.Size}.Path()
		}
		letters = append(letters, letter{frame.Filled(outline, frame.Black), outline.Hull(), word, mostOfLetter})
		if r >= utf8.RuneSelf && !norm.NFD.IsNormalString(string(r)) {
			for _, accent := range accentsOf(outline) {
				letters = append(letters, letter{frame.Filled(accent, frame.Black), accent.Hull(), word, mostOfAccent})
			}
		}
	}
	return letters
}

// accentsOf returns the contours of a letter that lie above or below its tallest. They are little of its
// ink, but tell "má" from "mà".
func accentsOf(outline frame.Path) []frame.Path {
	var contours []frame.Path
	for _, segment := range outline {
		if segment.Verb == frame.Move || contours == nil {
			contours = append(contours, nil)
		}
		contours[len(contours)-1] = append(contours[len(contours)-1], segment)
	}
	body := slices.MaxFunc(contours, func(a, b frame.Path) int { return cmp.Compare(a.Hull().H, b.Hull().H) }).Hull()
	return slices.DeleteFunc(contours, func(contour frame.Path) bool {
		middle := contour.Hull().Center().Y
		return middle >= body.Y && middle <= body.Bottom()
	})
}
