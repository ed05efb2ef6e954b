//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/cli"
)

// builder writes the workload, and returns a function that builds it and the PDF's path.
func builder(tb testing.TB, s script, count int) (func(), string) {
	dir := filepath.Join(tb.TempDir(), "deck")
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME"} {
		tb.Setenv(name, dir)
	}
	if err := writeDeck(dir, s, count); err != nil {
		tb.Fatal(err)
	}
	return func() {
		var problems strings.Builder
		if cli.Run([]string{"build", dir, "--strict", "-o", dir}, io.Discard, &problems) != 0 {
			tb.Fatal(&problems)
		}
	}, filepath.Join(dir, "deck-"+s.language+"-a4-cards.pdf")
}

func TestOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, s := range scripts {
		build, path := builder(t, s, 300)
		var first []byte
		for _, cores := range []int{1, 2, 8} {
			runtime.GOMAXPROCS(cores)
			build()
			pdf, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if first == nil {
				first = pdf
			} else if !bytes.Equal(pdf, first) {
				t.Errorf("%s: %d cores give other bytes than one", s.name, cores)
			}
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, s := range scripts {
		for _, count := range []int{100, 1000, 10_000} {
			b.Run(fmt.Sprint(s.name, "/", count), func(b *testing.B) {
				build, _ := builder(b, s, count)
				b.ReportAllocs()
				for b.Loop() {
					build()
				}
			})
		}
	}
}
