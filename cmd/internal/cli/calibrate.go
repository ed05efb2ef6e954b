package cli

import (
	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

func calibrateCommand() *cobra.Command {
	var options options
	var sheet layout.Calibration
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
		RunE: func(command *cobra.Command, _ []string) error {
			sheet.Paper, sheet.Sides = options.Sheets.Paper, options.Sheets.Sides
			if err := sheet.Check(); err != nil {
				return err
			}
			outputs := []plan.Output{plan.Calibration(sheet)}
			if err := writeOutputs(options.Dir, outputs); err != nil {
				return err
			}
			say(command.OutOrStdout(), "%sThen follow the steps on the sheet.\n", summary(options.Dir, outputs))
			return nil
		},
	}
	command.Flags().SortFlags = false
	options.addOutputFlag(command)
	options.addPaperFlag(command)
	addFlag(command, "sides", valueFlag("MODE", &options.Sheets.Sides, layout.ParseSides), offer("long-edge", "short-edge", "manual"),
		"long-edge (default), short-edge, or manual to turn the sheet by hand")
	addFlag(command, "back-offset", valueFlag("X,Y", &sheet.BackOffset, layout.ParseOffset), offer(), "an offset to confirm, in millimetres")
	useSavedSettings(command, &options, func(name, value string) bool {
		return name == "paper" || name == "sides" && layout.Calibration{Sides: layout.Sides(value)}.Check() == nil
	})
	return command
}
