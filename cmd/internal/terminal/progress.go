package terminal

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// patience is how long work runs before a bar appears, so that quick builds do not flicker.
const patience = 400 * time.Millisecond

// Progress shows one bar at a time, for the step under way. Goroutines may share it.
type Progress struct {
	mu    sync.Mutex
	out   io.Writer // nil when nothing is to be shown
	from  time.Time
	label string
	bar   *progressbar.ProgressBar
}

// NewProgress starts the clock. The result shows nothing unless out is a terminal.
func NewProgress(out io.Writer) *Progress {
	file, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return &Progress{}
	}
	return &Progress{out: out, from: time.Now().Add(patience)}
}

// Step returns the function through which the step called label reports how far it is.
func (p *Progress) Step(label string) func(done, total int) {
	return func(done, total int) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.out == nil || total <= 0 || time.Now().Before(p.from) {
			return
		}
		if p.bar == nil || p.label != label || p.bar.GetMax() != total {
			p.erase()
			p.label = label
			p.bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(p.out),
				progressbar.OptionSetDescription(Safe(label)),
				progressbar.OptionSetWidth(20),
				progressbar.OptionSetPredictTime(false),
				progressbar.OptionSetElapsedTime(false),
				progressbar.OptionThrottle(50*time.Millisecond),
				progressbar.OptionClearOnFinish())
		}
		_ = p.bar.Set(done) // a bar that cannot be drawn must not fail the work
	}
}

// Stop erases the bar and shows no other, which leaves the line free for messages.
func (p *Progress) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	p.out = nil
}

func (p *Progress) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
