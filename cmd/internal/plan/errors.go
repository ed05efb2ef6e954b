package plan

import (
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/report"
)

// An Error is why a run could not finish. An error of any other type from this package is a
// wrong option.
type Error struct {
	Message, Hint string
	// WrongCall is set if the request is at fault, and not the deck or the disk.
	WrongCall bool
}

func (e *Error) Error() string { return e.Message }

var (
	// ErrProblems ends a run whose problems say why.
	ErrProblems error = &Error{Message: "the deck has problems"}
	// ErrInterrupted ends a run whose context has ended.
	ErrInterrupted error = &Error{Message: "interrupted, so nothing was written"}
)

// Verdict returns what ends a run, given its problems and any error from planning.
func Verdict(problems *report.Report, err error) error {
	switch {
	case err != nil && problems.HasErrors():
		// The call may be right: a set that --only names can be missing because it is broken.
		return &Error{Message: err.Error()}
	case err == nil && problems.Failed():
		return ErrProblems
	}
	return err
}

// Recovering runs work and turns a panic into an [Error]. Every goroutine starts with it.
func Recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = bug(fmt.Errorf("%v\n\n%s", cause, debug.Stack()))
		}
	}()
	return work()
}

// bug keeps the first line of what a panic left. PNPRESS_DEBUG lets the stack below it be seen.
func bug(err error) error {
	if os.Getenv("PNPRESS_DEBUG") != "" {
		log.Print(err)
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	return &Error{
		Message: "something went wrong inside pnpress: " + first,
		Hint:    "this is a bug in pnpress; please report it with your deck (PNPRESS_DEBUG=1 shows details)",
	}
}
