package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

func exportShopCommand() *cobra.Command {
	format := export.Shop{Order: export.FrontBack, Bleed: export.DefaultShopBleed}
	e := &exporter{kind: "shop", writesPDF: true, advice: "The PDFs are RGB, and not PDF/X-1a. Ask the shop which order and bleed it wants, and for a proof.\n"}
	e.format = func(folder string) (export.Format, error) {
		format.Name = strings.TrimSuffix(filepath.Base(folder), "-shop")
		return format, nil
	}
	command := e.command("PDFs for a print shop, one face on a page",
		"Write a PDF for each size, with one face on a page, every copy, bleed and no marks.")
	addFlag(command, "order", valueFlag("ORDER", &format.Order, export.ParseOrder), offer(string(export.FrontBack), string(export.BackFront), string(export.Separate)),
		"front-back (default), back-front, or separate for a file of each")
	addBleedFlag(command, &format.Bleed, export.MinShopBleed, fmt.Sprintf("default %dmm", export.DefaultShopBleed))
	addResolutionFlag(command, &format.DPI)
	command.Flags().Lookup("dpi").Usage = "resolution of pictures, in dots per inch (default 300)"
	return command
}

func exportVTTCommand() *cobra.Command {
	var options options
	command := &cobra.Command{
		Use: "vtt [DECK]", Short: "A game file for VirtualTabletop.io", Args: oneDeck,
		Long: `Write a .vtt file with the game laid out: its boards, a pile and a shuffle button
for each set, and a hand. Several languages become variants in one file.`,
		Example: "  pnpress export vtt mansion --lang all",
		PreRunE: options.validate,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := options.produce(command, args, plan.VTT)
			if err != nil {
				return err
			}
			say(command.OutOrStdout(), "%s%sIn a room of VirtualTabletop.io, add the file to the game shelf.\n",
				p.Problems.TableSummary(p.Decks...), summary(options.Dir, p.Outputs))
			return nil
		},
	}
	options.addOutputFlag(command)
	options.addDeckFlags(command, "the deck's own")
	options.addOnlyFlag(command)
	options.addStrictnessFlags(command)
	return command
}
