package pdf

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/parallel"
)

// LeastDPI is the resolution below which no photograph is reduced to make a file fit.
const LeastDPI = 150

// TooLarge is the error for a file that cannot be brought within its MaxSize.
type TooLarge struct {
	// Least is the bytes that the file takes with its photographs at their smallest.
	Least int64
}

func (e TooLarge) Error() string {
	return fmt.Sprintf("the file takes %d bytes even with its photographs compressed", e.Least)
}

// A grade is how well photographs are stored.
type grade struct {
	dpi     float64
	quality int
}

// grades lists the ways to store photographs, the best first. Below a JPEG quality of 70 blocks begin
// to show, so from there on pixels are given up instead, about a fifth at each step.
func grades(dpi float64) []grade {
	all := []grade{{dpi, jpegQuality}, {dpi, 85}, {dpi, 80}, {dpi, 70}}
	for dpi > LeastDPI {
		dpi = max(LeastDPI, math.Floor(dpi*0.89))
		all = append(all, grade{dpi, 70})
	}
	return all
}

// fitted returns the usual file if that is within doc.MaxSize, and otherwise the one of the best
// grade that is, which it finds by halving.
func fitted(ctx context.Context, doc *Document, res *resources) (file, error) {
	all := grades(doc.dpi())
	steps := doc.counter(len(res.pictures)*(1+bits.Len(uint(len(all)))) + 1)
	usual := make([]picture, len(res.pictures))
	// attempt skips the rest of the work, and returns no file, if the pictures alone are too large.
	attempt := func(store func(i int, p *picture) error, anyway bool) (file, error) {
		err := parallel.For(ctx, len(res.pictures), func(i int) error {
			defer steps.Step()
			return store(i, res.pictures[i])
		})
		var size int64
		for _, p := range res.pictures {
			size += p.size()
		}
		if err != nil || size > doc.MaxSize && !anyway {
			return nil, err
		}
		return assemble(ctx, doc, res, nil, &parallel.Counter{})
	}
	fits := func(f file) bool { return f != nil && f.size() <= doc.MaxSize }

	best, err := attempt(func(i int, p *picture) error {
		p.settle(doc.dpi())
		err := p.encode()
		usual[i] = *p
		return err
	}, false)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(usual, func(p picture) bool { return p.photograph }) {
		all = all[:1]
	}
	for low, high := 0, len(all); low < high && (high < len(all) || !fits(best)); {
		middle := (low + high) / 2
		last := middle == len(all)-1
		tried, err := attempt(func(i int, p *picture) error {
			*p = usual[i]
			return p.shrink(all[middle])
		}, last)
		switch {
		case err != nil:
			return nil, err
		case fits(tried):
			best, high = tried, middle
		case last:
			return nil, TooLarge{tried.size()}
		default:
			low = middle + 1
		}
	}
	if doc.Progress != nil {
		doc.Progress(len(doc.Pages), len(doc.Pages))
	}
	return best, nil
}
