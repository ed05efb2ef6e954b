package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/settings"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

func settingsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "settings",
		Short: "Show, save or clear your printer's settings",
		Long: `Show the printer settings that you have saved.

build and check use them as if you had typed them, and calibrate uses the paper
and sides. A flag that you do type wins.`,
		Example: `  pnpress settings
  pnpress settings save --paper letter --back-offset -1.5,2
  pnpress settings clear`,
		Args: knownSubcommand,
		RunE: onSettingsFile(showSettings),
	}
	command.AddCommand(saveSettingsCommand(), &cobra.Command{
		Use: "clear", Short: "Forget all saved printer settings",
		Args: onlyFlags, ValidArgsFunction: cobra.NoFileCompletions, RunE: onSettingsFile(clearSettings),
	})
	return command
}

func saveSettingsCommand() *cobra.Command {
	changes := settings.Printer{}
	command := &cobra.Command{
		Use:   "save",
		Short: "Save printer settings for every later build",
		Long:  "Save the settings given, and keep the others that were saved before.",
		Example: `  pnpress settings save --paper letter --margin 12.7
  pnpress settings save --sides manual --reverse-backs --turn-backs=false`,
		Args: onlyFlags, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: onSettingsFile(func(path string, stdout io.Writer) error {
			if len(changes) == 0 {
				return wrongCall("there is nothing to save", "give a setting, as in: pnpress settings save --paper letter")
			}
			saved, err := settings.Save(path, changes)
			if err != nil {
				return settingsFailure(path, err)
			}
			listSettings(stdout, path, saved)
			return nil
		}),
	}
	flags := command.Flags()
	flags.SortFlags = false
	add := func(name, kind, usage string, choices ...string) {
		addFlag(command, name, parsedFlag{kind, func(text string) error { return changes.Set(name, text) }}, offer(choices...), usage)
		if kind == "bool" {
			flags.Lookup(name).NoOptDefVal = "true"
		}
	}
	add("paper", "PAPER", strings.Join(paperNames, ", ")+", or a size: 200x280mm", paperNames...)
	add("sides", "MODE", strings.Join(sidesNames, ", "), sidesNames...)
	add("back-offset", "X,Y", "millimetres to move the backs right and down, from calibrate")
	add("margin", "LENGTH", "least space from a card to the paper's edge")
	add("reverse-backs", "bool", "with --sides manual: backs in reverse order (=false undoes it)")
	add("turn-backs", "bool", "with --sides manual: backs upside down (=false undoes it)")
	return command
}

// onlyFlags refuses arguments.
func onlyFlags(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	hint := ""
	if command.Flags().Changed("back-offset") {
		hint = "write the offset with a comma and no space, as in --back-offset -1.5,2"
	}
	return wrongCall(command.CommandPath()+` has no use for "`+args[0]+`"`, hint)
}

func onSettingsFile(work func(path string, stdout io.Writer) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, _ []string) error {
		path, err := settings.Path()
		if err != nil {
			return failure(err.Error(), "give the settings as flags to each build instead")
		}
		return work(path, command.OutOrStdout())
	}
}

func showSettings(path string, stdout io.Writer) error {
	saved, err := settings.Load(path)
	if err != nil {
		return settingsFailure(path, err)
	}
	listSettings(stdout, path, saved)
	return nil
}

func listSettings(stdout io.Writer, path string, saved settings.Printer) {
	if len(saved) == 0 {
		say(stdout, "No printer settings are saved. \"pnpress calibrate\" helps you find them.\n")
		return
	}
	say(stdout, "Printer settings saved in %s:\n", terminal.Safe(path))
	for _, name := range settings.Names {
		if saved[name] != "" {
			say(stdout, "  %s\n", saved.Flag(name))
		}
	}
}

func clearSettings(path string, stdout io.Writer) error {
	switch removed, err := settings.Clear(path); {
	case err != nil:
		return failure(err.Error(), "check that you may change that folder")
	case removed:
		say(stdout, "Cleared the printer settings: removed %s.\n", terminal.Safe(path))
	default:
		say(stdout, "No printer settings were saved.\n")
	}
	return nil
}

// settingsFailure adds the hint to an error from reading or writing the file.
func settingsFailure(path string, err error) error {
	const anew = `run "pnpress settings clear" and save them again`
	if errors.Is(err, settings.ErrNewer) {
		return failure(err.Error(), "update pnpress, or "+anew)
	}
	if _, unreadable := settings.Load(path); unreadable != nil {
		return failure(err.Error(), "correct the file, or "+anew)
	}
	return failure(err.Error(), "check that the disk has room and that you may change that folder")
}

// useSavedSettings makes saved settings stand in for the flags that a call leaves out, validates
// the result, and says which did. o is where the command keeps its flags, and wanted, unless nil,
// chooses among the settings. The command's RunE must be set already.
func useSavedSettings(command *cobra.Command, o *options, wanted func(name, value string) bool) {
	run := command.RunE
	command.RunE = func(_ *cobra.Command, args []string) error {
		told, err := applySettings(command, &o.Sheets, wanted)
		if err != nil {
			return err
		}
		err = o.validate(command, args)
		if err == nil {
			err = run(command, args)
		}
		w := command.OutOrStdout()
		// A failure may be due to a setting that the user has forgotten, and JSON must stay JSON.
		if asJSON, _ := command.Flags().GetBool("json"); asJSON || err != nil {
			w = command.ErrOrStderr()
		}
		say(w, "%s", told)
		return err
	}
}

// applySettings sets the flags, and returns what to tell of that.
func applySettings(command *cobra.Command, sheets *layout.SheetOptions, wanted func(name, value string) bool) (string, error) {
	path, err := settings.Path()
	if err != nil {
		return "", nil // with no folder, nothing can have been saved
	}
	saved, err := settings.Load(path)
	if err != nil {
		return "", settingsFailure(path, err)
	}
	var applied []string
	for _, name := range settings.Names { // sides comes before those that depend on it
		flag, value := command.Flags().Lookup(name), saved[name]
		if flag == nil || flag.Changed || value == "" || value == "false" ||
			!settings.Applies(name, sheets.Sides) || wanted != nil && !wanted(name, value) {
			continue
		}
		if err := flag.Value.Set(value); err != nil {
			return "", failure(path+": "+name+": "+err.Error(), `save another value, or run "pnpress settings clear"`)
		}
		applied = append(applied, saved.Flag(name))
	}
	if applied == nil {
		return "", nil
	}
	told := "Used your saved settings: " + strings.Join(applied, " ") + "\n"
	differs := func(name, used string) bool { return saved[name] != "" && saved[name] != used }
	if slices.Contains(applied, saved.Flag("back-offset")) && (differs("paper", sheets.Paper.String()) || differs("sides", string(sheets.Sides))) {
		told += "That offset was saved with other paper or sides, and may not hold: calibrate again, or add --back-offset 0,0.\n"
	}
	return told, nil
}
