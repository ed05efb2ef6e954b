package art

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// Each of these is 75 by 53 pixels of clouds, which ends within a block both ways.
var baselines = []string{"baseline-1x1.jpg", "baseline-2x1.jpg", "baseline-1x2.jpg", "baseline-2x2.jpg", "baseline-grey.jpg", "baseline-restarts.jpg"}

// distance is the root of the mean square of the differences, in levels of 255.
func distance(a, b []uint8) float64 {
	sum := 0.0
	for i := range a {
		sum += math.Pow(float64(a[i])-float64(b[i]), 2)
	}
	return math.Sqrt(sum / float64(len(a)))
}

func TestShrinkingLooksLikeReducingTheWhole(t *testing.T) {
	for _, name := range baselines {
		data := sample(name)
		whole := must(jpeg.Decode(bytes.NewReader(data)))
		for side, size := range map[int]image.Point{4: {25, 17}, 2: {12, 8}} {
			small := shrinkJPEG(data, side)
			if small == nil || shrunkSide(whole.Bounds().Size(), size) != side || shrunkSide(whole.Bounds().Size(), size.Add(image.Pt(1, 0))) != 2*side {
				t.Fatalf("%s is not shrunk to a side of %d for %v and no more", name, side, size)
			}
			got := reduce(small, size, false)
			if d := distance(got.pix, reduce(whole, size, false).pix); d > 2.5 {
				t.Errorf("%s at %v is %.1f levels out", name, size, d)
			}
			if pixels := must(must(open(data)).Pixels(size.X, size.Y)); !reflect.DeepEqual(pixels, got.image()) {
				t.Errorf("%s at %v: Pixels does not shrink it", name, size)
			}
		}
	}
}

func TestABlockIsTheSumOfItsWaves(t *testing.T) {
	wave := func(number, at, count int) float64 {
		if number == 0 {
			return 1
		}
		return math.Sqrt2 * math.Cos(float64((2*at+1)*number)*math.Pi/float64(2*count))
	}
	for i := range len(block{}) * 9 {
		u, v, size := i%8, i/8%8, image.Pt(2<<(i/64%3), 2<<(i/192))
		var b block
		b[v*blockSide+u] = 800 << spareBits
		pix := make([]uint8, size.X*size.Y)
		b.draw(pix, size.X, size)
		for at, got := range pix {
			want := 128.0
			if u < size.X && v < size.Y {
				want = min(max(want+100*wave(u, at%size.X, size.X)*wave(v, at/size.X, size.Y), 0), 255)
			}
			if math.Abs(float64(got)-want) > 0.6 {
				t.Fatalf("wave %d, %d at %v: pixel %d is %d, want %.1f", u, v, size, at, got, want)
			}
		}
	}
}

// checkShrinkingHidesNoDamage reports whether a file was shrunk.
func checkShrinkingHidesNoDamage(t *testing.T, data []byte) bool {
	t.Helper()
	opened, err := open(data)
	if err != nil {
		return false
	}
	if p := opened.(*picture); !p.plainJPEG || p.width*p.height > 1<<18 || shrinkJPEG(data, 4) == nil {
		return false
	}
	if _, err := jpeg.Decode(bytes.NewReader(data)); err != nil {
		t.Fatalf("shrinking passes over %v in %q", err, data)
	}
	return true
}

func TestShrinkingHidesNoDamage(t *testing.T) {
	random, passed := rand.New(rand.NewPCG(1, 2)), 0
	const tries = 300
	for _, name := range baselines {
		sound := sample(name)
		for range tries {
			data, at := bytes.Clone(sound), random.IntN(len(sound))
			switch random.IntN(3) {
			case 0:
				data[at] ^= 1 << random.IntN(8)
			case 1:
				data = slices.Delete(data, at, at+1)
			default:
				data = slices.Insert(data, at, 0xff, byte(random.IntN(256)))
			}
			if checkShrinkingHidesNoDamage(t, data) {
				passed++
			}
		}
	}
	if passed == 0 || passed == tries*len(baselines) {
		t.Errorf("%d altered files were shrunk, so nothing was compared", passed)
	}
}

func FuzzShrinkJPEG(f *testing.F) {
	for _, name := range baselines {
		f.Add(sample(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkShrinkingHidesNoDamage(t, data) })
}
