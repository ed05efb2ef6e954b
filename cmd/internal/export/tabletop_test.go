package export

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"net/url"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// savedObject reads the file apart from the types that wrote it.
type savedObject struct {
	Name, Nickname   string
	CardID           int
	DeckIDs          []int
	ContainedObjects []savedObject
	CustomDeck       map[string]struct {
		FaceURL, BackURL          string
		NumWidth, NumHeight, Type int
		BackIsHidden, UniqueBack  bool
	}
}

func (f folder) objects(t *testing.T) []savedObject {
	t.Helper()
	var saved struct{ ObjectStates []savedObject }
	must(t, json.Unmarshal(f["game.json"], &saved))
	return saved.ObjectStates
}

func TestEachCardIDShowsItsCardAndItsBack(t *testing.T) {
	type piece struct {
		front, back color.NRGBA
		copies      int
	}
	want := map[string]*piece{}
	var sets strings.Builder
	for n, s := range []struct {
		id, size, back string
		cards          int
	}{{"shared", "poker", "green", 71}, {"unique", "tarot landscape", "own", 75}, {"bare", "mini", "none", 3}, {"coins", "25mm round", "own", 2}, {"lone", "poker", "green", 1}} {
		fmt.Fprintf(&sets, "  %s:\n    size: %s\n    front: face\n    back: %s\n    cards:\n", s.id, s.size, s.back)
		for i := range s.cards {
			name, extra := fmt.Sprint(s.id, i), ""
			p := &piece{color.NRGBA{uint8(n), uint8(i), 10, 255}, color.NRGBA{uint8(n), uint8(i), 200, 255}, 1 + i%3}
			switch {
			case s.back == "green":
				p.back = green
			case s.back == "none" || i == 5:
				p.back, extra = paper, ", back: none"
			}
			want[name] = p
			fmt.Fprintf(&sets, "      %s: {name: %s, copies: %d, f: '#%02x%02x0a', b: '#%02x%02xc8'%s}\n", name, name, p.copies, n, i, n, i, extra)
		}
	}
	files := exported(t, sets.String(), Tabletop{"game", 20, web})

	pictures := map[string]image.Image{}
	wantSlot := func(address string, columns, rows, slot int, fill color.NRGBA) {
		t.Helper()
		name, ok := strings.CutPrefix(address, "https://example.com/my%20game/")
		if !ok {
			t.Fatalf("the address is %s", address)
		}
		if pictures[name] == nil {
			pictures[name] = files.picture(t, name)
			if colorType := files[name][25]; colorType != 2 {
				t.Errorf("%s is of colour type %d, not RGB", name, colorType)
			}
		}
		size := pictures[name].Bounds().Size()
		if size.X%columns != 0 || size.Y%rows != 0 {
			t.Errorf("%s does not divide into its slots", name)
		}
		wantColor(t, pictures[name], (2*(slot%columns)+1)*size.X/columns/2, (2*(slot/columns)+1)*size.Y/rows/2, fill)
	}
	objects := files.objects(t)
	if len(objects) != 5 || objects[0].Name != "DeckCustom" || objects[4].Name != "Card" {
		t.Fatalf("got %d objects, want four decks and a single card", len(objects))
	}
	for _, deck := range objects {
		if deck.Name == "Card" {
			deck.ContainedObjects, deck.DeckIDs = []savedObject{deck}, []int{deck.CardID}
		}
		if len(deck.DeckIDs) != len(deck.ContainedObjects) {
			t.Fatalf("%s has %d ids for %d pieces", deck.Nickname, len(deck.DeckIDs), len(deck.ContainedObjects))
		}
		for i, c := range deck.ContainedObjects {
			key, slot, p := fmt.Sprint(c.CardID/100), c.CardID%100, want[c.Nickname]
			sheet := deck.CustomDeck[key]
			if deck.DeckIDs[i] != c.CardID || sheet != c.CustomDeck[key] || !sheet.BackIsHidden || (sheet.Type == 4) != strings.HasPrefix(c.Nickname, "coins") {
				t.Fatalf("%+v is on the sheet %+v", c, sheet)
			}
			p.copies--
			wantSlot(sheet.FaceURL, sheet.NumWidth, sheet.NumHeight, slot, p.front)
			if sheet.UniqueBack {
				wantSlot(sheet.BackURL, sheet.NumWidth, sheet.NumHeight, slot, p.back)
			} else {
				wantSlot(sheet.BackURL, 1, 1, 0, p.back)
			}
		}
	}
	for name, p := range want {
		if p.copies != 0 {
			t.Errorf("%s lacks %d copies", name, p.copies)
		}
	}
	if len(pictures) != len(files)-1 {
		t.Errorf("%d of %d pictures are used", len(pictures), len(files)-1)
	}
}

func TestGridsStayWithinTheGamesLimits(t *testing.T) {
	for _, size := range []cards.Size{{Width: 10, Height: 10}, {Width: 63, Height: 88}, {Width: 120.65, Height: 69.85}, {Width: 20, Height: 900}} {
		for dpi := MinDPI; dpi <= MaxDPI; dpi += 7 {
			largest := largestGrid(size, float64(dpi))
			for n := 1; n <= max(4, largest.columns*largest.rows); n++ {
				g := largest.shrunk(n)
				if g.columns < 2 || g.columns > 10 || g.rows < 2 || g.rows > 7 || g.columns*g.rows < n || max(g.columns*g.width, g.rows*g.height) > 4096 {
					t.Fatalf("%d cards of %s at %d dpi get %+v", n, size, dpi, g)
				}
			}
		}
	}
}

func TestNamesStayTextAndChangedSheetsGetNewAddresses(t *testing.T) {
	lone := func(fill string) savedObject {
		sets := `  "書 #1": {front: face, cards: {a: {name: '[b]"x"\ {en}', f: ` + fill + `}}}`
		return exported(t, sets, Tabletop{"game", 20, web}).objects(t)[0]
	}
	before, after := lone("red"), lone("blue")
	if want := "[\u200Bb]\"x\"\\ {\u200Ben}"; before.Nickname != want {
		t.Errorf("the name is %q, want %q", before.Nickname, want)
	}
	was, is := before.CustomDeck["1"], after.CustomDeck["1"]
	if was.FaceURL == is.FaceURL || was.BackURL != is.BackURL || !strings.Contains(is.FaceURL, "/"+url.PathEscape("書__1-fronts-1-")) {
		t.Errorf("%+v became %+v", was, is)
	}
}

func TestParseBaseURLRefusesWhatIsNoWebFolder(t *testing.T) {
	for _, text := range []string{"", "example.com/x", "ftp://example.com", "https://", "https://example.com/x?dl=1", "https://example.com/#", "https://me:pw@example.com"} {
		if _, err := ParseBaseURL(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
