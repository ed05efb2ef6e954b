package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// tableOptions stand in for the set keys of a bare table.
type tableOptions struct{ size, encoding, sheet, copiesColumn string }

func (o *tableOptions) addFlags(command *cobra.Command) {
	add := func(value *string, name, kind, usage string, choices ...string) {
		command.Flags().Var(parsedFlag{kind, func(text string) error {
			if *value = strings.TrimSpace(text); *value == "" {
				return errors.New("the value is empty")
			}
			return nil
		}}, name, "for a bare table: "+usage)
		completeFlag(command, name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
	command.Flags().Var(parsedFlag{"SIZE", func(text string) error {
		o.size = text
		_, err := cards.ParseSize(text)
		return err
	}}, "size", "for a bare table: the card size, such as poker or 63x88mm")
	completeFlag(command, "size", cobra.FixedCompletions(cards.SizeNames(), cobra.ShellCompDirectiveNoFileComp))
	add(&o.encoding, "encoding", "NAME", "its encoding, if that is not Unicode",
		"windows-1252", "windows-1251", "windows-1250", "big5", "gbk", "shift-jis", "euc-kr")
	add(&o.sheet, "sheet", "NAME", "the workbook's sheet that holds the cards")
	add(&o.copiesColumn, "copies-column", "NAME", "the column of copies, or none")
}

// tableSummary has a line for each sheet, and each column of copies, that a run has used.
func tableSummary(problems *report.Report) string {
	var lines strings.Builder
	for _, record := range problems.Records() {
		if record.Code == "sheet-used" || record.Code == "copies-used" {
			lines.WriteString(terminal.Safe("In "+record.File+", "+record.Message) + ".\n")
		}
	}
	return lines.String()
}
