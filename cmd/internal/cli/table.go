package cli

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
)

// addTableFlags adds the flags that stand in for the set keys of a bare table.
func (o *options) addTableFlags(command *cobra.Command) {
	addFlag(command, "size", parsedFlag{"SIZE", func(text string) error {
		o.Reading.Size = text
		_, err := cards.ParseSize(text)
		return err
	}}, offer(cards.SizeNames()...), "for a bare table: the card size, such as poker or 63x88mm")
	o.addDesignFlag(command)
	add := func(value *string, name, usage string, choices ...string) {
		addFlag(command, name, valueFlag("NAME", value, parseName), offer(choices...), "for a bare table: "+usage)
	}
	add(&o.Reading.Encoding, "encoding", "its encoding, if that is not Unicode",
		"windows-1252", "windows-1251", "windows-1250", "big5", "gbk", "shift-jis", "euc-kr")
	add(&o.Reading.Sheet, "sheet", "the workbook's sheet that holds the cards, or all")
	add(&o.Reading.CopiesColumn, "copies-column", "the column of copies, or none")
	addFlag(command, "header-row", valueFlag("ROW", &o.Reading.HeaderRow, parseHeaderRow), offer("none"),
		"for a bare table: the number of the row that names the columns, or none")
}

func parseName(text string) (string, error) {
	name := strings.TrimSpace(text)
	if name == "" {
		return "", errors.New("the value is empty")
	}
	return name, nil
}

func parseHeaderRow(text string) (string, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	row, err := strconv.Atoi(text)
	if text != "none" && (err != nil || row < 1) {
		return "", errors.New("give the number of a row, counting from 1, or none")
	}
	return text, nil
}

// showProblems prints a run's problems. One that succeeds tells of its tables in its summary.
func showProblems(stderr io.Writer, problems *report.Report, err error) {
	if err == nil {
		problems = problems.WithoutTables()
	}
	say(stderr, "%s", problems)
}
