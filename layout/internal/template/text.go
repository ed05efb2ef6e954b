package template

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// tightestLine is the height, in ems, that a line needs. Any leading beyond it may hang out of
// a text's box at the top and the bottom.
const tightestLine = 1.15

func (c *Composer) readText(b *box) {
	spans := b.content().Runs()
	if b.NoReminders {
		spans = slices.DeleteFunc(spans, func(span cards.Run) bool { return span.Reminder })
	}
	if b.source == c.trial.box {
		spans = []cards.Run{{Text: c.trial.text}}
	}
	if len(spans) == 0 {
		b.kind = bound.Plain
		return
	}
	block, problems := c.Setter.Set(spans, typeset.Style{
		Family: b.family, Color: b.ink, Bold: b.Bold, Italic: b.Italic, Uppercase: b.Uppercase, Tracking: b.LetterSpacing,
		Figures: b.Figures, Hyphenate: b.Hyphenate, Size: b.Size,
	})
	for _, problem := range problems {
		c.add(b, problem)
	}
	c.blocks = append(c.blocks, block)
	b.text, b.hasText, b.canShrink = block, true, b.MinSize > 0 && b.MinSize < b.Size
	c.face.UsesIcons = c.face.UsesIcons || block.UsesIcons
}

// sizeAt returns the size of a box's text at a level of shrinking, in steps of 0.05 pt.
func (b *box) sizeAt(level int) float64 {
	if b.isExcerpt {
		level = b.heldLevel
	}
	if level == 0 || !b.canShrink {
		return b.Size
	}
	const step = 0.05 * frame.Point
	size := b.Size - (b.Size-b.MinSize)*float64(level)/smallest
	return max(b.MinSize, math.Round(size/step)*step)
}

// leading returns the distance between baselines at a level of shrinking.
func (b *box) leading(level int) float64 {
	if b.LineHeight.Mode == bound.Fixed {
		return b.LineHeight.Amount * b.sizeAt(level) / b.Size
	}
	return b.LineHeight.Amount * b.sizeAt(level) * b.text.Tallest()
}

// textAt returns a box's text. Once that can shrink no further, words too wide for it are parted.
func (b *box) textAt(width float64, level int) *typeset.Block {
	if b.canShrink && level < smallest || b.MaxLines == 1 {
		return b.text
	}
	return b.text.Parted((width + slack) / b.sizeAt(level))
}

// wantedSpread is what a tall script would add between lines whose line-height was chosen for Latin letters.
func (b *box) wantedSpread(level int) float64 {
	if b.LineHeight.Mode == bound.Fixed {
		return 0
	}
	return max(0, b.text.LineHeight()-b.LineHeight.Amount) * b.sizeAt(level)
}

// spread is the part of wantedSpread that text shrinks to make room for. It is given up over the last
// levels, so it is never the reason why a text does not fit.
func (b *box) spread(level int) float64 {
	if !b.canShrink {
		return 0
	}
	const yieldingLevels = 4
	return b.wantedSpread(level) * min(1, float64(smallest-level)/yieldingLevels)
}

// wrapText leaves a box's lines in c.lines. It shrinks from a level on until no line is too wide
// and there are not too many, and returns the level reached.
func (c *Composer) wrapText(b *box, width float64, level int) int {
	for ; ; level++ {
		if b.obstacles == nil {
			c.lines = b.textAt(width, level).Wrap((width+slack/2)/b.sizeAt(level), c.lines)
		} else {
			c.wrapAround(b, width, 0, level)
		}
		if !b.canShrink || level >= smallest ||
			c.widthExcess(b, width, level) <= slack && !c.tooManyLines(b) && (c.Setter.IsTight() || !slices.ContainsFunc(c.lines, typeset.Line.Cuts)) {
			return level
		}
	}
}

func (c *Composer) widthExcess(b *box, width float64, level int) float64 {
	widest := 0.0
	for _, line := range c.lines {
		widest = max(widest, b.text.Width(line))
	}
	return widest*b.sizeAt(level) - width
}

func (c *Composer) heightExcess(b *box, height float64, level int) float64 {
	leading := b.leading(level)
	return float64(len(c.lines)-1)*(leading+b.spread(level)) + min(leading, tightestLine*b.sizeAt(level)*b.text.Tallest()) - height
}

func (c *Composer) tooManyLines(b *box) bool { return b.MaxLines > 0 && c.linesOfText() > b.MaxLines }

// fitText settles the size of a box's text, and reports text that does not fit at its smallest.
func (c *Composer) fitText(b *box, room frame.Vec, level int) {
	level = c.wrapText(b, room.X, level)
	for b.canShrink && !b.held && level < smallest && c.heightExcess(b, room.Y, level) > slack {
		level = c.wrapText(b, room.X, level+1)
	}
	b.level = level
	if notice, ok := b.text.Unmarked((room.X + slack) / b.sizeAt(level)); ok {
		c.add(b, notice)
	}
	var fault, further string
	if excess := c.widthExcess(b, room.X, level); excess > slack {
		fault = fmt.Sprintf("%q is %s too wide", shorten(b.text.WidestWord()), millimetres(excess))
	} else if c.tooManyLines(b) {
		fault = fmt.Sprintf("it takes %d lines, and max-lines is %d", c.linesOfText(), b.MaxLines)
	} else if excess := c.heightExcess(b, room.Y, level); excess > slack {
		fault = fmt.Sprintf("it is %s too tall", millimetres(excess))
		if further = c.continueHint(b); b.obstacles != nil {
			further = "; a box with avoid may be taking some of its room" + further
		}
	} else {
		return
	}
	remedy := "lower its min-size"
	if !b.canShrink {
		remedy = "give it a min-size so that it can shrink"
	}
	problem := b.aboutText(cards.Error, "text-overflow",
		fmt.Sprintf("does not fit at %.4gpt: %s", b.sizeAt(level)/frame.Point, fault))
	c.report(b, hinted(problem, b.advice(fmt.Sprintf("shorten the text, or enlarge its box (%s) or %s", b.value().Position(), remedy)+further)))
}

// advice returns a hint about changing a box, or another if the box is in no file that a user has.
func (b *box) advice(change string) string {
	if b.isBuiltin() {
		return "shorten the text, choose a larger card size such as tarot, or write a template of your own"
	}
	return change
}

func (b *box) isBuiltin() bool { return strings.HasPrefix(b.value().Position().File, "(built-in") }

// aboutText returns a problem with a box's text, at the place where most of that was written.
func (b *box) aboutText(severity cards.Severity, code, predicate string) *cards.Problem {
	var main cards.Run
	lengths := map[cards.Position]int{}
	for _, span := range b.content().Runs() {
		if span.Reminder {
			continue // many cards share it, so it is the card's own text that is to blame
		}
		if lengths[span.Position] += len(span.Text); lengths[span.Position] > lengths[main.Position] || main.Text == "" {
			main = span
		}
	}
	subject := "the text"
	if main.Field != "" {
		subject = fmt.Sprintf("the field %q", main.Field)
	}
	return &cards.Problem{Severity: severity, Code: code, Position: main.Position, Message: subject + " " + predicate}
}

func shorten(word string) string {
	if letters := []rune(word); len(letters) > 30 {
		return string(letters[:30]) + "…"
	}
	return word
}

// slots leaves a box's finished lines in c.lines, and returns the slot of each in its content area.
func (c *Composer) slots(b *box, area frame.Rect) []frame.Rect {
	if slots := c.slotsAround(b, area); slots != nil {
		return slots
	}
	size, leading := b.sizeAt(b.level), b.leading(b.level)
	block := b.textAt(area.W, b.level)
	c.lines = block.Wrap((area.W+slack/2)/size, c.lines)
	if b.align == bound.Center {
		c.lines = block.Balance(c.lines)
	}
	b.text.Refine(c.lines, (area.W+slack/2)/size, b.align == bound.Justify)
	slot := frame.Rect{X: area.X, Y: area.Y, W: area.W, H: leading}
	if spare := area.H - float64(len(c.lines))*leading; spare >= 0 {
		if gaps := float64(len(c.lines) - 1); gaps > 0 {
			spread := min(b.wantedSpread(b.level), spare/gaps)
			leading, spare = leading+spread, spare-gaps*spread
		}
		slot.Y += spare * Share(b.Valign, false)
	} else if !b.faulty {
		slot.Y += spare / 2
	}
	c.lineSlots = c.lineSlots[:0]
	for range c.lines {
		c.lineSlots = append(c.lineSlots, slot)
		slot.Y += leading
	}
	return c.lineSlots
}

// drawText appends a box's lines within its content area. toFace maps that to the face.
func (c *Composer) drawText(items []frame.Item, b *box, area frame.Rect, toFace frame.Matrix) []frame.Item {
	size, first, firstLine := b.sizeAt(b.level), len(items), len(c.inks)
	for i, slot := range c.slots(b, area) {
		var covered frame.Rect
		items, covered = b.text.Draw(items, c.lines[i], slot, size, Share(b.align, c.Setter.RightToLeft))
		if !b.inTile && !b.Decorative && !covered.Empty() {
			c.inks = append(c.inks, ink{b, covered, toFace})
		}
	}
	large := size >= watermarkText
	valued := large && slices.ContainsFunc(b.content().Runs(), func(span cards.Run) bool { return span.Field != "" })
	if role := b.backgroundRole(large, valued); role != frame.Usual {
		setRole(items[first:], role)
	} else if firstLine < len(c.inks) {
		c.noteMark(mark{b, slices.Clone(items[first:]), c.inks[firstLine].bounds(), size})
	}
	return c.addEffects(items, first, b, size)
}
