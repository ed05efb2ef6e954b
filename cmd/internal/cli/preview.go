package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/preview"
	"github.com/pnpress/pnpress/layout"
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
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
			return options.serve(ctx, deckPaths(args)[0], command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	command.Flags().Var(parsedFlag{"N", options.setPort}, "port", "the port on 127.0.0.1 (default: any free one)")
	command.Flags().BoolVar(&options.noOpen, "no-open", false, "print the address without opening a browser")
	completeFlag(command, "port", cobra.NoFileCompletions)
	options.addFlags(command, "the deck's own")
	command.Flags().Lookup("lang").Usage = "one or two languages to show first, such as vi or en,pseudo"
	dropFlags(command, "changed-since", "box", "sleeved", "strict", "draft")
	return command
}

// dropFlags removes flags that a command shares with build but has no use for.
func dropFlags(command *cobra.Command, names ...string) {
	all := command.Flags()
	command.ResetFlags()
	command.Flags().SortFlags = false
	all.VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(names, flag.Name) {
			command.Flags().AddFlag(flag)
		}
	})
}

type previewOptions struct {
	printOptions
	port   int // 0 for any
	noOpen bool
}

func (o *previewOptions) setPort(text string) error {
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return fmt.Errorf("%q is not a whole number up to 65535, such as 8080", text)
	}
	o.port = int(port)
	return nil
}

func (o *previewOptions) serve(ctx context.Context, path string, stdout, stderr io.Writer) error {
	if err := o.checkCall(path, stderr); err != nil {
		return err
	}
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(o.port)))
	if err != nil {
		return portFailure(o.port, err)
	}
	address := "http://" + listener.Addr().String() + "/"
	say(stdout, "%s\n", address)
	say(stderr, "The page follows your edits. Press Ctrl-C to stop.\n")
	if !o.noOpen {
		if err := openBrowser(address); err != nil {
			say(stderr, "No browser could be started, so open the address yourself.\n")
		}
	}
	err = preview.Serve(ctx, listener, preview.Options{
		Load:      func() (*cards.Deck, []cards.Problem) { return o.load(path) },
		Languages: o.chosenLanguages, Sheets: o.sheets, LowInk: o.lowInk, Files: o.files,
	})
	if err != nil {
		return &failure{message: "the preview stopped: " + err.Error()}
	}
	return nil
}

// checkCall refuses a mistake on the command line. Faults in the deck are for the page to show.
func (o *previewOptions) checkCall(path string, stderr io.Writer) error {
	if len(o.languages) > 2 {
		return &wrongCall{fmt.Sprintf("preview shows two languages at a time, not %d", len(o.languages)), "name one or two, and choose others on the page"}
	}
	p := newPress(&o.printOptions, io.Discard)
	deck := p.open(path)
	for _, problem := range p.problems.Records() {
		if problem.Code == "missing-deck" && problem.File == "" {
			say(stderr, "%s", &p.problems)
			return errReported
		}
	}
	if deck == nil || p.problems.HasErrors() {
		return nil
	}
	var first *cards.Edition
	err := o.eachEdition(deck, func(edition *cards.Edition) error {
		if first == nil {
			first = edition
		}
		return nil
	})
	if err == nil {
		_, err = layout.Compose(first, layout.Options{}).Sheets(o.sheets)
	}
	return err
}

// files plans the PDFs that build would write.
func (o *previewOptions) files(edition *cards.Edition, document *layout.Document) ([]preview.File, error) {
	p := newPress(&o.printOptions, io.Discard)
	outputs, err := p.produce(edition, document)
	prefix := strings.TrimSuffix(p.fileName(edition, "cards"), "cards")
	var files []preview.File
	for _, file := range outputs {
		if stem, isPDF := strings.CutSuffix(file.name, ".pdf"); isPDF {
			files = append(files, preview.File{
				Name: file.name, Label: strings.TrimPrefix(stem, prefix), Contents: file.contents, Printing: file.printing, Write: file.write,
			})
		}
	}
	return files, err
}

func portFailure(port int, err error) error {
	const hint = "choose another with --port, or leave the flag out to get a free one"
	const inUseOnWindows = syscall.Errno(10048)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, inUseOnWindows):
		return &failure{fmt.Sprintf("port %d is in use, perhaps by another preview", port), hint}
	case port != 0 && errors.Is(err, os.ErrPermission):
		return &failure{fmt.Sprintf("this computer does not let you use port %d", port), hint}
	}
	return &failure{message: "cannot start the preview: " + err.Error()}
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
