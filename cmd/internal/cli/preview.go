package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/preview"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/settings"
)

func previewCommand() *cobra.Command {
	var options previewOptions
	command := &cobra.Command{
		Use:   "preview [DECK]",
		Short: "Show a deck in your browser, and follow your edits",
		Long: `Show the cards, sheets and rules on a page that only this computer can open.
Whenever you save one of the deck's files, the page shows the change, or the
problem and its line. Press Ctrl-C to stop.

The sheet flags are those of build, and apply to the PDFs that the page offers.`,
		Example: `  pnpress preview mansion
  pnpress preview my-game --lang en,vi --paper letter
  pnpress preview --port 8080 --no-open`,
		Args: oneDeck,
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := options.start(command)
			defer stop()
			options.Progress = nil // the terminal is not where its user is looking
			return options.serve(ctx, deckPaths(args)[0], command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	addFlag(command, "port", valueFlag("N", &options.port, parsePort), offer(), "the port on 127.0.0.1 (default: any free one)")
	command.Flags().BoolVar(&options.noOpen, "no-open", false, "print the address without opening a browser")
	options.addSheetFlags(command, "the deck's own")
	options.addInkFlag(command)
	command.Flags().Lookup("lang").Usage = "one or two languages to show first, such as vi or en,pseudo"
	options.followSettings(command)
	return command
}

type previewOptions struct {
	options
	port   int // 0 for any
	noOpen bool
	// current returns the options with the printer settings that are saved now.
	current func() (plan.Options, error)
}

// followSettings keeps the flags as they were typed, so that settings saved later can fill them in anew.
func (o *previewOptions) followSettings(command *cobra.Command) {
	run := command.RunE
	command.RunE = func(_ *cobra.Command, args []string) error {
		typed := o.Sheets
		o.current = func() (plan.Options, error) {
			o.Sheets = typed
			_, err := applySettings(command, &o.Sheets, nil)
			if err == nil {
				err = o.validate(command, args)
			}
			return o.Options, err
		}
		return run(command, args)
	}
}

func parsePort(text string) (int, error) {
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number up to 65535, such as 8080", text)
	}
	return int(port), nil
}

func (o *previewOptions) serve(ctx context.Context, path string, stdout, stderr io.Writer) error {
	err := o.checkCall(ctx, path, stderr)
	if ctx.Err() != nil {
		return nil // Ctrl-C is how a preview ends
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(o.port)))
	if err != nil {
		return portFailure("preview", o.port, err)
	}
	address := "http://" + listener.Addr().String() + "/"
	say(stdout, "%s\n", address)
	say(stderr, "The page follows your edits. Press Ctrl-C to stop.\n")
	if !o.noOpen {
		if err := openBrowser(address); err != nil {
			say(stderr, "No browser could be started, so open the address yourself.\n")
		}
	}
	var files []string
	if saved, err := settings.Path(); err == nil {
		files = append(files, saved)
	}
	if err := preview.Serve(ctx, listener, path, o.current, files...); err != nil {
		return failure("the preview stopped: "+err.Error(), "")
	}
	return nil
}

// checkCall refuses a mistake on the command line. Faults in the deck are for the page to show.
func (o *previewOptions) checkCall(ctx context.Context, path string, stderr io.Writer) error {
	if len(o.Languages) > 2 {
		return wrongCall(fmt.Sprintf("preview shows two languages at a time, not %d", len(o.Languages)), "name one or two, and choose others on the page")
	}
	deck, found := o.Load(path)
	problems := report.Of(found)
	if slices.ContainsFunc(found, func(p cards.Problem) bool { return p.Code == "missing-deck" && p.File == "" }) {
		say(stderr, "%s", problems)
		return plan.ErrProblems
	}
	if deck == nil || problems.HasErrors() {
		return nil
	}
	editions, err := o.Editions(deck)
	if err != nil {
		return err
	}
	first, err := o.Compose(ctx, editions[0])
	if err == nil {
		_, err = first.Document.SheetsToCut(o.CutOptions())
	}
	return err
}

func portFailure(command string, port int, err error) error {
	const hint = "choose another with --port, or leave the flag out to get a free one"
	const inUseOnWindows = syscall.Errno(10048)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, inUseOnWindows):
		return failure(fmt.Sprintf("port %d is in use, perhaps by another %s", port, command), hint)
	case port != 0 && errors.Is(err, os.ErrPermission):
		return failure(fmt.Sprintf("this computer does not let you use port %d", port), hint)
	}
	return failure("cannot start the "+command+": "+err.Error(), "")
}

// openBrowser does not wait, since some openers last as long as the browser does.
func openBrowser(address string) error {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	go func() { _ = opener.Wait() }()
	return nil
}
