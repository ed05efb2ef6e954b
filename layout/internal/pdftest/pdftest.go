// Package pdftest judges a PDF from outside, with poppler, qpdf and pdfcpu. Each function skips the
// test where its tool is missing and fails it if the tool complains.
package pdftest

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// toolPath returns the path of a program, or skips the test if it is not installed.
func toolPath(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("%s is not installed", name)
	}
	return path
}

// File saves the PDF for the length of the test and returns its path.
func File(t testing.TB, pdf []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.pdf")
	if err := os.WriteFile(path, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Run returns a tool's output. A warning fails the test, since readers repair faults quietly.
func Run(t testing.TB, tool string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(toolPath(t, tool), args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil || stderr.Len() > 0 {
		t.Fatalf("%s %s: %v\n%s", tool, strings.Join(args, " "), err, &stderr)
	}
	return out
}

// Check fails the test unless qpdf finds the file sound, with no warning.
func Check(t testing.TB, pdf []byte) {
	t.Helper()
	Run(t, "qpdf", "--check", File(t, pdf))
}

// Validate fails the test unless the file keeps to the standard, as pdfcpu's strict mode reads it.
func Validate(t testing.TB, pdf []byte) {
	t.Helper()
	cmd := exec.Command(toolPath(t, "pdfcpu"), "validate", "--mode", "strict", "--conf", "disable", "--offline", File(t, pdf))
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("pdfcpu: %v\n%s", err, out)
	}
}

// Text returns what pdftotext extracts, with a form feed after each page. Options such as "-raw"
// or "-bbox" go to pdftotext.
func Text(t testing.TB, pdf []byte, options ...string) string {
	t.Helper()
	args := append([]string{"-enc", "UTF-8"}, options...)
	return string(Run(t, "pdftotext", append(args, File(t, pdf), "-")...))
}

// Pages counts the pages.
func Pages(t testing.TB, pdf []byte) int {
	t.Helper()
	n, err := strconv.Atoi(strings.TrimSpace(string(Run(t, "qpdf", "--show-npages", File(t, pdf)))))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// Render draws a page, counted from 0, on white. At 254 dpi a pixel is a tenth of a millimetre.
func Render(t testing.TB, pdf []byte, page int, dpi float64) image.Image {
	t.Helper()
	number := strconv.Itoa(page + 1)
	ppm := Run(t, "pdftoppm", "-r", strconv.FormatFloat(dpi, 'f', -1, 64), "-f", number, "-l", number, File(t, pdf))

	// Poppler's header is three lines: "P6", the size and "255".
	parts := bytes.SplitN(ppm, []byte("\n"), 4)
	if len(parts) < 4 {
		t.Fatalf("pdftoppm drew nothing for page %s", number)
	}
	w, h, _ := strings.Cut(string(parts[1]), " ")
	width, _ := strconv.Atoi(w)
	height, _ := strconv.Atoi(h)
	samples := parts[3]
	if len(samples) != 3*width*height {
		t.Fatalf("pdftoppm gave %d bytes for a page of %q pixels", len(samples), parts[1])
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		copy(img.Pix[4*i:], samples[3*i:3*i+3])
		img.Pix[4*i+3] = 255
	}
	return img
}

// ColorAt returns the colour at x and y millimetres from the top left of a page rendered at dpi.
func ColorAt(page image.Image, dpi, x, y float64) color.RGBA {
	return color.RGBAModel.Convert(page.At(int(x*dpi/25.4), int(y*dpi/25.4))).(color.RGBA)
}
