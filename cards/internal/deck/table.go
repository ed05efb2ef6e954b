package deck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// tableKeys are the keys of a set that say how to read the file beside them.
var tableKeys = []string{"encoding", "sheet", "copies-column", "header-row"}

// readTable replaces a set's cards with those of the file that name spells. keys are the set's, as
// written beside name.
func (r *reader) readTable(set *Set, name, keys *source.Node) {
	t := r.bare[name]
	if t == nil {
		options := table.Options{Encoding: keys.Get("encoding"), Sheet: keys.Get("sheet"), HeaderRow: keys.Get("header-row")}
		t = table.Read(name.Pos.File.Folder.(*folder.Folder), name, options, r.report)
	}
	if t == nil {
		r.unread = true
		return
	}
	set.Table, set.TableRows = t.File, slices.Clone(t.Rows)
	copies := r.copiesColumn(set, t, keys.Get("copies-column"), r.bare[name] != nil)
	set.CopiesColumn, set.BlankCopies = copies, cmp.Or(keys.Get("copies"), set.keys.Get("copies"))
	rows := t.Cards(copies, set.BlankCopies, r.report)
	set.columnKeys = map[string]string{}
	matched := r.matchColumns(set, t, copies)
	for _, column := range t.Columns {
		switch name := fold(column.Name); {
		case name == copies:
			set.columnKeys[name] = "copies"
		case name == "id" || (name == "front" || name == "back") && !matched[name] && r.namesTemplates(rows, column):
			set.columnKeys[name] = name
		default:
			if name == "front" || name == "back" || name == "copies" {
				set.columnKeys[name] = asField(column.Name)
			}
			if field := r.field(set, column.Name, column.Pos); field != nil {
				field.Lettered = column.Lettered
			}
		}
	}
	rows = r.takeRows(set, rows, source.Names(t.Columns, func(c table.Column) string { return c.Name }), copies)
	shared := !table.IsSpreadsheet(t.File.Name) // through YAML's aliases
	for i, row := range rows {
		if shared {
			rows[i] = r.rekey(set, row)
		} else {
			r.rekeyEntries(set, row.Entries)
		}
	}
	if copies != "copies" {
		delete(set.columnKeys, "copies") // an overlay can always say "copies: 0"
	}
	r.readCardList(set, rows)
}

// asField spells a reserved key so that it is read as a field, whose name loses its outer spaces.
func asField(key string) string { return key + " " }

// rekey returns a card with each key spelt for the part that its column plays in the set's table.
func (r *reader) rekey(set *Set, card *source.Node) *source.Node {
	if len(set.columnKeys) == 0 || card.Kind != source.Map {
		return card
	}
	rekeyed := &source.Node{Kind: source.Map, Pos: card.Pos, Entries: slices.Clone(card.Entries)}
	r.rekeyEntries(set, rekeyed.Entries)
	return rekeyed
}

func (r *reader) rekeyEntries(set *Set, entries []source.Entry) {
	for i, entry := range entries {
		if key, ok := set.columnKeys[fold(entry.Key)]; ok {
			entries[i].Key = key
		}
		key := entries[i].Key
		if format.Card.Has(key) && slices.ContainsFunc(entries[:i], func(other source.Entry) bool { return other.Key == key }) {
			r.report.Errorf(entry.KeyPos, "duplicate-key", "this card gives its %s twice", key).WithHint("keep one of them")
		}
	}
}

// namesTemplates reports whether every value of a front or back column is a template. Where most
// are, the rest are more likely slips than text, and it warns of the first.
func (r *reader) namesTemplates(rows []*source.Node, column table.Column) bool {
	side := fold(column.Name)
	var templates, designs, others int
	var odd *source.Node
	for _, row := range rows {
		for _, entry := range row.Entries {
			switch value := entry.Value; {
			case fold(entry.Key) != side || len(value.AsList()) == 0:
			case r.deck.Templates.Get(value.Text) != nil || side == "back" && strings.EqualFold(value.Text, "none"):
				templates++
			case r.isDesigned(value.Text): // which may as well be a word to learn
				designs++
			default:
				if others++; odd == nil {
					odd = value
				}
			}
		}
	}
	if others > 0 && templates >= others {
		r.report.Warnf(odd.Pos, "unknown-template", "there is no template %q, so the whole column %q is read as a field and chooses no design", odd.Text, column.Name).
			Suggest(odd.Text, r.deck.Templates.Names)
	}
	return templates+designs > 0 && others == 0
}

// checkNoTableKeys reports the keys that would do nothing in a set that names no file.
func (r *reader) checkNoTableKeys(keys *source.Node) {
	for _, entry := range keys.Entries {
		if slices.Contains(tableKeys, entry.Key) {
			r.report.Errorf(entry.KeyPos, "table-option", "%s does nothing unless cards names a file", entry.Key).
				WithHint("write it beside a line such as \"cards: cards.csv\", or remove it")
		}
	}
}

// EncodingName returns the encoding that a set names for the table of a name, or "".
func (d *Deck) EncodingName(name string) string {
	for _, layer := range slices.Backward(d.Layers) {
		for _, set := range layer.root.Get("sets").Pairs() {
			if named := set.Value.Get("encoding").String(); named != "" && layer.Folder.Name(set.Value.Get("cards").String()) == name {
				return named
			}
		}
	}
	return ""
}
