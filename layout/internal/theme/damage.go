package theme

import (
	"cmp"
	"errors"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// mentions remembers where each image is first named, whichever goroutine meets it first.
type mentions struct {
	mu    sync.Mutex
	first map[*Image]cards.Value
}

func (m *mentions) note(image *Image, value cards.Value) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.first == nil {
		m.first = map[*Image]cards.Value{}
	}
	if earlier, ok := m.first[image]; !ok || inReadingOrder(value, earlier) < 0 {
		m.first[image] = value
	}
}

func inReadingOrder(a, b cards.Value) int {
	p, q := a.Position(), b.Position()
	return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column, cmp.Compare(a.Text(), b.Text()))
}

// DamagedImages decodes, on all cores, the images that have been asked for so far, and reports
// those that a writer would fail on.
func (t *Theme) DamagedImages() []cards.Problem {
	t.mentions.mu.Lock()
	named := maps.Clone(t.mentions.first)
	t.mentions.mu.Unlock()
	images := slices.SortedFunc(maps.Keys(named), func(a, b *Image) int { return inReadingOrder(named[a], named[b]) })

	errs := make([]error, len(images))
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i, image := range images {
		cores <- struct{}{}
		workers.Go(func() {
			errs[i] = verify(image.In(frame.Rect{W: 1, H: 1}))
			<-cores
		})
	}
	workers.Wait()

	var problems []cards.Problem
	for i, err := range errs {
		if err != nil {
			problems = append(problems, *unusable(named[images[i]], err))
		}
	}
	return problems
}

// verify decodes every bitmap in an item.
func verify(item frame.Item) error {
	switch item := item.(type) {
	case *frame.Image:
		return art.Verify(item.Picture)
	case *frame.Group:
		for _, inner := range item.Items {
			if err := verify(inner); err != nil {
				return err
			}
		}
	}
	return nil
}

// unusable turns an error of package art, which ends in its own hint, into a problem.
func unusable(value cards.Value, err error) *cards.Problem {
	if cause, ok := errors.AsType[unreadable](err); ok {
		return cause.Problem
	}
	fault, hint, _ := strings.Cut(err.Error(), "; ")
	problem := Fault(value, "bad-image", "%s cannot be used: %s", value.Text(), fault)
	problem.Hint = cmp.Or(hint, "open it in an image editor and save it again as PNG or JPEG")
	return problem
}
