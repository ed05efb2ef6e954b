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

	// fields lists what it shows. leading holds those that take a table's first columns, if no name matches.
	fields, leading []string
	// borrowed gives a field further meanings from columns.yaml, after its own.
	borrowed map[string][]string

	loaded, sampled sync.Once
	templates       template.Named
	sampleRoot      *source.Node
}

// Designs lists the built-in designs.
var Designs = []*Design{
	{
		Name: "battle", About: "trading cards, with a cost, art, a type, text and two stats",
		fields:  []string{"name", "cost", "image", "icon", "focus", "type", "text", "flavour", "attack", "defence", "color"},
		leading: []string{"name"},
	},
	{
		Name: "role", About: "secret roles, with a team and a goal",
		fields:  []string{"name", "team", "image", "icon", "focus", "text", "goal", "flavour", "color"},
		leading: []string{"name"}, borrowed: map[string][]string{"name": {"role"}, "team": {"type"}},
	},
	{
		Name: "party", About: "prompt and answer cards",
		fields:  []string{"text", "kind", "pick", "image", "icon"},
		leading: []string{"text"}, borrowed: map[string][]string{"kind": {"type"}},
	},
	{
		Name: "flash", About: "a question on the front and its answer on the back",
		fields:  []string{"question", "answer", "hint", "category", "image", "icon"},
		leading: []string{"question", "answer"}, borrowed: map[string][]string{"question": {"name"}, "answer": {"text"}, "category": {"type"}},
	},
	{
		Name: "reference", About: "spells, items and other long text, which may continue",
		fields:  []string{"name", "type", "level", "image", "icon", "text"},
		leading: []string{"name"}, borrowed: map[string][]string{"name": {"spell"}},
	},
	{
		Name: "playing", About: "playing cards, with pips and corner indices",
		fields:   []string{"rank", "suit", "image"},
		borrowed: map[string][]string{"suit": {"color"}},
	},
}

// builtinPrefix starts the name of each file of built-in templates. Package layout knows it too.
const builtinPrefix = "(built-in"

// IsBuiltinFile reports whether a file holds built-in templates or a design.
func IsBuiltinFile(file *source.File) bool {
	return file != nil && file.Folder == nil && strings.HasPrefix(file.Name, builtinPrefix)
}

// DesignNames lists the names of the designs.
func DesignNames() []string { return source.Names(Designs, func(d *Design) string { return d.Name }) }

func designNamed(name string) *Design {
	if i := slices.IndexFunc(Designs, func(d *Design) bool { return d.Name == name }); i >= 0 {
		return Designs[i]
	}
	return nil
}

// designOf returns the design to which a template of this name would belong, or nil.
func designOf(name string) *Design {
	stem, _, _ := strings.Cut(name, "-")
	return designNamed(stem)
}

// Text returns the design's file that has an ending: ".yaml" or ".sample.yaml".
func (d *Design) Text(ending string) string {
	text, _ := designFiles.ReadFile("designs/" + d.Name + ending)
	return string(text)
}

// load parses the design's templates. Their faults go to report, the first time only.
func (d *Design) load(report *source.Report) *template.Named {
	d.loaded.Do(func() {
		file := &source.File{Name: builtinPrefix + " design " + d.Name + ")", Text: d.Text(".yaml")}
		parser := template.Parser{Report: report}
		for _, entry := range yamltree.Parse(file, report).Pairs() {
			d.templates.Put(entry.Key, parser.Box(entry.Value))
		}
	})
	return &d.templates
}

// sample returns the design's sample deck, which a test finds sound. It is shared, and must not be changed.
func (d *Design) sample() *source.Node {
	d.sampled.Do(func() {
		file := &source.File{Name: builtinPrefix + " theme of " + d.Name + ")", Text: d.Text(".sample.yaml")}
		d.sampleRoot = yamltree.Parse(file, &source.Report{})
	})
	return d.sampleRoot
}

// typeOf returns the type that the sample declares for a field, or nil.
func (d *Design) typeOf(field string) *source.Node {
	for _, set := range d.sample().Get("sets").Pairs() {
		if kind := set.Value.Get("fields").Get(field); kind != nil {
			return kind
		}
	}
	return nil
}

// dress gives the deck of a bare table the size and theme of the sample.
func (d *Design) dress(root *source.Node) {
	for _, entry := range d.sample().Pairs() {
		if entry.Key == "size" || entry.Key == "theme" {
			root.Put(entry)
		}
	}
}

// hasTemplate reports whether a name is a template's. If it is a design's, that design's templates
// join the deck, apart from those that the deck hides with its own.
func (r *reader) hasTemplate(name string) bool {
	templates := &r.deck.Templates
	if templates.Get(name) == nil && r.isDesigned(name) {
		all := designOf(name).load(r.report)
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
	design := designOf(name)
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
