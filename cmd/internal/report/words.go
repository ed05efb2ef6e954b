package report

import (
	"fmt"
	"strings"
)

// Count spells a number with its regular English noun: "1 sheet", "7 sheets".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// FirstFew spells the start of a list, and counts the rest.
func FirstFew(names []string) string {
	const few = 5
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}
