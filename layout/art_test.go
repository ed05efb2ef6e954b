package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// deckFiles are the files beside a deck, by path.
type deckFiles map[string][]byte

// composeWith returns a deck's document, or nil if it cannot be loaded, and all its problems.
func composeWith(t testing.TB, yaml string, files deckFiles) (*layout.Document, []cards.Problem) {
	t.Helper()
	folder := fstest.MapFS{"game.yaml": {Data: []byte(yaml)}}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	deck, problems := cards.LoadFS(folder, "game.yaml", cards.Options{})
	if deck == nil {
		return nil, problems
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	document := layout.Compose(edition, layout.Options{})
	for _, problem := range document.Problems() {
		if !slices.Contains(problems, problem) {
			problems = append(problems, problem)
		}
	}
	return document, problems
}

// oneFace is a deck of one 60 by 80 mm card, a/b, whose front is the box on line 4.
func oneFace(box string) string {
	return "size: 60x80mm\nsets: {a: {front: face, cards: [b]}}\ntemplates:\n  face: " + box + "\n"
}

// A proof is the one card of a deck as printed with 3 mm of bleed.
type proof struct {
	*testing.T
	file []byte
	page image.Image
}

// The paper of a proof has room for one card, whose corner is this many millimetres from its own.
const proofMargin = 10

func proofOf(t *testing.T, box string, files deckFiles, want ...string) proof {
	t.Helper()
	document, problems := composeWith(t, oneFace(box), files)
	wantProblems(t, problems, want...)
	file := pdfOf(t, sheetsOf(t, document, layout.SheetOptions{Paper: paperOf(t, "80x100mm"), Bleed: new(3.0)}))
	return proof{t, file, pdftest.Render(t, file, 0, 254)}
}

// shows requires a colour at each x and y, in millimetres from the card's corner.
func (p proof) shows(want color.RGBA, xy ...float64) {
	p.Helper()
	for point := range slices.Chunk(xy, 2) {
		got := pdftest.ColorAt(p.page, 254, proofMargin+point[0], proofMargin+point[1])
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 12 }
		if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
			p.Fatalf("at %v got %v, want %v", point, got, want)
		}
	}
}

// The colours of the quarters of the sample pictures, in reading order; the last is white.
var (
	artRed   = color.RGBA{0xc8, 0x28, 0x28, 255}
	artGreen = color.RGBA{0x28, 0xa0, 0x3c, 255}
	artBlue  = color.RGBA{0x1e, 0x32, 0xb4, 255}
)

// nested paints each colour a step further in from the picture's edges than the last.
func nested(width, height, step int, colors ...color.RGBA) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, c := range colors {
		draw.Draw(img, img.Rect.Inset(i*step), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return img
}

// striped paints the colours side by side.
func striped(width, height int, colors ...color.RGBA) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, c := range colors {
		draw.Draw(img, image.Rect(i*width/len(colors), 0, width, height), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return img
}

func asPNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func asJPEG(t testing.TB, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 90}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func sampleFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// storedPictures lists the size of each picture that a PDF stores, as "708x945".
func storedPictures(t *testing.T, file []byte) []string {
	t.Helper()
	var sizes []string
	seen := map[string]bool{}
	for line := range strings.Lines(string(pdftest.Run(t, "pdfimages", "-list", pdftest.File(t, file)))) {
		const kind, width, height, object = 2, 3, 4, 10
		if f := strings.Fields(line); len(f) > object && f[kind] == "image" && !seen[f[object]] {
			seen[f[object]], sizes = true, append(sizes, f[width]+"x"+f[height])
		}
	}
	return sizes
}

func TestEveryKindOfBitmapPrintsInItsColours(t *testing.T) {
	t.Parallel()
	halfOrangeOnBlack := color.RGBA{128, 100, 0, 255}
	for name, last := range map[string]color.RGBA{
		"still.gif": white, "lzw.tif": white, "palette.bmp": white, "deep-alpha.tif": halfOrangeOnBlack,
		"progressive.jpg": white, "deep-interlaced.png": white, "lossy.webp": white,
		"deep-alpha.png": halfOrangeOnBlack, "palette-alpha.png": halfOrangeOnBlack,
		"lossy-alpha.webp": halfOrangeOnBlack, "lossless-alpha.webp": halfOrangeOnBlack,
	} {
		t.Run(name, func(t *testing.T) {
			p := proofOf(t, "{background: black, layers: [{at: [10, 10], width: 8, image: "+name+"}]}",
				deckFiles{name: sampleFile(t, "internal/art/testdata/"+name)})
			p.shows(artRed, 12, 11)
			p.shows(artGreen, 16, 11)
			p.shows(artBlue, 12, 13)
			p.shows(last, 16, 13)
		})
	}
}

func TestAPhotographTakenSidewaysPrintsUpright(t *testing.T) {
	t.Parallel()
	const turnClockwise = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	stored := asJPEG(t, striped(800, 600, artRed, artBlue))
	p := proofOf(t, "{image: a.jpg}", deckFiles{"a.jpg": slices.Concat(stored[:2], []byte(turnClockwise), stored[2:])})
	p.shows(artRed, 1, 1, 59, 38)
	p.shows(artBlue, 1, 42, 59, 79)
}

func TestPicturesFitTheirBoxesOnPaper(t *testing.T) {
	t.Parallel()
	files := deckFiles{"a.png": asPNG(t, striped(1800, 600, artRed, artGreen, artBlue))}
	box := func(keys string) proof {
		return proofOf(t, "{layers: [{image: a.png, at: [10, 10], width: 30, height: 30, "+keys+"}]}", files)
	}
	contained := box("")
	contained.shows(white, 25, 19.7, 25, 30.3)
	contained.shows(artRed, 10.3, 20.3)
	contained.shows(artBlue, 39.7, 29.7)

	covered := box("fit: cover, radius: 6")
	covered.shows(artGreen, 10.3, 25, 39.7, 25, 25, 10.3, 25, 39.7, 12.2, 12.2)
	covered.shows(white, 9.7, 25, 40.3, 25, 11.3, 11.3, 38.7, 38.7)
	if got := storedPictures(t, covered.file); !slices.Equal(got, []string{"359x354"}) {
		t.Errorf("stored %v, want only the 30 mm square that shows, and its margin", got)
	}

	focused := box("fit: cover, focus: [66.67%, 50%]")
	focused.shows(artGreen, 10.3, 25, 24.7, 25)
	focused.shows(artBlue, 25.3, 25, 39.7, 25)
	box("fit: cover, focus: [0%, 0%], flip: horizontal").shows(artRed, 10.3, 25, 39.7, 25)

	both := proofOf(t, `{padding: 5, row: [{image: a.png, width: 20, height: 20, fit: cover, focus: [0%, 0%]},
    {image: a.png, width: 20, height: 20, fit: cover, focus: [100%, 0%]}]}`, files)
	both.shows(artRed, 5.3, 15, 24.7, 15)
	both.shows(artBlue, 25.3, 15, 44.7, 15)

	bled := proofOf(t, "{image: a.png, fit: cover}", files)
	bled.shows(artGreen, -2.5, -2.5, 62.5, 82.5, -2.5, 40, 30, -2.5)
}

func TestAFaceWithoutBleedIsMirroredWithNoSeam(t *testing.T) {
	t.Parallel()
	face := nested(600, 800, 20, artRed, artGreen, artBlue) // bands of 2 mm
	for name, data := range (deckFiles{"a.png": asPNG(t, face), "a.jpg": asJPEG(t, face)}) {
		p := proofOf(t, "{image: "+name+"}", deckFiles{name: data})
		for step := range 28 {
			across := -1.35 + float64(step)/10
			p.shows(artRed, across, 40, 60+across, 40, 30, across, 30, 80+across, across, across, 60+across, 80+across)
		}
		p.shows(artGreen, -2.7, 40, 2.6, 40, 57.4, 40, 62.7, 40, 30, 77.4, 30, 82.7, -2.7, -2.7)
		p.shows(artBlue, 4.4, 4.4, 55.6, 75.6)
	}
}

func TestAFaceWithItsOwnBleed(t *testing.T) {
	t.Parallel()
	files := deckFiles{"a.png": asPNG(t, nested(660, 860, 30, artRed, artBlue))}
	for _, box := range []string{"{image: a.png, bleed: 3mm}", "{layers: [{image: a.png, bleed: 3mm}]}", "{column: [{image: a.png, bleed: 3mm}]}"} {
		p := proofOf(t, box, files)
		p.shows(artBlue, 0.2, 0.2, 59.8, 79.8)
		p.shows(artRed, -0.2, 40, 60.2, 40, 30, -0.2, 30, 80.2, -2.8, -2.8, 62.8, 82.8)
	}
	// A picture a little too short for the card still reaches its foot.
	proofOf(t, "{layers: [{image: a.png}]}", deckFiles{"a.png": asPNG(t, striped(604, 800, artBlue))}).shows(artBlue, 30, 79.8, 30, 82)
}

func TestNoPaperShowsBetweenAPictureAndItsBorder(t *testing.T) {
	t.Parallel()
	files := deckFiles{"a.png": asPNG(t, striped(600, 800, artBlue))}
	proofOf(t, "{image: a.png, border: 3}", files).shows(artBlue, 30, 3.2, 30, 76.8, 3.2, 40)
	proofOf(t, "{padding: 10, layers: [{image: a.png, height: 40, width: 40, fit: cover, border: 4, radius: 8}]}", files).shows(artBlue, 15.5, 15.5)
}

func TestWarningWhereProportionsBelieTheBleed(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		size          string
		width, height int
		box, want     string
	}{
		{"poker", 825, 1125, "{image: a.png}", `"bleed: 0.125in"`},
		{"poker", 825, 1125, "{layers: [{image: a.png}]}", `"bleed: 0.125in"`},
		{"standard", 815, 1110, "{image: a.png}", `"bleed: 3mm"`},
		{"standard", 791, 1087, "{image: a.png}", `"bleed: 2mm"`},
		{"poker", 750, 1050, "{image: a.png, bleed: 0.125in}", "check the card's size"},
		{"poker", 825, 1125, "{image: a.png, bleed: 0.125in}", ""},
		{"poker", 825, 1125, "{image: a.png, fit: cover}", ""},
		{"poker", 825, 1125, "{padding: 4, image: a.png}", ""},
		{"standard", 750, 1050, "{image: a.png}", ""},
		{"standard", 900, 600, "{image: a.png}", ""},
		{"40mm round", 600, 600, "{image: a.png}", ""},
	} {
		_, problems := composeWith(t, strings.Replace(oneFace(test.box), "60x80mm", test.size, 1),
			deckFiles{"a.png": asPNG(t, image.NewGray(image.Rect(0, 0, test.width, test.height)))})
		if test.want == "" {
			wantProblems(t, problems)
		} else if wantProblems(t, problems, "warning image-bleed a/b"); !strings.Contains(problems[0].Hint, test.want) {
			t.Errorf("%v: got the hint %q", test, problems[0].Hint)
		}
	}
}

func TestAPictureIsReducedAndStoredOnce(t *testing.T) {
	t.Parallel()
	deck := "size: 2x3in\ntheme: {images: {logo: a.jpg}}\ntemplates: {face: {image: $art}}\nsets:\n  a:\n    front: face\n    back: face\n    cards:\n"
	for i := range 24 {
		deck += fmt.Sprintf("      c%d: {art: %s}\n", i, []string{"a.jpg", "logo", "art/copy.jpg", "A.JPG"}[i%4])
	}
	photo := asJPEG(t, striped(1000, 1500, artRed, artBlue))
	document, problems := composeWith(t, deck, deckFiles{"a.jpg": photo, "art/copy.jpg": photo})
	wantProblems(t, problems)
	for dpi, want := range map[float64]string{0: "600x900", 100: "200x300", 1200: "1000x1500"} {
		if got := storedPictures(t, pdfOf(t, sheetsOf(t, document, layout.SheetOptions{DPI: dpi}))); !slices.Equal(got, []string{want}) {
			t.Errorf("at %g dpi stored %v, want one of %s", dpi, got, want)
		}
	}
}

func TestDamageInsideAPictureIsFoundByCheckingAndByWriting(t *testing.T) {
	t.Parallel()
	// The file ends properly, but half of its compressed data is gone.
	whole := asJPEG(t, striped(600, 800, artRed, artGreen, artBlue))
	files := deckFiles{"bad.jpg": slices.Concat(whole[:len(whole)/2], whole[len(whole)-2:]), "good.jpg": whole}
	document, problems := composeWith(t, oneFace("{layers: [{image: good.jpg}, {image: bad.jpg}]}"), files)
	wantProblems(t, problems)
	const want = "game.yaml:4:46: error: bad.jpg cannot be used: the JPEG file is damaged"
	if err := sheetsOf(t, document, layout.SheetOptions{}).WritePDF(io.Discard); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("writing gave %v", err)
	}
	if damaged := document.CheckPictures(); len(damaged) != 1 || damaged[0].String() != want {
		t.Errorf("checking gave %v", damaged)
	}

	files["rules.md"] = []byte("# Rules\n\n![](bad.jpg)\n")
	document, problems = composeWith(t, oneFace("{image: good.jpg}")+"rules: rules.md\n", files)
	rules := document.Rules(layout.RulesOptions{})
	wantProblems(t, append(problems, rules.Problems()...))
	wantProblems(t, document.CheckPictures(), "error bad-image")
	if err := rules.WritePDF(io.Discard); err == nil || !strings.Contains(err.Error(), "rules.md:3") {
		t.Errorf("writing the rules gave %v", err)
	}
}
