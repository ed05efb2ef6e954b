package booklet

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

const (
	// cardCorner is the radius of a real card's corner, in millimetres.
	cardCorner = 3.5
	// imageDPI is the resolution at which an image is shown if there is room and no width is given.
	imageDPI = 150
)

// A picture is a card's face or an image.
type picture struct {
	// size is the real size of a face, or an image's at imageDPI, in millimetres.
	size  frame.Vec
	face  *frame.Face
	image *theme.Image
	// name is where an image is named.
	name cards.Value
}

type faceKey struct {
	root  *bound.Box
	piece template.Piece
}

// pictures reads a list of pictures, and reports those that cannot be used.
func (b *book) pictures(list []bound.Picture) []picture {
	var pictures []picture
	for _, item := range list {
		if name := cards.ValueOf(item.Image); !name.IsZero() {
			image, problem := b.Composer.Theme.Image(name)
			if problem != nil {
				b.report(*problem)
				continue
			}
			pictures = append(pictures, picture{size: times(image.Size, 25.4/imageDPI), image: image, name: name})
			continue
		}
		piece := b.pieceOf(item)
		// Saved manifests record the look of the rules with their cards sized to a hundredth of a millimetre.
		piece.Size = frame.Vec{X: math.Round(piece.Size.X*100) / 100, Y: math.Round(piece.Size.Y*100) / 100}
		key := faceKey{item.Face, piece}
		if b.faces[key] == nil {
			b.faces[key] = b.Composer.DrawParts(key.root, piece) // the cards report their own problems
			if b.Composer.LowInk() {
				for i, face := range b.faces[key] {
					b.faces[key][i] = b.artist.Front(face)
				}
			}
		}
		for _, face := range b.faces[key] {
			pictures = append(pictures, picture{size: face.Size, face: face})
		}
	}
	return pictures
}

// pieceOf returns the piece of a pictured face, seen from its side.
func (b *book) pieceOf(item bound.Picture) template.Piece {
	sets := b.Edition.Sets()
	piece := template.PieceOf(sets[slices.IndexFunc(sets, func(set *cards.Set) bool { return set.ID() == item.Set })])
	if item.Back {
		return piece.Back()
	}
	return piece
}

func times(size frame.Vec, scale float64) frame.Vec {
	return frame.Vec{X: size.X * scale, Y: size.Y * scale}
}

// within returns the largest size of the same proportions that fits a box.
func within(size, box frame.Vec) frame.Vec { return times(size, min(box.X/size.X, box.Y/size.Y)) }

// drawPicture fills a box of the picture's proportions. A face lies on the page as a cut card would.
func (b *book) drawPicture(p picture, box frame.Rect) frame.Item {
	if p.image != nil {
		if problem := p.image.CheckResolution(p.name, box); problem != nil {
			b.report(*problem)
		}
		if problem := p.image.CheckProfile(p.name); problem != nil {
			b.report(*problem)
		}
		return p.image.In(box)
	}
	scale := box.W / p.size.X
	card := &frame.Group{}
	const layers = 4
	depth := min(0.9, 0.25+box.W/70)
	for i := range layers {
		spread := depth * (float64(i)/layers - 0.2)
		shadow := frame.Rect{X: box.X + depth/2, Y: box.Y + depth*0.7, W: box.W, H: box.H}.Inset(-spread)
		card.Items = append(card.Items, frame.Filled(p.face.Cut.Path(shadow, 0, cardCorner*scale+max(0, spread)), frame.Color{A: 18}))
	}
	edge := p.face.Cut.Path(box, 0, cardCorner*scale)
	card.Items = append(card.Items, frame.Filled(edge, frame.White), &frame.Group{
		Transform: frame.Scale(scale, scale).Then(frame.Translate(box.X, box.Y)),
		Clip:      p.face.Cut.Path(frame.Rect{W: p.size.X, H: p.size.Y}, 0, cardCorner),
		Items:     []frame.Item{p.face.Content},
	}, frame.Stroked(edge, frame.Tint(b.ink, 0.6), hairline*0.8))
	return card
}
