// Pnpress turns card definitions into print-and-play PDFs. Run "pnpress help" for its commands.
package main

import (
	"os"

	"github.com/pnpress/pnpress/cmd/internal/cli"
)

func main() {
	collectLate()
	cli.UseCache()
	status := cli.Run(os.Args[1:], os.Stdout, os.Stderr)
	os.Exit(status)
}
