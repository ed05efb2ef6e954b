package cli

import (
	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

func calibrateCommand() *cobra.Command {
	var options printOptions
	var sheet layout.Calibration
	dir := "out"
	command := &cobra.Command{
		Use:   "calibrate",
		Short: "Write a sheet that measures how your printer lines up backs",
		Long: `Write one two-sided sheet to print and hold up to the light. It shows whether
the size is right, how the paper is turned and how far the backs are off, and
gives the command that saves the result for every later build.`,
		Example: `  pnpress calibrate
  pnpress calibrate --paper letter --sides manual
  pnpress calibrate --back-offset -1.5,2      confirm what you read`,
		Args: onlyFlags, ValidArgsFunction: cobra.NoFileCompletions,
		PreRunE: func(*cobra.Command, []string) error {
			sheet.Paper, sheet.Sides = options.sheets.Paper, options.sheets.Sides
			return sheet.Check()
		},
		RunE: func(command *cobra.Command, _ []string) error {
			outputs := []output{calibrationFile(sheet)}
			if err := writeOutputs(dir, outputs); err != nil {
				return err
			}
			say(command.OutOrStdout(), "%sThen follow the steps on the sheet.\n", summary(dir, outputs))
			return nil
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.VarP(folderFlag(&dir), "output", "o", `folder to write to (default "out")`)
	flags.Var(parsedFlag{"PAPER", options.setPaper}, "paper", "a4 (default), letter, a3, legal, tabloid, or a size: 200x280mm")
	flags.Var(parsedFlag{"MODE", options.setSides}, "sides", "long-edge (default), short-edge, or manual to turn the sheet by hand")
	flags.Var(parsedFlag{"X,Y", func(text string) (err error) {
		sheet.BackOffset, err = layout.ParseOffset(text)
		return err
	}}, "back-offset", "an offset to confirm, in millimetres")
	completeFlag(command, "output", completeFolders)
	completeFlag(command, "paper", cobra.FixedCompletions(paperNames, cobra.ShellCompDirectiveNoFileComp))
	completeFlag(command, "sides", cobra.FixedCompletions([]string{"long-edge", "short-edge", "manual"}, cobra.ShellCompDirectiveNoFileComp))
	completeFlag(command, "back-offset", cobra.NoFileCompletions)
	useSavedSettings(command, &options.sheets, func(name, value string) bool {
		return name == "paper" || name == "sides" && layout.Calibration{Sides: layout.Sides(value)}.Check() == nil
	})
	return command
}

func calibrationFile(sheet layout.Calibration) output {
	printing := printerSettings(layout.SheetOptions{Paper: sheet.Paper, Sides: sheet.Sides}, true)
	if sheet.Sides == layout.Manual {
		printing += ": page 1 alone, then page 2 on its other side"
	}
	return output{
		name:     staging.FileName("calibration", sheet.Paper.String()+".pdf"),
		contents: "1 sheet (2 pages)",
		printing: printing,
		write:    sheet.WritePDF,
	}
}
