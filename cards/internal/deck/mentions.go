package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/sum"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// mentions holds the names that a deck uses anywhere, folded. It ignores scope, so a name that it
// lacks is certainly unused.
type mentions struct {
	// read holds each step of each $reference, and the fields that conditions test.
	read map[string]bool
	// values holds the words of values, among them the names of templates, styles and colours. Those in
	// unsplit join it only when a word is not found, as most are the text of cards.
	values  map[string]bool
	unsplit []*source.Node
	// wanted maps a field to the values that conditions compare it with.
	wanted map[string][]*source.Node
	// given holds what boxes give to the templates that they use.
	given []source.Entry
	// usesTable is set if a box uses the built-in template that shows every field.
	usesTable bool
	seen      map[*source.Node]bool
}

func (d *Deck) mentions(rules string, setup []template.Condition) *mentions {
	m := &mentions{read: map[string]bool{}, values: map[string]bool{}, wanted: map[string][]*source.Node{}, seen: map[*source.Node]bool{}}
	m.addReferences(rules)
	m.add(d.Root)
	for _, box := range d.OwnBoxes(d.styles) {
		m.add(box.Node)
		m.addConditions(box.If, box.Unless)
		m.usesTable = m.usesTable || box.Use.String() == "table"
		m.given = append(m.given, box.With...)
	}
	m.addConditions(setup...)
	for _, set := range d.Sets {
		m.add(set.keys)
		for _, test := range template.ParseCondition(set.keys.Get("where")) {
			m.read[fold(columnOf(test))] = true
		}
		for _, field := range set.Fields {
			m.read[fold(field.Name)] = m.read[fold(field.Name)] || field.workedWith
		}
		for _, card := range set.all {
			m.add(card.Front)
			m.add(card.Back)
			for _, entry := range card.Fields.Entries {
				m.add(entry.Value)
			}
		}
	}
	return m
}

// longestSetting, in bytes, is more than any name or gradient takes; longer values are prose.
const longestSetting = 200

func (m *mentions) add(node *source.Node) {
	if node == nil || m.seen[node] {
		return
	}
	if node.Kind != source.Scalar || len(node.Text) > longestSetting {
		m.seen[node] = true
	} else {
		m.unsplit = append(m.unsplit, node)
	}
	m.addReferences(node.Text)
	for _, item := range node.Items {
		m.add(item)
	}
	for _, entry := range node.Entries {
		m.add(entry.Value)
	}
}

// hasValue reports whether a folded name is a value, or a word of one.
func (m *mentions) hasValue(name string) bool {
	for ; !m.values[name] && len(m.unsplit) > 0; m.unsplit = m.unsplit[1:] {
		text := m.unsplit[0].Text
		m.values[fold(text)] = true
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,()", r) }) {
			m.values[fold(word)] = true
		}
	}
	return m.values[name]
}

func (m *mentions) addConditions(conditions ...template.Condition) {
	for _, test := range slices.Concat(conditions...) {
		m.addReferences(test.Name)
		var name string
		for step := range strings.SplitSeq(test.Name, ".") {
			name = fold(strings.Trim(step, "$()"))
			m.read[name] = true
		}
		m.wanted[name] = append(m.wanted[name], test.Wanted.AsList()...)
	}
}

func (m *mentions) addReferences(text string) {
	for {
		_, ref, rest := markup.Cut(text)
		if rest == "" {
			return
		}
		plain, _ := ref.Inflected()
		for _, step := range slices.Concat(ref.Steps, plain.Steps) {
			if m.read[fold(step.Name)] = true; sum.Is(step.Name) {
				for _, name := range sum.Names(step.Name) {
					m.read[fold(name)] = true
				}
			}
		}
		text = rest[ref.Steps[len(ref.Steps)-1].End:]
	}
}
