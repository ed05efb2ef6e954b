package booklet

import (
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// cover draws the deck's own cover, or else one made from its theme and its cards.
func (b *book) cover() *frame.Group {
	if own := b.Rules.Cover; own != nil {
		face, problems := b.Composer.ComposePage(own, cards.Size{Width: b.Page.X, Height: b.Page.Y})
		b.add(problems...)
		b.ownCover = face
		return &frame.Group{Clip: frame.Rect{W: b.Page.X, H: b.Page.Y}.Path(), Items: []frame.Item{face.Content}}
	}
	// The colour stops short of the paper's edge, which a home printer cannot reach.
	height, whole := b.Page.Y, column{0, b.Page.X}.inset(leastMargin, leastMargin)
	field := b.box(whole, leastMargin, height*0.63-leastMargin)
	light := frame.Tint(b.accent, 0.3)
	s := &strip{items: []frame.Item{
		&frame.Shape{Path: field.Rounded(2), Fill: frame.Paint{Gradient: &frame.Gradient{
			From: frame.Vec{Y: field.Y}, To: frame.Vec{Y: field.Bottom()},
			Stops: []frame.Stop{{Color: b.accent.Mix(frame.Black, 0.45)}, {Offset: 1, Color: b.accent}},
		}}},
		frame.Stroked(field.Inset(3).Path(), light, 0.35), frame.Stroked(field.Inset(4.2).Path(), light, 0.12),
	}}
	for _, corner := range field.Inset(3.6).Corners() {
		s.items = append(s.items, frame.Diamond(corner, 1.9, light))
	}
	b.coverTitle(s, whole.inset(9, 9), field.Y+8, height*0.42-field.Y-8)
	s.items = append(s.items, b.fan(frame.Vec{X: b.Page.X / 2, Y: height * 0.59}, min(height*0.28, b.Page.X*0.4))...)
	b.facts(s, whole, height*0.81, height*0.19-leastMargin)
	return &frame.Group{Items: s.items}
}

// coverTitle adds the title and the authors in the middle of a height.
func (b *book) coverTitle(s *strip, c column, y, height float64) {
	const ornament = 9.0
	light := frame.Tint(b.accent, 0.2)
	title := b.phrase(b.title(), b.display.scaled(3.8).colored(frame.White)).shrunk(c.width, height*0.62, 0.25)
	lines := append(b.lines(title, c, centered), &strip{height: ornament, items: b.flourish(c.middle(c.width*0.55), ornament/2, light, b.accent)})
	if authors := strings.Join(b.Edition.Authors(), b.Edition.Word("list-separator")); authors != "" {
		names := b.phrase(authors, b.body.scaled(1.2).colored(light)).shrunk(c.width, height-heightOf(lines), 0.6)
		lines = append(lines, b.lines(names, c, centered)...)
	}
	b.checkCover("title and authors", heightOf(lines)-height)
	s.add(y+(height-heightOf(lines))/2, lines...)
}

func (b *book) checkCover(what string, excess float64) {
	if excess > slack {
		b.fault(cards.Position{}, "text-overflow", "shorten them, or design a cover template of your own",
			"the %s are %s too tall for the cover", what, millimetres(excess))
	}
}

// fan spreads the showcase like a hand of cards of a height, around a centre.
func (b *book) fan(center frame.Vec, height float64) []frame.Item {
	const degrees = 9.0
	var items []frame.Item
	pivot := frame.Vec{X: center.X, Y: center.Y + height*1.5}
	// The outer cards go down first, so that the middle one lies on top.
	for n := range b.Showcase {
		i := n / 2
		if n%2 == 1 {
			i = len(b.Showcase) - 1 - n/2
		}
		face, turn := b.Showcase[i], degrees*(float64(i)-float64(len(b.Showcase)-1)/2)
		if b.rightToLeft {
			turn = -turn
		}
		size := within(face.Size, frame.Vec{X: height * 0.8, Y: height})
		card := b.drawPicture(picture{size: face.Size, face: face}, frame.Rect{X: center.X - size.X/2, Y: center.Y - size.Y/2, W: size.X, H: size.Y})
		items = append(items, &frame.Group{Transform: frame.Rotate(turn).About(pivot), Items: []frame.Item{card}})
	}
	return items
}

// facts adds the players, age and time side by side, each under its icon.
func (b *book) facts(s *strip, c column, y, height float64) {
	facts := b.Rules.Facts
	iconSize, width := min(10, height*0.36), min(36, c.width/float64(max(1, len(facts))))
	cell := column{c.middle(width * float64(len(facts))).start, width}
	for i, fact := range facts {
		s.items = append(s.items, icon(fact.Icon, b.box(cell.middle(iconSize), y, iconSize), b.accent)...)
		if i > 0 {
			s.items = append(s.items, frame.Filled(b.box(column{cell.start, hairline}, y, iconSize*1.7).Path(), frame.Tint(b.accent, 0.4)))
		}
		room, words := height-iconSize-2, cell.inset(1.5, 1.5)
		lines := b.lines(b.phrase(fact.Text, b.body.scaled(1.1).bold()).shrunk(words.width, room, 0.6), words, centered)
		b.checkCover("players, age and time", heightOf(lines)-room)
		s.add(y+iconSize+2, lines...)
		cell.start += width
	}
}
