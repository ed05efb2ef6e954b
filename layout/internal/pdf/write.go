// Package pdf writes frames as a PDF file. It is the only importer of gofpdf.
//
// A survey first names everything that the pages use, in a fixed order, so that pages, forms,
// fonts and pictures can then be encoded in parallel and still give the same bytes. gofpdf writes
// the pages and images. One incremental update adds what it has no call for or gets wrong:
// fonts, links, bookmarks, printing preferences, forms, gradients and transparency.
package pdf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/parallel"
)

// A Document is the pages of one file and what a reader should know about them.
type Document struct {
	Title, Author string
	// Language is a BCP 47 tag.
	Language    string
	RightToLeft bool
	Duplex      Duplex
	// DPI is the resolution that pictures are reduced to, as placed; 0 means 300.
	DPI float64
	// MaxSize, unless 0, is the most bytes that the file may take. Photographs are compressed and then
	// reduced until it fits, or the error is [TooLarge].
	MaxSize int64
	Pages   []frame.Page
	// Progress, if not nil, hears how many pages' worth of the work is done. Calls never overlap,
	// and the last has done equal to total.
	Progress func(done, total int)
}

// Duplex is the setting that a print dialog should offer first.
type Duplex int

// The ways to use the two sides of the paper.
const (
	Unspecified Duplex = iota
	Simplex
	LongEdge
	ShortEdge
)

const defaultDPI = 300

// Write writes the document. Nothing reaches w unless the whole file could be made.
func Write(ctx context.Context, w io.Writer, doc Document) error {
	if err := doc.check(); err != nil {
		return err
	}
	res := survey(doc.Pages)
	for _, font := range res.fonts {
		if err := font.encodeGlyphs(ctx); err != nil {
			return err
		}
	}
	build := unlimited
	if doc.MaxSize > 0 {
		build = fitted
	}
	parts, err := build(ctx, &doc, res)
	if err != nil {
		return err
	}
	for _, part := range parts {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// A file is the bytes of a PDF, in parts.
type file [][]byte

func (f file) size() (size int64) {
	for _, part := range f {
		size += int64(len(part))
	}
	return size
}

func (doc *Document) dpi() float64 { return cmp.Or(doc.DPI, defaultDPI) }

// counter reports a number of steps to Progress, as pages.
func (doc *Document) counter(total int) *parallel.Counter {
	steps := &parallel.Counter{Total: total}
	if doc.Progress != nil {
		steps.Report = func(done, total int) { doc.Progress(done*len(doc.Pages)/total, len(doc.Pages)) }
	}
	return steps
}

// unlimited returns the file at whatever size it has.
func unlimited(ctx context.Context, doc *Document, res *resources) (file, error) {
	steps := doc.counter(len(res.pictures) + len(doc.Pages) + 1)
	var tasks []func() error
	for _, picture := range res.pictures {
		picture.settle(doc.dpi())
		tasks = append(tasks, func() error {
			defer steps.Step()
			return picture.encode()
		})
	}
	parts, err := assemble(ctx, doc, res, tasks, steps)
	if err == nil {
		steps.Step()
	}
	return parts, err
}

// assemble paints the pages, a step for each, beside any tasks that encode the settled pictures.
func assemble(ctx context.Context, doc *Document, res *resources, tasks []func() error, steps *parallel.Counter) (file, error) {
	contents := make([][]byte, len(doc.Pages))
	for i := range doc.Pages {
		tasks = append(tasks, func() (err error) {
			defer steps.Step()
			if contents[i], err = paintPage(res, &doc.Pages[i]); err != nil {
				return fmt.Errorf("page %d: %w", i+1, err)
			}
			return nil
		})
	}
	if err := runAll(ctx, tasks); err != nil {
		return nil, err
	}

	// gofpdf works on one core, so it runs beside other work.
	var base *baseFile
	tasks = []func() error{func() (err error) {
		base, err = writeBase(doc, res, contents)
		return err
	}}
	for _, subset := range res.subsets {
		tasks = append(tasks, func() error { return subset.encode(ctx) })
	}
	for _, form := range res.forms {
		tasks = append(tasks, func() error { return form.encode(res) })
	}
	if err := runAll(ctx, tasks); err != nil {
		return nil, err
	}

	return file{base.data, writeUpdate(doc, res, base)}, nil
}

func runAll(ctx context.Context, tasks []func() error) error {
	return parallel.For(ctx, len(tasks), func(i int) error { return tasks[i]() })
}

// check rejects what gofpdf would turn into a damaged file without a word.
func (doc *Document) check() error {
	if len(doc.Pages) == 0 {
		return errors.New("there are no pages to write")
	}
	if !(doc.DPI >= 0) {
		return fmt.Errorf("pictures cannot have a resolution of %g dpi", doc.DPI)
	}
	for i, page := range doc.Pages {
		if size := page.Size; !(size.X > 0 && size.Y > 0 && size.X < maxNumber && size.Y < maxNumber) {
			return fmt.Errorf("page %d cannot be %g by %g mm", i+1, size.X, size.Y)
		}
		for _, link := range page.Links {
			if link.URL == "" && (link.Page < 0 || link.Page >= len(doc.Pages)) {
				return fmt.Errorf("a link on page %d leads to page %d, which does not exist", i+1, link.Page+1)
			}
		}
	}
	return nil
}
