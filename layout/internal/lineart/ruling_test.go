package lineart

import (
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestARulingStaysSolidInTheColourOfItsText(t *testing.T) {
	word := &frame.Text{Size: 15, Origin: trim.Center(), Color: frame.White}
	line := fill(frame.Rect{X: 31, Y: 40, W: 8, H: 0.9}, frame.White)
	line.RuledOn = word
	drawn := new(Artist).Front(faceOn(navy, word, line)).Content
	text := find[*frame.Text](drawn)[0]
	for _, shape := range find[*frame.Shape](drawn) {
		if shape.RuledOn == text && shape.Fill.Color == text.Color && shape.Stroke == nil {
			return
		}
	}
	t.Errorf("no solid line of %v belongs to the text", text.Color)
}
