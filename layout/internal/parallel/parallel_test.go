package parallel

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
)

func TestTheErrorIsThatOfTheFirstJob(t *testing.T) {
	for range 100 {
		err := For(t.Context(), 50, func(i int) error {
			if i < 20 {
				return nil
			}
			return fmt.Errorf("job %d", i)
		})
		if fmt.Sprint(err) != "job 20" {
			t.Fatalf("got %v, want job 20", err)
		}
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	err := For(t.Context(), 3, func(int) error { panic("out of ink") })
	if got := fmt.Sprint(err); !strings.Contains(got, "out of ink") || !strings.Contains(got, "parallel_test.go") {
		t.Errorf("got %q, want the panic and where it began", got)
	}
}

func TestCancellingStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var done atomic.Int64
	err := For(ctx, 100_000, func(int) error {
		done.Add(1)
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || done.Load() == 100_000 {
		t.Errorf("got %v after %d jobs", err, done.Load())
	}
}
