package plan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/layout"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func exportAs(format export.Format) Product {
	return Export("test", func(string) (export.Format, error) { return format, nil })
}

func TestOnlyChoosesTheCardsOfEveryProduct(t *testing.T) {
	options := Options{Sheets: layout.SheetOptions{Only: []string{"items/rope"}}}
	printed, err := Make(t.Context(), []string{"mansion"}, options, Print)
	must(t, err)
	var names []string
	for _, output := range printed.Outputs {
		names = append(names, output.Name)
	}
	if !slices.Equal(names, []string{"mansion-en-a4-cards.pdf", "mansion-en-a4-manifest.json"}) {
		t.Errorf("planned %q", names)
	}
	exported, err := Make(t.Context(), []string{"mansion"}, options, exportAs(export.PNG{DPI: 40}))
	must(t, err)
	if cards := exported.Folders[0].Cards; cards != 1 {
		t.Errorf("%d cards are exported, want 1", cards)
	}
}

func TestCancellingStopsThePlan(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	options := Options{Languages: []string{AllLanguages}, Progress: func(string) func(int, int) {
		return func(int, int) { cancel() }
	}}
	p, err := Make(ctx, []string{"mansion"}, options, Print)
	if !errors.Is(err, ErrInterrupted) || len(p.Editions) != 1 || len(p.Outputs) > 0 {
		t.Errorf("ended with %v after %d editions and %d files", err, len(p.Editions), len(p.Outputs))
	}
}

func TestExportGivesTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	written := func(cores int, format export.Format) map[string][]byte {
		runtime.GOMAXPROCS(cores)
		p, err := Make(t.Context(), []string{"masquerade"}, Options{Dir: t.TempDir()}, exportAs(format))
		must(t, err)
		must(t, p.Write(t.Context()))
		files := map[string][]byte{}
		for _, output := range p.Outputs {
			files[output.Name], err = os.ReadFile(filepath.Join(p.dir, output.Name))
			must(t, err)
		}
		return files
	}
	web := &url.URL{Scheme: "https", Host: "example.com"}
	for _, format := range []export.Format{export.PNG{DPI: 40}, export.Tabletop{Name: "game", DPI: 40, Base: web}} {
		if first := written(1, format); len(first) == 0 || !maps.EqualFunc(first, written(4, format), bytes.Equal) {
			t.Errorf("%T differs between runs", format)
		}
	}
}

func TestWritersKeepToTheirNumberAndAPanicIsAnError(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	var busy, started atomic.Int32
	outputs := make([]Output, 20)
	for i := range outputs {
		outputs[i] = Output{Name: fmt.Sprint(i), atOnce: 2, Write: func(io.Writer) error {
			started.Add(1)
			defer busy.Add(-1)
			if n := busy.Add(1); n > 2 {
				t.Errorf("%d files are being written at once", n)
			}
			time.Sleep(time.Millisecond)
			if i == len(outputs)-1 {
				panic("unlucky")
			}
			return nil
		}}
	}
	dir := t.TempDir()
	err := WriteFiles(t.Context(), dir, outputs)
	left, _ := os.ReadDir(dir)
	if err == nil || err.Error() != "something went wrong inside pnpress: unlucky" || started.Load() != 20 || len(left) > 0 {
		t.Errorf("ended with %v after %d files, and left %v", err, started.Load(), left)
	}
}

// BenchmarkPNG runs from a deck's text to its files on disk, at 300 dpi.
func BenchmarkPNG(b *testing.B) {
	const count = 200
	var deck strings.Builder
	deck.WriteString("sets:\n  s:\n    front: basic\n    back: plain\n    cards:\n")
	for i := range count {
		fmt.Fprintf(&deck, "      c%d: {name: Card %[1]d, text: \"When you enter this room, draw **%[1]d cards** and keep one. "+
			"Every other player may discard an item to *move* one step towards the hall, then the turn passes to the left.\"}\n", i)
	}
	path := filepath.Join(b.TempDir(), "game.yaml")
	must(b, os.WriteFile(path, []byte(deck.String()), 0o666))
	for b.Loop() {
		p, err := Make(b.Context(), []string{path}, Options{Dir: b.TempDir()}, exportAs(export.PNG{DPI: export.DefaultDPI}))
		must(b, err)
		must(b, p.Write(b.Context()))
	}
	b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "cards/s")
}
