package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A RulesFile is the Markdown file that one layer names.
type RulesFile struct {
	Layer *Layer
	Name  *source.Node
	// Adds is set if its sections are laid over the inherited rules, and not in their place.
	Adds bool
}

// RulesFiles lists the files that make up the rules, oldest first.
func (d *Deck) RulesFiles(report *source.Report) []RulesFile {
	var files []RulesFile
	for _, layer := range d.Layers {
		switch value := layer.root.Get("rules"); {
		case value == nil:
		case value.Kind == source.Map:
			if name := format.Rules.Check(value, "rules", report).Get("add"); name.String() != "" {
				files = append(files, RulesFile{layer, name, true})
			}
		case value.Kind == source.List:
			report.Errorf(value.Pos, "wrong-type", "rules takes one file, not a list").
				WithHint("write \"rules: rules.md\", or \"rules: {add: house.md}\" to add to inherited rules")
		default:
			if i := slices.IndexFunc(files, func(f RulesFile) bool { return f.Adds && f.Layer.Unrelated(layer) }); i >= 0 {
				report.Noticef(files[i].Name.Pos, "unused-rules", "%s is not printed, since the rules are replaced at %s", files[i].Name.Text, value.Pos).
					WithHint("to add it to those rules, put %s after %s in extends", files[i].Layer.Name, layer.Name)
			}
			if files = nil; value.Text != "" && !strings.EqualFold(value.Text, "none") {
				files = []RulesFile{{layer, value, false}}
			}
		}
	}
	return files
}
