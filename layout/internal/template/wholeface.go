package template

import (
	"fmt"
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// These are ratios between an image's proportions and a card's.
const (
	// cardShaped covers rounding to pixels, and a poker-sized picture on a standard card.
	cardShaped = 1.01
	// nearlyCardShaped is how far an image may be off and still cover the face, trimmed a little.
	nearlyCardShaped = 1.02
	// meantAsFace is how far an image may be off and still be taken for a finished face.
	meantAsFace = 1.06
)

// usualBleeds are those of card makers' templates, in millimetres.
var usualBleeds = []struct {
	width   float64
	written string
}{{1.5, "1.5mm"}, {2, "2mm"}, {2.5, "2.5mm"}, {3, "3mm"}, {3.175, "0.125in"}, {4, "4mm"}, {5, "5mm"}}

// mismatch is the ratio, 1 or more, between the proportions of the box's image and of an area.
func (b *box) mismatch(area frame.Rect) float64 {
	ratio := b.aspect() * area.H / area.W
	return max(ratio, 1/ratio)
}

// underBorder lets a finished face keep its size under a border, inside which it would not fit.
func (c *Composer) underBorder(b *box, area frame.Rect, toFace frame.Matrix) frame.Rect {
	outer := area.Inset(-b.border)
	if b.Fit == bound.Unstated && c.touches(b, outer, toFace) == allEdges && b.mismatch(outer.Inset(-b.bleed)) < nearlyCardShaped {
		return outer
	}
	return area
}

// reachFoot gives the whole face to a finished face in layers, where its height comes from its own
// proportions and could leave a bare sliver at the foot of the card.
func (c *Composer) reachFoot(b *box, area frame.Rect, toFace frame.Matrix) frame.Rect {
	on, trim := c.touches(b, area, toFace), c.face.Size
	if b.Height.Mode == bound.Auto && toFace == (frame.Matrix{}) && on[left] && on[top] && on[right] &&
		area.Bottom() < trim.Y && area.Bottom()*meantAsFace > trim.Y {
		area.H = trim.Y - area.Y
	}
	return area
}

// checkProportions warns of a whole-face image whose shape belies what the box says of its bleed.
// A square or round card has the same shape with any bleed, so nothing can be told there.
func (b *box) checkProportions(area frame.Rect) *cards.Problem {
	if b.Fit != bound.Unstated || b.mismatch(area.Inset(-b.bleed)) < cardShaped {
		return nil
	}
	name, likely := b.content().Text(), b.likelyBleed(area)
	var problem *cards.Problem
	switch {
	case likely != "" && b.Bleed.Mode == bound.Auto:
		problem = hinted(theme.Fault(b.content(), "image-bleed", "%s is shaped like this card with %s of bleed around it, which would be printed on the card", name, likely),
			fmt.Sprintf("write \"bleed: %s\" beside image:, or \"fit: cover\" if it has no bleed", likely))
	case b.bleed > 0 && b.mismatch(area.Inset(-b.bleed)) >= nearlyCardShaped:
		problem = hinted(theme.Fault(b.content(), "image-bleed", "%s is not shaped like this card with %.3gmm of bleed, so more than its bleed would be cut off", name, b.bleed),
			"check the card's size and the picture's bleed, or write \"fit: cover\" to accept the loss")
	default:
		return nil
	}
	problem.Severity = cards.Warning
	return problem
}

// likelyBleed spells the usual bleed that gives an area the image's proportions, or is "" if none does.
func (b *box) likelyBleed(area frame.Rect) string {
	likely, least := "", math.Sqrt(cardShaped)
	for _, bleed := range usualBleeds {
		if mismatch := b.mismatch(area.Inset(-bleed.width)); mismatch < least {
			likely, least = bleed.written, mismatch
		}
	}
	return likely
}
