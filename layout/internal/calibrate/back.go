package calibrate

import (
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func (p *pen) back(sheet Sheet) {
	p.masthead("Hold this side up to the light", "page 2, the back")
	const column, y = (Width - 8) / 2, top + 19
	p.step("3", "Find the dot", left, y, column,
		"Hold the sheet against a bright window or a lamp, with these words upright.",
		"The front’s dot shows in circle *A* or circle *B*.",
		fmt.Sprintf("This page was printed with an offset of *%s,%s*. If the cross sits in the middle of the ring, that offset is right.",
			number(sheet.Offset.X, false), number(sheet.Offset.Y, false)))
	p.step("4", "Read two numbers", right-column, y, column,
		"A long line shows through each row of marks. On the *X* scale, find the mark that lies right on the line, and note its number, with any minus sign. Do the same on the *Y* scale.",
		"If a line misses all the marks, check the paper size and the tray’s guides, and print again.")

	p.scales(sheet.Offset)
	p.windows()
	p.target()
	p.command(sheet.PaperName)
}

// command draws the line to type, and a table of its endings.
//
// The sheet printed last lies on top of a stack, and a tray feeds from the top, so the backs are
// needed in reverse unless the stack is turned over. Every ending names both switches, since saving
// keeps what it is not told.
func (p *pen) command(paper string) {
	const x, width = left + stepIndent, Width - stepIndent
	y := p.step("5", "Save the result", left, 60, Width, "Type this with your numbers for X and Y, as in *-1.5,2*, then a space and your ending, all on one line.")
	p.fill(frame.Rect{X: x, Y: y - 3, W: width, H: 8}.Rounded(1.5), tint)
	large := typed
	large.size = 10.5
	p.label("*pnpress settings save --paper "+paper+" --back-offset X,Y*", large, x+3, y+2.3)

	const columnA, columnB = x + 42, x + 110
	y += 11
	p.label("Ending", caption, x, y)
	p.label("*Dot in A*", body, columnA, y)
	p.label("*Dot in B*", body, columnB, y)
	for _, row := range [][3]string{
		{"The printer did both sides", "--sides long-edge", "--sides short-edge"},
		{
			"By hand, and I turned\nthe sheet over",
			"--sides manual --turn-backs=false\n--reverse-backs=false", "--sides manual --turn-backs\n--reverse-backs=false",
		},
		{
			"By hand, with the same\nside up as it came out",
			"--sides manual --turn-backs=false\n--reverse-backs", "--sides manual --turn-backs\n--reverse-backs",
		},
	} {
		p.line(x, y+2.4, right, y+2.4, hairline, pale)
		p.label(row[0], style{size: typed.size, color: frame.Black}, x, y+6.6)
		p.label("*"+row[1]+"*", typed, columnA, y+6.6)
		y = p.write("*"+row[2]+"*", typed, columnB, y+6.6, Width) - leading*typed.size*frame.Point
	}
	p.line(x, y+2.4, right, y+2.4, hairline, pale)
	p.label("To confirm, run  *pnpress calibrate --back-offset X,Y*  with your numbers, print it, and look at the ring.", style{size: typed.size, color: frame.Black}, x, -top-1)
}
