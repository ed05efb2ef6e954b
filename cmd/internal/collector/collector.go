// Package collector paces garbage collection for the command: a small build ends before its first
// collection, and a large one stays compact. Setting GOGC turns it off.
//
// It works by being imported, since libraries allocate enough to start a collection before main does.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// roomyHeap is the bytes up to which the heap may grow without a garbage collection.
	roomyHeap = 96 << 20
	// firstHeap is where Go would first collect. It scales that by the same percentage as later goals.
	firstHeap = 4 << 20
	// leastPercent is how much a larger heap grows between collections.
	leastPercent = 50
)

func init() {
	if os.Getenv("GOGC") == "" {
		pace(struct{}{})
	}
}

// pace sets the goal of the next collection, after which it runs again.
func pace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new([64]byte), pace, struct{}{})
}

// growthPercent is how much a heap with this many bytes in use may grow before it is collected.
func growthPercent(live uint64) int {
	return max(leastPercent, int(100*roomyHeap/max(live, firstHeap))-100)
}
