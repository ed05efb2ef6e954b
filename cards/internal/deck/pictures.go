package deck

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A CardField is one field of one card.
type CardField struct {
	Card  *Card
	Field *Field
}

// pictureEndings are those of pictures, whether or not pnpress can read their kind.
var pictureEndings = []string{".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".avif"}

func namesPicture(value *source.Node) bool {
	text := strings.TrimSpace(value.String())
	return slices.Contains(pictureEndings, strings.ToLower(path.Ext(text))) && !strings.Contains(text, "://") && !strings.Contains(text, "\n")
}

// PictureFields lists the fields in which the user names a picture, apart from notes and what is declared as text.
func (d *Deck) PictureFields() []CardField {
	var fields []CardField
	for _, set := range d.Printed() {
		for _, card := range set.Cards {
			for _, entry := range card.Fields.Entries {
				if !slices.ContainsFunc(entry.Value.AsList(), namesPicture) {
					continue
				}
				field, file := set.Field(entry.Key), entry.Value.Pos.File
				isText := field.Target != nil || !slices.Contains([]string{"", "image", "icon"}, field.Type)
				if !isText && !slices.Contains(noteFields, fold(field.Name)) && field != set.NameField() && file != nil && !file.Bundled {
					fields = append(fields, CardField{card, field})
				}
			}
		}
	}
	return fields
}

// ReportUndrawn warns of pictures that are never drawn, once for each field of a set.
func (d *Deck) ReportUndrawn(pictures []CardField, report *source.Report) {
	counts := map[*Field]int{}
	for _, picture := range pictures {
		counts[picture.Field]++
	}
	for _, picture := range pictures {
		card, field := picture.Card, picture.Field
		others := counts[field] - 1
		if others < 0 {
			continue
		}
		delete(counts, field)
		entry := card.Fields.Entries[slices.Index(card.Fields.Keys(), field.Name)]
		// Another check may have found the field unread, or misspelt.
		about := func(p *source.Problem) bool {
			return (p.Pos == entry.KeyPos || p.Pos == field.Pos) && (p.Code == "unused-field" || p.Code == "unknown-field")
		}
		if slices.ContainsFunc(report.Problems, func(p *source.Problem) bool { return about(p) && p.Severity != source.Notice }) {
			continue
		}
		report.Problems = slices.DeleteFunc(report.Problems, about)
		values := entry.Value.AsList()
		message := fmt.Sprintf("%q names the picture %s, which is never drawn", field.Name, values[slices.IndexFunc(values, namesPicture)].Text)
		if others == 1 {
			message += " (also on 1 more card)"
		} else if others > 1 {
			message += fmt.Sprintf(" (also on %d more cards)", others)
		}
		report.Warnf(entry.Value.Pos, "unused-field", "%s", message).On(card.Ref()).
			WithHint("%s; if it is only a note, declare %q under the set's fields", d.pictureAdvice(card, field), field.Name+": text")
	}
}

// pictureAdvice names the field from which the card's templates do take a picture, if there is one.
func (d *Deck) pictureAdvice(card *Card, field *Field) string {
	drawn := d.drawnFields(card)
	if slices.Contains(drawn, fold(field.Name)) {
		return "its template shows that field only under a condition that this card does not meet, so change the card or the template, or remove the field"
	}
	drawn = slices.DeleteFunc(drawn, func(name string) bool {
		other := card.Set.Field(name)
		return other != nil && len(card.Fields.Get(other.Name).AsList()) > 0
	})
	if near := source.Nearest(field.Name, drawn); near != "" {
		drawn = []string{near}
	}
	if len(drawn) > 0 {
		return fmt.Sprintf("did you mean %q? That is the field that its template draws", drawn[0])
	}
	return fmt.Sprintf("add the box {image: $(%s)} to its template, or remove the field", field.Name)
}

// drawnFields lists, folded, the names that the image boxes of a card's templates read.
func (d *Deck) drawnFields(card *Card) []string {
	var names []string
	given, seen := map[string]bool{}, map[string]bool{}
	var visit func(name *source.Node)
	visit = func(name *source.Node) {
		root := d.Templates.Get(name.String())
		if root == nil || seen[name.Text] {
			return
		}
		seen[name.Text] = true
		for _, box := range template.All(root) {
			if _, ref, rest := markup.Cut(box.Node.Get("image").String()); rest != "" {
				names = append(names, fold(ref.Steps[len(ref.Steps)-1].Name))
			}
			for _, entry := range box.With {
				given[fold(entry.Key)] = true
			}
			visit(box.Use)
		}
	}
	visit(card.Front)
	visit(card.Back)
	return slices.DeleteFunc(names, func(name string) bool { return given[name] && card.Set.Field(name) == nil })
}
