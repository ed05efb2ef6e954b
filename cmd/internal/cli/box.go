package cli

import (
	"errors"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// tuckBox plans the PDF of a box for an edition's cards, if one is asked for.
func tuckBox(p *press, _ *cards.Edition, _ *layout.Document) ([]output, error) {
	if !p.box {
		return nil, nil
	}
	return nil, errors.New("--box is not available yet")
}
