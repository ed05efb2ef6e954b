// Pnpress turns card definitions into print-and-play PDFs. Run "pnpress help" for its commands.
package main

import (
	"os"

	"github.com/pnpress/pnpress/cmd/internal/cli"
	_ "github.com/pnpress/pnpress/cmd/internal/collector" // paces garbage collection
)

func main() {
	cli.UseCache()
	status := cli.Run(os.Args[1:], os.Stdout, os.Stderr)
	os.Exit(status)
}
