package deck

// This file settles which language each layer of a deck is written in.

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// defaultLanguage is that of a deck that names none.
const defaultLanguage = "en"

// Mixed reports whether some of the deck's ancestors are written in another language than its own.
func (d *Deck) Mixed() bool {
	return slices.ContainsFunc(d.Layers, func(layer *Layer) bool { return layer.Language != d.Language })
}

// WrittenIn reports whether a layer's text needs no translation for an edition. A variant of the
// language will do, except where the edition is a translation of the original into that variant.
func (d *Deck) WrittenIn(layer *Layer, edition string) bool {
	return layer.Language == edition ||
		(edition == d.Language || layer.Language != d.Layers[0].Language) && serves(layer.Language, edition)
}

func serves(have, want string) bool {
	_, ok := locale.Match(want, []string{have})
	return ok
}

// readLanguages gives the deck and each layer its language. It returns false if the parents leave
// the deck's open.
func (r *reader) readLanguages() bool {
	d := r.deck
	// named holds the lines that give each layer its language: its own, or else its parents'.
	named := map[*Layer][]*source.Node{}
	for _, layer := range d.Layers {
		if named[layer] = languageLines(layer, named); len(named[layer]) == 1 {
			layer.Language = named[layer][0].Text
		}
	}
	if lines := named[d.Own()]; len(lines) > 1 {
		r.report.Errorf(d.Own().root.Get("extends").Pos, "extends-clash", "two parents are in different languages: %s at %s and %s at %s",
			lines[0].Text, lines[0].Pos, lines[1].Text, lines[1].Pos).
			WithHint("say which this deck is in, with the line \"language: %s\" or \"language: %s\"", lines[0].Text, lines[1].Text)
		return false
	}
	if node := d.Root.Get("language"); node != nil {
		if _, ok := locale.Canonical(node.Text); !ok {
			r.badLanguage(node.Pos, node.Text)
		}
	}
	for _, layer := range slices.Backward(d.Layers) {
		if layer.Language == "" {
			layer.Language = d.presumedLanguage(layer, len(named[layer]) == 0)
		}
	}
	d.Language = d.Own().Language
	d.InheritedEdition = d.inheritedEdition()
	return true
}

// languageLines returns a layer's own language, or else each different one of its parents.
func languageLines(layer *Layer, named map[*Layer][]*source.Node) []*source.Node {
	own := layer.root.Get("language")
	if tag, ok := locale.Canonical(own.String()); ok {
		return []*source.Node{source.NewScalar(tag, own.Pos)}
	}
	var lines []*source.Node
	for _, parent := range layer.parents {
		for _, line := range named[parent] {
			if !slices.ContainsFunc(lines, func(other *source.Node) bool { return serves(other.Text, line.Text) }) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// presumedLanguage gives a layer that has no language that of the deck that extends it. If nothing
// before it names one either, and it is translated into that language, it is in the default.
func (d *Deck) presumedLanguage(layer *Layer, unnamed bool) string {
	i := slices.IndexFunc(d.Layers, func(child *Layer) bool { return child.Extends(layer) })
	if i < 0 {
		return defaultLanguage
	}
	language := d.Layers[i].Language
	if _, translated := locale.Match(language, layer.translatedInto()); translated && unnamed {
		return defaultLanguage
	}
	return language
}

// translatedInto lists the languages of the layer's own PO files.
func (l *Layer) translatedInto() []string {
	var tags []string
	for _, name := range l.Folder.List(l.Translations) {
		if tag, ok := locale.Canonical(strings.TrimSuffix(name, path.Ext(name))); ok && strings.EqualFold(path.Ext(name), ".po") {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (d *Deck) inheritedEdition() string {
	if !d.Mixed() {
		return ""
	}
	var written, translated []string
	for _, layer := range d.Layers {
		translated = append(translated, layer.translatedInto()...)
		// An overlay in the deck's language has no edition to give: it asks for one itself.
		if layer != d.Own() && (len(layer.parents) == 0 || layer.Language != d.Language) {
			written = append(written, layer.Language)
		}
	}
	if slices.Contains(translated, d.Language) {
		return d.Language
	}
	original, _ := locale.Match(d.Language, written)
	translation, _ := locale.Match(d.Language, translated)
	return cmp.Or(original, translation)
}

// checkLanguageKept reports a deck that names a language in which its ancestors have no edition,
// while cards keep their words, which would pass for that language with no word of a missing translation.
func (r *reader) checkLanguageKept() {
	d := r.deck
	if d.InheritedEdition != "" {
		return
	}
	for _, layer := range d.Layers {
		if layer.root.Get("language") == nil || d.WrittenIn(layer, d.Language) {
			continue
		}
		for _, set := range d.Sets {
			for _, card := range set.Cards {
				if name := card.Fields.Get("name"); name != nil && name.Pos.File == layer.File {
					r.report.Warnf(d.Root.Get("language").Pos, "mixed-language", "%s has no edition in %s, so inherited cards such as %s stay in %s",
						layer.Name, d.Language, card.Ref(), layer.Language).
						WithHint("name one of its languages (%s), or translate the inherited text with \"pnpress translate DECK %s\"",
							strings.Join(append([]string{layer.Language}, layer.translatedInto()...), ", "), d.Language)
					return
				}
			}
		}
	}
}

// Words returns the replacements for pnpress's own words that the layers written in a language give.
func (d *Deck) Words(language string) *source.Node {
	var own *source.Node
	for _, layer := range d.Layers {
		if d.WrittenIn(layer, language) {
			own = source.Merge(own, layer.root.Get("words"))
		}
	}
	return own
}

// LanguageOf returns the language that a value is written in.
func (d *Deck) LanguageOf(node *source.Node) string {
	if layer := d.LayerOf(node.Pos.File); layer != nil {
		return layer.Language
	}
	return d.Language
}
