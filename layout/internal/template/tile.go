package template

import (
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// smallestTile, in millimetres, bounds the number of tiles on a card.
const smallestTile = 1

func (c *Composer) readTile(b *box) {
	value, passed := cards.ValueOf(b.source.Tile.At), b.inherited
	passed.inTile, passed.align = true, bound.Unaligned
	tile := c.read(b.source.Tile, b, passed)
	switch {
	case b.inTile:
		c.report(b, theme.Fault(value, "bad-value", "a tile cannot hold another tile"))
	case tile.Width.Mode != bound.Fixed || tile.Height.Mode != bound.Fixed || min(tile.Width.Amount, tile.Height.Amount) < smallestTile:
		c.report(b, hinted(theme.Fault(value, "bad-value", "a tile needs a width and a height of 1mm or more"),
			"write it like {icon: key, width: 8mm, height: 8mm, padding: 1mm}"))
	default:
		tile.size = frame.Vec{X: tile.Width.Amount, Y: tile.Height.Amount}
		c.place(tile, 0)
		b.tile, b.faulty = tile, b.faulty || tile.faulty
	}
}

// mostTiles bounds the tiles of one face.
const mostTiles = 40_000

// drawTiles covers a box with its tile. One tile lies at the centre, so the pattern is symmetric.
func (c *Composer) drawTiles(items []frame.Item, b *box, rect frame.Rect, bleeds edges) []frame.Item {
	size, area, center := b.tile.size, bleeds.extend(rect), rect.Center()
	first := frame.Vec{X: center.X - size.X/2, Y: center.Y - size.Y/2}
	first.X -= math.Ceil((first.X-area.X)/size.X) * size.X
	first.Y -= math.Ceil((first.Y-area.Y)/size.Y) * size.Y
	if c.tiles += (area.W/size.X + 2) * (area.H/size.Y + 2); c.tiles > mostTiles {
		c.report(b, hinted(theme.Fault(b.value(), "limit", "this face needs more than 40,000 tiles"), "make the tile larger"))
		return items
	}
	tile := &frame.Group{Items: c.draw(nil, b.tile, frame.Vec{}, frame.Matrix{})}
	clip := b.outline(rect, bleeds, 0)
	key := patternKey{new(frame.Fingerprinter).Face(&frame.Face{Cut: frame.Rectangle, Content: &frame.Group{Clip: clip, Items: []frame.Item{tile}}}), area, first, size}
	pattern, known := c.patterns.Load(key)
	if !known {
		pattern, _ = c.patterns.LoadOrStore(key, &frame.Group{Clip: clip, Items: c.spread(tile, key)})
	}
	return append(items, pattern.(*frame.Group))
}

// A patternKey is all that decides how a field of tiles looks. Cards that have the same one share the
// field, so that it is stored once.
type patternKey struct {
	look        frame.Fingerprint
	area        frame.Rect
	first, size frame.Vec
}

// mostLooseTiles is how many tiles a deck may place one by one, if every card's are different.
const mostLooseTiles = 1_000_000

// spread places a tile all over an area. Placing one row many times takes far less memory, but has
// another fingerprint than saved manifests do, and so is kept for the decks that need it.
func (c *Composer) spread(tile *frame.Group, key patternKey) []frame.Item {
	row := func(y float64, of []frame.Item) (placed []frame.Item) {
		for x := key.first.X; x < key.area.Right(); x += key.size.X {
			placed = append(placed, &frame.Group{Transform: frame.Translate(x, y), Items: of})
		}
		return placed
	}
	one := []frame.Item{tile}
	wholeRow := []frame.Item{&frame.Group{Items: row(0, one)}}
	inRows := key.area.W/key.size.X*key.area.H/key.size.Y*float64(c.cards) > mostLooseTiles
	var placed []frame.Item
	for y := key.first.Y; y < key.area.Bottom(); y += key.size.Y {
		if inRows {
			placed = append(placed, &frame.Group{Transform: frame.Translate(0, y), Items: wholeRow})
		} else {
			placed = append(placed, row(y, one)...)
		}
	}
	return placed
}
