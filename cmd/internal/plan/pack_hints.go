package plan

import (
	"slices"
	"strings"
)

// printerFlags are those of a build that hints offer and a pack does not take.
var printerFlags = []string{"--margin", "--bleed", "--gap", "--sides", "--only", "--split", "--cutter", "--box"}

// packHint leaves out of a hint each choice that takes one of the printerFlags.
func packHint(hint string) string {
	choices := strings.Split(hint, ", or ")
	kept := slices.DeleteFunc(slices.Clone(choices), func(choice string) bool {
		return !strings.Contains(choice, "pnpress ") &&
			slices.ContainsFunc(printerFlags, func(flag string) bool { return strings.Contains(choice, flag) })
	})
	if len(kept) == 0 {
		return "a pack has no flag for this; with pnpress build, " + hint
	}
	// In "use this, or that", the second choice has no verb of its own.
	if first := kept[0]; first != choices[0] && (strings.HasPrefix(first, "a ") || strings.HasPrefix(first, "--")) {
		kept[0] = "use " + first
	}
	return strings.Join(kept, ", or ")
}
