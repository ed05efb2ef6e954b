package stats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// longestBar is in characters.
const longestBar = 16

// Text gives the tables with bars, and with the chances of up to three or more of each kind.
func (s *Stats) Text() string {
	var text strings.Builder
	for _, table := range s.Tables {
		head, most := append(slices.Clone(table.By), "cards", "pieces", "share", ""), 1
		for k := 1; k <= min(s.Hand, 3); k++ {
			head = append(head, fmt.Sprintf("%d or more", k))
		}
		for _, kind := range table.Kinds {
			most = max(most, kind.Pieces)
		}
		rows := [][]string{head}
		for _, kind := range table.Kinds {
			var row []string
			for _, value := range kind.Values {
				row = append(row, cmp.Or(value, "(none)"))
			}
			row = append(row, fmt.Sprintf("%5d", kind.Cards), fmt.Sprintf("%6d", kind.Pieces), percent(float64(kind.Pieces)/float64(s.Pieces)),
				strings.Repeat("█", max(1, (kind.Pieces*longestBar+most/2)/most)))
			for k := 1; k <= min(s.Hand, 3); k++ {
				chance := kind.Hand.AtLeast[k]
				if chance == 1 && s.Hand-(s.Pieces-kind.Pieces) < k {
					chance = 0.9999 // too near to certain for a float to tell
				}
				row = append(row, "   "+percent(chance))
			}
			rows = append(rows, row)
		}
		head[len(table.By)+2] = " share"
		text.WriteString("\n" + terminal.Table(rows))
		if table.Average != nil {
			fmt.Fprintf(&text, "  The average is %s.\n", strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(*table.Average, 'f', 2, 64), "0"), "."))
		}
	}
	return text.String()
}

// percent is six characters wide, and never rounds to the impossible or the certain.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.0005:
		return " <0.1%"
	case share < 1 && share >= 0.9995:
		return ">99.9%"
	}
	return fmt.Sprintf("%5.1f%%", 100*share)
}
