package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const flagsPageHead = `<!-- Made from the commands by: go test ./cmd/internal/cli -run FlagsPage -update -->

# Every command and flag

This page lists what you can type after ` + "`pnpress`" + `. [Commands](commands.md) explains how they are used, with
examples. A word in capitals stands for a value of your own, and a part in square brackets may be left out.
Every command also takes ` + "`--help`" + `.
`

// asCell keeps help text as it is spelt in a cell of a Markdown table.
var asCell = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, "$", `\$`).Replace

// A flagRow is a flag with one meaning. A flag that means something else to another command has a row for each.
type flagRow struct{ name, spelling, meaning string }

func TestFlagsPageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(flagsPageHead + "\n## Commands\n\n| Command | What it does |\n|---|---|\n")
	takers := map[flagRow][]string{}
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		name := cmp.Or(strings.TrimSpace(strings.TrimPrefix(command.CommandPath(), "pnpress")), "pnpress")
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if !f.Hidden && f.Name != "help" {
				takers[rowOf(f)] = append(takers[rowOf(f)], name)
			}
		})
		for _, child := range command.Commands() {
			if child.IsAvailableCommand() {
				fmt.Fprintf(&page, "| `%s %s` | %s. |\n", command.CommandPath(), asCell(child.Use), asCell(child.Short))
				visit(child)
			}
		}
	}
	visit(rootCommand(io.Discard, io.Discard))

	page.WriteString("\n## Flags\n\n| Flag | Meaning | Commands that take it |\n|---|---|---|\n")
	for _, row := range slices.SortedFunc(maps.Keys(takers), func(a, b flagRow) int {
		return cmp.Or(cmp.Compare(a.name, b.name), len(takers[b])-len(takers[a]), slices.Compare(takers[a], takers[b]))
	}) {
		fmt.Fprintf(&page, "| %s | %s | %s |\n", row.spelling, asCell(row.meaning), strings.Join(takers[row], ", "))
	}
	expectCurrent(t, "flags.md", page.String())
}

func rowOf(f *pflag.Flag) flagRow {
	value, meaning := pflag.UnquoteUsage(f)
	spelling := "`" + strings.TrimSpace("--"+f.Name+" "+value) + "`"
	if f.Shorthand != "" {
		spelling += " or `-" + f.Shorthand + "`"
	}
	return flagRow{f.Name, spelling, meaning}
}
