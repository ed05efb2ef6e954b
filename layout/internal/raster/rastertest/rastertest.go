// Package rastertest compares our pixels with poppler's.
package rastertest

import (
	"bytes"
	"fmt"
	"image"
	"strconv"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// Render draws every page of a PDF in one run of pdftoppm. Options such as "-l", "2" go to it.
//
// Poppler rounds the width of lines to whole pixels, so it draws at twice the resolution, and each
// four of its pixels are averaged.
func Render(t testing.TB, pdf []byte, dpi float64, options ...string) []*image.RGBA {
	t.Helper()
	args := append([]string{"-r", strconv.FormatFloat(2*dpi, 'f', -1, 64), "-thinlinemode", "shape"}, options...)
	stream := bytes.NewBuffer(pdftest.Run(t, "pdftoppm", append(args, pdftest.File(t, pdf))...))
	var pages []*image.RGBA
	for stream.Len() > 0 {
		var width, height int
		if _, err := fmt.Fscanf(stream, "P6\n%d %d\n255\n", &width, &height); err != nil || stream.Len() < 3*width*height {
			t.Fatalf("pdftoppm gave a damaged page %d: %v", len(pages)+1, err)
		}
		pages = append(pages, halved(stream.Next(3*width*height), width, height))
	}
	return pages
}

func halved(rgb []byte, width, height int) *image.RGBA {
	page := image.NewRGBA(image.Rect(0, 0, (width+1)/2, (height+1)/2))
	for y := range height / 2 {
		upper, lower, out := rgb[2*y*3*width:][:3*width], rgb[(2*y+1)*3*width:][:3*width], page.Pix[y*page.Stride:]
		for ; len(upper) >= 6; upper, lower, out = upper[6:], lower[6:], out[4:] {
			for c := range 3 {
				out[c] = uint8((int(upper[c]) + int(upper[c+3]) + int(lower[c]) + int(lower[c+3]) + 2) / 4)
			}
			out[3] = 255
		}
	}
	return page
}

// Difference returns the largest difference between two opaque images, in levels out of 255, and
// where it is. It is a worst case and no average, so one small fault is enough to raise it.
//
// Poppler moves baselines, straight edges and pictures to whole pixels, and does not smooth every
// edge. So both images are first averaged over 3 by 3 pixels, and each channel of each pixel then
// counts by how far it lies outside the range of the other image's within one pixel of it.
// Poppler also rounds a page's size up, which may give it one more row and column.
func Difference(t testing.TB, ours, popplers *image.RGBA) (levels int, at image.Point) {
	t.Helper()
	size := ours.Rect.Size()
	if spare := popplers.Rect.Size().Sub(size); !spare.In(image.Rect(0, 0, 2, 2)) {
		t.Fatalf("we drew %v pixels and poppler %v", size, popplers.Rect.Size())
	}
	size = size.Sub(image.Pt(1, 1)) // poppler's last row and column may be partly off the page
	a, b, stride := sums(ours, size), sums(popplers, size), 4*size.X
	var worst int16
	for y := 2; y < size.Y-2; y++ {
		for i := y*stride + 8; i < (y+1)*stride-8; i++ {
			if d := a[i] - b[i]; d > worst || -d > worst {
				if d = max(outside(a[i], b, i, stride), outside(b[i], a, i, stride)); d > worst {
					worst, at = d, image.Pt(i%stride/4, y)
				}
			}
		}
	}
	return int(worst+4) / 9, at
}

// sums adds up each channel over the 3 by 3 pixels around each pixel that has so many.
func sums(img *image.RGBA, size image.Point) []int16 {
	stride := 4 * size.X
	out, columns := make([]int16, stride*size.Y), make([]int16, stride)
	for y := 1; y < size.Y-1; y++ {
		above, here, below := img.Pix[(y-1)*img.Stride:][:stride], img.Pix[y*img.Stride:][:stride], img.Pix[(y+1)*img.Stride:][:stride]
		for i := range columns {
			columns[i] = int16(above[i]) + int16(here[i]) + int16(below[i])
		}
		row := out[y*stride:][:stride]
		for i := 8; i < len(columns); i++ {
			row[i-4] = columns[i-8] + columns[i-4] + columns[i]
		}
	}
	return out
}

// outside is how far a value lies outside the range of the nine around index i.
func outside(value int16, others []int16, i, stride int) int16 {
	low, high := others[i], others[i]
	for _, j := range [...]int{i - stride, i, i + stride} {
		low, high = min(low, others[j-4], others[j], others[j+4]), max(high, others[j-4], others[j], others[j+4])
	}
	return max(0, low-value, value-high)
}
