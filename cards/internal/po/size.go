package po

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// These bound the memory that a file of very short entries or lines takes.
const (
	maxEntries = 900_000
	maxLines   = 6_000_000
)

// mostProblems is how many faults of one file are reported.
const mostProblems = 1000

// checkSize refuses a file that holds too much to be parsed.
func checkSize(file *source.File, report *source.Report) bool {
	entries, lines := 0, 0
	for line := range strings.Lines(file.Text) {
		lines++
		if keyword := strings.TrimLeft(line, " \t#~"); strings.HasPrefix(keyword, "msgid") {
			entries++
		}
		if entries > maxEntries || lines > maxLines {
			report.Errorf(source.Pos{File: file}, "limit", "this translation has more than 900,000 entries or 6 million lines").
				WithHint("remove the entries that the deck does not use")
			return false
		}
	}
	return true
}
