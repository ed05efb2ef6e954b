package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
)

// HasField reports whether any set has a field of a name.
func (d *Deck) HasField(name string) bool {
	return slices.ContainsFunc(d.Sets, func(set *Set) bool { return set.Field(name) != nil })
}

// HasBarInName reports whether the "|" of a reference belongs to the name of a field or label, and so
// starts no forms.
func (d *Deck) HasBarInName(ref markup.Reference) bool {
	for _, step := range ref.Steps {
		if strings.Contains(step.Name, "|") {
			return d.Root.Get("labels").Get(step.Name) != nil || d.HasField(step.Name)
		}
	}
	return false
}
