package layout_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"strings"
	"testing"

	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

const threeNotes = "sets: {notes: {cards: [{name: a}, {name: b}, {name: c}]}}"

func TestAWorkersPanicBecomesAnError(t *testing.T) {
	_, err := layout.ComposeContext(t.Context(), editionOf(t, threeNotes), layout.ComposeOptions{Options: layout.Options{Progress: func(int, int) { panic("out of ink") }}})
	if !strings.Contains(fmt.Sprint(err), "out of ink") {
		t.Errorf("got %v, want the panic", err)
	}
}

func TestCancellingStopsComposingAndWriting(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	document, err := layout.ComposeContext(ctx, editionOf(t, threeNotes), layout.ComposeOptions{})
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if err := sheetsOf(t, document, layout.SheetOptions{}).WritePDF(io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("writing gave %v", err)
	}
	if _, err := layout.ComposeContext(ctx, editionOf(t, threeNotes), layout.ComposeOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("composing gave %v", err)
	}
}

func TestFacesServeTheCardsOfASecondEdition(t *testing.T) {
	deck, _ := cards.LoadFS(fstest.MapFS{"game.yaml": {Data: []byte(threeNotes)}}, "game.yaml", cards.Options{})
	first, _ := deck.Edition("")
	second, _ := deck.Edition("")
	document, _ := layout.ComposeContext(t.Context(), first, layout.ComposeOptions{})
	want, _ := document.Faces(first.Sets()[0].Cards()[1])
	if got, _ := document.Faces(second.Sets()[0].Cards()[1]); got == nil || got != want {
		t.Errorf("got the view %p, want %p", got, want)
	}
}

func TestCheckPicturesSeesTheRulesBeforeTheyAreSet(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 600, 600))); err != nil {
		t.Fatal(err)
	}
	// The pixels are damaged under a true checksum, so that only decoding finds it.
	data := file.Bytes()
	start := bytes.Index(data, []byte("IDAT"))
	end := start + 4 + int(binary.BigEndian.Uint32(data[start-4:]))
	clear(data[start+20 : end])
	binary.BigEndian.PutUint32(data[end:], crc32.ChecksumIEEE(data[start:end]))
	deck, _ := cards.LoadFS(fstest.MapFS{
		"game.yaml": {Data: []byte("rules: rules.md\n" + threeNotes)}, "rules.md": {Data: []byte("![](map.png)\n")}, "map.png": {Data: data},
	}, "game.yaml", cards.Options{})
	edition, _ := deck.Edition("")
	document, _ := layout.ComposeContext(t.Context(), edition, layout.ComposeOptions{})
	wantProblems(t, document.CheckPictures(), "error bad-image")
	wantProblems(t, document.Rules(layout.RulesOptions{}).Problems())
	wantProblems(t, document.CheckPictures(), "error bad-image")
	wantProblems(t, sheetsOf(t, document, layout.SheetOptions{}).CheckPictures())
}
