package format

import (
	"fmt"

	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Piece holds the keys of a set that say how its cards are cut out and put on paper. Lengths are
// millimetres, and what is nil or empty was not given.
type Piece struct {
	Cut             *source.Node
	Radius, Gap     *float64
	Safe            float64
	Sides           string
	Standee, Poster bool
}

const (
	usualSafe = 3
	// longestGap is the limit of --gap too.
	longestGap = 100
)

var (
	printedSides = oneOf("long-edge short-edge manual fold sleeves fronts", "long-edge", "short-edge", "manual", "fold", "sleeves", "fronts")
	fold         = oneOf("none top", false, true)
	cuts         = []string{"rectangle", "ellipse", "hexagon", "triangle", "diamond", "octagon", "shield", "star", "arch", "lozenge", "ribbon"}
)

// ReadPiece reads those of a set's keys that make a Piece of some size. Package layout reads the cut.
func ReadPiece(keys *source.Node, size measure.Size, report *source.Report) Piece {
	half := min(size.Width, size.Height) / 2
	piece := Piece{
		Cut: keys.Get("cut"), Safe: usualSafe, Poster: Flag(keys, "poster", report),
		Radius:  readKey(keys, "radius", lengthUpTo(half), report),
		Gap:     readKey(keys, "gap", lengthUpTo(longestGap), report),
		Sides:   readKey(keys, "sides", printedSides.parse, report),
		Standee: readKey(keys, "fold", fold.parse, report),
	}
	if safe := readKey(keys, "safe", lengthUpTo(half), report); safe != nil {
		piece.Safe = *safe
	}
	if piece.Standee && piece.Poster {
		report.Errorf(keys.Get("poster").Pos, "bad-value", "a standee cannot also be a poster").
			WithHint("remove \"poster: true\" or \"fold: top\"")
		piece.Poster = false
	}
	return piece
}

// readKey gives the zero value for a key that is absent or faulty.
func readKey[T any](keys *source.Node, key string, parse parser[T], report *source.Report) (value T) {
	if node := keys.Get(key); node != nil {
		r := reading{key: key}
		if read := parse(&r, node); len(r.Problems) == 0 {
			return read
		}
		report.Problems = append(report.Problems, r.Problems...)
	}
	return value
}

func lengthUpTo(most float64) parser[*float64] {
	return func(r *reading, node *source.Node) *float64 {
		mm, err := measure.Length(node.Text)
		if err != nil || mm < 0 || mm > most+1e-9 {
			r.refuse(node, fmt.Sprintf("use a length from 0 to %.4gmm", most))
		}
		return &mm
	}
}
