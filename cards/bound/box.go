// Package bound holds the typed boxes and blocks that package cards hands to package layout. They
// are bound: every use, style, if, each and repeat is carried out, and every $field is filled in.
//
// Most programs need only those two packages. Everything here is shared, and must not be changed.
// Lengths are millimetres. Later releases may add fields, constants and kinds of block.
package bound

import "github.com/pnpress/pnpress/cards/internal/source"

// Written is a text or a name, and the place where a deck wrote it. Read it with cards.ValueOf.
type Written source.Ref

// IsZero reports whether nothing was written.
func (w Written) IsZero() bool { return w == Written{} }

// A Kind is what a box shows.
type Kind uint8

// The kinds of box.
const (
	Plain Kind = iota
	Text
	Icon
	Image
	Row
	Column
	Layers
)

// A Box is one node of a face.
type Box struct {
	At   Written
	Kind Kind
	// Shared is set if other cards may have this very box, so that drawing it once is worthwhile.
	Shared bool
	// Repeated is set if the box came of a repeat or an each, and FromField if a card's field named its
	// icon or met its if. An icon of either kind tells the player something.
	Repeated, FromField bool
	// Content is the text, or the name of the icon or image. It may be blank.
	Content  Written
	Children []*Box
	// Tile is repeated over the background, unless nil.
	Tile *Box
	// Settings holds the box's keys, in the order written.
	Settings []Setting
}

// A Setting is one key of a box.
type Setting struct {
	Key   string
	Value Written
	// Apply puts the value into a style. It is nil for a faulty value, and for a key such as text
	// or tile, which has a field of the box to itself.
	Apply func(*Style)
}
