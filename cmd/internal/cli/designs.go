package cli

import (
	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func (o *options) addDesignFlag(command *cobra.Command) {
	usage := "for a bare table: a built-in design, such as battle or flash"
	if command.Name() == "new" {
		usage = "start from a built-in design, such as battle or flash"
	}
	addFlag(command, "design", valueFlag("NAME", &o.Reading.Design, func(text string) (string, error) {
		design, err := cards.FindDesign(text)
		return design.Name, err
	}), func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return designNames(), cobra.ShellCompDirectiveNoFileComp
	}, usage)
}

func designNames() []string {
	var names []string
	for _, design := range cards.Designs() {
		names = append(names, design.Name)
	}
	return names
}

func designTable() string {
	var rows [][]string
	for _, design := range cards.Designs() {
		rows = append(rows, []string{design.Name, design.About})
	}
	return terminal.Table(rows)
}
