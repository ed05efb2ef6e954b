package cli

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// An exporter is one kind of export.
type exporter struct {
	kind string
	// format returns the format for the folder at a path.
	format func(folder string) (export.Format, error)
	advice string // ends the summary
	// writesPDF adds the flag that limits their size.
	writesPDF bool
}

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Write pictures for screens and print services, or a proof",
		Example: `  pnpress export png mansion --dpi 150
  pnpress export mpc my-game --lang all
  pnpress export tts my-game --base-url https://example.com/my-game`,
		Args: knownSubcommand,
		RunE: showHelp,
	}
	command.AddCommand(exportPNGCommand(), exportVendorCommand("mpc", export.MakePlayingCards),
		exportVendorCommand("tgc", export.TheGameCrafter), exportShopCommand(), exportTabletopCommand(), exportVTTCommand(),
		exportOverviewCommand(), exportProofCommand())
	return command
}

func exportPNGCommand() *cobra.Command {
	format := export.PNG{DPI: export.DefaultDPI}
	e := &exporter{kind: "png", format: func(string) (export.Format, error) { return format, nil }}
	command := e.command("A picture of each card", "Write a picture of each front and each distinct back, and a list of counts.")
	addResolutionFlag(command, &format.DPI)
	addBleedFlag(command, &format.Bleed, 0, "default 0: trimmed")
	return command
}

func addBleedFlag(command *cobra.Command, bleed *float64, least float64, usual string) {
	addFlag(command, "bleed", parsedFlag{"LENGTH", func(text string) (err error) {
		if *bleed, err = cards.ParseLength(text); err == nil && (*bleed < least || *bleed > export.MaxBleed) {
			err = fmt.Errorf("%q is not from %g to %d mm", text, least, export.MaxBleed)
		}
		return err
	}}, offer(), "how far backgrounds run past the cut ("+usual+")")
}

func exportVendorCommand(kind string, vendor export.Vendor) *cobra.Command {
	e := &exporter{
		kind: kind, format: func(string) (export.Format, error) { return vendor, nil },
		advice: fmt.Sprintf("Compare a picture with the template of %s before you order.\n", vendor.Name),
	}
	command := e.command("Pictures for "+vendor.Name, fmt.Sprintf(
		"Write each front and each distinct back at the pixel size of %s,\nand a list of counts. The cards must have one of these sizes:\n\n  %s",
		vendor.Name, strings.ReplaceAll(vendor.Sizes(), ", ", "\n  ")))
	command.Flags().BoolVar(&vendor.Batch, "batch", false, "name the files for uploading all at once, with their counts and backs")
	return command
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
	addFlag(command, "base-url", parsedFlag{"URL", func(text string) (err error) {
		if base, err = export.ParseBaseURL(text); err == nil {
			e.advice = fmt.Sprintf("Upload the pictures to %s\n%s", terminal.Safe(base.String()), install)
		}
		return err
	}}, offer(), "web address of the folder that you will upload the pictures to")
	return command
}

func addResolutionFlag(command *cobra.Command, dpi *float64) {
	addFlag(command, "dpi", parsedFlag{"N", func(text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < export.MinDPI || n > export.MaxDPI {
			return fmt.Errorf("%q is not a whole number from %d to %d", text, export.MinDPI, export.MaxDPI)
		}
		*dpi = float64(n)
		return nil
	}}, offer(), fmt.Sprintf("resolution, from %d to %d dots per inch (default %d)", export.MinDPI, export.MaxDPI, export.DefaultDPI))
}

// command returns the subcommand with the flags that every kind takes.
func (e *exporter) command(short, long string) *cobra.Command {
	var options options
	command := &cobra.Command{
		Use: e.kind + " [DECK]", Short: short, Args: oneDeck,
		Long: long + `

The files go into the folder <deck>-<lang>-` + e.kind + `, in place of an earlier export.
Files that you added or changed there are never removed or replaced.`,
		PreRunE: options.validate,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := options.produce(command, args, plan.Export(e.kind, e.format))
			if err != nil {
				return err
			}
			say(command.OutOrStdout(), "%s%s%s", p.Problems.TableSummary(p.Decks...), exportSummary(p.Folders), e.advice)
			return nil
		},
	}
	options.addOutputFlag(command)
	options.addDeckFlags(command, "the deck's own")
	options.addOnlyFlag(command)
	if e.writesPDF {
		options.addMaxSizeFlag(command)
	}
	options.addStrictnessFlags(command)
	return command
}

func exportSummary(folders []*plan.Folder) string {
	var summary strings.Builder
	for _, folder := range folders {
		var pdfs [][]string
		for _, file := range folder.Files {
			if file.Contents != "" {
				pdfs = append(pdfs, []string{file.Name, file.Contents})
			}
		}
		files := report.Count(folder.Pictures(), "picture")
		if len(pdfs) > 0 {
			files = report.Count(len(pdfs), "PDF")
		}
		say(&summary, "Wrote %s:\n  %s and %s, for %s (%s)\n", terminal.Safe(folder.Path), files,
			terminal.Safe(folder.Index), report.Count(folder.Cards, "card"), report.Count(folder.Pieces, "piece"))
		if len(pdfs) > 0 {
			say(&summary, "%s", terminal.Table(pdfs))
		}
		if folder.Credited {
			say(&summary, "  %s credits the icons; share it with these files\n", export.CreditsName)
		}
		if len(folder.Found.Stale) > 0 {
			say(&summary, "  removed %s of an earlier export\n", report.Count(len(folder.Found.Stale), "file"))
		}
		if len(folder.Found.Foreign) > 0 {
			say(&summary, "  not part of this export, and left alone: %s\n", terminal.Safe(report.FirstFew(folder.Found.Foreign)))
		}
	}
	return summary.String()
}
