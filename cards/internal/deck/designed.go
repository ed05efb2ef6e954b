package deck

// This file gives a set what its design implies, and finds the cells that the design leaves out.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// chooseDesign reads the set's key design.
func (r *reader) chooseDesign(set *Set) {
	name := set.keys.Get("design")
	if name.Absent() {
		return
	}
	if set.design = designNamed(name.Text); set.design == nil {
		problem := r.report.Errorf(name.Pos, "unknown-template", "there is no design %q", name.Text).Suggest(name.Text, DesignNames())
		problem.Hint = cmp.Or(problem.Hint, "choose one of "+strings.Join(DesignNames(), ", "))
	}
}

// sideName returns the template that the set names for a side, itself or through its design.
func (s *Set) sideName(side string) *source.Node {
	if name := s.keys.Get(side); name != nil || s.design == nil {
		return name
	}
	pos := s.keys.Get("design").Pos
	if side == "back" {
		return source.NewScalar(s.design.Name+"-back", pos)
	}
	return source.NewScalar(s.design.Name, pos)
}

// frontDesign returns the design that draws a template, or one that the template uses, or nil.
func (d *Deck) frontDesign(name string) *Design {
	for names, i := []string{name}, 0; i < len(names); i++ {
		root := d.Templates.Get(names[i])
		if d.IsBuiltin(names[i]) && designNamed(names[i]) != nil {
			return designNamed(names[i])
		} else if root == nil || d.IsBuiltin(names[i]) {
			continue
		}
		for _, box := range template.All(root) {
			if box.Use != nil && !slices.Contains(names, box.Use.Text) {
				names = append(names, box.Use.Text)
			}
		}
	}
	return nil
}

// typeDesignFields gives a design's types to the fields that the set has not declared.
func (r *reader) typeDesignFields(set *Set) {
	design := set.design
	if front := set.keys.Get("front").String(); design == nil && r.deck.IsBuiltin(front) {
		design = designNamed(front)
	}
	if design == nil {
		return
	}
	for _, name := range design.fields {
		field := set.Field(name)
		if set.design != nil { // a copy of the design's templates may then read it, too
			field = r.field(set, name, set.Pos)
		}
		kind := design.typeOf(name)
		if field == nil || kind == nil || field.declared.File != nil || !r.readType(field, source.Entry{Key: name, Value: kind}) {
			continue
		}
		field.declared = source.Pos{}
		for _, card := range set.Cards {
			r.checkValue(card, field)
		}
	}
	for _, card := range set.Cards {
		r.checkBlanks(design, card)
	}
}

// designBoxes lists every box of the designs that the deck uses.
func (d *Deck) designBoxes() []*template.Box {
	return template.All(slices.DeleteFunc(d.Templates.Boxes(), func(box *template.Box) bool {
		return !IsBuiltinFile(box.Node.Pos.File) || box.Node.Pos.File == builtinFile
	})...)
}

// addDesigns adds what the deck's designs read. A column counts as read if its field in the design does.
func (m *mentions) addDesigns(d *Deck) {
	for _, box := range d.designBoxes() {
		m.add(box.Node)
		for _, test := range slices.Concat(box.If, box.Unless) {
			m.addReferences(test.Subject.Text)
		}
	}
	m.addColumns(d)
}

func (m *mentions) addColumns(d *Deck) {
	for _, set := range d.Sets {
		for _, field := range set.Fields {
			if field.role != "" && m.read[field.role] {
				m.read[fold(field.Name)] = true
			}
		}
	}
}

// A DesignCell is a filled field of a card that a design draws.
type DesignCell struct {
	CardField
	design *Design
}

// steering are the fields that change a design's drawing, and need not be printed themselves. Pictures
// have a check of their own.
var steering = []string{"image", "focus", "color", "kind", "pick", "rank", "suit"}

// DesignCells lists the cells that a design ought to print: all but those which the deck puts to some
// use of its own, or declares. rules and setup are as for CheckUnused.
func (d *Deck) DesignCells(rules string, setup []template.Condition) []DesignCell {
	if !slices.ContainsFunc(d.Sets, func(set *Set) bool { return set.design != nil }) && len(d.designBoxes()) == 0 {
		return nil
	}
	own, designs := d.mentions(rules, setup), map[string]*Design{}
	own.addColumns(d)
	var cells []DesignCell
	for _, set := range d.Sets {
		for _, card := range set.Cards {
			front := card.Front.String()
			design, known := designs[front]
			if !known {
				design = d.frontDesign(front)
				designs[front] = design
			}
			if design = cmp.Or(design, set.design); design == nil {
				continue
			}
			for _, entry := range card.Fields.Entries {
				field := set.Field(entry.Key)
				role := design.roleOf(field)
				blank := strings.TrimSpace(entry.Value.Text) == "" && len(entry.Value.Items)+len(entry.Value.Entries) == 0
				if !blank && !own.read[fold(field.Name)] && !slices.Contains(steering, role) && (role != "" || field.declared.File == nil) {
					cells = append(cells, DesignCell{CardField{card, field}, design})
				}
			}
		}
	}
	return cells
}

// roleOf returns the design's name for a field, or "" if it has no place for it.
func (d *Design) roleOf(field *Field) string {
	if name := field.Key(); slices.Contains(d.fields, name) {
		return name
	}
	return ""
}

// ReportUnplaced tells of cells that are not printed, once for each field of a set.
func (d *Deck) ReportUnplaced(cells []DesignCell, report *source.Report) {
	counts := map[*Field]int{}
	for _, cell := range cells {
		counts[cell.Field]++
	}
	for _, cell := range cells {
		card, field, design, count := cell.Card, cell.Field, cell.design, counts[cell.Field]
		entry := card.Fields.Entries[slices.Index(card.Fields.Keys(), field.Name)]
		delete(counts, field)
		if count == 0 || slices.ContainsFunc(report.Problems, func(p *source.Problem) bool {
			return p.Code == "unused-field" && p.Severity != source.Notice && p.Pos == entry.KeyPos
		}) {
			continue
		}
		role, where := design.roleOf(field), ""
		if count > 1 {
			where = fmt.Sprintf(" (on %d cards)", count)
		}
		problem := report.Warnf(entry.Value.Pos, "unused-field", "the design %s has no place for %q, so it is not printed%s", design.Name, field.Name, where).On(card.Ref())
		switch {
		case role == "icon":
			problem.Severity, problem.Message = source.Notice, fmt.Sprintf("the design %s leaves out %q%s", design.Name, field.Name, where)
			problem.Hint = "an image takes the place of an icon"
		case role != "":
			problem.Message = fmt.Sprintf("the design %s does not print %q on a card like this%s", design.Name, field.Name, where)
			problem.Hint = "move it into another field, or leave it empty"
		case isNote(field.Name):
			problem.Severity = source.Notice
		default:
			problem.Hint = design.adviseOn(card.Set, field)
		}
	}
}

// isNote reports whether a field's name says that it is not for print, as "Notes on rarity" does.
func isNote(name string) bool {
	first, _, _ := strings.Cut(Slug(name), "-")
	return slices.Contains(noteFields, first)
}

// adviseOn says what to do with a field that the design has no place for.
func (d *Design) adviseOn(set *Set, field *Field) string {
	free := slices.DeleteFunc(slices.Clone(d.fields), func(name string) bool {
		other := set.Field(name)
		return other != nil && other.latest != nil
	})
	advice := "move it into another field"
	usual := slices.IndexFunc(free, func(name string) bool { return slices.Contains(d.usualNames(name), columnKey(field.Name)) })
	if near := source.Nearest(field.Name, free); usual >= 0 {
		advice = fmt.Sprintf("did you mean %q", free[usual])
	} else if near != "" {
		advice = fmt.Sprintf("did you mean %q", near)
	} else if len(free) > 0 {
		advice = "to print it, rename it to one of " + strings.Join(free, ", ")
	}
	if strings.HasPrefix(advice, "did") {
		advice += "? If"
	} else {
		advice += "; if"
	}
	if set.Pos.Line == 0 { // a bare table
		return advice + fmt.Sprintf(" it is not for print, call it %q", "Note: "+field.Name)
	}
	return advice + " it is not for print, declare it under the set's fields"
}
