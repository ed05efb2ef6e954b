package cli

import (
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// changeable lists what an overlay can change besides the cards, each group under the key to write.
func changeable(edition *cards.Edition) string {
	design, theme := edition.Design(), edition.Theme()
	var text string
	group := func(heading string, rows [][]string) {
		if len(rows) > 0 {
			text += "\n" + heading + "\n" + terminal.Table(rows)
		}
	}
	var lookUps [][]string
	for id, ids := range design.Get("look-ups").Entries() {
		lookUps = append(lookUps, []string{id, spellValue(ids)})
	}
	group("Look-up sets, which are not printed (write under sets:)", lookUps)
	group("Labels, the wording that cards share (write under labels:)", valueRows("", design.Get("labels")))
	group("Keywords, used in text as [[id]] (write under keywords:)", valueRows("", design.Get("keywords")))
	group("Colours (write under theme: colors:)", valueRows("", theme.Get("colors")))
	group("Fonts (write under theme: fonts:)", valueRows("", theme.Get("fonts")))
	group("Pictures (write under theme: images:)", valueRows("", theme.Get("images")))
	group("Icons (write under theme: icons:)", valueRows("", theme.Get("icons")))
	group("Shorthand (write under theme: replace:)", valueRows("", theme.Get("replace")))
	var styles [][]string
	for name, style := range theme.Get("styles").Entries() {
		styles = append(styles, []string{name, brief(spellValue(style))})
	}
	group("Styles, the looks that texts and boxes share (write under theme: styles:)", styles)
	group("Templates, the layouts of the cards (write under templates:)", templateRows(design.Get("templates")))
	group("Headings of the rules (write in a file that you name with rules: {add: house.md})", headingRows(edition))
	if text == "" {
		return ""
	}
	return "\nA deck that extends this one can change the cards above, and all that follows.\n" + text
}

// valueRows gives each value of a map a row. The names of a map within it start with its own.
func valueRows(prefix string, values cards.Value) [][]string {
	var rows [][]string
	for name, value := range values.Entries() {
		if inner := valueRows(prefix+name+": ", value); inner != nil {
			rows = append(rows, inner...)
		} else {
			rows = append(rows, []string{prefix + name, brief(spellValue(value))})
		}
	}
	return rows
}

// spellValue puts a text, a list or a map on one line.
func spellValue(value cards.Value) string {
	var parts []string
	for key, inner := range value.Entries() {
		parts = append(parts, key+": "+spellValue(inner))
	}
	if parts == nil {
		for _, item := range value.Items() {
			if item == value {
				return strings.Join(strings.Fields(value.Text()), " ")
			}
			parts = append(parts, spellValue(item))
		}
	}
	return strings.Join(parts, ", ")
}

// longestShown is how many characters of a value are listed.
const longestShown = 60

func brief(text string) string {
	if characters := []rune(text); len(characters) > longestShown {
		return strings.TrimSpace(string(characters[:longestShown-3])) + "..."
	}
	return text
}

// templateRows lists whole faces first, and then the parts that they are made of.
func templateRows(templates cards.Value) [][]string {
	var faces, parts [][]string
	for name, sides := range templates.Entries() {
		var uses []string
		for side, sets := range sides.Entries() {
			if ids := spellValue(sets); ids != "" {
				uses = append(uses, "the "+side+" of "+ids)
			}
		}
		if name == "cover" {
			uses = append(uses, "the cover of the rules")
		}
		if uses == nil {
			parts = append(parts, []string{name, "a part for other templates"})
		} else {
			faces = append(faces, []string{name, strings.Join(uses, "; ")})
		}
	}
	return append(faces, parts...)
}

// headingRows spells the headings as Markdown does.
func headingRows(edition *cards.Edition) [][]string {
	rules, _ := edition.BoundRules() // check reports their problems
	if rules == nil {
		return nil
	}
	var rows [][]string
	for _, blocks := range [][]bound.Block{rules.Blocks, rules.Back} {
		for _, block := range blocks {
			if heading, ok := block.Body.(bound.Heading); ok {
				rows = append(rows, []string{strings.Repeat("#", heading.Level) + " " + cards.ValueOf(heading.Text).Text()})
			}
		}
	}
	return rows
}
