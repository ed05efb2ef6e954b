package export

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"io/fs"
	"strings"
	"testing"
)

// A readWidget has the keys that the tests look at.
type readWidget struct {
	ID, Type, Parent, Deck, CardType, Text string
	X, Y, Width, Height                    float64
	ActiveFace                             int
	ChildrenPerOwner                       bool
	CardTypes                              map[string]struct{ Front, Back string }
	Faces                                  []struct{ Image string }
	ClickRoutine                           []struct{ Func, Holder string }
}

// opened reads a .vtt as the program does, which names each picture by its content.
func opened(t *testing.T, sets string) (map[string]readWidget, folder) {
	t.Helper()
	variant := &Variant{}
	plan(t, sets, variant)
	var file bytes.Buffer
	must(t, WriteVTT(t.Context(), &file, variant))
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	must(t, err)
	files := folder{}
	for _, entry := range archive.File {
		data, err := fs.ReadFile(archive, entry.Name)
		must(t, err)
		if strings.HasPrefix(entry.Name, "assets/") {
			files[fmt.Sprintf("/assets/%d_%d", int32(crc32.ChecksumIEEE(data)), len(data))] = data
		} else {
			files[entry.Name] = data
		}
	}
	var widgets map[string]readWidget
	must(t, json.Unmarshal(files["0.json"], &widgets))
	delete(widgets, "_meta")
	return widgets, files
}

func TestVTTHasEveryPieceInAPileThatCanBeShuffled(t *testing.T) {
	widgets, files := opened(t, mixed)
	letters, got := map[color.Color]string{red: "R", green: "G", blue: "B", paper: "-"}, map[string]int{}
	middle := func(address string) string {
		picture := files.picture(t, address)
		return letters[color.NRGBAModel.Convert(picture.At(picture.Bounds().Dx()/2, picture.Bounds().Dy()/2))]
	}
	for id, w := range widgets {
		if _, known := widgets[w.Parent]; w.ID != id || w.Parent != "" && !known {
			t.Errorf("%s is %+v", id, w)
		}
		switch w.Type {
		case "card":
			kind := widgets[w.Deck].CardTypes[w.CardType]
			got[fmt.Sprint(widgets[w.Deck].Parent, " ", middle(kind.Front), middle(kind.Back), w.ActiveFace)]++
		case "button":
			got[fmt.Sprint(w.Text, w.ClickRoutine)]++
		}
	}
	want := map[string]int{"set1 RG0": 3, "set1 BG0": 1, "set1 RB0": 1, "set2 GG0": 1, "set3 G-1": 1}
	for _, set := range []string{"set1", "set2", "set3"} {
		want[fmt.Sprintf("Shuffle[{RECALL %s} {FLIP %[1]s} {SHUFFLE %[1]s}]", set)] = 1
	}
	if fmt.Sprint(got) != fmt.Sprint(want) || !widgets["hand"].ChildrenPerOwner {
		t.Errorf("got %v, want %v and a private hand", got, want)
	}
	coin := widgets["set3-deck"].CardTypes["type1"]
	wantColor(t, files.picture(t, coin.Front), 2, 2, color.NRGBA{})
	wantColor(t, files.picture(t, coin.Back), 2, 2, color.NRGBA{})
}

func TestVTTKeepsSecrets(t *testing.T) {
	for _, back := range []string{"", "back: green, "} {
		widgets, files := opened(t, `  roles: {secret: true, size: 210x210mm, front: face, `+back+`cards: {spy: {name: Spy, f: red}, guard: {name: Guard, f: blue}}}`)
		kinds := widgets["set1-deck"].CardTypes
		if len(kinds) != 2 || kinds["type1"].Back != kinds["type2"].Back || kinds["type1"].Front == kinds["type2"].Front {
			t.Errorf("the cards are %v", kinds)
		}
		if widgets["set1-card1"].ActiveFace != faceDown || bytes.Contains(bytes.ToLower(files["0.json"]), []byte("spy")) {
			t.Errorf("the spy shows: %s", files["0.json"])
		}
	}
}

func TestVTTFitsOnTheTableWithoutOverlap(t *testing.T) {
	sizes := []string{"poker", "400x400mm", "12x12mm", "tarot landscape", "1in round"}
	for _, count := range []int{1, 2, 5, 40} {
		sets := ""
		for i := range count {
			sets += fmt.Sprintf("  s%d: {size: %s, front: green, cards: [A, B]}\n", i, sizes[i%len(sizes)])
		}
		widgets, _ := opened(t, sets)
		taken := map[string]image.Rectangle{}
		for id, w := range widgets {
			if w.Parent != "" {
				continue
			}
			area := image.Rect(int(w.X+1), int(w.Y+1), int(w.X+w.Width), int(w.Y+w.Height))
			if area.Empty() || !area.In(image.Rect(0, 0, tableWidth, tableHeight)) {
				t.Errorf("%d sets: %s is at %v", count, id, area)
			}
			for other, room := range taken {
				if area.Overlaps(room) {
					t.Errorf("%d sets: %s lies on %s", count, id, other)
				}
			}
			taken[id] = area
		}
		if count > 1 && len(widgets["set2-board2"].Faces) != 1 {
			t.Errorf("%d sets: the boards are not laid out", count)
		}
	}
}

func TestTabletopDescribesEachCardInPlainText(t *testing.T) {
	files := exported(t, `  s: {front: worded, cards: {a: {name: Rope, text: "**Pull** a [ff0000] lever {en}."}, b: {name: Bare}}}`, Tabletop{Name: "g", DPI: 20, Base: web})
	var saved struct{ ObjectStates []object }
	must(t, json.Unmarshal(files["g.json"], &saved))
	pieces := saved.ObjectStates[0].ContainedObjects
	if want := "Pull a [\u200Bff0000] lever {\u200Ben}.\n3\n3"; pieces[0].Description != want || pieces[1].Description != "3\n3" {
		t.Errorf("the descriptions are %q and %q, want %q and two threes", pieces[0].Description, pieces[1].Description, want)
	}
}
