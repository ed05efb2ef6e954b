package theme

import (
	"cmp"
	"crypto/sha256"
	"sync"
	"sync/atomic"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/svg"
)

// lowestDPI is the resolution below which a picture looks blurred in the hand.
const lowestDPI = 150

// drawingDPI turns a drawing's size into pixels. The rules show pixels at this resolution, and so
// a drawing at its own size.
const drawingDPI = 150

// An Image is a picture file, ready to be placed.
type Image struct {
	// Size gives the proportions, in a bitmap's pixels or a drawing's at drawingDPI.
	Size frame.Vec
	// One of picture and drawing is set.
	picture frame.Picture
	drawing *svg.Drawing
}

// In returns the image stretched over a box.
func (i *Image) In(box frame.Rect) frame.Item {
	if i.drawing == nil {
		return &frame.Image{Picture: i.picture, Box: box}
	}
	if box.Empty() {
		return &frame.Group{}
	}
	// Every placing shares the one group, so a writer stores it once.
	fit := frame.Matrix{A: box.W / i.drawing.Size.X, D: box.H / i.drawing.Size.Y, E: box.X, F: box.Y}
	return &frame.Group{Transform: fit, Items: []frame.Item{i.drawing.Content}}
}

// CheckResolution warns if the image, named by a value, is too coarse to be drawn over a box.
func (i *Image) CheckResolution(value cards.Value, box frame.Rect) *cards.Problem {
	dpi := min(i.Size.X/box.W, i.Size.Y/box.H) * 25.4
	if i.picture == nil || dpi >= lowestDPI-0.5 {
		return nil
	}
	problem := Fault(value, "low-resolution", "%s has only %.0f dpi at this size, and will look blurred", value.Text(), dpi)
	problem.Severity, problem.Hint = cards.Warning, "use a picture with more pixels (300 dpi is sharp), or print it smaller"
	return problem
}

// CheckProfile reports a colour profile that the image, named by a value, is drawn without.
func (i *Image) CheckProfile(value cards.Value) *cards.Problem {
	fault := art.UnusedProfile(i.picture)
	if fault == nil {
		return nil
	}
	problem := hintedFault(value, "color-profile", fault.Hint, "%s %s", value.Text(), fault.Message)
	problem.Severity = cards.Notice
	if fault.Damaged {
		problem.Severity = cards.Warning
	}
	return problem
}

// An imageKey is a path and the file that it starts from.
type imageKey struct{ file, path string }

// Image returns the image that a value names, one of the theme's or a file, and counts it as printed.
func (t *Theme) Image(value cards.Value) (*Image, *cards.Problem) {
	value = cmp.Or(t.images.Get(value.Text()), value)
	image, problem := t.open(value)
	if problem == nil {
		t.mention(image, value)
	}
	return image, problem
}

// CheckImage says why the image that a value names could not be used, or returns nil.
func (t *Theme) CheckImage(value cards.Value) *cards.Problem {
	_, problem := t.open(cmp.Or(t.images.Get(value.Text()), value))
	return problem
}

func (t *Theme) open(value cards.Value) (*Image, *cards.Problem) {
	key := imageKey{value.Position().File, value.Text()}
	load, ok := t.loaded.Load(key)
	if !ok {
		load, _ = t.loaded.LoadOrStore(key, sync.OnceValues(func() (*Image, *cards.Problem) { return t.load(value) }))
	}
	image, first := load.(func() (*Image, *cards.Problem))()
	if first == nil {
		return image, nil
	}
	problem := *first
	problem.Position = value.Position()
	return nil, &problem
}

// unreadable carries a problem through package art.
type unreadable struct{ *cards.Problem }

func (u unreadable) Error() string { return u.Message }

func (t *Theme) load(value cards.Value) (*Image, *cards.Problem) {
	data, problem := value.ReadFile()
	if problem != nil {
		return nil, problem
	}
	if svg.Is(data) {
		return t.loadDrawing(value, data)
	}
	// The picture gets these bytes once, and later reads the file again, so that none stay in memory.
	var unused atomic.Pointer[[]byte]
	unused.Store(&data)
	picture, err := art.OpenPicture(func() ([]byte, error) {
		if data := unused.Swap(nil); data != nil {
			return *data, nil
		}
		data, problem := value.ReadFile()
		if problem != nil {
			return nil, unreadable{problem}
		}
		return data, nil
	})
	if err != nil {
		return nil, unusable(value, err)
	}
	first, _ := t.pictures.LoadOrStore(picture.ID(), picture)
	width, height := picture.Size()
	return &Image{Size: frame.Vec{X: float64(width), Y: float64(height)}, picture: first.(frame.Picture)}, nil
}

func (t *Theme) loadDrawing(value cards.Value, data []byte) (*Image, *cards.Problem) {
	id := elementOf(value.Text())
	drawing, fault := readDrawing(data, id)
	if fault != nil {
		code := "bad-image"
		if fault.Unsupported {
			code = "unsupported-svg"
		}
		return nil, hintedFault(value, code, fault.Hint, "%s cannot be used: %s", value.Text(), fault.Message)
	}
	size := frame.Vec{X: drawing.Size.X * drawingDPI / 25.4, Y: drawing.Size.Y * drawingDPI / 25.4}
	first, _ := t.pictures.LoadOrStore([2]any{sha256.Sum256(data), id}, &Image{Size: size, drawing: drawing})
	return first.(*Image), nil
}
