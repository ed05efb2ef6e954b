package layout

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// compared returns the document whose looks a manifest records. That is d itself, or d laid out again
// without its version and its boxes with "compare: false". Skipping their marks would not do, since a
// longer version moves its neighbours.
func (d *Document) compared() (*Document, error) {
	edition := d.edition.Compared()
	if edition == d.edition {
		return d, nil
	}
	return ComposeContext(d.ctx, edition, ComposeOptions{Options: Options{Draft: d.draft, LowInk: d.lowInk}})
}

// lookOf returns how a card looks. twins are its parts in the compared document, or nil if that is its own.
func lookOf(looks *frame.Fingerprinter, card composedCard, twins []composedCard) pieceLook {
	own := pieceLook{digest(looks, card.front.face), digest(looks, card.back.face)}
	if len(twins) == 0 || twins[0].front.face == nil {
		return own
	}
	same, all := len(twins) == card.parts(), make([]pieceLook, len(twins))
	for i, twin := range twins {
		all[i] = pieceLook{digest(looks, twin.front.face), digest(looks, twin.back.face)}
	}
	switch {
	case same && card.part == 0:
		return all[0]
	case same && all[card.part-1] == own:
		return own
	}
	// The twin's text may break at other places, so a change to any part is a change to all.
	sum := sha256.Sum256(fmt.Append(nil, card.part, card.parts(), all))
	return pieceLook{hex.EncodeToString(sum[:16]), all[0].Back}
}
