package layout

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/pdf"
)

// Sides says how backs get behind their fronts. The zero value is LongEdge.
type Sides string

// The ways to print both sides.
const (
	LongEdge  Sides = "long-edge"  // a duplex printer that flips on the long edge
	ShortEdge Sides = "short-edge" // a duplex printer that flips on the short edge
	Manual    Sides = "manual"     // fronts and backs apart, with the stack turned over by hand
	Fold      Sides = "fold"       // fronts and backs on one page, which is folded and glued
	Sleeves   Sides = "sleeves"    // backs as separate pieces, to slip into sleeves with the fronts
	Fronts    Sides = "fronts"     // no backs
)

// duplexOf is what a PDF asks of the print dialog, for each way of printing on both sides of the paper.
var duplexOf = map[Sides]pdf.Duplex{"": pdf.LongEdge, LongEdge: pdf.LongEdge, ShortEdge: pdf.ShortEdge, Manual: pdf.Simplex}

// ParseSides reads the name of a Sides value.
func ParseSides(text string) (Sides, error) {
	switch sides := Sides(strings.ToLower(strings.TrimSpace(text))); sides {
	case LongEdge, ShortEdge, Manual, Fold, Sleeves, Fronts:
		return sides, nil
	}
	return "", fmt.Errorf("%q is not a way to print the backs; use %s, %s, %s, %s, %s or %s",
		text, LongEdge, ShortEdge, Manual, Fold, Sleeves, Fronts)
}

// TwoSided reports whether the backs are printed on the other side of the paper.
func (s Sides) TwoSided() bool { return s != Fold && s != Sleeves && s != Fronts }

// An Offset moves a page's content right by X and down by Y, as a PDF viewer shows it, in mm.
type Offset struct{ X, Y float64 }

var offsetPattern = regexp.MustCompile(`^\s*([+-]?[0-9]*\.?[0-9]+)\s*(?:mm)?\s*,\s*([+-]?[0-9]*\.?[0-9]+)\s*(?:mm)?\s*$`)

// ParseOffset reads two numbers of millimetres, such as "1.5,-0.5".
func ParseOffset(text string) (Offset, error) {
	// A minus sign copied from a printed page is U+2212.
	if match := offsetPattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, "\u2212", "-"))); match != nil {
		x, errX := strconv.ParseFloat(match[1], 64)
		y, errY := strconv.ParseFloat(match[2], 64)
		if errX == nil && errY == nil {
			offset := Offset{x, y}
			return offset, offset.check()
		}
	}
	return Offset{}, fmt.Errorf("%q is not an offset; give millimetres to the right and down, such as 1.5,-0.5", text)
}

// String writes the offset as ParseOffset reads it.
func (o Offset) String() string {
	return strconv.FormatFloat(o.X, 'f', -1, 64) + "," + strconv.FormatFloat(o.Y, 'f', -1, 64)
}

func (o Offset) check() error {
	if math.Abs(o.X) <= longestLength && math.Abs(o.Y) <= longestLength {
		return nil
	}
	return fmt.Errorf("an offset of %s mm would push the backs off any paper; printers drift by a few millimetres", o)
}

// SheetOptions say how cards are put on paper. The zero value gives A4, flipped on the long edge.
type SheetOptions struct {
	Paper Paper
	// Sides gives way to a set's own sides:, as [Sheets.Groups] then shows.
	Sides Sides
	// BackOffset moves the back pages, to cancel a printer's drift. It has no effect unless Sides
	// is two-sided.
	BackOffset Offset
	// ReverseBacks puts the last back page first, and TurnBacks turns each by 180°, to suit the way
	// the stack goes back into the printer. They have no effect unless Sides is Manual.
	ReverseBacks, TurnBacks bool
	// Bleed is how far art runs past the cut, up to 10 mm. Towards a neighbour it stops at half
	// the gap. If nil, it is 2 mm or half the gap, whichever is more.
	Bleed *float64
	// Gap lies between cards. If nil, there is none. Triangles then have 4 mm, and other pieces
	// that are neither rectangles nor hexagons always have at least that. A set's own gap: holds if it
	// is wider.
	Gap *float64
	// Margin is the least distance from a cut to the paper's edge. If nil, it is 5 mm.
	Margin *float64
	// Only, unless empty, lists the sets ("rooms") and cards ("items/rope") to print.
	Only []string
	// DPI is the resolution to which larger pictures are scaled down; 0 means 300.
	DPI float64
	// Progress, if not nil, is told how many pages WritePDF has done, one call at a time.
	Progress func(done, total int)
}

// CutOptions are [SheetOptions] with the way that the sheets are cut.
type CutOptions struct {
	SheetOptions
	// Marks are the lines to cut by.
	Marks Marks
	// Cutter, unless empty, lays the sheets out for a cutting machine. A nil Gap is then 1.25 mm.
	Cutter Cutter
}

const (
	defaultMargin = 5.0
	longestLength = 1000.0
	leastDPI      = 10.0
	greatestDPI   = 2400.0
)

// checked returns the options with Sides spelt out, and their spacing with its defaults.
func (o CutOptions) checked() (CutOptions, impose.Spacing, error) {
	var errSides error
	o.Sides, errSides = ParseSides(string(cmp.Or(o.Sides, LongEdge)))
	cutting, errCutting := o.cutting()
	gap, errGap := length("gap", o.Gap, o.Cutter.usualGap(), longestLength)
	bleed, errBleed := length("bleed", o.Bleed, min(max(impose.Drift, gap/2), frame.MaxBleed), frame.MaxBleed)
	margin, errMargin := length("margin", o.Margin, defaultMargin, longestLength)
	return o, impose.Spacing{Bleed: bleed, Gap: gap, GapGiven: o.Gap != nil, Margin: margin, Cutting: cutting},
		cmp.Or(errSides, errCutting, errGap, errBleed, errMargin, checkDPI(o.DPI), o.BackOffset.check())
}

// checkDPI accepts 0, which stands for the usual resolution.
func checkDPI(dpi float64) error {
	if dpi == 0 || dpi >= leastDPI && dpi <= greatestDPI {
		return nil
	}
	return fmt.Errorf("the resolution must be from %g to %g dpi, not %g", leastDPI, greatestDPI, dpi)
}

// feed is what the options do to back pages.
func (o SheetOptions) feed() impose.Feed {
	if !o.Sides.TwoSided() {
		return impose.Feed{}
	}
	byHand := o.Sides == Manual
	return impose.Feed{Reverse: byHand && o.ReverseBacks, Turn: byHand && o.TurnBacks, Offset: frame.Vec(o.BackOffset)}
}

func length(name string, given *float64, fallback, most float64) (float64, error) {
	switch {
	case given == nil:
		return fallback, nil
	case *given >= 0 && *given <= most:
		return *given, nil
	}
	return 0, fmt.Errorf("the %s must be from 0 to %g mm, not %s mm", name, most, millimetres(*given))
}
