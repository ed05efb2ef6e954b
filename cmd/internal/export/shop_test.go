package export

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// run returns what an outside program prints, and skips the test if it is missing.
func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(program, " is not installed")
	}
	out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func (f folder) saved(t *testing.T, name string) string {
	t.Helper()
	if f[name] == nil {
		t.Fatalf("there is no %s among %q", name, slices.Sorted(maps.Keys(f)))
	}
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, f[name], 0o600))
	return path
}

// rendered has poppler draw each page of a PDF, at a pixel to the millimetre.
func (f folder) rendered(t *testing.T, name string) []image.Image {
	t.Helper()
	path := f.saved(t, name)
	run(t, "pdftoppm", "-png", "-r", "25.4", path, path)
	files, err := filepath.Glob(path + "-*.png")
	must(t, err)
	var pages []image.Image
	for _, file := range files {
		reader, err := os.Open(file)
		must(t, err)
		page, err := png.Decode(reader)
		must(t, err)
		must(t, reader.Close())
		pages = append(pages, page)
	}
	return pages
}

const forShop = `
  rooms:
    front: face
    back: green
    cards:
      hall: {name: Hall, f: "#ff0000", copies: 2}
      odd: {name: Odd, f: "#ff0000", back: own, b: "#0000ff"}
  bare: {front: face, cards: {a: {name: A, f: "#0000ff"}}}
  coins: {size: 1in round, front: green, cards: {a: {name: A, copies: 2}}}
`

func TestShopHasEveryCopyBesideItsBack(t *testing.T) {
	letters := map[color.Color]string{red: "R", green: "G", blue: "B", paper: "-"}
	for _, c := range []struct {
		order Order
		files map[string]string
		odd   string
	}{
		{FrontBack, map[string]string{"front-back": "RGRGRBB-"}, "g-63x88mm-front-back.pdf 5 g-63x88mm-front-back.pdf 6"},
		{BackFront, map[string]string{"back-front": "GRGRBR-B"}, "g-63x88mm-back-front.pdf 6 g-63x88mm-back-front.pdf 5"},
		{Separate, map[string]string{"fronts": "RRRB", "backs": "GGB-"}, "g-63x88mm-fronts.pdf 3 g-63x88mm-backs.pdf 3"},
	} {
		files := exported(t, forShop, Shop{Name: "g", Order: c.order, Bleed: 3})
		for ending, want := range c.files {
			got := ""
			for _, page := range files.rendered(t, "g-63x88mm-"+ending+".pdf") {
				for _, at := range []image.Point{{1, 1}, {67, 1}, {1, 92}, {67, 92}, {3, 1}} { // in the bleed, where marks would be
					wantColor(t, page, at.X, at.Y, color.NRGBAModel.Convert(page.At(30, 30)).(color.NRGBA))
				}
				got += letters[color.NRGBAModel.Convert(page.At(30, 30))]
			}
			if got != want {
				t.Errorf("%s has the pages %s, want %s", ending, got, want)
			}
		}
		if got := len(files.rendered(t, "g-25.4mm-round-fronts.pdf")); got != 2 || len(files) != len(c.files)+2 {
			t.Errorf("%s: %d pages of coins and %d files", c.order, got, len(files))
		}
		if got := strings.Join(files.list(t)[2][3:], " "); got != c.odd {
			t.Errorf("the list has the odd card at %s, want %s", got, c.odd)
		}
	}
}

func TestShopPagesHaveTheirBoxesAndAreValid(t *testing.T) {
	path := exported(t, forShop, Shop{Name: "g", Order: FrontBack, Bleed: 3.175}).saved(t, "g-63x88mm-front-back.pdf")
	info := strings.Join(strings.Fields(run(t, "pdfinfo", "-box", "-l", "8", path)), " ")
	for _, box := range []string{"MediaBox: 0.00 0.00 196.58 267.45", "BleedBox: 0.00 0.00 196.58 267.45", "TrimBox: 9.00 9.00 187.58 258.45"} {
		if strings.Count(info, box) != 8 {
			t.Errorf("not every page has %s: %s", box, info)
		}
	}
	run(t, "pdfcpu", "validate", "--mode", "strict", path)
}

func TestShopTurnsLandscapeSidesOppositeWays(t *testing.T) {
	files := exported(t, "  s: {size: 88x63mm, front: topped, back: topped, cards: [A]}", Shop{Name: "g", Order: FrontBack, Bleed: 3})
	pages := files.rendered(t, "g-63x88mm-front-back.pdf")
	wantColor(t, pages[0], 67, 1, red)
	wantColor(t, pages[0], 1, 92, blue)
	wantColor(t, pages[1], 1, 1, red)
	wantColor(t, pages[1], 67, 92, blue)
}

func TestBatchNames(t *testing.T) {
	const sets = `  s: {front: face, back: green, cards: {a: {name: A, f: "#ff0000", copies: 2}, b: {name: B, f: "#ff0000", back: own, b: "#0000ff"}}}`
	for _, c := range []struct {
		vendor Vendor
		rows   []string
	}{
		{TheGameCrafter, []string{"2 s-a[face,2].png s-a[back].png", "1 s-b[face,1].png s-b[back].png"}},
		{MakePlayingCards, []string{"1 s-front-001.png s-back-001.png", "1 s-front-002.png s-back-002.png", "1 s-front-003.png s-back-003.png"}},
	} {
		c.vendor.Batch = true
		files := exported(t, sets, c.vendor)
		var got []string
		for _, row := range files.list(t)[1:] {
			got = append(got, strings.Join(row[2:], " "))
			wantColor(t, files.picture(t, row[3]), 0, 0, red)
			wantColor(t, files.picture(t, row[4]), 0, 0, map[string]color.NRGBA{"A": green, "B": blue}[row[1]])
		}
		if !reflect.DeepEqual(got, c.rows) || len(files) != 2*len(got)+1 {
			t.Errorf("%s: %d files and %q, want %q", c.vendor.Name, len(files), got, c.rows)
		}
	}
}

// A mistyped figure would put a piece on a canvas that leaves it no bleed, or far too much.
func TestEveryProductIsUprightWithAboutAnEighthOfAnInchOfBleed(t *testing.T) {
	for _, vendor := range []Vendor{MakePlayingCards, TheGameCrafter} {
		for _, product := range vendor.products {
			trim := product.trim()
			for _, spare := range []int{product.width - dots(trim.Width, vendorDPI), product.height - dots(trim.Height, vendorDPI)} {
				if spare < 68 || spare > 98 {
					t.Errorf("%s, %s: %d pixels of bleed in all", vendor.Name, product.size, spare)
				}
			}
			files := exported(t, fmt.Sprintf("  s: {size: %s, front: topped, cards: [A]}", product.size), vendor)
			front := files.want(t, files.list(t)[1][3], product.width, product.height, 11811)
			wantColor(t, front, product.width/2, 20, red)
			wantColor(t, front, product.width/2, product.height-20, blue)
		}
	}
}

func TestShopKeepsOutlinesApart(t *testing.T) {
	sets := ""
	for i, size := range []string{"50mm hex", "50mm hex landscape", "40x40mm, cut: star", "40x40mm, cut: diamond", "40x40mm, cut: star", "40x40mm", "40x40mm, cut: rectangle", "40x40mm, radius: 3"} {
		sets += fmt.Sprintf("  s%d: {size: %s, front: green, cards: [A]}\n", i, size)
	}
	var got []string
	for _, row := range exported(t, sets, Shop{Name: "g", Order: FrontBack, Bleed: 3}).list(t)[1:] {
		got = append(got, row[0][:2]+":"+strings.TrimSuffix(strings.TrimPrefix(row[3], "g-"), "-fronts.pdf"))
	}
	want := "s0:50mm-hex s1:50mm-hex-landscape s2:40x40mm-shaped s4:40x40mm-shaped s3:40x40mm-shaped-2 s5:40x40mm s6:40x40mm s7:40x40mm-radius-3mm"
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestAHexagonIsTurnedToLieAsTheVendorsDoes(t *testing.T) {
	files := exported(t, "  s: {size: 1.75in hex, front: topped, back: topped, cards: {a: {name: A}}}", TheGameCrafter)
	wantColor(t, files.want(t, "s-a-front.png", 675, 600, 11811), 660, 300, red)
	wantColor(t, files.want(t, "s-back.png", 675, 600, 11811), 15, 300, red)
}
