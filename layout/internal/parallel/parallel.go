// Package parallel shares work among the cores.
package parallel

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A Task does the job of one number.
type Task func(i int) error

// For runs a task for each number below count. One runs on each core at a time, which bounds the
// memory that decoded pictures take. It stops early on an error, a panic or the end of ctx.
func For(ctx context.Context, count int, task Task) error {
	return ForWorkers(ctx, count, func() Task { return task })
}

// ForWorkers is For where each goroutine needs things of its own, and so makes its own task.
func ForWorkers(ctx context.Context, count int, newTask func() Task) error {
	// Jobs start in order and a started job always ends, so the first error is the same on any
	// number of cores.
	errs := make([]error, count)
	var next atomic.Int64
	workers, running := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() (err error) {
			defer func() {
				if value := recover(); value != nil {
					err = fmt.Errorf("this is a bug in pnpress: %v\n\n%s", value, debug.Stack())
				}
			}()
			task := newTask()
			for running.Err() == nil {
				i := next.Add(1) - 1
				if i >= int64(count) {
					break
				}
				errs[i] = task(int(i))
				if errs[i] != nil {
					return errs[i]
				}
			}
			return nil
		})
	}
	panicked := workers.Wait()
	return cmp.Or(cmp.Or(errs...), panicked, ctx.Err())
}

// A Counter tells Report, if that is set, how many of Total steps are done, one call at a time.
type Counter struct {
	Total  int
	Report func(done, total int)

	mu   sync.Mutex
	done int
}

// Step counts one step.
func (c *Counter) Step() {
	if c.Report == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.done++
	c.Report(c.done, c.Total)
}
