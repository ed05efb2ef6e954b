package export

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// templates paint each side in a colour of the card's. "topped" is red above and blue below.
const templates = `
templates:
  face: {background: $f}
  own: {background: $b}
  worded: {padding: 5mm, column: [{text: $name}, {text: $text}, {text: "3"}, {text: "3"}, {text: "3", rotate: 180}, {text: "~", decorative: true}]}
  green: {background: "#00ff00"}
  topped: {background: "#0000ff", column: [{background: "#ff0000", width: fill, height: 50%}]}
sets:
`

var (
	red, green, blue = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}
	paper            = color.NRGBA{255, 255, 255, 255}
	web              = &url.URL{Scheme: "https", Host: "example.com", Path: "/my game/"}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func plan(t testing.TB, sets string, format Format, only ...string) *Plan {
	t.Helper()
	deck, problems := cards.LoadFS(fstest.MapFS{"game.yaml": {Data: []byte(templates + sets)}}, "game.yaml", cards.Options{})
	if deck == nil {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	must(t, err)
	document := layout.Compose(edition, layout.Options{})
	for _, problem := range document.Problems() {
		if isError(problem) {
			t.Fatal(problem)
		}
	}
	chosen := func(_ *cards.Set, card *cards.Card) bool { return len(only) == 0 || slices.Contains(only, card.Ref()) }
	return New(edition, document, chosen, format)
}

type folder map[string][]byte

func exported(t testing.TB, sets string, format Format, only ...string) folder {
	t.Helper()
	p := plan(t, sets, format, only...)
	if len(p.Problems) > 0 {
		t.Fatal(p.Problems)
	}
	files := folder{}
	for _, file := range p.Files {
		var content bytes.Buffer
		must(t, file.Write(&content))
		if files[file.Name] != nil {
			t.Errorf("%s is written twice", file.Name)
		}
		files[file.Name] = content.Bytes()
	}
	return files
}

func (f folder) picture(t *testing.T, name string) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(f[name]))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return picture
}

// want checks a picture's size and its recorded resolution, in pixels per metre.
func (f folder) want(t *testing.T, name string, width, height int, perMetre uint32) image.Image {
	t.Helper()
	picture := f.picture(t, name)
	if got := picture.Bounds().Size(); got != image.Pt(width, height) {
		t.Errorf("%s is %v, want %d by %d", name, got, width, height)
	}
	number := binary.BigEndian.AppendUint32(nil, perMetre)
	head, _, _ := bytes.Cut(f[name], []byte("IDAT"))
	if !bytes.Contains(head, fmt.Appendf(nil, "pHYs%s%s\x01", number, number)) {
		t.Errorf("%s does not record %d pixels a metre", name, perMetre)
	}
	return picture
}

func (f folder) list(t *testing.T) [][]string {
	t.Helper()
	text, marked := strings.CutPrefix(string(f[listName]), "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if !marked || err != nil {
		t.Fatalf("the list is %q: %v", f[listName], err)
	}
	return rows
}

func wantColor(t *testing.T, picture image.Image, x, y int, want color.NRGBA) {
	t.Helper()
	if got := color.NRGBAModel.Convert(picture.At(x, y)); got != want {
		t.Errorf("the pixel at %d,%d is %v, want %v", x, y, got, want)
	}
}

const mixed = `
  rooms:
    size: poker
    front: face
    back: green
    cards:
      hall: {name: "=1+1", f: "#ff0000", copies: 3}
      den: {name: '書房, "a";@b', f: "#0000ff"}
      odd: {name: Odd, f: "#ff0000", back: own, b: "#0000ff"}
  more: {size: poker, front: green, back: green, cards: {a: {name: A}}}
  coins: {size: 1in round, front: green, cards: {"+1": {name: "-1"}}}
`

func TestPNGHasEachFrontAndEachDistinctBack(t *testing.T) {
	files := exported(t, mixed, PNG{DPI: 300})
	want := [][]string{
		{"card", "name", "copies", "front", "back"},
		{"rooms/hall", "'=1+1", "3", "rooms-hall-front.png", "rooms-back.png"},
		{"rooms/den", `書房, "a";'@b`, "1", "rooms-den-front.png", "rooms-back.png"},
		{"rooms/odd", "Odd", "1", "rooms-odd-front.png", "rooms-odd-back.png"},
		{"more/a", "A", "1", "more-a-front.png", "rooms-back.png"},
		{"coins/+1", "'-1", "1", "coins-_1-front.png", ""},
	}
	if got := files.list(t); !reflect.DeepEqual(got, want) || len(files) != 8 {
		t.Fatalf("%d files and the list %q, want 8 and %q", len(files), got, want)
	}
	for name, fill := range map[string]color.NRGBA{"rooms-hall-front.png": red, "rooms-den-front.png": blue, "rooms-back.png": green, "rooms-odd-back.png": blue} {
		wantColor(t, files.want(t, name, 750, 1050, 11811), 0, 0, fill)
	}
	coin := files.want(t, "coins-_1-front.png", 300, 300, 11811)
	wantColor(t, coin, 5, 5, color.NRGBA{})
	wantColor(t, coin, 150, 150, green)
}

func TestPNGWithBleedKeepsTheNamesOfTheWholeDeck(t *testing.T) {
	files := exported(t, mixed, PNG{DPI: 100, Bleed: 2.54}, "more/a")
	if len(files) != 3 {
		t.Errorf("got %d files, want a front, a back and the list", len(files))
	}
	wantColor(t, files.want(t, "more-a-front.png", 270, 370, 3937), 0, 0, green)
	files.want(t, "rooms-back.png", 270, 370, 3937)
}

func TestVendorSizes(t *testing.T) {
	for _, c := range []struct {
		vendor        Vendor
		size          string
		width, height int
	}{
		{MakePlayingCards, "poker", 822, 1122}, {MakePlayingCards, "bridge", 747, 1122}, {MakePlayingCards, "tarot", 897, 1497},
		{MakePlayingCards, "standard", 816, 1110}, {TheGameCrafter, "2.5x3.5in", 825, 1125}, {TheGameCrafter, "bridge", 750, 1125},
		{TheGameCrafter, "tarot", 900, 1500},
	} {
		files := exported(t, "  s: {size: "+c.size+", front: topped, cards: {a: {name: A}}}", c.vendor)
		front := files.want(t, "s-a-front.png", c.width, c.height, 11811)
		wantColor(t, front, 0, 0, red)
		wantColor(t, front, c.width-1, c.height-1, blue)
		wantColor(t, files.want(t, files.list(t)[1][4], c.width, c.height, 11811), 99, 99, paper)
	}
}

func TestLandscapeSidesTurnOppositeWays(t *testing.T) {
	files := exported(t, "  s: {size: poker landscape, front: topped, back: topped, cards: {a: {name: A}}}", MakePlayingCards)
	front, back := files.want(t, "s-a-front.png", 822, 1122, 11811), files.want(t, "s-back.png", 822, 1122, 11811)
	// The front's right edge is the back's left edge.
	wantColor(t, front, 821, 0, red)
	wantColor(t, front, 0, 1121, blue)
	wantColor(t, back, 0, 0, red)
	wantColor(t, back, 821, 1121, blue)
}

func TestTurnedDoesNotMirror(t *testing.T) {
	picture := white(3, 2)
	picture.Set(0, 0, red)
	wantColor(t, turned(picture, true), 1, 0, red)
	wantColor(t, turned(picture, false), 0, 2, red)
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		size       string
		format     Format
		code, hint string
	}{
		{"euro", TheGameCrafter, "size-not-offered", "poker (63.5x88.9mm), bridge (57.15x88.9mm), tarot"},
		{"3.5x3.5in, cut: star", TheGameCrafter, "size-not-offered", "3.25in hex"},
		{"50mm hex", Tabletop{DPI: 20, Base: web}, "size-not-offered", "export png"},
		{"63mm round", MakePlayingCards, "size-not-offered", "standard (63x88mm)"},
		{"10x10in", PNG{DPI: 801}, "too-many-pixels", "--dpi 800 or less"},
	} {
		problems := plan(t, "  s: {size: "+c.size+", front: green, cards: {a: {name: A}}}", c.format).Problems
		if len(problems) != 1 || problems[0].Code != c.code || problems[0].Line == 0 || !strings.Contains(problems[0].Hint, c.hint) {
			t.Errorf("%s: got %+v, want %s with %q", c.size, problems, c.code, c.hint)
		}
	}
}

func TestNamesAreSafeAndDistinct(t *testing.T) {
	long := strings.Repeat("書", 200)
	ids := []string{"rope", "Rope", "ROPE", "rope-2", "con", "NUL.txt", "..", "a:b", "a?b", `a\b`, "é", "e\u0301", "É", "ß", "SS", "-x", " ", "a\u202Eb", long, long + "2"}
	names, seen := namer{}, map[string]bool{}
	for _, set := range ids {
		for _, id := range ids {
			name := names.picture(part(set)+"-"+part(id), "front")
			key := strings.ToLower(name)
			if seen[key] || name != staging.FileName(name) || len(name) > 120 || name[0] == '-' || strings.Count(name, ".") != 1 || strings.ToValidUTF8(name, "") != name {
				t.Errorf("%q/%q is called %q", set, id, name)
			}
			seen[key] = true
		}
	}
	names = namer{}
	for _, c := range [][2]string{{"é", "é"}, {"E\u0301", "É-2"}, {"書房", "書房"}, {"a b", "a_b"}, {"a.b", "a_b-2"}} {
		if got := names.picture(part(c[0]), "front"); got != c[1]+"-front.png" {
			t.Errorf("%q is called %q, want %s-front.png", c[0], got, c[1])
		}
	}
}

func TestLargePicturesAreDrawnFewAtATime(t *testing.T) {
	for dpi, want := range map[float64]int{100: 64, 400: 4, 800: 1} {
		if got := plan(t, "  s: {size: 10x10in, front: green, cards: {a: {name: A}}}", PNG{DPI: dpi}).AtOnce(); got != want {
			t.Errorf("%g dpi: %d at a time, want %d", dpi, got, want)
		}
	}
}
