package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// An exchange is the file that goes to a translator, or comes from one.
type exchange struct {
	to, from string
	// content is what is to be written, and added and changed count what was taken in.
	content        []byte
	added, changed int
}

// largestExchange is in bytes, as for a deck's own files.
const largestExchange = 64 << 20

func ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

func (x *exchange) check() error {
	switch to := ending(x.to); {
	case x.to != "" && x.from != "":
		return wrongCall("--to and --from cannot be used together", "take a file in with --from first, then write a new one with --to")
	case to == ".po":
		return wrongCall("--to does not write PO files", "run translate without --to, and send the PO file that it names")
	case x.to != "" && to != ".xlsx" && to != ".csv" && to != ".pot":
		return wrongCall("the name after --to must end in .xlsx, .csv or .pot", "for example: --to texts.xlsx, which LibreOffice and Google Sheets open too")
	case x.from != "" && ending(x.from) == "":
		return wrongCall("the name after --from must end in .xlsx, .ods, .csv or .po", "for example: --from texts.xlsx")
	}
	return nil
}

// prepare does all that can fail before anything is written.
func (x *exchange) prepare(file *cards.Translation, problems *report.Report) error {
	known := len(file.Problems)
	defer func() { problems.Add(file.Problems[known:]...) }()
	if x.from != "" {
		content, err := readExchange(x.from)
		if err != nil {
			return &plan.Error{Message: err.Error(), Hint: "check the name after --from"}
		}
		x.added, x.changed = file.Import(x.from, content)
	}
	if x.to == "" {
		return nil
	}
	present, err := readExchange(x.to)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &plan.Error{Message: err.Error(), Hint: "give --to another name"}
	}
	if err == nil && isOpen(x.to) {
		return &plan.Error{
			Message: x.to + " is open in a spreadsheet program, and may have changes that are not saved",
			Hint:    "save and close it first, or give --to another name",
		}
	}
	x.content, err = file.Export(x.to, present)
	return err
}

func readExchange(path string) (content []byte, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.Mode().Type()&^fs.ModeIrregular != 0:
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > largestExchange:
		return nil, fmt.Errorf("%s is larger than 64 MB", path)
	default:
		content, err = os.ReadFile(path)
	}
	if reason, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s cannot be read: %w", path, reason.Err)
	}
	return content, err
}

// isOpen looks for the lock that LibreOffice or Excel keeps beside a file.
func isOpen(path string) bool {
	dir, name := filepath.Split(path)
	for _, lock := range []string{".~lock." + name + "#", "~$" + name} {
		if _, err := os.Lstat(filepath.Join(dir, lock)); err == nil {
			return true
		}
	}
	return false
}

func (x *exchange) write(file *cards.Translation, deck string, stdout io.Writer) error {
	if err := saveFile(x.to, x.content); err != nil {
		if failure, ok := errors.AsType[*plan.Error](err); ok && failure.Hint != "" {
			failure.Hint = "check that no other program has the file open, or give --to another name"
		}
		return err
	}
	if ending(x.to) == ".pot" {
		say(stdout, "Wrote %s, from which Weblate or Poedit can start any language.\n", terminal.Safe(x.to))
		return nil
	}
	say(stdout, "Wrote %s: %s\nFill in its column \"translation\", then run:\n  pnpress translate %s %s --from %s\n",
		terminal.Safe(x.to), newLanguageRecord(file.Language, file.Completeness), deck, file.Language, terminal.Safe(shellWord(x.to)))
	return nil
}
