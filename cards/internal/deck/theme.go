package deck

import (
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Theme returns the theme with one language's changes laid over it.
func (d *Deck) Theme(language string) *source.Node {
	theme := d.Root.Get("theme")
	languages := theme.Get("languages")
	if tag, ok := locale.Match(language, languages.Keys()); ok {
		return source.Merge(theme, languages.Get(tag))
	}
	return theme
}

// Styles parses the styles of one language's theme, whose faults the reader has reported.
func Styles(theme *source.Node) *template.Named {
	parser := template.Parser{Report: &source.Report{}}
	var styles template.Named
	for _, entry := range theme.Get("styles").Pairs() {
		styles.Put(entry.Key, parser.Style(entry.Value))
	}
	return &styles
}

// readTheme replaces the merged theme with its sound part.
func (r *reader) readTheme() {
	theme := r.checkThemeParts(format.Theme.Check(r.deck.Root.Get("theme"), "the theme", r.report))
	languages := &source.Node{Kind: source.Map}
	for _, entry := range theme.Get("languages").Pairs() {
		tag, ok := locale.Canonical(entry.Key)
		if !ok {
			r.badLanguage(entry.KeyPos, entry.Key)
			continue
		}
		changes := r.checkThemeParts(format.Edition.Check(entry.Value, "a language's theme", r.report))
		languages.Put(source.Entry{Key: tag, KeyPos: entry.KeyPos, Value: source.Merge(languages.Get(tag), changes)})
	}
	for i, entry := range languages.Entries {
		for _, layer := range r.deck.Layers {
			if serves(layer.Language, entry.Key) {
				languages.Entries[i].Value = r.yield(nil, languages.Entries[i].Value, layer.root.Get("theme"), layer)
			}
		}
	}
	theme.Put(source.Entry{Key: "languages", Value: languages})
	r.deck.Root.Put(source.Entry{Key: "theme", Value: theme})
}

// yield returns a language's changes to the theme, without those that a layer written in that language
// overrules with own, its plain theme. Its author sees that edition, and means the values for it.
func (r *reader) yield(path keyPath, changes, own *source.Node, layer *Layer) *source.Node {
	kept := &source.Node{Kind: source.Map, Pos: changes.Pos}
	for _, entry := range changes.Entries {
		at, ours := path.with(entry.Key), own.Get(entry.Key)
		writer := r.deck.LayerOf(entry.Value.Pos.File)
		switch {
		case ours.Absent():
		case entry.Value.Kind == source.Map && (len(at) == 1 || at.is("styles/*")):
			entry.Value = r.yield(at, entry.Value, ours, layer)
		case writer != nil && layer.Extends(writer) && writer.Language != layer.Language:
			continue
		}
		kept.Entries = append(kept.Entries, entry)
	}
	return kept
}

func (r *reader) checkThemeParts(theme *source.Node) *source.Node {
	styles := &source.Node{Kind: source.Map}
	for _, entry := range theme.Get("styles").Pairs() {
		style := r.boxes.Style(entry.Value)
		entry.Value, r.deck.styles = style.Node, append(r.deck.styles, style)
		styles.Entries = append(styles.Entries, entry)
	}
	theme.Put(source.Entry{Key: "styles", Value: styles})
	for _, part := range []string{"colors", "images"} {
		sound := &source.Node{Kind: source.Map}
		for _, entry := range theme.Get(part).Pairs() {
			if entry.Value.Absent() {
				r.report.Errorf(entry.KeyPos, "bad-value", "%s has no value", entry.Key).
					WithHint("a colour that starts with # needs quotes, as in \"#aa3311\"")
			} else if (format.Key{Name: entry.Key, Shape: format.One}).Fits(entry.Value, r.report) {
				sound.Entries = append(sound.Entries, entry)
			}
		}
		theme.Put(source.Entry{Key: part, Value: sound})
	}
	if icons := theme.Get("icons"); icons != nil {
		theme.Put(source.Entry{Key: "icons", Value: r.checkIcons(icons)})
	}
	if figures := theme.Get("figures"); !figures.Absent() {
		format.CheckFigures(figures, r.report)
	}
	return theme
}
