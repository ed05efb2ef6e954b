package template

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/legible"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// markMargin, in millimetres, keeps a draft's frame off the letters that it points at.
const markMargin = 0.5

// A painting is an item and the box that drew it.
type painting struct {
	item frame.Item
	box  *box
}

func (c *Composer) notePaint(b *box, items ...frame.Item) {
	for _, item := range items {
		if !b.inTile {
			c.painted = append(c.painted, painting{item, b})
		}
	}
}

// painter returns the box that drew an item, or the picture or pattern that holds it.
func (c *Composer) painter(item frame.Item) *box {
	var holds func(outer frame.Item) bool
	holds = func(outer frame.Item) bool {
		group, isGroup := outer.(*frame.Group)
		return outer == item || isGroup && slices.ContainsFunc(group.Items, holds)
	}
	for _, p := range slices.Backward(c.painted) {
		if holds(p.item) {
			return p.box
		}
	}
	return nil
}

// verifyLegible reports each box whose text or icon cannot be read, once, for its gravest fault.
func (c *Composer) verifyLegible() {
	faults := c.judge.Faults(c.face)
	if faults == nil {
		return
	}
	slices.SortStableFunc(faults, func(a, b legible.Fault) int { return cmp.Compare(a.Kind, b.Kind) })
	// The copies of a repeat or an each are told of together.
	var order []bound.Written
	first, boxes := map[bound.Written]legible.Fault{}, map[bound.Written]map[*box]bool{}
	for _, fault := range faults {
		b := c.painter(fault.Mark)
		if b.faulty {
			continue // its text overflows, and lands anywhere
		}
		b.faint = b.faint || fault.Kind == legible.Faint
		c.faults = append(c.faults, fault.Area.Inset(-markMargin))
		if at := b.source.At; boxes[at] == nil {
			order, first[at], boxes[at] = append(order, at), fault, map[*box]bool{}
		}
		boxes[b.source.At][b] = true
	}
	for _, at := range order {
		b, other := c.painter(first[at].Mark), c.painter(first[at].Other)
		problem := b.illegible(first[at], other)
		if copies := c.copies(at); b.repeated && copies > 1 {
			problem.Message += fmt.Sprintf(", in %d of its %d places", len(boxes[at]), copies)
		}
		c.reportDesign(b, other, problem)
	}
}

// copies counts the marks that one box of a template has made.
func (c *Composer) copies(at bound.Written) (count int) {
	for _, m := range c.marks {
		if m.box.source.At == at {
			count++
		}
	}
	return count
}

// illegible words a fault of a box. other is the box that covers or overlaps it, if any.
func (b *box) illegible(fault legible.Fault, other *box) *cards.Problem {
	own := "its box (" + b.value().Position().String() + ")"
	by, hint := "", ""
	if other != nil {
		by = other.noun(fault.Other) + " at " + other.value().Position().String()
	}
	switch {
	case fault.Kind == legible.Hidden && other == nil:
		hint = b.moveInwards()
	case fault.Kind == legible.Hidden:
		hint = b.advice("move the boxes apart or shorten the text; in layers, the last box lies uppermost")
	case fault.Kind == legible.Faint && b.isBuiltin():
		hint = "make the theme's ink and accent stand out more from its paper"
	case fault.Kind == legible.Faint:
		hint = "give " + own + " another color or background, or write \"decorative: true\" in it if it is ornament"
	case fault.Kind == legible.TooSmall:
		hint = "give " + own + " a larger size, or write \"decorative: true\" in it if it is ornament"
	case other == b:
		by, hint = "the line above it", "give "+own+" a larger line-height"
	default:
		hint = "give the boxes a width and a height that keep them apart, or put them in a row or a column"
	}
	worded := describe(fault, by)
	return hinted(b.about(worded.Severity, worded.Code, fault.Word, worded.Message), hint)
}

// noun names the part of a box that an item is.
func (b *box) noun(item frame.Item) string {
	if _, isText := item.(*frame.Text); isText {
		return "the text of the box"
	}
	if frame.IconOf(item) != nil {
		return "the icon"
	}
	if b.kind == bound.Image {
		return "the picture"
	}
	return "the box"
}

// describe returns the problem for a fault, with a message that lacks its subject. by names what
// covers or overlaps the mark.
func describe(fault legible.Fault, by string) cards.Problem {
	icon := frame.IconOf(fault.Mark)
	isIcon := icon != nil
	text, _ := fault.Mark.(*frame.Text)
	switch fault.Kind {
	case legible.Hidden:
		problem := cards.Problem{Severity: cards.Error, Code: "text-hidden", Message: "is covered by " + by}
		if isIcon {
			problem.Code = "icon-hidden"
		}
		if isIcon && icon.Role == frame.Watermark || !isIcon && text.Role == frame.Watermark {
			problem.Severity = cards.Warning
		}
		if fault.Other == nil {
			problem.Message = "runs off the edge"
		}
		return problem
	case legible.Faint:
		hex := func(c frame.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
		problem := cards.Problem{Severity: cards.Warning, Code: "text-invisible", Message: fmt.Sprintf(
			"is hard to see: %s on %s has a contrast of %.2f to 1, and it needs %g", hex(fault.Ink), hex(fault.Ground),
			math.Floor(100*frame.Contrast(fault.Ink, fault.Ground))/100, fault.Needs)}
		if isIcon {
			problem.Code = "icon-invisible"
		}
		return problem
	case legible.Overlaps:
		return cards.Problem{Severity: cards.Warning, Code: "text-overlap", Message: "runs into " + by}
	}
	if isIcon {
		return cards.Problem{Severity: cards.Warning, Code: "icon-invisible", Message: fmt.Sprintf(
			"is too small to see at %.2g mm, and needs %g mm", fault.Size, legible.SmallestIcon)}
	}
	return cards.Problem{Severity: cards.Warning, Code: "text-too-small", Message: fmt.Sprintf(
		"is too small to read at %.3gpt, and needs %.3gpt", fault.Size/frame.Point, legible.SmallestText/frame.Point)}
}

// about returns a problem with a box's icon, or with its text, which it quotes from a word on.
func (b *box) about(severity cards.Severity, code, word, predicate string) *cards.Problem {
	if b.kind == bound.Icon {
		problem := theme.Fault(b.content(), code, "the icon %q %s", b.content().Text(), predicate)
		problem.Severity = severity
		return problem
	}
	words := strings.Fields(b.content().Text())
	if i := slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) }); i > 0 && len(words) > 5 {
		words = append([]string{"…"}, words[i:]...)
	}
	if strings.HasPrefix(code, "icon-") {
		predicate = "has an icon that " + predicate
	}
	return b.aboutText(severity, code, fmt.Sprintf("(%q) %s", shorten(strings.Join(words, " ")), predicate))
}

// Illegible judges a face or a page that no template drew as it stands, such as line art or the rules.
// where says which it is. In a draft the faults are marked on it. The problems have no position.
func (e *Engine) Illegible(judge *legible.Judge, face *frame.Face, where, hint string) []finding.Finding {
	var problems []cards.Problem
	for _, fault := range judge.Faults(face) {
		e.markFaults(face, fault.Area.Inset(-markMargin))
		problem := describe(fault, "something else")
		if slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Code == problem.Code }) {
			continue
		}
		var subject string
		switch mark := fault.Mark.(type) {
		case *frame.Text:
			subject = fmt.Sprintf("the text %q", shorten(mark.Chars))
		default:
			subject = fmt.Sprintf("the icon %q", frame.IconOf(mark).Outline.Name)
		}
		problem.Message, problem.Hint = where+", "+subject+" "+problem.Message, hint
		problems = append(problems, problem)
	}
	return finding.Of(problems...)
}
