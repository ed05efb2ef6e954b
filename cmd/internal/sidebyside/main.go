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
	"strconv"
	"strings"
)

func main() {
	typst := flag.String("typst", "typst", `the Typst program, or "" to measure pnpress alone`)
	sizes := flag.String("cards", "100,1000,10000", "the sizes of deck")
	runs := flag.Int("runs", 5, "timed runs of each program, after one to warm up")
	once := flag.Bool("once", false, "run the command that follows, and print its seconds and peak MiB")
	flag.Parse()
	var err error
	if *once && flag.NArg() > 0 {
		err = measure(flag.Args())
	} else {
		err = compare(*typst, strings.Split(*sizes, ","), max(1, *runs))
	}
	if err != nil {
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
		if typst, err = exec.LookPath(typst); err == nil {
			typst, err = filepath.Abs(typst) // it runs in another folder
		}
		if err != nil {
			return err
		}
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
