package export

import (
	"bytes"
	"io"
	"runtime"
)

// pixelBudget bounds the pixels that are being drawn at once: about 256 MB of them.
const pixelBudget = 64_000_000

type drawn struct {
	content bytes.Buffer
	err     error
	panic   any
}

// Ahead returns the same files, to be written once each, in order, from one goroutine. Writing one
// starts the next few on other cores, so memory does not grow with their number. progress is told
// how many are done.
func Ahead(files []File, progress func(done, total int)) []File {
	largest := 1
	for _, file := range files {
		largest = max(largest, file.pixels)
	}
	workers := max(1, min(runtime.GOMAXPROCS(0), pixelBudget/largest))
	busy := make(chan struct{}, workers)
	var started []chan *drawn
	start := func(file File) {
		result := make(chan *drawn, 1)
		started = append(started, result)
		go func() {
			busy <- struct{}{}
			d := &drawn{}
			defer func() {
				d.panic = recover()
				<-busy
				result <- d
			}()
			d.err = file.Write(&d.content)
		}()
	}
	ahead := make([]File, len(files))
	for i, file := range files {
		ahead[i] = file
		ahead[i].Write = func(w io.Writer) error {
			// Twice the workers, so that one slow file does not leave the others idle.
			for len(started) < min(len(files), i+2*workers) {
				start(files[len(started)])
			}
			d := <-started[i]
			if d.panic != nil {
				panic(d.panic) // on the goroutine where the caller can report it
			}
			if d.err != nil {
				return d.err
			}
			progress(i+1, len(files))
			_, err := d.content.WriteTo(w)
			return err
		}
	}
	return ahead
}
