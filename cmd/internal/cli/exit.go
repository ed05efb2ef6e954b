package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// The exit statuses.
const (
	exitDone      = 0
	exitProblem   = 1 // the deck or the disk
	exitWrongCall = 2
)

// A failure is a run that was called rightly and could not finish, like most of plan.Error. Every
// other error that a command returns, like those of cobra itself, is a wrong call.
type failure struct{ message, hint string }

func (f *failure) Error() string { return f.message }

// A wrongCall is a mistake on the command line, with a better hint than to read the help.
type wrongCall struct{ message, hint string }

func (w *wrongCall) Error() string { return w.message }

// explain prints what went wrong, if anything, and returns the exit status.
func explain(stderr io.Writer, called *cobra.Command, err error) int {
	if err == nil {
		return exitDone
	}
	if errors.Is(err, plan.ErrProblems) { // which have been shown already
		return exitProblem
	}
	status, hint := exitWrongCall, fmt.Sprintf("see %q", called.CommandPath()+" --help")
	if failed, ok := errors.AsType[*failure](err); ok {
		status, hint = exitProblem, failed.hint
	} else if wrong, ok := errors.AsType[*wrongCall](err); ok && wrong.hint != "" {
		hint = wrong.hint
	} else if stopped, ok := errors.AsType[*plan.Error](err); ok {
		hint = stopped.Hint
		if !stopped.WrongCall {
			status = exitProblem
		}
	}
	say(stderr, "pnpress: error: %s\n", terminal.Safe(err.Error()))
	if hint != "" {
		say(stderr, "  hint: %s\n", terminal.Safe(hint))
	}
	return status
}
