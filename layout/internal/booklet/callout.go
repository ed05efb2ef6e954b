package booklet

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// panelPadding lies above and below a panel's text, on every page that it reaches.
	panelPadding = 2.2
	panelIndent  = 4.2
	// shortCallout is the height up to which a call-out would rather move than be divided.
	shortCallout = 45.0
)

// A panel is the ground behind a call-out or code, with a bar at the edge where lines start.
type panel struct {
	column
	ground, bar frame.Color
}

// enter returns the area inside a new panel.
func (a area) enter(ground, bar frame.Color) area {
	a.panels = append(slices.Clip(a.panels), &panel{a.column, ground, bar})
	a.column = a.inset(panelIndent, panelIndent-1)
	return a
}

var calloutIcons = map[string]string{"tip": "light-bulb", "example": "card-play", "note": "info"}

func (b *book) callout(callout bound.Callout, a area) []*strip {
	switch callout.Style {
	case "quote":
		a = a.enter(frame.Color{}, frame.Tint(b.accent, 0.35))
		a.font.Italic = b.slants
	case "example":
		a = a.enter(frame.Tint(b.ink, 0.055), b.muted)
	default:
		a = a.enter(frame.Tint(b.accent, 0.09), b.accent)
	}
	strips := b.blocks(callout.Blocks, a)
	if title := b.calloutTitle(callout.Title, calloutIcons[callout.Style], a); len(title) > 0 {
		if len(strips) > 0 {
			join(title, firm)
			strips[0].before = paragraphGap * 0.4
		}
		strips = append(title, strips...)
	}
	if len(strips) > 0 && heightOf(strips) < shortCallout {
		join(strips[:len(strips)-1], preferred)
	}
	return strips
}

func (b *book) calloutTitle(text bound.Written, iconName string, a area) []*strip {
	const iconSize = 4.4
	f := b.display.scaled(1.05).colored(a.panels[len(a.panels)-1].bar.Darkened(0.4))
	f.leading = max(f.leading, a.font.leading)
	lines := b.lines(b.passage(text, f), a.inset(iconSize+1.5, 0), atStart)
	if len(lines) == 0 {
		return nil
	}
	title := &strip{panels: a.panels, origin: lines[0].origin}
	title.items = icon(iconName, b.box(column{a.start, iconSize}, (f.leading-iconSize)/2, iconSize), f.Color)
	title.add(0, lines...)
	return []*strip{title}
}

func (b *book) code(code bound.Code, a area) []*strip {
	a = a.enter(frame.Tint(b.ink, 0.055), frame.Color{})
	f := b.body
	f.Family, f.size = nil, 8.4*frame.Point
	var lines []*strip
	if typed := strings.Split(plainText(code.Text), "\n"); isDiagram(typed) {
		lines = b.diagram(typed, f, a.column, position(code.Text))
	}
	if lines == nil {
		lines = b.lines(b.passage(code.Text, f), a.column, atStart)
	}
	for _, line := range lines {
		line.panels = a.panels
	}
	return lines
}

// panels draws the part of each panel that lies on a leaf, the outer ones first.
func (b *book) panels(l leaf) []frame.Item {
	var items []frame.Item
	for first, s := range l.strips {
		depth := 0
		if first > 0 {
			depth = sharedPanels(l.strips[first-1], s)
		}
		for ; depth < len(s.panels); depth++ {
			last := first
			for last+1 < len(l.strips) && sharedPanels(s, l.strips[last+1]) > depth {
				last++
			}
			top := l.tops[first] - float64(len(s.panels)-depth)*panelPadding
			bottom := l.tops[last] + l.strips[last].height + float64(len(l.strips[last].panels)-depth)*panelPadding
			items = append(items, b.drawPanel(s.panels[depth], topMargin+top, bottom-top))
		}
	}
	return items
}

func (b *book) drawPanel(p *panel, y, height float64) frame.Item {
	const barWidth = 0.9
	whole := b.box(p.column, y, height)
	if p.ground.A == 0 {
		return frame.Filled(b.box(column{p.start, barWidth}, y+panelPadding/2, height-panelPadding).Rounded(barWidth/2), p.bar)
	}
	return &frame.Group{Clip: whole.Rounded(1.4), Items: []frame.Item{
		frame.Filled(whole.Path(), p.ground), frame.Filled(b.box(column{p.start, barWidth}, y, height).Path(), p.bar),
	}}
}
