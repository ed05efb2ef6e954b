package layout_test

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

const lightDPI = 254

// A driftingPrinter moves each side by its own drift, as a viewer shows that page.
type driftingPrinter struct {
	paper       string
	size        point
	front, back point
	// tumbles is set if the sheet is flipped on its short edge.
	tumbles bool
	// row is how the sheet's table of endings begins to describe the way the paper was turned.
	row string
}

const byPrinter, turnedOver, sameSideUp = "printer", "turned", "same"

// behind returns the point of the front page that is printed behind a point of the back page.
func (p driftingPrinter) behind(at point) point {
	x, y := p.size.x-(at.x+p.back.x), at.y+p.back.y
	if p.tumbles {
		x, y = p.size.x-x, p.size.y-y
	}
	return point{x - p.front.x, y - p.front.y}
}

type printedWord struct {
	text           string
	left, right, y float64
}

// A litSheet is a calibration sheet seen from the back, against the light. It knows the words on
// the back and the ink on both sides, and nothing of how they were drawn.
type litSheet struct {
	*testing.T
	words         []printedWord
	near, through func(point) bool
}

var wordBox = regexp.MustCompile(`<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<`)

type renderedCalibration struct {
	front, back image.Image
	backWords   string
}

func renderCalibration(t *testing.T, paper string, offset layout.Offset) renderedCalibration {
	file := bytesOf(t, layout.Calibration{Paper: paperOf(t, paper), BackOffset: offset}.WritePDF)
	return renderedCalibration{
		pdftest.Render(t, file, 0, lightDPI), pdftest.Render(t, file, 1, lightDPI), pdftest.Text(t, file, "-bbox", "-f", "2"),
	}
}

func (r renderedCalibration) holdToLight(t *testing.T, printer driftingPrinter) litSheet {
	black := func(page image.Image, at point) bool {
		c := pdftest.ColorAt(page, lightDPI, at.x, at.y)
		return c.A > 0 && c.R < 60
	}
	sheet := litSheet{
		T:       t,
		near:    func(at point) bool { return black(r.back, at) },
		through: func(at point) bool { return black(r.front, printer.behind(at)) },
	}
	for _, match := range wordBox.FindAllStringSubmatch(r.backWords, -1) {
		mm := func(i int) float64 { points, _ := strconv.ParseFloat(match[i], 64); return points * 25.4 / 72 }
		sheet.words = append(sheet.words, printedWord{match[5], mm(1), mm(3), (mm(2) + mm(4)) / 2})
	}
	return sheet
}

// word finds the first such word below a height.
func (s litSheet) word(text string, below float64) printedWord {
	found := printedWord{y: math.Inf(1)}
	for _, w := range s.words {
		if w.text == text && w.y > below && w.y < found.y {
			found = w
		}
	}
	if found.text == "" {
		s.Fatalf("the back has no word %q below %g mm", text, below)
	}
	return found
}

// crossing walks 16 mm from a point and returns how far along it crosses a line, or NaN.
func crossing(ink func(point) bool, from, way point) float64 {
	sum, count := 0.0, 0.0
	for along := 0.0; along < 16; along += 0.05 {
		at := point{from.x + along*way.x, from.y + along*way.y}
		if ink(point{at.x + 0.7*way.y, at.y + 0.7*way.x}) && ink(point{at.x - 0.7*way.y, at.y - 0.7*way.x}) {
			sum, count = sum+along, count+1
		}
	}
	return sum / count
}

// numbers follows each number on the scales to its mark, and picks those that lie on the line.
func (s litSheet) numbers() layout.Offset {
	ring := s.word("Ring", 0)
	xScale := s.word("X", s.word("again.", 0).y)
	read, nearest := [2]string{}, [2]float64{0.35, 0.35}
	for _, w := range s.words {
		if _, err := strconv.ParseFloat(w.text, 64); err != nil || math.Abs(w.y-ring.y) > ring.y-xScale.y {
			continue
		}
		axis, from, way := 0, point{w.right + 0.3, w.y}, point{1, 0}
		if w.left > xScale.right {
			down := math.Copysign(1, ring.y-w.y)
			axis, from, way = 1, point{(w.left + w.right) / 2, w.y + 1.3*down}, point{0, down}
		}
		if apart := math.Abs(crossing(s.near, from, way) - crossing(s.through, from, way)); apart < nearest[axis] {
			read[axis], nearest[axis] = w.text, apart
		}
	}
	offset, err := layout.ParseOffset(read[0] + "," + read[1])
	if err != nil {
		s.Fatal(err)
	}
	return offset
}

// inkIn returns the area and the centre of the ink in a square.
func inkIn(ink func(point) bool, centre point, reach float64) (area float64, middle point) {
	var sum point
	for y := centre.y - reach; y < centre.y+reach; y += 0.1 {
		for x := centre.x - reach; x < centre.x+reach; x += 0.1 {
			if ink(point{x, y}) {
				area, sum = area+0.01, point{sum.x + 0.01*x, sum.y + 0.01*y}
			}
		}
	}
	return area, point{sum.x / area, sum.y / area}
}

// ending finds the circle with the dot, and reads the table's cell for it.
func (s litSheet) ending(row string) []string {
	var dotted []string
	for _, name := range []string{"A", "B"} {
		label := s.word(name, s.word("again.", 0).y)
		if area, _ := inkIn(s.through, point{label.right + 14, label.y}, 10); area > 15 {
			dotted = append(dotted, name)
		}
	}
	if len(dotted) != 1 {
		s.Fatalf("the dot shows in %q", dotted)
	}
	table := s.word("Ending", 0).y
	head, line := s.word(dotted[0], table-2), s.word(row, table)
	var cell []string
	for _, w := range s.words {
		if w.y > line.y-1 && w.y < line.y+5 && w.left > head.left-14 && w.left < head.left+40 {
			cell = append(cell, w.text)
		}
	}
	return cell
}

// crossIsInRing looks for the front's two lines through the middle of the ring.
func (s litSheet) crossIsInRing() bool {
	label := s.word("Ring", 0)
	_, ring := inkIn(s.near, point{label.left - 8, label.y}, 5)
	x := crossing(s.through, point{ring.x - 8, ring.y + 1.8}, point{1, 0})
	y := crossing(s.through, point{ring.x + 1.8, ring.y - 8}, point{0, 1})
	return math.Abs(x-8) < 0.35 && math.Abs(y-8) < 0.35
}

func TestWhatTheCalibrationSheetSaysCancelsThePrintersDrift(t *testing.T) {
	a4, letter := point{210, 297}, point{215.9, 279.4}
	document := compose(t, spottedDeck("standard", 63, 88, 13))
	rendered := map[string]renderedCalibration{}
	for _, paper := range []string{"a4", "letter"} {
		rendered[paper] = renderCalibration(t, paper, layout.Offset{})
	}
	for _, printer := range []driftingPrinter{
		{"a4", a4, point{}, point{1.5, -2}, false, byPrinter},
		{"a4", a4, point{}, point{1.5, -2}, true, byPrinter},
		{"letter", letter, point{-1, 0.4}, point{-4.6, 3.3}, false, byPrinter},
		{"a4", a4, point{0.7, -1}, point{-2.4, -4.9}, true, byPrinter},
		{"a4", a4, point{0.5, 1}, point{5, 2}, false, turnedOver},
		{"a4", a4, point{0.5, 1}, point{3, 4.5}, true, turnedOver},
		{"a4", a4, point{-1, 0}, point{-1, -0.6}, false, sameSideUp},
		{"letter", letter, point{1, -1}, point{-2, 2.5}, true, sameSideUp},
	} {
		t.Run(fmt.Sprint(printer), func(t *testing.T) {
			t.Parallel()
			sheet := rendered[printer.paper].holdToLight(t, printer)
			ending := sheet.ending(printer.row)
			if len(ending) < 2 || ending[0] != "--sides" {
				t.Fatalf("the command ends %q", ending)
			}
			options := layout.SheetOptions{
				Paper: paperOf(t, printer.paper), BackOffset: sheet.numbers(), Sides: layout.Sides(ending[1]),
				TurnBacks: slices.Contains(ending, "--turn-backs"), ReverseBacks: slices.Contains(ending, "--reverse-backs"),
			}
			const halfAStep = 0.25
			centre := point{printer.size.x / 2, printer.size.y / 2}
			got := printer.behind(point{centre.x + options.BackOffset.X, centre.y + options.BackOffset.Y})
			left := max(math.Abs(got.x-centre.x), math.Abs(got.y-centre.y))
			if left > halfAStep {
				t.Errorf("the scales read %s, which leaves %.2f mm of drift", options.BackOffset, left)
			}
			if worst := printer.worstMiss(t, sheetsOf(t, document, options)); worst > left+mmPerPixel+1e-6 {
				t.Errorf("with --back-offset %s %s, a back is %.2f mm off", options.BackOffset, strings.Join(ending, " "), worst)
			}
		})
	}
}

// worstMiss prints two sheets of the spotted deck, and returns how far across or down a spot on a
// back lies from its twin on the front.
func (p driftingPrinter) worstMiss(t *testing.T, sheets *layout.Sheets) float64 {
	fronts := bytesOf(t, sheets.WritePDF)
	backs, pairs := fronts, [][2]int{{0, 1}, {2, 3}}
	if p.row != byPrinter {
		fronts, backs, pairs = bytesOf(t, sheets.WriteFronts), bytesOf(t, sheets.WriteBacks), [][2]int{{0, 0}, {1, 1}}
	}
	if p.row == sameSideUp { // the sheet printed last is still on top, and is fed first
		pairs = [][2]int{{1, 0}, {0, 1}}
	}
	worst, spots := 0.0, 0
	for _, pair := range pairs {
		inFront := spotsOn(pdftest.Render(t, fronts, pair[0], testDPI))
		for color, at := range spotsOn(pdftest.Render(t, backs, pair[1], testDPI)) {
			got, want := p.behind(at), inFront[color]
			worst, spots = max(worst, math.Abs(got.x-want.x), math.Abs(got.y-want.y)), spots+1
		}
	}
	if spots != 20 {
		t.Errorf("found %d spots on the backs, want 20", spots)
	}
	return worst
}

func TestASecondCalibrationSheetConfirmsOrReplacesAnOffset(t *testing.T) {
	printer := driftingPrinter{paper: "a4", size: point{210, 297}, back: point{-2.5, 1}}
	right := layout.Offset{X: 2.5, Y: -1}
	for _, tried := range []layout.Offset{right, {X: -1, Y: 2}} {
		sheet := renderCalibration(t, printer.paper, tried).holdToLight(t, printer)
		if got := sheet.numbers(); got != right {
			t.Errorf("printed with %s, the scales read %s; want %s", tried, got, right)
		}
		if got := sheet.crossIsInRing(); got != (tried == right) {
			t.Errorf("printed with %s, the cross being in the ring is %v", tried, got)
		}
	}
}

func TestTheCalibrationSheetHasTheOutlineOfABankCard(t *testing.T) {
	file := bytesOf(t, layout.Calibration{}.WritePDF)
	pdftest.Check(t, file)
	page := pdftest.Render(t, file, 0, lightDPI)
	toEdge := func(way point) (mm float64) {
		for mm < 100 && pdftest.ColorAt(page, lightDPI, 120+mm*way.x, 230+mm*way.y).R > 128 {
			mm += 0.05
		}
		return mm + 0.1 // to the middle of the line
	}
	width, height := toEdge(point{-1, 0})+toEdge(point{1, 0}), toEdge(point{0, -1})+toEdge(point{0, 1})
	if math.Abs(width-85.6) > 0.2 || math.Abs(height-53.98) > 0.2 {
		t.Errorf("the outline is %.2f x %.2f mm", width, height)
	}
}
