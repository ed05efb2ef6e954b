package plan

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// A FileSize is a number of bytes. Its units are decimal, so a file that keeps to 25MB does so
// however an upload form counts.
type FileSize int64

const (
	kilobyte FileSize = 1000
	megabyte          = 1000 * kilobyte
	// largePDF is the size above which a PDF gets a notice.
	largePDF = 50 * megabyte
)

var (
	fileSizePattern = regexp.MustCompile(`^([0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+) *(?:([kmg])b?)?$`)
	fileSizeUnits   = map[string]FileSize{"k": kilobyte, "m": megabyte, "": megabyte, "g": 1000 * megabyte}
)

// ParseFileSize reads a size such as "25MB" or "800kB". A bare number is megabytes.
func ParseFileSize(text string) (FileSize, error) {
	if match := fileSizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text))); match != nil {
		number, _ := strconv.ParseFloat(match[1], 64) // the pattern has vetted it
		if size := FileSize(math.Round(number * float64(fileSizeUnits[match[2]]))); size >= kilobyte {
			return size, nil
		}
	}
	return 0, fmt.Errorf("%q is not a size for a file; write it as 25MB, 2.5MB or 800kB", text)
}

// String writes the size as ParseFileSize reads it.
func (s FileSize) String() string {
	if s < megabyte {
		return strconv.FormatFloat(float64(s)/float64(kilobyte), 'f', -1, 64) + "kB"
	}
	return strconv.FormatFloat(float64(s)/float64(megabyte), 'f', -1, 64) + "MB"
}

// roundedUp keeps three figures, and no part of a kilobyte.
func (s FileSize) roundedUp() FileSize {
	step := kilobyte
	for s > 1000*step {
		step *= 10
	}
	return (s + step - 1) / step * step
}

// sizeNotices gathers the notices of large files as they are written. A nil one drops them.
type sizeNotices struct {
	mutex sync.Mutex
	found []cards.Problem
}

func (n *sizeNotices) add(name string, size FileSize) {
	if n == nil {
		return
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.found = append(n.found, cards.Problem{
		Severity: cards.Notice, Code: "large-file",
		Message: fmt.Sprintf("%s takes %s, which is slow to print and too much for most mail and upload forms", name, size.roundedUp()),
		Hint:    "add --max-size 25MB, or any other size, to have its photographs compressed until it fits",
	})
}

// sorted may be called once all is written.
func (n *sizeNotices) sorted() []cards.Problem {
	if n == nil {
		return nil
	}
	return slices.SortedFunc(slices.Values(n.found), func(a, b cards.Problem) int { return strings.Compare(a.Message, b.Message) })
}

type countingWriter struct {
	io.Writer
	size FileSize
}

func (w *countingWriter) Write(data []byte) (int, error) {
	w.size += FileSize(len(data))
	return w.Writer.Write(data)
}

// weighed makes the write of a PDF report one that cannot keep to MaxSize or, with no limit, is large.
func (o Options) weighed(name string, write func(io.Writer) error) func(io.Writer) error {
	if !strings.HasSuffix(name, ".pdf") {
		return write
	}
	return func(w io.Writer) error {
		counted := &countingWriter{Writer: w}
		err := write(counted)
		if tooLarge, ok := errors.AsType[*layout.SizeError](err); ok {
			least := FileSize(tooLarge.Least).roundedUp()
			return lateProblems{{
				Severity: cards.Error, Code: "file-too-large",
				Message: fmt.Sprintf("%s cannot fit in %s: it takes %s even with any photographs compressed and reduced to 150 dpi", name, o.MaxSize, least),
				Hint:    fmt.Sprintf("use --max-size %s or more, or put fewer cards in a file, as pnpress build does with --only or --split", least),
			}}
		}
		if err == nil && o.MaxSize == 0 && counted.size > largePDF {
			o.notices.add(name, counted.size)
		}
		return err
	}
}

// checkSizes writes the outputs to nowhere, if that is the only way to tell whether they fit.
func (e *Edition) checkSizes(outputs []Output) (problems []cards.Problem) {
	if e.options.MaxSize == 0 {
		return nil
	}
	for _, output := range outputs {
		// Any other failure comes of a problem that is known already.
		if late, ok := errors.AsType[lateProblems](output.Write(io.Discard)); ok {
			problems = append(problems, late...)
		}
	}
	return problems
}
