package cli

import (
	"context"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/app"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
)

func appCommand() *cobra.Command {
	var options appOptions
	command := &cobra.Command{
		Use:   "app [DECK]",
		Short: "Choose, change and print games in your browser",
		Long: `Open the app, a page that only this computer can reach. It shows the bundled
games and those in the current folder, where it also puts new ones. With a DECK,
it opens that one. Every change is saved at once, in the deck's own files.

Choose Quit on the page, or press Ctrl-C, to stop.`,
		Example: `  pnpress app
  pnpress app my-game
  pnpress app --port 8080 --no-open`,
		Args:              oneDeck,
		ValidArgsFunction: completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := holdSignals(command.Context())
			defer stop()
			options.settle(!options.noOpen && startedFromDesktop(), inTerminal())
			if len(args) > 0 {
				options.Deck = args[0]
			}
			return options.serve(ctx, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	addFlag(command, "port", valueFlag("N", &options.port, parsePort), offer(), "the port on 127.0.0.1 (default: any free one)")
	command.Flags().BoolVar(&options.noOpen, "no-open", false, "print the address without opening a browser")
	return command
}

type appOptions struct {
	app.Options
	port   int // 0 for any
	noOpen bool
}

// linger is how long the app waits for a page, when nobody is at a terminal to stop it.
const linger = 30 * time.Minute

// settle chooses where the games live, and whether the app ends by itself.
func (o *appOptions) settle(fromDesktop, terminal bool) {
	o.Folder, o.Show = ".", openBrowser
	if home, err := os.UserHomeDir(); err == nil && fromDesktop {
		o.Folder = filepath.Join(home, "pnpress games")
	}
	if fromDesktop || !terminal {
		o.Linger = linger
	}
}

func (o *appOptions) serve(ctx context.Context, stdout, stderr io.Writer) error {
	if o.Deck != "" {
		_, found := plan.Options{}.Load(o.Deck)
		if slices.ContainsFunc(found, func(p cards.Problem) bool { return p.Code == "missing-deck" && p.File == "" }) {
			say(stderr, "%s", report.Of(found))
			return plan.ErrProblems
		}
	}
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(o.port)))
	if err != nil {
		return portFailure("app", o.port, err)
	}
	o.ReadOrder = readOrder
	server := app.New(ctx, listener, o.Options)
	say(stdout, "%s\n", server.Address())
	say(stderr, "pnpress is running. To stop, choose Quit on its page or press Ctrl-C.\n")
	if !o.noOpen && openBrowser(server.Address()) != nil {
		say(stderr, "No browser could be started, so open the address yourself.\n")
	}
	if err := server.Serve(); err != nil {
		return failure("the app stopped: "+err.Error(), "")
	}
	return nil
}
