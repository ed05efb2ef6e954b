package pdf

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// resources is everything that a document's pages refer to by name. Lists are in order of first
// use, and the tables are only read once the survey is over.
type resources struct {
	fonts    []*font
	subsets  []*subset
	pictures []*picture
	forms    []*form
	shadings []string
	// patterns holds the gradients that strokes use.
	patterns []*blend
	// masks holds the forms that give gradients their alpha.
	masks []*form
	// alphas marks the opacities in use.
	alphas [256]bool

	groups    map[*frame.Group]*groupUse
	outlines  map[string]*form
	fontOf    map[frame.Font]*font
	pictureOf map[string]*picture
	shadingOf map[string]int
	blends    map[blendKey]*blend
	// fadedTexts holds the runs that are both stroked and translucent.
	fadedTexts map[*frame.Text]*form
}

// groupUse is what the survey learns about a group.
type groupUse struct {
	// scale is the most millimetres of paper that one unit of the group's items ever covers.
	scale float64
	// weight is roughly the bytes that drawing the group takes, up to formWeight.
	weight int
	// form is nil for a group that is drawn in line.
	form *form
	// bounds caches groupBounds.
	bounds *frame.Rect
}

// Weights, in rough bytes of content. A form has about formWeight bytes of overhead.
const (
	formWeight    = 200
	itemWeight    = 40
	segmentWeight = 20
	glyphWeight   = 3
)

func survey(pages []frame.Page) *resources {
	r := &resources{
		groups:     map[*frame.Group]*groupUse{},
		outlines:   map[string]*form{},
		fontOf:     map[frame.Font]*font{},
		pictureOf:  map[string]*picture{},
		shadingOf:  map[string]int{},
		blends:     map[blendKey]*blend{},
		fadedTexts: map[*frame.Text]*form{},
	}
	r.alphas[opaque] = true
	for _, page := range pages {
		r.surveyItem(page.Content, 1, true)
	}
	for _, f := range r.fonts {
		r.addSubsets(f)
	}
	return r
}

// surveyItem notes what an item needs at a scale and returns its weight. It meets an item again,
// with first unset, when a shared group turns out to be placed larger than before.
func (r *resources) surveyItem(item frame.Item, scale float64, first bool) int {
	if invisible(item) {
		return 0
	}
	switch item := item.(type) {
	case *frame.Group:
		return r.surveyGroup(item, scale*item.Transform.Stretch(), first)
	case *frame.Shape:
		r.surveyShape(item, scale)
		return itemWeight + segmentWeight*len(item.Path)
	case *frame.Stamp:
		r.alphas[item.Color.A] = true
		f := r.outlines[item.Outline.Name]
		if f == nil {
			f = r.addOutlineForm(item.Outline)
			r.outlines[item.Outline.Name] = f
		}
		f.scale = max(f.scale, scale*item.Matrix().Stretch())
	case *frame.Text:
		r.surveyText(item, scale)
		return itemWeight + glyphWeight*len(item.Glyphs)
	case *frame.Image:
		r.surveyImage(item, scale)
	}
	return itemWeight
}

func (r *resources) surveyGroup(g *frame.Group, scale float64, placed bool) int {
	use, known := r.groups[g]
	if !known {
		use = &groupUse{}
		r.groups[g] = use
	}
	// The margin keeps rounding in rotations from causing another walk.
	if !known || scale > use.scale*1.0001 {
		use.scale = scale
		weight := segmentWeight * len(g.Clip)
		for _, item := range g.Items {
			weight += r.surveyItem(item, scale, !known)
		}
		use.weight = min(weight, formWeight)
	}
	alpha := groupAlpha(g)
	r.alphas[alpha] = true
	shared := known && placed && use.weight >= formWeight
	if use.form == nil && (shared || alpha != opaque) {
		use.form = r.addGroupForm(g, use)
	}
	return use.weight
}

const opaque = 255

func groupAlpha(g *frame.Group) uint8 {
	return uint8(math.Round(opaque * (1 - max(0, min(g.Transparency, 1)))))
}

// invisible reports whether an item leaves no mark. Readers complain about some such items.
func invisible(item frame.Item) bool {
	switch item := item.(type) {
	case *frame.Group:
		if item == nil || len(item.Items) == 0 || groupAlpha(item) == 0 {
			return true
		}
		return flat(item.Transform) || item.Clip != nil && len(item.Clip) == 0
	case *frame.Shape:
		return len(item.Path) == 0 || !item.Fill.Visible() && !item.IsStroked()
	case *frame.Stamp:
		return item.Color.A == 0 || item.Box.Empty() || item.Outline.Size <= 0 || len(item.Outline.Path) == 0
	case *frame.Text:
		return item.Color.A == 0 || item.Size <= 0 || len(item.Glyphs) == 0
	case *frame.Image:
		return item.Box.Empty()
	}
	return true
}

func flat(m frame.Matrix) bool {
	m = m.OrIdentity()
	return m.A*m.D == m.B*m.C
}
