package template_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// A specimen is a face of 40 by 20 mm with one mark in its middle.
type specimen struct {
	under, mark, ink, over string
	// value is the card's field, and plant names the fault, if the face has one.
	value, plant string
}

type planter struct{ *rand.Rand }

func pick[T any](p planter, choices ...T) T { return choices[p.IntN(len(choices))] }

// shade returns a colour of any hue that is dark or light.
func (p planter) shade(dark bool) string {
	level := func() int {
		if dark {
			return p.IntN(60)
		}
		return 205 + p.IntN(51)
	}
	return fmt.Sprintf(`"#%02x%02x%02x"`, level(), level(), level())
}

// near returns a colour within a few levels of another.
func (p planter) near(hex string) string {
	var r, g, b int
	_, _ = fmt.Sscanf(hex, `"#%02x%02x%02x"`, &r, &g, &b)
	move := func(level int) int { return max(0, min(255, level+p.IntN(9)-4)) }
	return fmt.Sprintf(`"#%02x%02x%02x"`, move(r), move(g), move(b))
}

// ground returns a box that lies all round the mark and is about one colour, and that colour.
func (p planter) ground(dark bool) (box, hex string) {
	const whole = "at: [0, 0], width: 40, height: 20"
	hex = p.shade(dark)
	bare := func(hex string) string { return strings.Trim(hex, `"`) }
	switch p.IntN(8) {
	case 0:
		return fmt.Sprintf(`{%s, background: "linear-gradient(%ddeg, %s, %s)"}`, whole, p.IntN(360), bare(hex), bare(p.near(hex))), hex
	case 1:
		return fmt.Sprintf(`{%s, background: "radial-gradient(%s, %s)"}`, whole, bare(hex), bare(p.near(hex))), hex
	case 2:
		return fmt.Sprintf("{%s, background: %s, tile: {icon: key, width: 4, height: 4, color: %s}}", whole, hex, p.near(hex)), hex
	case 3, 4:
		name, hex := "light", `"#e8e4d8"`
		if dark {
			name, hex = "dark", `"#20242c"`
		}
		return fmt.Sprintf("{%s, image: %s.%s, fit: stretch, shape: %s}", whole, name, pick(p, "png", "svg"), pick(p, "rectangle", "ellipse")), hex
	case 5:
		return fmt.Sprintf("{at: [-5, -15], width: 50, icon: plain-circle, color: %s}", hex), hex
	case 6:
		return fmt.Sprintf("{at: [1, 1], width: 38, height: 18, shape: %s, background: %s}", pick(p, "ellipse", "octagon", "lozenge"), hex), hex
	}
	return fmt.Sprintf("{%s, background: %s}", whole, hex), hex
}

func (p planter) specimen(faulty bool) specimen {
	dark := p.IntN(2) == 0
	var s specimen
	under, hex := p.ground(dark)
	s.under, s.ink = under, "color: "+p.shade(!dark)
	const place = "at: [5, 4], width: 30, height: 12, align: center, valign: middle"
	turn := fmt.Sprintf(", rotate: %d", pick(p, 0, 0, 0, 180, 4))
	switch p.IntN(5) {
	case 0:
		s.mark, s.value = "at: [16, 6], width: 8, icon: $value", pick(p, "hearts", "shield", "sun", "anvil")
	case 1:
		s.mark, s.value = place+", gap: 1, row: [{icon: hearts, repeat: $value, width: 5}]", pick(p, "3", "4", "5")
	default:
		s.mark = fmt.Sprintf("%s%s, text: $value, size: %d, bold: %t", place, turn, 10+p.IntN(5), p.IntN(2) == 0)
		s.value = pick(p, "Fire Ball", "Draw 2", "Dao găm", "豪宅命案", "سيف قديم", "Щит 10", "12 + 34")
	}
	if !faulty {
		s.over = pick(p, "", "", "{at: [0, 0], width: 40, height: 20, border: 1.5}", "{at: [0, 16.5], width: 40, height: 4, background: tan}",
			"{at: [0, 0], width: 40, height: 20, background: gray, opacity: 0.2}", "{at: [0, 0], width: 5, icon: sun}",
			"{at: [0, 0], width: 40, height: 20, image: frame.png, fit: stretch}", "{at: [-22, -8], width: 28, height: 36, shape: ellipse, background: red}")
		s.ink += pick(p, "", "", ", opacity: 0.9")
		return s
	}
	s.plant = pick(p, "colour", "colour", "opacity", "band", "covered", "covered", "part", "veil")
	switch s.plant {
	case "colour":
		s.ink = "color: " + p.near(hex)
	case "opacity":
		s.ink += ", opacity: 0.03"
	case "band":
		s.under += fmt.Sprintf(", {at: [%d, 0], width: 24, height: 20, background: %s}", pick(p, 0, 16), strings.TrimPrefix(s.ink, "color: "))
	case "covered":
		s.over, _ = p.ground(p.IntN(2) == 0)
	case "part":
		s.over = fmt.Sprintf("{%s, background: %s}", pick(p, "at: [0, 0], width: 23, height: 20", "at: [17, 0], width: 23, height: 20", "at: [0, 8.6], width: 40, height: 12"), p.shade(dark))
	case "veil":
		s.over = fmt.Sprintf("{at: [0, 0], width: 40, height: 20, background: %s, opacity: 0.97}", p.shade(p.IntN(2) == 0))
	}
	return s
}

// layers returns the face, the face without its mark, and the mark alone in black.
func (s specimen) layers() [3]string {
	join := func(boxes ...string) string {
		return "{layers: [" + strings.Join(slices.DeleteFunc(boxes, func(box string) bool { return box == "" }), ", ") + "]}"
	}
	return [3]string{join(s.under, "{"+s.mark+", "+s.ink+"}", s.over), join(s.under, s.over), join("{" + s.mark + ", color: black}")}
}

func plantedFiles(t *testing.T, specimens []specimen) fstest.MapFS {
	var sets, templates strings.Builder
	for n, s := range specimens {
		for v, box := range s.layers() {
			fmt.Fprintf(&sets, "      - {id: f%d-%d, front: t%[1]d-%[2]d, value: %q}\n", n, v, s.value)
			fmt.Fprintf(&templates, "  t%d-%d: %s\n", n, v, box)
		}
	}
	files := fstest.MapFS{"game.yaml": {Data: []byte("size: 40x20mm\nsets:\n  s:\n    cards:\n" + sets.String() + "templates:\n" + templates.String())}}
	grain := rand.New(rand.NewPCG(3, 4))
	for name, c := range map[string]color.NRGBA{"light": {0xe8, 0xe4, 0xd8, 255}, "dark": {0x20, 0x24, 0x2c, 255}, "frame": {200, 40, 40, 255}} {
		picture := image.NewNRGBA(image.Rect(0, 0, 400, 200))
		for n := range 400 * 200 {
			at, level := image.Pt(n%400, n/400), uint8(grain.IntN(7))
			if name != "frame" || !at.In(image.Rect(30, 30, 370, 170)) {
				picture.SetNRGBA(at.X, at.Y, color.NRGBA{c.R + level - 3, c.G + level - 3, c.B + level - 3, 255})
			}
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		files[name+".png"] = &fstest.MapFile{Data: file.Bytes()}
		files[name+".svg"] = &fstest.MapFile{Data: fmt.Appendf(nil,
			`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="#%02x%02x%02x"/></svg>`, c.R, c.G, c.B)}
	}
	return files
}

// specimensPerPage lie one under another, each with its three faces side by side, at pixelsPerMM.
const specimensPerPage, pixelsPerMM = 100, 8

// worstShare looks, in poppler's pixels, at each letter of a specimen: a run of columns with ink in
// them. It returns the largest share of a letter's ink that has less than some contrast.
func worstShare(page image.Image, row int, contrast float64) (worst float64) {
	var linear [256]float64
	for level := range linear {
		linear[level] = math.Pow((float64(level)/255+0.055)/1.055, 2.4)
	}
	light := func(face, x, y int) float64 {
		r, g, b, _ := page.At(face*40*pixelsPerMM+x, row*20*pixelsPerMM+y).RGBA()
		return 0.2126*linear[r>>8] + 0.7152*linear[g>>8] + 0.0722*linear[b>>8]
	}
	var ink, weak float64
	for x := 4 * pixelsPerMM; x < 36*pixelsPerMM; x++ {
		before := ink
		for y := 4 * pixelsPerMM; y < 16*pixelsPerMM; y++ {
			if light(2, x, y) > 0.01 {
				continue // only pixels that the mark fills count
			}
			ink++
			with, without := light(0, x, y)+0.05, light(1, x, y)+0.05
			if max(with, without)/min(with, without) < contrast {
				weak++
			}
		}
		if ink == before && ink >= 20 {
			worst, ink, weak = max(worst, weak/ink), 0, 0
		}
	}
	return worst
}

func TestNoPlantedFaultPassesAndNoSoundFaceIsFlagged(t *testing.T) {
	p := planter{rand.New(rand.NewPCG(5, 6))}
	specimens := make([]specimen, 1000)
	for n := range specimens {
		specimens[n] = p.specimen(n%2 == 1)
	}
	deck, problems := cards.LoadFS(plantedFiles(t, specimens), "game.yaml", cards.Options{})
	if len(problems) > 0 {
		t.Fatal(problems[0])
	}
	edition, _ := deck.Edition("")
	engine, _ := template.New(edition, library(), template.Options{})
	composer, set := engine.NewComposer(), edition.Sets()[0]
	found := make([][]finding.Finding, len(specimens))
	pages := make([]frame.Page, len(specimens)/specimensPerPage)
	for i := range pages {
		pages[i] = frame.Page{Size: frame.Vec{X: 120, Y: 20 * specimensPerPage}, Content: &frame.Group{}}
	}
	for i, card := range set.Cards() {
		n, variant := i/3, i%3
		root, _ := card.BoundFront()
		face, problems := composer.Compose(root, template.PieceOf(set))
		if variant == 0 {
			found[n] = problems
		}
		page := pages[n/specimensPerPage].Content
		page.Items = append(page.Items, &frame.Group{
			Transform: frame.Translate(float64(40*variant), float64(20*(n%specimensPerPage))), Clip: face.Trim().Path(), Items: []frame.Item{face.Content},
		})
	}
	var file bytes.Buffer
	if err := pdf.Write(t.Context(), &file, pdf.Document{Pages: pages}); err != nil {
		t.Fatal(err)
	}
	var page image.Image
	for n, s := range specimens {
		row := n % specimensPerPage
		if row == 0 {
			page = pdftest.Render(t, file.Bytes(), n/specimensPerPage, pixelsPerMM*25.4)
		}
		flagged := slices.ContainsFunc(found[n], func(p finding.Finding) bool {
			return strings.HasSuffix(p.Code, "-hidden") || strings.HasSuffix(p.Code, "-invisible")
		})
		switch {
		case s.plant != "" && worstShare(page, row, 1.25) < 0.5:
			t.Errorf("face %d: poppler does not show the fault of %+v", n, s)
		case s.plant == "" && worstShare(page, row, 3) > 0.1:
			t.Errorf("face %d: poppler shows a fault in %+v", n, s)
		case s.plant != "" && !flagged:
			t.Errorf("face %d passes: %+v", n, s)
		case s.plant == "" && len(found[n]) > 0:
			t.Errorf("face %d is flagged: %+v: %v", n, s, found[n])
		}
	}
}
