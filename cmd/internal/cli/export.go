package cli

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// An exporter is one kind of export, with its flags.
type exporter struct {
	kind    string
	dir     string
	options printOptions
	// format returns the format for the folder at a path.
	format func(folder string) (export.Format, error)
	advice string // ends the summary
}

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Write a deck's cards as pictures for screens and print services",
		Example: `  pnpress export png mansion --dpi 150
  pnpress export mpc my-game --lang all
  pnpress export tts my-game --base-url https://example.com/my-game`,
		Args: knownSubcommand,
		RunE: showHelp,
	}
	command.AddCommand(exportPNGCommand(), exportVendorCommand("mpc", export.MakePlayingCards),
		exportVendorCommand("tgc", export.TheGameCrafter), exportTabletopCommand())
	return command
}

func exportPNGCommand() *cobra.Command {
	format := export.PNG{DPI: export.DefaultDPI}
	e := &exporter{kind: "png", format: func(string) (export.Format, error) { return format, nil }}
	command := e.command("A picture of each card", "Write a picture of each front and each distinct back, and a list of counts.")
	addResolutionFlag(command, &format.DPI)
	command.Flags().Var(parsedFlag{"LENGTH", func(text string) (err error) {
		if format.Bleed, err = cards.ParseLength(text); err == nil && (format.Bleed < 0 || format.Bleed > export.MaxBleed) {
			err = fmt.Errorf("%q is not from 0 to %d mm", text, export.MaxBleed)
		}
		return err
	}}, "bleed", "how far backgrounds run past the cut (default 0: trimmed)")
	completeFlag(command, "bleed", cobra.NoFileCompletions)
	return command
}

func exportVendorCommand(kind string, vendor export.Vendor) *cobra.Command {
	e := &exporter{
		kind: kind, format: func(string) (export.Format, error) { return vendor, nil },
		advice: fmt.Sprintf("Compare a picture with the template of %s before you order.\n", vendor.Name),
	}
	return e.command("Pictures for "+vendor.Name, fmt.Sprintf(
		"Write each front and each distinct back at the pixel size of %s,\nand a list of counts. The cards must have one of these sizes:\n\n  %s",
		vendor.Name, strings.ReplaceAll(vendor.Sizes(), ", ", "\n  ")))
}

func exportTabletopCommand() *cobra.Command {
	const install = "Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder.\n"
	var base *url.URL
	dpi := float64(export.DefaultDPI)
	e := &exporter{kind: "tts", advice: install + "The pictures load on this computer only; to play with others, use --base-url.\n"}
	e.format = func(folder string) (_ export.Format, err error) {
		format := export.Tabletop{Name: filepath.Base(folder), DPI: dpi, Base: base}
		if base == nil {
			format.Base, err = export.FolderURL(folder)
		}
		return format, err
	}
	command := e.command("Sheets and a saved object for Tabletop Simulator",
		"Write sheets of cards, and a saved object that holds a deck for each set.")
	addResolutionFlag(command, &dpi)
	command.Flags().Var(parsedFlag{"URL", func(text string) (err error) {
		if base, err = export.ParseBaseURL(text); err == nil {
			e.advice = fmt.Sprintf("Upload the pictures to %s\n%s", terminal.Safe(base.String()), install)
		}
		return err
	}}, "base-url", "web address of the folder that you will upload the pictures to")
	completeFlag(command, "base-url", cobra.NoFileCompletions)
	return command
}

func addResolutionFlag(command *cobra.Command, dpi *float64) {
	command.Flags().Var(parsedFlag{"N", func(text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < export.MinDPI || n > export.MaxDPI {
			return fmt.Errorf("%q is not a whole number from %d to %d", text, export.MinDPI, export.MaxDPI)
		}
		*dpi = float64(n)
		return nil
	}}, "dpi", fmt.Sprintf("resolution, from %d to %d dots per inch (default %d)", export.MinDPI, export.MaxDPI, export.DefaultDPI))
	completeFlag(command, "dpi", cobra.NoFileCompletions)
}

// command returns the subcommand with the flags that every kind takes.
func (e *exporter) command(short, long string) *cobra.Command {
	command := &cobra.Command{
		Use: e.kind + " [DECK]", Short: short, Args: oneDeck,
		Long: long + `

The files go into the folder <deck>-<lang>-` + e.kind + `, in place of an earlier export.
Files that you added or changed there are never removed or replaced.`,
		RunE: func(command *cobra.Command, args []string) error {
			if err := e.options.validateStrictness(); err != nil {
				return err
			}
			return e.run(deckPaths(args)[0], command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	e.dir = "out"
	flags := command.Flags()
	flags.VarP(folderFlag(&e.dir), "output", "o", `folder to write to (default "out")`)
	e.options.deckOptions.addFlags(command, "the deck's own")
	flags.Var(listFlag("NAMES", &e.options.sheets.Only), "only", "just these sets and cards, such as rooms,items/rope")
	flags.BoolVar(&e.options.strict, "strict", false, "fail on warnings too")
	flags.BoolVar(&e.options.draft, "draft", false, "mark layout errors on the cards instead of failing")
	completeFlag(command, "output", completeFolders)
	completeFlag(command, "only", e.options.completeFromDecks(cardChoices))
	return command
}

// An exportFolder is the export of one edition.
type exportFolder struct {
	path    string
	plan    *export.Plan
	outputs []output
}

func (e *exporter) run(path string, stdout, stderr io.Writer) error {
	p := newPress(&e.options, stderr)
	defer p.progress.Stop()
	var folders []exportFolder
	var err error
	if deck := p.open(path); deck != nil {
		err = p.eachEdition(deck, func(edition *cards.Edition) error {
			folder, err := e.plan(p, edition)
			folders = append(folders, folder)
			return err
		})
	}
	var summary string
	if err = verdict(&p.problems, err); err == nil {
		summary, err = e.write(folders)
	}
	if err := p.finish(err, stderr); err != nil {
		return err
	}
	say(stdout, "%s%s%s", tableSummary(&p.problems), summary, e.advice)
	return nil
}

func (e *exporter) plan(p *press, edition *cards.Edition) (exportFolder, error) {
	document := layout.Compose(edition, layout.Options{Draft: p.draft, Progress: p.step("laying out", edition)})
	p.problems.Add(document.Problems()...)
	name := export.Folder(edition, e.kind)
	folder := exportFolder{path: filepath.Join(e.dir, name)}
	format, err := e.format(folder.path)
	if err != nil {
		return folder, &failure{message: err.Error()}
	}
	if folder.plan, err = export.New(export.Source{Edition: edition, Document: document, Only: p.sheets.Only}, format); err != nil {
		return folder, fmt.Errorf("%s: %w", edition.Name(), err)
	}
	p.problems.Add(folder.plan.Problems...)
	for _, file := range export.Ahead(folder.plan.Files, p.step("drawing", edition)) {
		folder.outputs = append(folder.outputs, output{name: name + "/" + file.Name, write: blamingPictures(document, file.Write)})
	}
	return folder, nil
}

// write fills all the folders or none, and returns the summary.
func (e *exporter) write(folders []exportFolder) (string, error) {
	var outputs []output
	var summary strings.Builder
	for _, folder := range folders {
		var names []string
		for _, file := range folder.plan.Files {
			names = append(names, file.Name)
		}
		found, err := staging.Survey(folder.path, names)
		if err != nil {
			return "", &failure{err.Error(), "choose another folder with -o"}
		}
		if len(found.Obstacles) > 0 {
			return "", &failure{
				fmt.Sprintf("nothing was written, since it would replace what you added or changed in %s: %s", folder.path, firstFew(found.Obstacles)),
				"move or delete that, or choose another folder with -o",
			}
		}
		outputs = append(outputs, folder.outputs...)
		plan := folder.plan
		say(&summary, "Wrote %s:\n  %s and %s, for %s (%s)\n", terminal.Safe(folder.path), terminal.Count(plan.Pictures(), "picture"),
			terminal.Safe(plan.Index), terminal.Count(plan.Cards, "card"), terminal.Count(plan.Pieces, "piece"))
		if len(found.Stale) > 0 {
			say(&summary, "  removed %s of an earlier export\n", terminal.Count(len(found.Stale), "file"))
		}
		if len(found.Foreign) > 0 {
			say(&summary, "  not part of this export, and left alone: %s\n", terminal.Safe(firstFew(found.Foreign)))
		}
	}
	return summary.String(), writeOutputs(e.dir, outputs)
}

func firstFew(names []string) string {
	const few = 5
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}
