package tuckbox

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// Colors are those of a box's walls, for whatever should match them.
type Colors struct{ Ground, Glow, Metal, Title, Text frame.Color }

// ColorsOf returns the colours of an edition's box.
func ColorsOf(edition *cards.Edition, composer *template.Composer) Colors {
	p := newPalette(Source{Edition: edition, Composer: composer})
	return Colors{p.ground, p.glow, p.metal, p.title, p.text}
}

// A palette is the colours that a theme gives to its box.
type palette struct {
	// glow is the ground in the middle of the front and the back.
	ground, glow frame.Color
	// metal is for frames and ornament.
	metal, title, text frame.Color
	// cut and guide are the colours of the solid and the dashed lines.
	cut, guide frame.Color
}

func newPalette(source Source) palette {
	theme := source.Composer.Theme
	accent, _ := theme.Named("accent")
	accent = accent.Darkened(0.3)
	deep := accent.Mix(frame.Black, 0.5)
	if source.Composer.LowInk() {
		return palette{frame.White, frame.White, accent, accent, deep, frame.Black, frame.White.Mix(frame.Black, 0.5)}
	}
	// The theme's first bright, rich colour serves as gilding.
	metal := accent.Mix(frame.White, 0.62)
	for name := range source.Edition.Theme().Get("colors").Entries() {
		c, _ := theme.Named(name)
		if c.A == 255 && c.Luma() > 0.6 && max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 90 {
			metal = c
			break
		}
	}
	return palette{deep, accent, metal, metal.Mix(frame.White, 0.5), metal.Mix(frame.White, 0.85), frame.White, deep.Mix(frame.White, 0.55)}
}
