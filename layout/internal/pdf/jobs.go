package pdf

import (
	"context"

	"github.com/pnpress/pnpress/layout/internal/parallel"
)

// A job is work that may run beside any other job of its list.
type job func() error

func runAll(ctx context.Context, jobs []job) error {
	return parallel.For(ctx, len(jobs), func(i int) error { return jobs[i]() })
}

// counted makes a job count as one step.
func counted(steps *parallel.Counter, work job) job {
	return func() error {
		defer steps.Step()
		return work()
	}
}
