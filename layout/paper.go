package layout

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Paper is a size of paper, always portrait. The zero value is A4. Papers are comparable.
type Paper struct {
	// named is an index of namedPapers, which counts only if custom is zero.
	named  int
	custom frame.Vec
}

var namedPapers = []struct {
	name          string
	width, height float64
}{
	{"a4", 210, 297}, {"letter", 215.9, 279.4}, {"legal", 215.9, 355.6},
	{"a3", 297, 420}, {"tabloid", 279.4, 431.8},
}

// The limits of a paper's side. The upper one is the PDF format's.
const shortestPaper, longestPaper = 25.0, 5080.0

// ParsePaper reads "a4", "letter", "legal", "a3", "tabloid", or a size such as "200x280mm" or
// "8x10in", whose shorter side is taken as the width.
func ParsePaper(text string) (Paper, error) {
	spelt := strings.ToLower(strings.TrimSpace(text))
	names := make([]string, len(namedPapers))
	for i, paper := range namedPapers {
		if paper.name == spelt {
			return Paper{named: i}, nil
		}
		names[i] = paper.name
	}
	first, second, _ := strings.Cut(strings.ReplaceAll(spelt, "×", "x"), "x")
	if unitOf(first) == "" {
		first += unitOf(second)
	}
	a, errFirst := cards.ParseLength(first)
	b, errSecond := cards.ParseLength(second)
	switch {
	case errFirst != nil || errSecond != nil:
		return Paper{}, fmt.Errorf("%q is not a paper; use %s, or a size such as 200x280mm", text, strings.Join(names, ", "))
	case min(a, b) < shortestPaper || max(a, b) > longestPaper:
		return Paper{}, fmt.Errorf("each side of the paper %q must be from %g to %g mm; give the unit, as in 8x10in",
			text, shortestPaper, longestPaper)
	}
	return Paper{custom: frame.Vec{X: hundredths(min(a, b)), Y: hundredths(max(a, b))}}, nil
}

func unitOf(length string) string { return strings.TrimLeft(length, "0123456789.+- ") }

// String spells the paper as ParsePaper reads it, in a form that suits a file's name.
func (p Paper) String() string {
	if p.custom == (frame.Vec{}) {
		return namedPapers[p.named].name
	}
	return millimetres(p.custom.X) + "x" + millimetres(p.custom.Y) + "mm"
}

func (p Paper) size() frame.Vec {
	if p.custom == (frame.Vec{}) {
		return frame.Vec{X: namedPapers[p.named].width, Y: namedPapers[p.named].height}
	}
	return p.custom
}

func hundredths(mm float64) float64 { return math.Round(mm*100) / 100 }

func millimetres(mm float64) string { return strconv.FormatFloat(hundredths(mm), 'f', -1, 64) }
