// Package tuckbox sizes a box for a deck, unfolds it into pieces that fit the paper, and draws them.
//
// Seen from outside, the four walls lie in a row: side, front, side, back. The lid hangs on the
// back and the bottom on the front, and each ends in a flap that tucks in. Lengths are millimetres.
package tuckbox

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// play is the room to spare in each direction.
	play = 2.0
	// stock and sleeved are the thickness of a card, bare and in its sleeve.
	stock, sleeved = 0.32, 0.65
	// leastDepth is the narrowest wall that can be folded by hand.
	leastDepth = 6.0
)

// sleeveRim is how much wider and taller a sleeve is than its card.
var sleeveRim = frame.Vec{X: 4, Y: 3.5}

// A Stack is some pieces of one size.
type Stack struct {
	Size   frame.Vec
	Cut    frame.Cut
	Pieces int
	// Sleeved has no effect on tokens. Doubled is for pieces of two sheets glued together.
	Sleeved, Doubled bool
}

// A Size is the inside of a box that stands upright.
type Size struct{ Width, Height, Depth float64 }

// SizeFor returns the box that holds the stacks. Cards lie one on another, and tokens side
// by side, as many to a layer as fit.
func SizeFor(stacks []Stack) Size {
	var room frame.Vec
	for _, s := range stacks {
		size := upright(s.Size)
		if s.Sleeved && s.Cut.FillsTrim() {
			size = frame.Vec{X: size.X + sleeveRim.X, Y: size.Y + sleeveRim.Y}
		}
		room = frame.Vec{X: max(room.X, size.X), Y: max(room.Y, size.Y)}
	}
	depth := play
	for _, s := range stacks {
		layers, thickness := float64(s.Pieces), stock
		if !s.Cut.FillsTrim() {
			size := upright(s.Size)
			layers = math.Ceil(layers / (math.Floor(room.X/size.X) * math.Floor(room.Y/size.Y)))
		} else if s.Sleeved {
			thickness = sleeved
		}
		if s.Doubled {
			thickness += stock
		}
		depth += layers * thickness
	}
	return Size{room.X + play, room.Y + play, max(depth, leastDepth)}
}

func upright(size frame.Vec) frame.Vec {
	return frame.Vec{X: min(size.X, size.Y), Y: max(size.X, size.Y)}
}
