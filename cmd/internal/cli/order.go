package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// orderKey finds, in a command's context, the *plan.Order that it is to fill in and not carry out.
type orderKey struct{}

var errOrderTaken = errors.New("the order was taken")

// readOrder says what a command line of build, export or pack would produce, with the saved settings.
// The app asks through it, so that its files cannot differ from the command's.
func readOrder(args []string) (plan.Order, error) {
	root := &cobra.Command{Use: "pnpress", SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(buildCommand(), exportCommand(), packCommand())
	root.SetFlagErrorFunc(explainFlag)
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	root.SetArgs(args)
	var order plan.Order
	switch err := root.ExecuteContext(context.WithValue(context.Background(), orderKey{}, &order)); {
	case errors.Is(err, errOrderTaken):
		return order, nil
	case err != nil:
		return order, err
	}
	return order, errors.New("that command makes no files")
}
