package app

import (
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
)

// A faceRegions is one side of a card, upright, and where its boxes fell. Lengths are millimetres.
type faceRegions struct {
	// Look is "" if the card has no such side.
	Look   string  `json:"look"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Regions are in the order of drawing, so the last one under a point is uppermost.
	Regions []region `json:"regions"`
}

type region struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Depth  int     `json:"depth"`
	// Kind is the key that says what the box shows, or "plain". Text is its words, icon or file.
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Path and Fields are as cards.Card.Traced gives them.
	Path   []string `json:"path"`
	Fields []string `json:"fields"`
	// Settings holds the single values of its keys, with those of its styles, as this card has them.
	Settings map[string]string `json:"settings"`
}

var kindNames = map[bound.Kind]string{
	bound.Plain: "plain", bound.Text: "text", bound.Icon: "icon", bound.Image: "image",
	bound.Row: "row", bound.Column: "column", bound.Layers: "layers",
}

// regions answers ?card=SET/ID&side=back&lang=vi. The front and the game's own language are the defaults.
func regions(c *call) (any, error) {
	query, face := c.r.URL.Query(), faceRegions{Regions: []region{}}
	edition, _ := c.game.live().Excerpt(query.Get("lang"), query.Get("card"))
	if edition == nil || edition.Shown() == nil {
		return face, nil
	}
	shown, isBack := edition.Shown(), query.Get("side") == "back"
	for _, set := range shown.Source.Sets() {
		all := set.Cards()
		i := slices.IndexFunc(all, func(card *cards.Card) bool { return card.Ref() == query.Get("card") })
		if i < 0 {
			continue
		}
		view, back := shown.Document.Faces(all[i])
		if isBack {
			view = back
		}
		if view == nil {
			break
		}
		view = view.Upright()
		face.Look, face.Width, face.Height = edition.Offer(view), view.Size().Width, view.Size().Height
		for _, r := range shown.Document.Regions(all[i], isBack) {
			settings := map[string]string{}
			for _, setting := range r.Box.Settings {
				if text := cards.ValueOf(setting.Value).Text(); text != "" {
					settings[setting.Key] = text
				}
			}
			face.Regions = append(face.Regions, region{
				r.X, r.Y, r.Width, r.Height, r.Depth, kindNames[r.Box.Kind], cards.ValueOf(r.Box.Content).Text(),
				append([]string{}, r.Path...), append([]string{}, r.Fields...), settings,
			})
		}
	}
	return face, nil
}
