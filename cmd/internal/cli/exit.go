package cli

import (
	"cmp"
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

// failure ends a run that was called rightly and could not finish. An error that is no plan.Error,
// like those of cobra itself, is a wrong call.
func failure(message, hint string) error { return &plan.Error{Message: message, Hint: hint} }

// wrongCall is a mistake on the command line. With no hint, the user is sent to the help.
func wrongCall(message, hint string) error {
	return &plan.Error{Message: message, Hint: hint, WrongCall: true}
}

// explain prints what went wrong, if anything, and returns the exit status.
func explain(stderr io.Writer, called *cobra.Command, err error) int {
	if err == nil {
		return exitDone
	}
	if errors.Is(err, plan.ErrProblems) { // which have been shown already
		return exitProblem
	}
	status, hint := exitWrongCall, fmt.Sprintf("see %q", called.CommandPath()+" --help")
	stopped, ok := errors.AsType[*plan.Error](err)
	switch {
	case ok && stopped.WrongCall:
		hint = cmp.Or(stopped.Hint, hint)
	case ok:
		status, hint = exitProblem, stopped.Hint
	}
	say(stderr, "pnpress: error: %s\n", terminal.Safe(err.Error()))
	if hint != "" {
		say(stderr, "  hint: %s\n", terminal.Safe(hint))
	}
	return status
}
