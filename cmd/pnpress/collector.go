package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// ballast is heap that is never touched, and so takes no real memory. It spaces out the
// collections of a build that is too large to do without.
var ballast atomic.Pointer[[32 << 20]byte]

// collectLate lets a small build end before its first garbage collection, unless the user has
// tuned the collector.
func collectLate() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The first collection comes at this percentage of 4 MB.
	usual := debug.SetGCPercent(1200)
	runtime.AddCleanup(new([64]byte), func(percent int) {
		ballast.Store(new([32 << 20]byte))
		debug.SetGCPercent(percent)
	}, usual)
}
