package deck

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// tagStyledCells writes the styles within a workbook's cells into their text, as tags. It runs once
// the ids are made and the types are checked, and passes over each field that is more than prose.
func (r *reader) tagStyledCells() {
	var settings map[string]bool
	for _, set := range r.deck.Sets {
		for _, card := range set.all {
			for _, entry := range card.Fields.Entries {
				value := entry.Value
				if value == nil || value.Spans == nil {
					continue
				}
				if settings == nil {
					settings = r.deck.settingNames()
				}
				if field := set.Field(entry.Key); field.Translated() && !field.List && !settings[fold(field.Name)] {
					value.Text = tagged(value.Spans) // the spans stay, to show that nobody typed the tags
				} else {
					value.Spans = nil
				}
			}
		}
	}
}

// settingNames returns the folded names that the deck compares with a value, or uses as anything but
// the text of a box: an icon, a colour, a number.
func (d *Deck) settingNames() map[string]bool {
	m := &mentions{read: map[string]bool{}, values: map[string]bool{}, wanted: map[string][]*source.Node{}, seen: map[*source.Node]bool{}}
	m.read["icon"], m.read["image"] = true, true // by the built-in templates
	var given []source.Entry
	for _, box := range append(d.OwnBoxes(d.styles), d.designBoxes()...) {
		for _, entry := range box.Node.Pairs() {
			if slices.Contains([]string{"text", "if", "unless", "with"}, entry.Key) {
				continue
			}
			for _, value := range entry.Value.AsList() {
				m.addReferences(value.Text)
			}
		}
		for _, test := range slices.Concat(box.If, box.Unless) {
			if slices.ContainsFunc(test.Wanted.AsList(), func(wanted *source.Node) bool { return wanted.Text != "" }) {
				m.addConditions(template.Condition{test})
			}
		}
		given = append(given, box.With...)
	}
	addKeys(m.read, d.Root.Get("setup"), m.seen)
	// What a template is given for a setting is a setting too, through any number of templates.
	for known := -1; known != len(m.read); {
		known = len(m.read)
		for _, entry := range given {
			if m.read[fold(entry.Key)] {
				m.addReferences(entry.Value.Text)
			}
		}
	}
	m.addColumns(d)
	return m.read
}

// addKeys adds the keys at any depth of a node, which in a setup name the fields that it compares.
func addKeys(names map[string]bool, node *source.Node, seen map[*source.Node]bool) {
	if node == nil || seen[node] {
		return
	}
	seen[node] = true
	for _, item := range node.Items {
		addKeys(names, item, seen)
	}
	for _, entry := range node.Entries {
		if entry.Key != "name" && entry.Key != "text" {
			names[fold(entry.Key)] = true
		}
		addKeys(names, entry.Value, seen)
	}
}

var (
	// unbreakable is markup that a tag must not part: an icon, a reference, an entity, an escape,
	// the stars of emphasis, or a letter with its accents.
	unbreakable = lazy.Regexp(`<[^<>\s]+>|\$\$|\$(?:\([^)\n]*\)|\w+)(?:\.(?:\([^)\n]*\)|\w+))*|&#?\w+;|\\.|\*+|.\pM+`)
	// untagged is a line end with any list marker after it, which counts only at the start of a line.
	untagged = lazy.Regexp(`(?:^|\n) *(?:[-*•]|\d+[.)]) +|\n`)
)

// tagged spells spans as text with paired tags, such as <b> and </b>.
func tagged(spans []source.Span) string {
	var plain strings.Builder
	var tags []uint8 // for each byte, a bit for each of tagNames
	for _, span := range spans {
		var bits uint8
		for i, on := range []bool{span.Bold, span.Italic, span.Underline, span.Strike, span.Superscript, span.Subscript} {
			if on {
				bits |= 1 << i
			}
		}
		plain.WriteString(span.Text)
		tags = append(tags, slices.Repeat([]uint8{bits}, len(span.Text))...)
	}
	text := plain.String()
	for _, at := range unbreakable().FindAllStringIndex(text, -1) {
		for i := at[0]; i < at[1]; i++ {
			tags[i] = tags[at[0]]
		}
	}
	for _, at := range untagged().FindAllStringIndex(text, -1) {
		clear(tags[at[0]:at[1]])
	}
	var out strings.Builder
	for start, end := 0, 0; start < len(text); start = end {
		for end < len(text) && tags[end] == tags[start] {
			end++
		}
		out.WriteString(wrap(text[start:end], tags[start]))
	}
	return norm.NFC.String(strings.TrimSpace(out.String()))
}

var tagNames = []string{"b", "i", "u", "s", "sup", "sub"}

// wrap puts tags around a text. Its outer spaces stay outside, as does a backslash at its end, which
// would keep the closing tag as typed.
func wrap(text string, tags uint8) string {
	rest := strings.TrimLeftFunc(text, unicode.IsSpace)
	words := strings.TrimRightFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || r == '\\' })
	if words == "" {
		return text
	}
	before, after := text[:len(text)-len(rest)], rest[len(words):]
	for i, name := range slices.Backward(tagNames) {
		if tags&(1<<i) != 0 {
			words = "<" + name + ">" + words + "</" + name + ">"
		}
	}
	return before + words + after
}
