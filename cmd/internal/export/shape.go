package export

import (
	"fmt"
	"math"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

// A shape is an outline, as far as services tell them apart.
type shape int

const (
	rectangle shape = iota
	circle
	hexagon // a regular one
	otherShape
)

// flatHexagon is the cut that a size such as "50mm hex landscape" gives.
const flatHexagon = "M25 0H75L100 50 75 100H25L0 50Z"

func (s set) cut() string { return strings.TrimSpace(s.Piece().Cut.Text()) }

func (s set) shape() shape {
	size, cut := s.Size(), s.cut()
	isRegular := func(flats, points float64) bool { return math.Abs(flats*2/math.Sqrt(3)-points) <= sizeTolerance }
	switch {
	case size.Round, cut == "ellipse" && size.Width == size.Height:
		return circle
	case cut == "", cut == "rectangle":
		return rectangle
	case cut == "hexagon" && isRegular(size.Width, size.Height), cut == flatHexagon && isRegular(size.Height, size.Width):
		return hexagon
	}
	return otherShape
}

// spelt gives the set's size with its shape, such as "50mm hex".
func (s set) spelt() string {
	size := s.Size()
	across := fmt.Sprintf("%gmm", math.Round(min(size.Width, size.Height)*100)/100)
	switch shape := s.shape(); {
	case shape == circle:
		return cards.Size{Width: size.Width, Height: size.Height, Round: true}.String()
	case shape == hexagon && size.Width > size.Height:
		return across + " hex landscape"
	case shape == hexagon:
		return across + " hex"
	case shape == otherShape:
		return size.String() + " shaped"
	}
	return size.String()
}

// refuseSizes notes an error for each set that a service cannot take. The remedy starts the hint.
func (p *Plan) refuseSizes(sets []set, isOffered func(set) bool, service, remedy string) {
	var suited []string
	for _, s := range sets {
		if isOffered(s) {
			suited = append(suited, s.ID())
		}
	}
	if len(suited) > 0 {
		remedy += ", or export the other sets with --only " + strings.Join(suited, ",")
	}
	for _, s := range sets {
		if !isOffered(s) {
			p.refuse(s, "size-not-offered", fmt.Sprintf("the set %q is %s, a size that pnpress cannot export for %s", s.ID(), s.spelt(), service), remedy)
		}
	}
}
