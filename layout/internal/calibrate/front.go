package calibrate

import (
	"strconv"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// bankCard is the ID-1 size of ISO/IEC 7810, with its corner radius.
var bankCard = frame.Rect{X: right - 85.6, Y: -top - 53.98 - 1, W: 85.6, H: 53.98}

const bankCardCorner = 3.18

func (p *pen) front() {
	p.masthead("Printer calibration", "page 1, the front")
	y := p.step("1", "Print both pages on one sheet", left, top+19, Width,
		"Choose *actual size* or 100%, never “fit to page”. Use plain paper, in the tray that you will use for cards.")
	const narrow, wide = 52.0, 110.0
	p.write("*If the printer does both sides*\nChoose two-sided printing. Either flip edge will do: this sheet shows which you got. "+
		"Keep the same setting for your cards.", body, left+stepIndent, y+2, narrow)
	y = p.write("*If you put the paper back by hand*\nPrint page 1 alone. Put it back in the tray, top edge first, "+
		"and print page 2. If that lands on this side too, start again and put it back with the other side up.", body, right-wide, y+2, wide)
	p.write("Note whether it went back *turned over*, or with the *same side up* as it came out. In an upright tray, the side facing you is up. "+
		"For cards, put the whole stack back in just that way, without sorting it.", body, right-wide, y+1.2, wide)

	p.pointers()
	p.label("The lines and the dot are read from the other side.", caption.centred(), 0, 16)

	const columnWidth = 86.0
	p.step("2", "Check the size", left, bankCard.Y+4, columnWidth,
		"Lay a bank card on the outline, or a ruler along the scale above. If it matches, the size is *100%*, and you can go on to the other side.",
		"If not, the page was shrunk or enlarged, and your cards would be too. Switch off all scaling in the print dialog, check its paper size, and print again.")
	p.stroke(bankCard.Rounded(bankCardCorner), hairline, frame.Black)
	centre := bankCard.Center()
	p.label("A bank card covers this outline exactly\n85.6 × 54 mm", caption.centred(), centre.X, centre.Y-1)
	p.ruler(left+stepIndent, bankCard.Y-12)
}

// ruler draws 15 centimetres above a line and 6 inches below it.
func (p *pen) ruler(x, y float64) {
	const inch = 25.4
	p.line(x, y, x+6*inch, y, hairline, frame.Black)
	for mm := range 151 {
		at, length := x+float64(mm), 1.2
		switch {
		case mm%10 == 0:
			length = 3
			p.label(strconv.Itoa(mm/10), numeral.centred(), at, y-4)
		case mm%5 == 0:
			length = 2
		}
		p.line(at, y, at, y-length, 0.15, frame.Black)
	}
	for quarter := range 25 {
		at, length := x+float64(quarter)*inch/4, 1.5
		if quarter%4 == 0 {
			length = 3
			p.label(strconv.Itoa(quarter/4), numeral.centred(), at, y+6)
		}
		p.line(at, y, at, y+length, 0.15, frame.Black)
	}
	p.label("cm", caption.ending(), right, y-4)
	p.label("inches", caption.ending(), right, y+6)
}
