package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
)

// HasBarInName reports whether the "|" of a reference belongs to the name of a field or label, and so
// starts no forms.
func (d *Deck) HasBarInName(ref markup.Reference) bool {
	for _, step := range ref.Steps {
		if strings.Contains(step.Name, "|") {
			return d.Root.Get("labels").Get(step.Name) != nil ||
				slices.ContainsFunc(d.Sets, func(set *Set) bool { return set.Field(step.Name) != nil })
		}
	}
	return false
}
