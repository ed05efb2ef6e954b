package art

import (
	"image"
	"math"
)

// A span is the run of source samples under one target pixel, with the share that each has in it.
type span struct {
	first  int
	shares []float32
}

// spans divides extent source samples among count pixels. The extent is fractional where the
// last sample of a subsampled plane hangs over the picture's edge.
func spans(extent float64, count int) []span {
	all, step := make([]span, count), extent/float64(count)
	shares := make([]float32, 0, int(extent)+2*count)
	for i := range all {
		from, to := float64(float64(i)*step), min(float64(i+1)*step, extent)
		start := len(shares)
		for at := math.Floor(from); at < to; at++ {
			shares = append(shares, float32((min(at+1, to)-max(at, from))/step))
		}
		all[i] = span{int(from), shares[start:]}
	}
	return all
}

// An averager scales a plane of samples by area, a row at a time, in the memory of two rows.
type averager[Sample uint8 | float32] struct {
	source       func(y int) []Sample
	channels     int
	across, down []span
	sums, result []float32
}

func newAverager[Sample uint8 | float32](source func(y int) []Sample, channels int, width, height float64, size image.Point) *averager[Sample] {
	return &averager[Sample]{
		source: source, channels: channels, across: spans(width, size.X), down: spans(height, size.Y),
		sums: make([]float32, channels*int(math.Ceil(width))), result: make([]float32, channels*size.X),
	}
}

// row returns one row of the scaled plane, which is valid until the next call. Each product is
// converted before it is added: a fused multiply-add would round differently on some processors.
func (a *averager[Sample]) row(y int) []float32 {
	sums, n := a.sums, a.channels
	clear(sums)
	for i, share := range a.down[y].shares {
		for x, sample := range a.source(a.down[y].first + i)[:len(sums)] {
			sums[x] += float32(share * float32(sample))
		}
	}
	for x, span := range a.across {
		for channel := range n {
			var sum float32
			for i, share := range span.shares {
				sum += float32(share * sums[(span.first+i)*n+channel])
			}
			a.result[x*n+channel] = sum
		}
	}
	return a.result
}
