package layout_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

const crampedDeck = `title: Cramped
sets:
  notes:
    front: tight
    back: tight
    cards: [{name: a}, {name: b, copies: 4}, {name: c}]
templates:
  tight:
    padding: 10mm
    column:
      - {text: far too many words for so small a box as this one is, width: 20mm, height: 4mm}
`

func TestATemplatesFaultIsReportedOnce(t *testing.T) {
	document := layout.Compose(editionOf(t, crampedDeck), layout.Options{})
	wantProblems(t, document.Problems(), "error text-overflow notes/a")
	if p := document.Problems()[0]; !strings.HasSuffix(p.Message, "(also on 2 more cards)") || p.Language != "en" {
		t.Errorf("got %+v", p)
	}
	var file bytes.Buffer
	if err := sheetsOf(t, document, layout.SheetOptions{}).WritePDF(&file); err == nil || file.Len() > 0 {
		t.Errorf("wrote %d bytes of a faulty deck, with error %v", file.Len(), err)
	}
}

func TestDraftLetsLayoutFaultsThrough(t *testing.T) {
	document := layout.Compose(editionOf(t, crampedDeck), layout.Options{Draft: true})
	wantProblems(t, document.Problems(), "warning text-overflow notes/a")
	if !bytes.HasPrefix(pdfOf(t, sheetsOf(t, document, layout.SheetOptions{})), []byte("%PDF-")) {
		t.Error("no PDF was written")
	}
}

func longDeck(count int) string {
	var deck strings.Builder
	deck.WriteString("title: Long\nsets:\n  spells:\n    front: basic\n    back: plain\n    cards:\n")
	for i := range count {
		fmt.Fprintf(&deck, "      - {name: Spell %d, icon: fire, text: Deal **%d** damage to each foe, copies: %d}\n", i, i%7, 1+i%2)
	}
	return deck.String()
}

func TestOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := pdfOf(t, sheetsOf(t, compose(t, longDeck(120)), layout.SheetOptions{}))
	for _, cores := range []int{2, 8} {
		runtime.GOMAXPROCS(cores)
		if !bytes.Equal(pdfOf(t, sheetsOf(t, compose(t, longDeck(120)), layout.SheetOptions{})), want) {
			t.Errorf("the PDF differs on %d cores", cores)
		}
	}
}

func TestProgressCountsCards(t *testing.T) {
	var calls [][2]int
	layout.Compose(editionOf(t, longDeck(3)), layout.Options{
		Progress: func(done, total int) { calls = append(calls, [2]int{done, total}) },
	})
	if want := [][2]int{{1, 3}, {2, 3}, {3, 3}}; !reflect.DeepEqual(calls, want) {
		t.Errorf("got %v, want %v", calls, want)
	}
}

func TestIcons(t *testing.T) {
	found, all := layout.Icons("sword"), layout.Icons("")
	if !slices.Contains(found, "broadsword") || slices.Contains(found, "fire") || !slices.Contains(all, "fire") {
		t.Errorf("found %v among %d icons", found, len(all))
	}
}

func BenchmarkThousandCards(b *testing.B) {
	edition := editionOf(b, longDeck(1000))
	b.ReportAllocs()
	for b.Loop() {
		if err := sheetsOf(b, layout.Compose(edition, layout.Options{}), layout.SheetOptions{}).WritePDF(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
