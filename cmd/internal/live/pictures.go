package live

import (
	"bytes"
	"container/list"
	"context"
	"math"
	"runtime"
	"sync"

	"github.com/pnpress/pnpress/layout"
)

const (
	cacheBytes = 64 << 20
	// mostPixels bounds one picture, and mostDrawing how many are drawn at once: 256 MB of pixels in all.
	mostPixels  = 16e6
	mostDrawing = 4
	// bleed is how much art is shown outside the trim line, in mm. The style sheet leaves room for it.
	bleed = 3.0
)

// resolutions are those that a page may ask for, in dots per inch.
var resolutions = []int{48, 96, 144, 192, 288, 384, 576}

// A subject is something that can be drawn, and the edition that it is from.
type subject struct {
	view    *layout.View
	edition *Edition
}

// A pictureKey says all that decides a picture's pixels, so that it outlasts a save.
type pictureKey struct {
	look  string
	dpi   int
	bleed bool
}

func (s subject) draw(key pictureKey) ([]byte, error) {
	options := layout.ImageOptions{DPI: float64(key.dpi)}
	options.Cutout = !s.view.Size().Round // the style sheet rounds those
	if key.bleed {
		options.Bleed = bleed
	}
	size := s.view.Size()
	squareInches := (size.Width + 2*options.Bleed) * (size.Height + 2*options.Bleed) / (25.4 * 25.4)
	options.DPI = min(options.DPI, math.Floor(math.Sqrt(mostPixels/squareInches)))
	var png bytes.Buffer
	err := s.view.WritePNG(&png, options)
	return bytes.Clone(png.Bytes()), err // without the buffer's spare room
}

// A pictureCache draws a few pictures at a time, and keeps those that were used last.
type pictureCache struct {
	turns chan struct{}

	mutex       sync.Mutex
	size, limit int // bytes
	// recent holds a cachedPicture for each key, the latest first.
	recent list.List
	byKey  map[pictureKey]*list.Element
}

type cachedPicture struct {
	key pictureKey
	png []byte
}

func newPictureCache(limit int) *pictureCache {
	return &pictureCache{
		turns: make(chan struct{}, min(runtime.GOMAXPROCS(0), mostDrawing)),
		limit: limit, byKey: map[pictureKey]*list.Element{},
	}
}

// get returns a picture, drawing it if need be, unless the context ends before its turn comes.
func (c *pictureCache) get(ctx context.Context, key pictureKey, draw func(pictureKey) ([]byte, error)) ([]byte, error) {
	if png := c.find(key); png != nil {
		return png, nil
	}
	select {
	case c.turns <- struct{}{}:
		defer func() { <-c.turns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if png := c.find(key); png != nil { // drawn during the wait
		return png, nil
	}
	png, err := draw(key)
	if err == nil {
		c.keep(key, png)
	}
	return png, err
}

func (c *pictureCache) find(key pictureKey) []byte {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	element := c.byKey[key]
	if element == nil {
		return nil
	}
	c.recent.MoveToFront(element)
	return element.Value.(cachedPicture).png
}

func (c *pictureCache) keep(key pictureKey, png []byte) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.byKey[key] != nil {
		return
	}
	c.byKey[key] = c.recent.PushFront(cachedPicture{key, png})
	for c.size += len(png); c.size > c.limit; {
		oldest := c.recent.Remove(c.recent.Back()).(cachedPicture)
		delete(c.byKey, oldest.key)
		c.size -= len(oldest.png)
	}
}
