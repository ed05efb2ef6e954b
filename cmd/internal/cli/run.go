package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// start returns a context that Ctrl-C ends, and shows the progress of plans until stop is called.
func (o *options) start(command *cobra.Command) (ctx context.Context, stop func()) {
	ctx, release := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, release) // a second Ctrl-C does not wait
	progress := terminal.NewProgress(command.ErrOrStderr())
	o.Progress = progress.Step
	return ctx, func() {
		progress.Stop()
		release()
	}
}

// holdSignals keeps any signal from ending the program while unfinished files are on disk.
func holdSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// produce plans and writes a product for the decks of a command line, and shows their problems.
func (o *options) produce(command *cobra.Command, args []string, product plan.Product) (*plan.Plan, error) {
	if order, asked := command.Context().Value(orderKey{}).(*plan.Order); asked {
		*order = plan.Order{Options: o.Options, Product: product}
		return nil, errOrderTaken
	}
	ctx, stop := o.start(command)
	defer stop()
	p, err := plan.Make(ctx, deckPaths(args), o.Options, product)
	if err == nil {
		writing, release := holdSignals(ctx)
		err = p.Write(writing)
		release()
	}
	stop()
	showProblems(command.ErrOrStderr(), &p.Problems, err)
	if err != nil && p.Problems.Failed() {
		say(command.ErrOrStderr(), "nothing was written\n")
	}
	return p, err
}

// writeOutputs writes files that need no plan: all of them, or none.
func writeOutputs(dir string, outputs []plan.Output) error {
	ctx, release := holdSignals(context.Background())
	defer release()
	return plan.WriteFiles(ctx, dir, outputs)
}
