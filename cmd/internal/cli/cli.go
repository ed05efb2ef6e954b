// Package cli is the pnpress command line.
//
// A command is one file with a function listed in commands. What a deck gives is worked out in
// package plan: a command turns flags into its options, and its result into words.
package cli

import (
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

var commands = []func() *cobra.Command{appCommand, buildCommand, checkCommand, explainCommand, previewCommand, listCommand, statsCommand, iconsCommand, newCommand, translateCommand, schemaCommand, calibrateCommand, settingsCommand, cacheCommand, exportCommand, packCommand, licencesCommand}

// Run carries out a command line, given without the program's name, and returns the exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	results := &watchedWriter{Writer: stdout}
	root := rootCommand(results, stderr)
	root.SetArgs(append([]string{}, desktopCall(args, startedFromDesktop)...)) // given nil, cobra would read os.Args
	called := root
	err := plan.Recovering(func() (err error) {
		called, err = root.ExecuteC()
		return err
	})
	if results.err != nil {
		err = failure("cannot write the result: "+results.err.Error(), "")
	}
	return explain(stderr, called, err)
}

func rootCommand(stdout, stderr io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "pnpress",
		Short: "Turn card definitions into print-and-play PDFs",
		Long: `pnpress turns card definitions into PDFs that you can print, cut and play with.

A DECK is a folder that holds deck.yaml, a YAML file, a table of cards (CSV, XLSX
or ODS), or the name of a bundled deck. With no DECK, commands use the current
folder.`,
		Example: `  pnpress list                  see the bundled decks
  pnpress build mansion         write one of them to the folder "out"
  pnpress check my-game         look for problems in your own deck`,
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          knownSubcommand,
		RunE:          showVersionOrHelp,
	}
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.Flags().BoolP("version", "v", false, "print the version")
	root.SetFlagErrorFunc(explainFlag)
	for _, command := range commands {
		root.AddCommand(command())
	}
	// Left alone, cobra answers an unknown shell or help topic with the help text and status 0.
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "completion":
			command.Args, command.RunE = knownSubcommand, showHelp
		case "help":
			command.Args = knownTopic
		}
	}
	return root
}

func showHelp(command *cobra.Command, _ []string) error { return command.Help() }

// showVersionOrHelp stands in for cobra's own version flag. Rewording that takes text/template,
// with which the linker must keep every method of every type: megabytes of the binary.
func showVersionOrHelp(command *cobra.Command, _ []string) error {
	if asked, _ := command.Flags().GetBool("version"); !asked {
		return command.Help()
	}
	say(command.OutOrStdout(), "pnpress %s\n", version())
	return nil
}

// version is what the go command recorded: a release, or a date and commit when built from a clone.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// say prints to a standard stream. Run notices a result that could not be written.
func say(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintf(w, format, args...)
}

// A watchedWriter remembers its first error.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if w.err == nil {
		w.err = err
	}
	return n, err
}
