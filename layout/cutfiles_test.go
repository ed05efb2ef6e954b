package layout_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

const (
	cutDPI   = 508
	cutPixel = 25.4 / cutDPI
	// debianPython is the one that python3-ezdxf is installed for.
	debianPython = "/usr/bin/python3"
)

func savedAs(t *testing.T, name string, write func(io.Writer) error) string {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

type dxfOutline struct {
	Kind   string
	Closed bool
	Points [][2]float64
}

func readDXF(t *testing.T, file *layout.CutFile) []dxfOutline {
	t.Helper()
	if exec.Command(debianPython, "-c", "import importlib.util as u; assert u.find_spec('ezdxf')").Run() != nil {
		t.Skip("python3-ezdxf is not installed")
	}
	var drawing struct {
		Units    int
		Outlines []dxfOutline
	}
	read := pdftest.Run(t, debianPython, "testdata/read_dxf.py", savedAs(t, "cut.dxf", file.WriteDXF))
	if err := json.Unmarshal(read, &drawing); err != nil || drawing.Units != 4 {
		t.Fatalf("got units %d, want 4 for millimetres: %v", drawing.Units, err)
	}
	return drawing.Outlines
}

// A scan is a front page as a machine sees it, with red pieces and black marks.
type scan struct{ *image.RGBA }

func (s scan) isRed(p point) bool {
	c := s.RGBAAt(int(p.x/cutPixel), int(p.y/cutPixel))
	return int(c.R)-int(c.G) > 127
}

// markNear returns the box round the black ink within 20 mm of a corner of the page, in pixels.
func (s scan) markNear(corner image.Point) (box image.Rectangle) {
	area := image.Rectangle{corner, corner}.Inset(-20 / cutPixel).Intersect(s.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if s.RGBAAt(x, y).R < 128 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// register maps a DXF file to the scan as a machine does: by the marks that it finds, and the
// numbers that were typed in.
func (s scan) register(cutter layout.Cutter, paper point) func([2]float64) point {
	inset, _, thickness := cutter.Registration()
	topRight, bottomLeft := s.markNear(image.Pt(s.Rect.Max.X, 0)), s.markNear(image.Pt(0, s.Rect.Max.Y))
	left, right := float64(bottomLeft.Min.X)*cutPixel+thickness/2, float64(topRight.Max.X)*cutPixel-thickness/2
	top, bottom := float64(topRight.Min.Y)*cutPixel+thickness/2, float64(bottomLeft.Max.Y)*cutPixel-thickness/2
	return func(p [2]float64) point {
		return point{left + (p[0]-inset)/(paper.x-2*inset)*(right-left), bottom - (p[1]-inset)/(paper.y-2*inset)*(bottom-top)}
	}
}

// worstMiss is the furthest, up to 0.3 mm, that the red's edge is from any side of the outlines. It
// also returns the area inside them.
func (s scan) worstMiss(outlines []dxfOutline, place func([2]float64) point) (worst, area float64) {
	for _, outline := range outlines {
		signed := 0.0
		for i := 1; i < len(outline.Points); i++ {
			a, b := place(outline.Points[i-1]), place(outline.Points[i])
			signed += (a.x*b.y - b.x*a.y) / 2
			length := math.Hypot(b.x-a.x, b.y-a.y)
			dx, dy, steps := (b.x-a.x)/length, (b.y-a.y)/length, math.Ceil(length)
			for step := 0.5; step < steps; step++ {
				along, miss := length*step/steps, 0.0
				redAt := func(off float64) bool { return s.isRed(point{a.x + dx*along - dy*off, a.y + dy*along + dx*off}) }
				for miss < 0.3 && redAt(miss) == redAt(-miss) {
					miss += 0.005
				}
				worst = max(worst, miss)
			}
		}
		area += math.Abs(signed)
	}
	return worst, area
}

func (s scan) redArea() (area float64) {
	for i := 0; i < len(s.Pix); i += 4 {
		if int(s.Pix[i])-int(s.Pix[i+1]) > 127 {
			area += cutPixel * cutPixel
		}
	}
	return area
}

func TestTheDXFLaidOverTheSheetByItsMarksMeetsEachTrim(t *testing.T) {
	const red = "{background: '#ff0000'}"
	// A card's art has square corners, so this face paints out what a radius of 3 mm takes off.
	roundedCard := "{background: '#ff0000', layers: ["
	for _, corner := range [][4]int{{0, 0, 0, 0}, {60, 0, 57, 0}, {0, 85, 0, 82}, {60, 85, 57, 82}} {
		roundedCard += fmt.Sprintf("{at: [%dmm, %dmm], width: 3mm, height: 3mm, background: white}, ", corner[0], corner[1]) +
			fmt.Sprintf("{at: [%dmm, %dmm], width: 6mm, height: 6mm, shape: ellipse, background: '#ff0000'}, ", corner[2], corner[3])
	}
	roundedCard += "]}"
	small := point{130, 180}
	for _, c := range []struct {
		name, keys, face, kind string
		copies                 int
		cutter                 layout.Cutter
		paper                  point
	}{
		{"cards", "size: standard", roundedCard, "POLYLINE", 8, layout.Silhouette, point{215.9, 279.4}},
		{"round tokens", "size: 30mm round", red, "CIRCLE", 7, layout.Silhouette4, small},
		{"hexagons", "size: 30mm hex", red, "POLYLINE", 7, layout.Silhouette, small},
		{"a lopsided curve", "size: 30x45mm, cut: 'M0 0 L70 0 C110 10 110 50 60 55 Q90 80 80 100 L0 100 C25 70 25 30 0 0 Z'", red,
			"POLYLINE", 5, layout.Silhouette4, small},
	} {
		t.Run(c.name, func(t *testing.T) {
			deck := fmt.Sprintf("sets: {all: {%s, front: face, copies: %d, cards: [one]}}\ntemplates: {face: %s}", c.keys, c.copies, c.face)
			// With no bleed, the red ends at the trim.
			sheets := sheetsToCut(t, layout.Compose(editionOf(t, deck), layout.Options{}), layout.CutOptions{SheetOptions: layout.SheetOptions{Paper: paperOf(t, fmt.Sprintf("%gx%gmm", c.paper.x, c.paper.y)), Bleed: new(0.0)}, Cutter: c.cutter})
			page := scan{pdftest.Render(t, pdfOf(t, sheets), 0, cutDPI).(*image.RGBA)}
			outlines := readDXF(t, sheets.CutFiles()[0])
			if sheets.Count() != 1 || len(outlines) != c.copies {
				t.Fatalf("got %d sheets and %d outlines, want one sheet of %d", sheets.Count(), len(outlines), c.copies)
			}
			for _, outline := range outlines {
				if outline.Kind != c.kind || !outline.Closed {
					t.Errorf("got a %s, closed %v; want a closed %s", outline.Kind, outline.Closed, c.kind)
				}
			}
			place := page.register(c.cutter, c.paper)
			worst, area := page.worstMiss(outlines, place)
			t.Logf("the worst miss is %.3f mm", worst)
			if printed := page.redArea(); worst > 0.1 || math.Abs(area/printed-1) > 0.01 {
				t.Errorf("the cut misses the trim by %.3f mm, and holds %.0f of %.0f mm²", worst, area, printed)
			}
			if moved, _ := page.worstMiss(outlines, func(p [2]float64) point { return place([2]float64{p[0] + 0.15, p[1]}) }); moved <= 0.1 {
				t.Errorf("a cut that is 0.15 mm off misses by only %.3f mm, so this test cannot fail", moved)
			}
		})
	}
}

func TestTheSVGHasTheSizeOfThePaperAndTheOutlinesOfTheDXF(t *testing.T) {
	deck := "sets: {all: {size: 30x45mm, cut: 'M0 0 L100 0 Q100 100 0 100 Z', front: face, copies: 3, cards: [one]}}\ntemplates: {face: {}}"
	file := sheetsToCut(t, compose(t, deck), layout.CutOptions{SheetOptions: layout.SheetOptions{Paper: paperOf(t, "100x150mm")}, Cutter: layout.CutterFiles}).CutFiles()[0]
	style := savedAs(t, "red.css", func(w io.Writer) error {
		_, err := io.WriteString(w, "path {fill: red; stroke: none}")
		return err
	})
	dpi := fmt.Sprint(cutDPI)
	drawn, err := png.Decode(bytes.NewReader(pdftest.Run(t, "rsvg-convert", "-d", dpi, "-p", dpi, "-b", "white", "-s", style, savedAs(t, "cut.svg", file.WriteSVG))))
	if err != nil {
		t.Fatal(err)
	}
	if size := drawn.Bounds().Size(); math.Abs(float64(size.X)*cutPixel-100) > 0.1 || math.Abs(float64(size.Y)*cutPixel-150) > 0.1 {
		t.Errorf("got %v pixels, want 100 x 150 mm", size)
	}
	worst, _ := scan{drawn.(*image.RGBA)}.worstMiss(readDXF(t, file), func(p [2]float64) point { return point{p[0], 150 - p[1]} })
	if worst > 0.1 {
		t.Errorf("the two files are %.3f mm apart", worst)
	}
}
