//go:build unix

// Sidebyside builds one deck with pnpress and with Typst, in turn, and prints their time, peak
// memory and file size as a Markdown table. Run it from the repository's root:
//
//	go run ./cmd/internal/sidebyside -typst PATH
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func main() {
	typst := flag.String("typst", "typst", `the Typst program, or "" to measure pnpress alone`)
	sizes := flag.String("cards", "100,1000,10000", "the sizes of deck")
	runs := flag.Int("runs", 5, "timed runs of each program, after one to warm up")
	flag.Parse()
	if err := compare(*typst, strings.Split(*sizes, ","), max(1, *runs)); err != nil {
		fmt.Fprintln(os.Stderr, "sidebyside:", err)
		os.Exit(1)
	}
}

func compare(typst string, sizes []string, runs int) (err error) {
	scratch, err := os.MkdirTemp("", "sidebyside")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	pnpress, dir := filepath.Join(scratch, "pnpress"), filepath.Join(scratch, "deck")
	if output, err := exec.Command("go", "build", "-o", pnpress, "./cmd/pnpress").CombinedOutput(); err != nil {
		return fmt.Errorf("building pnpress: %w\n%s", err, output)
	}
	if typst != "" {
		if err := writePeerAssets(dir); err != nil {
			return err
		}
	}
	fmt.Println("| Cards | Script | Seconds | Peak MiB | PDF MB |\n|---|---|---|---|---|")
	for _, size := range sizes {
		count, err := strconv.Atoi(size)
		if err != nil {
			return err
		}
		for _, s := range scripts {
			if err := writeDeck(dir, s, count); err != nil {
				return err
			}
			contenders := []contender{{[]string{pnpress, "build", "-o", "out"}, "out/deck-" + s.language + "-a4-cards.pdf"}}
			if typst != "" {
				contenders = append(contenders, contender{[]string{
					typst, "compile", "--no-pdf-tags", "--ignore-system-fonts", "--font-path", "fonts",
					"--input", "font=" + s.font, "--input", "lang=" + s.language[:2], "peer.typ", "peer.pdf",
				}, "peer.pdf"})
			}
			results, err := race(dir, contenders, runs)
			if err != nil {
				return err
			}
			fmt.Printf("| %d | %s | %s |\n", count, s.name, row(results))
		}
	}
	return nil
}

// A contender is a command and the PDF that it writes.
type contender struct {
	command []string
	pdf     string
}

// A result holds seconds, peak MiB and the PDF's MB.
type result [3]float64

// race runs the contenders in turn, so that a busy spell slows them alike, and returns medians.
func race(dir string, contenders []contender, runs int) ([]result, error) {
	samples := make([][]result, len(contenders))
	for range runs + 1 {
		for i, c := range contenders {
			sample, err := c.run(dir)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	medians := make([]result, len(contenders))
	for i := range medians {
		for figure := range medians[i] {
			var values []float64
			for _, sample := range samples[i][1:] {
				values = append(values, sample[figure])
			}
			slices.Sort(values)
			medians[i][figure] = values[len(values)/2]
		}
	}
	return medians, nil
}

func (c contender) run(dir string) (result, error) {
	command := exec.Command(c.command[0], c.command[1:]...)
	// Saved printer settings must not change the work.
	command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir, "XDG_CONFIG_HOME="+dir)
	start := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		return result{}, fmt.Errorf("%s: %w\n%s", c.command[0], err, output)
	}
	seconds := time.Since(start).Seconds()
	peak := float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1024
	}
	pdf, err := os.Stat(filepath.Join(dir, c.pdf))
	if err != nil {
		return result{}, err
	}
	return result{seconds, peak, float64(pdf.Size()) / 1e6}, nil
}

// row spells each figure as "ours / theirs = ratio".
func row(results []result) string {
	var cells []string
	for figure, ours := range results[0] {
		cell := fmt.Sprintf("%.3g", ours)
		if ours >= 1000 {
			cell = fmt.Sprintf("%.0f", ours)
		}
		if len(results) > 1 {
			cell += fmt.Sprintf(" / %.3g = **%.2f**", results[1][figure], ours/results[1][figure])
		}
		cells = append(cells, cell)
	}
	return strings.Join(cells, " | ")
}
