package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// The exit statuses.
const (
	exitDone      = 0
	exitProblem   = 1 // the deck or the disk
	exitWrongCall = 2
)

// A failure is a run that was called rightly and could not finish. Every other error that a
// command returns, like those of cobra itself, is a wrong call.
type failure struct{ message, hint string }

func (f *failure) Error() string { return f.message }

// errReported ends a run whose problems have been shown already.
var errReported = &failure{}

// A wrongCall is a mistake on the command line, with a better hint than to read the help.
type wrongCall struct{ message, hint string }

func (w *wrongCall) Error() string { return w.message }

// explain prints what went wrong, if anything, and returns the exit status.
func explain(stderr io.Writer, called *cobra.Command, err error) int {
	if err == nil {
		return exitDone
	}
	status, hint := exitWrongCall, fmt.Sprintf("see %q", called.CommandPath()+" --help")
	if failed, ok := errors.AsType[*failure](err); ok {
		status, hint = exitProblem, failed.hint
	} else if wrong, ok := errors.AsType[*wrongCall](err); ok && wrong.hint != "" {
		hint = wrong.hint
	}
	if message := err.Error(); message != "" {
		say(stderr, "pnpress: error: %s\n", terminal.Safe(message))
	}
	if hint != "" {
		say(stderr, "  hint: %s\n", terminal.Safe(hint))
	}
	return status
}

// recovering runs work and turns a panic into a failure. PNPRESS_DEBUG lets the stack be seen.
func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			if os.Getenv("PNPRESS_DEBUG") != "" {
				debug.PrintStack()
			}
			err = &failure{
				message: fmt.Sprintf("something went wrong inside pnpress: %v", cause),
				hint:    "this is a bug in pnpress; please report it with your deck (PNPRESS_DEBUG=1 shows details)",
			}
		}
	}()
	return work()
}
