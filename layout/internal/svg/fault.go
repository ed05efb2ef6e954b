package svg

import (
	"fmt"
	"slices"
	"strings"
)

// A Fault is the reason that a file cannot be drawn.
type Fault struct {
	// Unsupported is set if the file is sound, but uses more of SVG than the subset.
	Unsupported bool
	// Message includes the lines in the SVG file, where they are known.
	Message, Hint string
}

const exportAgain = "open it in a drawing program and save it again as plain SVG, or export it as PNG"

func damaged(line int, format string, args ...any) *Fault {
	return &Fault{Message: fmt.Sprintf("on its line %d, ", line) + fmt.Sprintf(format, args...), Hint: exportAgain}
}

// A feature is a part of SVG outside the subset, and the way to do without it.
type feature struct{ name, remedy string }

var (
	liveText       = feature{"text", "convert text to outlines"}
	bitmap         = feature{"an embedded or linked image", "remove the image and place it in the template"}
	webContent     = feature{"web content (foreignObject)", "replace the web content with shapes"}
	animation      = feature{"an animation", "save a still copy"}
	filter         = feature{"a filter", "remove blurs, shadows and other filters"}
	mask           = feature{"a mask", "use a clip path in place of the mask"}
	pattern        = feature{"a pattern", "expand the pattern into shapes"}
	mesh           = feature{"a mesh gradient", "use a linear or radial gradient"}
	marker         = feature{"a marker", "convert lines with arrowheads to outlines"}
	blendMode      = feature{"a blend mode", "set the blend mode to normal"}
	spread         = feature{"a repeating gradient (spreadMethod)", "set the gradient's repeat to none"}
	focalRadius    = feature{"a gradient's focal radius (fr)", "move the first colour stop outwards instead"}
	linearLight    = feature{"a gradient in linearRGB", "blend the gradient in sRGB"}
	vectorEffect   = feature{"a non-scaling stroke (vector-effect)", "convert the stroke to outlines"}
	pathLength     = feature{"dashes measured by pathLength", "convert the stroke to outlines"}
	otherFile      = feature{"a link to another file", "copy what it links to into the drawing"}
	languageChoice = feature{"content chosen by language (systemLanguage)", "save one drawing for each language"}
	clipFunction   = feature{"a clip written as a CSS shape", "use a clipPath element"}
	clipOverlap    = feature{"see-through art clipped by overlapping shapes", "unite the clip's shapes into one path"}
)

// unusual names a feature that drawing programs rewrite when they save a file.
func unusual(format string, args ...any) feature {
	return feature{fmt.Sprintf(format, args...), "save it again from a drawing program as plain SVG"}
}

// A refusal is the first visible use of a feature.
type refusal struct {
	feature
	line int
}

// maxRefusals keeps the message readable.
const maxRefusals = 8

// refuse notes a feature and lets the walk go on, so that one message names all there are.
func (r *reader) refuse(f feature, line int) {
	if r.unseen {
		return
	}
	r.refusalCount++
	known := slices.ContainsFunc(r.refusals, func(other refusal) bool { return other.feature == f })
	if !known && len(r.refusals) < maxRefusals {
		r.refusals = append(r.refusals, refusal{f, line})
	}
}

// fail ends the walk.
func (r *reader) fail(fault *Fault) {
	if r.fault == nil {
		r.fault = fault
	}
}

// invalid fails on a value that cannot be read. A browser would quietly draw something else.
func (r *reader) invalid(v value) {
	if r.fault == nil {
		r.fault = damaged(v.line, "%s cannot be %q", v.name, brief(v.text))
	}
}

func (r *reader) outcome() *Fault {
	if r.fault != nil || len(r.refusals) == 0 {
		return r.fault
	}
	slices.SortStableFunc(r.refusals, func(a, b refusal) int { return a.line - b.line })
	var names, remedies []string
	for _, refused := range r.refusals {
		names = append(names, fmt.Sprintf("%s on its line %d", refused.name, refused.line))
		if !slices.Contains(remedies, refused.remedy) {
			remedies = append(remedies, refused.remedy)
		}
	}
	return &Fault{
		Unsupported: true,
		Message:     "it has what pnpress cannot draw: " + strings.Join(names, ", "),
		Hint:        strings.Join(remedies, "; ") + "; or export the drawing as PNG",
	}
}

// brief shortens a file's own text for a message.
func brief(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
