package cards

import (
	"github.com/pnpress/pnpress/cards/internal/measure"
)

// A Size is the trimmed size of a card in millimetres. A round token is the circle inside it.
type Size struct {
	Width, Height float64
	Round         bool
}

// String spells the size as a deck may: "63x88mm" or "25mm round".
func (s Size) String() string { return measure.Size(s).String() }

// ParseSize reads one of SizeNames, or a size such as "63x88mm", "2.5x3.5in" or "25mm round".
// "50mm hex" gives the rectangle round the hexagon.
func ParseSize(text string) (Size, error) {
	size, err := measure.ParseSize(text)
	return Size(size), err
}

// SizeNames lists the card sizes that have a name.
func SizeNames() []string { return measure.SizeNames() }

// ParseLength reads a length in mm, cm, in or pt, and returns it in millimetres, which is also
// what a bare number means.
func ParseLength(text string) (float64, error) { return measure.Length(text) }
