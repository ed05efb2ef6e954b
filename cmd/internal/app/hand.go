package app

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

const (
	handFronts = 4
	// handPixels is the longer side of a hand's pictures: twice what the page shows, for fine screens.
	handPixels = 480
	// shortestCard is in mm. Anything smaller is a counter, and is shown only for want of cards.
	shortestCard = 40
)

// A hand is a few of a game's cards, with what its box would say.
type hand struct {
	Title     string   `json:"title"`
	Facts     []string `json:"facts"`
	Cards     int      `json:"cards"`
	Languages []string `json:"languages"`
	// Faces has a back, if there is one, and then fronts. The last lies on top.
	Faces []handFace `json:"faces"`
	// Tint is the mean colour of the first face.
	Tint string `json:"tint,omitempty"`
	// Broken is set if the game has errors.
	Broken bool `json:"broken"`
}

type handFace struct {
	// Picture is a data: address, so that the server need remember nothing.
	Picture string  `json:"picture"`
	Width   float64 `json:"width"`
	Height  float64 `json:"height"`
	Round   bool    `json:"round"`
}

// deal draws a hand of a deck, which may be nil, in a language if it has it.
func deal(ctx context.Context, deck *cards.Deck, language string) (*hand, error) {
	h := &hand{Facts: []string{}, Languages: []string{}, Faces: []handFace{}, Broken: true}
	if deck == nil {
		return h, nil
	}
	edition, err := deck.Edition(language)
	if err != nil {
		edition, _ = deck.Edition("")
	}
	document, err := layout.ComposeContext(ctx, edition, layout.ComposeOptions{})
	if err != nil {
		return nil, err
	}
	h.Title, h.Languages, h.Broken = edition.Title(), deck.Languages(), slices.ContainsFunc(document.Problems(), isError)
	for _, fact := range edition.Facts() {
		h.Facts = append(h.Facts, fact.Text)
	}
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			h.Cards += card.Copies()
		}
	}
	var views []*layout.View
	for _, card := range chooseHand(deck, edition, document, handFronts) {
		front, back := document.Faces(card)
		if views == nil && back != nil {
			views = append(views, back)
		}
		views = append(views, front)
	}
	for _, view := range views {
		h.add(view.Upright())
	}
	return h, nil
}

// chooseHand takes cards from all through the deck. Those that an overlay adds come last, to lie on top.
func chooseHand(deck *cards.Deck, edition *cards.Edition, document *layout.Document, most int) []*cards.Card {
	var held, added, others []*cards.Card
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			switch front, _ := document.Faces(card); {
			case front == nil:
			case set.Piece().Poster || set.Piece().Standee || front.Size().Round || min(front.Size().Width, front.Size().Height) < shortestCard:
				others = append(others, card)
			case len(edition.Ancestors()) > 0 && card.Position().File == deck.Source().Position().File:
				added = append(added, card)
			default:
				held = append(held, card)
			}
		}
	}
	if len(held)+len(added) == 0 {
		held = others
	}
	added = spread(added, most)
	held = spread(held, most-len(added))
	slices.Reverse(held) // so that the first card is the one in full view
	return append(held, added...)
}

// spread returns up to n items at even steps, from the first.
func spread[T any](items []T, n int) (chosen []T) {
	n = min(n, len(items))
	for i := range n {
		chosen = append(chosen, items[i*len(items)/n])
	}
	return chosen
}

func (h *hand) add(view *layout.View) {
	size := view.Size()
	var png bytes.Buffer
	dpi := min(max(handPixels*25.4/max(size.Width, size.Height), 10), 600)
	if view.WritePNG(&png, layout.ImageOptions{DPI: dpi, Cutout: true}) != nil {
		h.Broken = true // by a damaged picture
		return
	}
	h.Faces = append(h.Faces, handFace{"data:image/png;base64," + base64.StdEncoding.EncodeToString(png.Bytes()), size.Width, size.Height, size.Round})
	if h.Tint == "" {
		h.Tint = meanColour(view)
	}
}

func meanColour(view *layout.View) string {
	small, err := view.Image(layout.ImageOptions{DPI: 10})
	if err != nil || len(small.Pix) == 0 {
		return ""
	}
	var sums [4]int
	for i, value := range small.Pix {
		sums[i%4] += int(value)
	}
	pixels := len(small.Pix) / 4
	return fmt.Sprintf("#%02x%02x%02x", sums[0]/pixels, sums[1]/pixels, sums[2]/pixels)
}
