package deck

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

//go:embed designs
var designFiles embed.FS

// A Design is a built-in family of templates. Its files are parsed when they are first needed.
type Design struct {
	Name string
	// About says in a few words what it is for.
	About string

	once      sync.Once
	file      *source.File
	templates template.Named
}

// Designs lists the built-in designs.
var Designs = []*Design{
	{Name: "battle", About: "trading cards, with a cost, art, a type, text and two stats"},
	{Name: "role", About: "secret roles, with a team and a goal"},
	{Name: "party", About: "prompt and answer cards"},
	{Name: "flash", About: "a question on the front and its answer on the back"},
	{Name: "reference", About: "spells, items and other long text, which may continue"},
	{Name: "playing", About: "playing cards, with pips and corner indices"},
}

// builtinPrefix starts the name of each file of built-in templates. Package layout knows it too.
const builtinPrefix = "(built-in"

// IsBuiltinFile reports whether a file holds built-in templates or a design.
func IsBuiltinFile(file *source.File) bool {
	return file != nil && file.Folder == nil && strings.HasPrefix(file.Name, builtinPrefix)
}

// DesignNames lists the names of the designs.
func DesignNames() []string { return source.Names(Designs, func(d *Design) string { return d.Name }) }

// DesignOf returns the design to which a template of this name would belong, or nil.
func DesignOf(name string) *Design {
	stem, _, _ := strings.Cut(name, "-")
	if i := slices.IndexFunc(Designs, func(d *Design) bool { return d.Name == stem }); i >= 0 {
		return Designs[i]
	}
	return nil
}

// load parses the design's templates. Their faults go to report, the first time only.
func (d *Design) load(report *source.Report) *template.Named {
	d.once.Do(func() {
		text, _ := designFiles.ReadFile("designs/" + d.Name + ".yaml")
		d.file = &source.File{Name: builtinPrefix + " design " + d.Name + ")", Text: string(text)}
		if len(text) == 0 {
			return
		}
		parser := template.Parser{Report: report}
		for _, entry := range yamltree.Parse(d.file, report).Pairs() {
			d.templates.Put(entry.Key, parser.Box(entry.Value))
		}
	})
	return &d.templates
}

// hasTemplate reports whether a name is a template's. If it is a design's, that design's templates
// join the deck, apart from those that the deck hides with its own.
func (r *reader) hasTemplate(name string) bool {
	templates := &r.deck.Templates
	if templates.Get(name) == nil && r.isDesigned(name) {
		all := DesignOf(name).load(r.report)
		for _, part := range all.Names {
			if templates.Get(part) == nil {
				templates.Put(part, all.Get(part))
			}
		}
	}
	return templates.Get(name) != nil
}

// isDesigned reports whether some design has a template of this name.
func (r *reader) isDesigned(name string) bool {
	design := DesignOf(name)
	return design != nil && design.load(r.report).Get(name) != nil
}

// loadChosenDesigns brings in the designs that cards name, where a $field chooses a template.
func (r *reader) loadChosenDesigns() {
	if !r.choosesTemplates {
		return
	}
	for _, set := range r.deck.Sets {
		for _, card := range set.Cards {
			for _, entry := range card.Fields.Entries {
				r.hasTemplate(entry.Value.Text)
			}
		}
	}
}
