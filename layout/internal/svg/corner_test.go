package svg

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
	"github.com/pnpress/pnpress/layout/internal/raster"
)

// inDisc clips a small square, and something beside it, to the disc within their bounds.
func inDisc(beside string) string {
	return `<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>` +
		`<g clip-path="url(#c)">` + beside + `<rect x="30" y="30" width="40" height="40"/></g>`
}

func dot(path, cap string) string {
	return `<path d="` + path + `" stroke="#000" stroke-width="30" stroke-linecap="` + cap + `"/>`
}

func TestOddDrawingsMatchRsvgInPDFAndPNG(t *testing.T) {
	const whole = `<rect width="100" height="100" `
	for name, content := range map[string]string{
		"bounds of one shape":         inDisc(""),
		"bounds with no opacity":      inDisc(whole + `opacity="0"/>`),
		"bounds of an unseen group":   inDisc(`<g opacity="0" transform="scale(2)"><g><rect width="50" height="50" fill="var(--a)" filter="url(#f)"/></g></g>`),
		"bounds of a hidden shape":    inDisc(whole + `visibility="hidden"/>`),
		"bounds of a bare shape":      inDisc(whole + `fill="none"/>`),
		"bounds of a bare line":       inDisc(`<path d="M0 0H100"/>`),
		"bounds of what is left out":  inDisc(whole + `display="none"/>`),
		"square dot of one line":      dot("M50 50L50 50", "square"),
		"square dot of two lines":     dot("M50 50L50 50L50 50", "square"),
		"square dot closed":           dot("M50 50z", "square"),
		"square dot of a line closed": dot("M50 50h0z", "square"),
		"square dot of a curve":       dot("M50 50C50 50 50 50 50 50", "square"),
		"square dots and a line":      dot("M20 20h0v0M60 20h20M20 70h0h0", "square"),
		"round dot of two lines":      dot("M50 50L50 50L50 50", "round"),
		"round dot of a curve":        dot("M50 50C50 50 50 50 50 50", "round"),
		"butt dot":                    dot("M50 50L50 50L50 50", "butt"),
		"negative rx":                 `<rect x="10" y="10" width="80" height="80" rx="-5" ry="30"/>`,
		"negative ry":                 `<rect x="10" y="10" width="80" height="80" rx="30" ry="-5"/>`,
		"negative rx and ry":          `<rect x="10" y="10" width="80" height="80" rx="-30" ry="-30"/>`,
		"zero rx":                     `<rect x="10" y="10" width="80" height="80" rx="0" ry="30"/>`,
		"ellipse of negative rx":      `<ellipse cx="50" cy="50" rx="-5" ry="30"/>`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="160" viewBox="0 0 150 100">` + content + "</svg>"
			path := filepath.Join(t.TempDir(), "a.svg")
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
			reference, err := png.Decode(bytes.NewReader(pdftest.Run(t, "rsvg-convert", "-z", "2", "-b", "white", path)))
			if err != nil {
				t.Fatal(err)
			}
			drawing, want := mustRead(t, text), tile(reference, 0)
			got := tile(pdftest.Render(t, written(t, frame.Page{Size: drawing.Size, Content: drawing.Content}), 0, 192), 0)
			if n := strays(got, want) + strays(want, got); n > maxStrays {
				t.Errorf("%d pixels of the PDF differ from rsvg-convert's", n)
			}
			got, err = raster.Draw(drawing.Content, raster.Canvas{Width: width, Height: height, Transform: frame.Scale(2/pixel, 2/pixel)})
			if err != nil {
				t.Fatal(err)
			}
			if n := strays(got, want) + strays(want, got); n > maxStrays {
				t.Errorf("%d pixels of the PNG differ from rsvg-convert's", n)
			}
		})
	}
}
