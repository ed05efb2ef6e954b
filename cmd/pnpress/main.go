// Pnpress turns card definitions into print-and-play PDFs. Run "pnpress help" for its commands.
package main

import (
	"os"
	"runtime"

	"github.com/pnpress/pnpress/cmd/internal/cli"
)

// ballastBytes of heap that is never touched, and so takes no real memory, keep the garbage
// collector from running until twice as much is in use. A small build then needs no collection.
const ballastBytes = 32 << 20

func main() {
	ballast := make([]byte, ballastBytes)
	status := cli.Run(os.Args[1:], os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}
