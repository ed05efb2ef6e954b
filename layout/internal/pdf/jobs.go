package pdf

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// A job is work that may run beside any other job of its list.
type job func() error

// runAll runs one job per core at a time, which bounds the memory that decoded pictures take. Jobs
// start in order and a started job always ends, so the error is the same on any number of cores.
func runAll(jobs []job) error {
	errs := make([]error, len(jobs))
	var next atomic.Int64
	var failed atomic.Bool
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(jobs)) {
		workers.Go(func() {
			for !failed.Load() {
				i := int(next.Add(1)) - 1
				if i >= len(jobs) {
					return
				}
				if errs[i] = jobs[i](); errs[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

// progress reports finished steps as a share of the document's pages.
type progress struct {
	report       func(done, total int)
	pages, steps int

	mu   sync.Mutex
	done int
}

func (p *progress) step() {
	if p.report == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	p.report(p.done*p.pages/p.steps, p.pages)
}

// counting makes a job count as one step.
func (p *progress) counting(work job) job {
	return func() error {
		defer p.step()
		return work()
	}
}
