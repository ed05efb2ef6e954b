package theme

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/parallel"
)

// mention remembers where an image is first named, whichever goroutine meets it first.
func (t *Theme) mention(image *Image, value cards.Value) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if earlier, ok := t.mentions[image]; !ok || inReadingOrder(value, earlier) < 0 {
		t.mentions[image] = value
	}
}

func inReadingOrder(a, b cards.Value) int {
	p, q := a.Position(), b.Position()
	return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column, cmp.Compare(a.Text(), b.Text()))
}

// Images maps each image to the value that first names it.
type Images map[*Image]cards.Value

// Images returns the images that have been asked for so far.
func (t *Theme) Images() Images {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.mentions)
}

// Damaged decodes the images, on all cores, and reports those that a writer would fail on.
func (named Images) Damaged(ctx context.Context) []cards.Problem {
	images := slices.SortedFunc(maps.Keys(named), func(a, b *Image) int { return inReadingOrder(named[a], named[b]) })
	errs := make([]error, len(images))
	stopped := parallel.For(ctx, len(images), func(i int) error {
		errs[i] = verify(images[i].In(frame.Rect{W: 1, H: 1}))
		return nil
	})
	if stopped != nil && ctx.Err() != nil {
		return nil
	}
	if stopped != nil { // a bug, which must not pass for sound pictures
		return []cards.Problem{{Severity: cards.Error, Message: stopped.Error()}}
	}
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

// unusable turns an error of package art into a problem.
func unusable(value cards.Value, err error) *cards.Problem {
	if cause, ok := errors.AsType[unreadable](err); ok {
		return cause.Problem
	}
	fault := &art.Fault{Message: err.Error()}
	errors.As(err, &fault)
	return hintedFault(value, "bad-image", fault.Hint, "%s cannot be used: %s", value.Text(), fault.Message)
}
