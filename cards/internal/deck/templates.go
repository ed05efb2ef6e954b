package deck

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

//go:embed builtin.yaml
var builtinText string

// builtinFile holds the templates that every deck has.
var builtinFile = &source.File{Name: builtinPrefix + " templates)", Text: builtinText}

var builtinTemplates = sync.OnceValue(func() *template.Named {
	parser := template.Parser{Report: &source.Report{}}
	var templates template.Named
	for _, entry := range yamltree.Parse(builtinFile, parser.Report).Entries {
		templates.Put(entry.Key, parser.Box(entry.Value))
	}
	return &templates
})

// IsBuiltin reports whether the template of a name is one that every deck has, or a design's.
func (d *Deck) IsBuiltin(name string) bool {
	box := d.Templates.Get(name)
	return box != nil && IsBuiltinFile(box.Node.Pos.File)
}

func (r *reader) readTemplates() {
	templates := &r.deck.Templates
	for _, name := range builtinTemplates().Names {
		templates.Put(name, builtinTemplates().Get(name))
	}
	written := slices.Clone(r.deck.styles)
	for _, layer := range r.deck.Layers {
		for _, entry := range layer.root.Get("templates").Pairs() {
			if !entry.Value.Absent() || templates.Get(entry.Key) == nil {
				templates.Put(entry.Key, r.boxes.Box(entry.Value))
				written = append(written, templates.Get(entry.Key))
			}
		}
	}
	styles := r.deck.Root.Get("theme").Get("styles")
	for _, box := range template.All(written...) {
		r.checkTemplateName(box.Use)
		for _, style := range box.Styles {
			if !strings.Contains(style.Text, "$") && styles.Get(style.Text) == nil {
				UnknownStyle(style, styles.Keys(), r.report)
			}
		}
	}
}

// OwnBoxes lists every box of the deck's own templates, and of some styles.
func (d *Deck) OwnBoxes(styles []*template.Box) []*template.Box {
	own := slices.DeleteFunc(d.Templates.Boxes(), func(box *template.Box) bool { return IsBuiltinFile(box.Node.Pos.File) })
	return template.All(slices.Concat(styles, own)...)
}

// checkLiterals warns of each wrong value that is spelt out. It harms no card until one shows its
// box, and that card then has it as an error.
func (r *reader) checkLiterals() {
	var found source.Report
	for _, box := range r.deck.OwnBoxes(r.deck.styles) {
		if box.Repeat.String() != "" && !strings.Contains(box.Repeat.Text, "$") {
			box.Repeats(box.Repeat, &found)
		}
		if box.NamesSet() {
			r.deck.SetOfEach(box.Each, nil, &found)
		}
		for _, value := range box.Values {
			if value.Literal != nil {
				_, problems := value.Key.Read(value.Node)
				found.Problems = append(found.Problems, problems...)
			}
		}
	}
	for _, problem := range found.Problems {
		problem.Severity = source.Warning
	}
	r.report.Problems = append(r.report.Problems, found.Problems...)
}

// SetOfEach returns the set that an each names, or reports that there is none. fields serves the hint.
func (d *Deck) SetOfEach(each *source.Node, fields []string, report *source.Report) *Set {
	set := d.Set(each.Text)
	if set == nil {
		names := d.SetIDs()
		for _, name := range fields {
			names = append(names, "$"+name)
		}
		report.Errorf(each.Pos, "unknown-field", "each takes a $field, a list or a set, and there is no set %q", each.Text).
			Suggest(each.Text, names)
	}
	return set
}

// UnknownStyle reports a name that is none of the theme's styles.
func UnknownStyle(name *source.Node, styles []string, report *source.Report) {
	problem := report.Errorf(name.Pos, "unknown-style", "the theme has no style %q", name.Text).Suggest(name.Text, styles)
	problem.Hint = cmp.Or(problem.Hint, "add it under theme: styles:")
}

// UnknownTemplate reports a name that is none of the deck's templates.
func (d *Deck) UnknownTemplate(name *source.Node, report *source.Report) *source.Problem {
	names := d.Templates.Names
	for _, design := range DesignNames() {
		// The deck's own names come first, and a design is offered only for a slip in its name.
		if near := source.Nearest(name.Text, []string{design, design + "-back"}); near != "" && source.Nearest(name.Text, d.Templates.Names) == "" {
			names = []string{near}
		}
	}
	return report.Errorf(name.Pos, "unknown-template", "there is no template %q", name.Text).Suggest(name.Text, names)
}

// checkTemplateName reports a name that is spelt out and names no template.
func (r *reader) checkTemplateName(name *source.Node) *source.Problem {
	if strings.Contains(name.String(), "$") {
		r.choosesTemplates = true
		r.hasTemplate(strings.SplitN(name.Text, "-", 2)[0]) // as in battle-$side
		return nil
	}
	if name == nil || r.hasTemplate(name.Text) {
		return nil
	}
	return r.deck.UnknownTemplate(name, r.report)
}
