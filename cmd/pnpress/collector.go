package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// roomyHeap is the bytes up to which the heap may grow without a garbage collection.
	roomyHeap = 112 << 20
	// firstHeap is where Go would first collect. It scales that by the same percentage as later goals.
	firstHeap = 4 << 20
	// usualPercent is how much Go lets a heap grow between collections.
	usualPercent = 100
)

// collectLate lets a small build end before its first garbage collection, and spaces out those of a
// larger one, unless the user has tuned the collector.
func collectLate() {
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
	return max(usualPercent, int(100*roomyHeap/max(live, firstHeap))-100)
}
