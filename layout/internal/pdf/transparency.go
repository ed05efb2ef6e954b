package pdf

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// pageGroup says in which colours a page with transparency is blended, which each printer would
// otherwise choose. Other pages have none, so that their greys stay black ink alone.
const pageGroup = "/Group<</Type/Group/S/Transparency/CS/DeviceRGB>>"

// A transparencySearch looks for items that are written with alpha, a mask or a transparency group.
type transparencySearch struct {
	res    *resources
	masked []bool
	// groups holds the answers for the groups that are forms, as those may come many times.
	groups map[*frame.Group]bool
}

// possible is false if the survey met nothing that the search could find, which spares a walk of all pages.
func (s transparencySearch) possible() bool {
	return slices.Contains(s.res.alphas[:opaque], true) || len(s.res.shadings) > 0 || slices.Contains(s.masked, true)
}

func (s transparencySearch) finds(item frame.Item) bool {
	if invisible(item) {
		return false
	}
	switch item := item.(type) {
	case *frame.Group:
		found, known := s.groups[item]
		if !known {
			found = groupAlpha(item) != opaque || slices.ContainsFunc(item.Items, s.finds)
			if s.res.groups[item].form != nil {
				s.groups[item] = found
			}
		}
		return found
	case *frame.Shape:
		// A gradient's stroke is a transparency group even where it is opaque.
		stroke := item.IsStroked() && (item.Stroke.Paint.Gradient != nil || !item.Stroke.Paint.Opaque())
		return stroke || item.Fill.Visible() && !item.Fill.Opaque()
	case *frame.Stamp:
		return item.Color.A != opaque
	case *frame.Text:
		return item.Color.A != opaque
	case *frame.Image:
		return s.masked[s.res.pictureOf[item.Picture.ID()].number-1]
	}
	return false
}
