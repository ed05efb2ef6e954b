package deck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Keywords maps the id of each keyword to its keys, among which there is always a name.
func (d *Deck) Keywords() *source.Node { return d.Root.Get("keywords") }

// readKeywords replaces the merged keywords with their sound part.
func (r *reader) readKeywords() {
	written := r.deck.Keywords()
	if written == nil {
		return
	}
	sound, styles, first := &source.Node{Kind: source.Map, Pos: written.Pos}, r.deck.Root.Get("theme").Get("styles").Keys(), map[string]source.Entry{}
	for _, entry := range written.Entries {
		if entry.Key == "" || entry.Key != strings.TrimSpace(entry.Key) || strings.ContainsAny(entry.Key, "[]$\n") {
			r.report.Errorf(entry.KeyPos, "bad-value", "%q cannot be the id of a keyword", entry.Key).
				WithHint("write a plain word such as ward, and put what is printed under its name")
			continue
		}
		if other, taken := first[fold(entry.Key)]; taken {
			r.report.Errorf(entry.KeyPos, "duplicate-id", "the keyword %q differs from %q, at %s, only in its capitals", entry.Key, other.Key, other.KeyPos).
				WithHint("spell them alike to change that keyword, or give this one another id")
			continue
		}
		first[fold(entry.Key)] = entry
		keys := format.Keyword.Check(entry.Value, "a keyword", r.report)
		if keys.Get("name").String() == "" {
			r.checkNamelessKeyword(entry, sound)
			keys.Put(source.Entry{Key: "name", KeyPos: entry.KeyPos, Value: source.NewScalar(entry.Key, entry.KeyPos)})
		}
		for _, style := range keys.Get("style").AsList() {
			if !slices.Contains(styles, style.Text) {
				UnknownStyle(style, styles, r.report)
			}
		}
		entry.Value = keys
		sound.Entries = append(sound.Entries, entry)
	}
	r.deck.Root.Put(source.Entry{Key: "keywords", Value: sound})
}

// checkNamelessKeyword reports a keyword that an overlay has most likely added by misspelling an inherited one.
func (r *reader) checkNamelessKeyword(entry source.Entry, earlier *source.Node) {
	layer := cmp.Or(r.deck.LayerOf(entry.KeyPos.File), r.deck.Own())
	var inherited []string
	for _, other := range earlier.Entries[:min(len(earlier.Entries), mostChecked)] {
		if r.inherits(layer, other.KeyPos) {
			inherited = append(inherited, other.Key)
		}
	}
	if near := slipFor(entry.Key, inherited); near != "" {
		r.report.Warnf(entry.KeyPos, "unused-name", "there is no keyword %q to change", entry.Key).
			WithHint("did you mean %q? If the keyword is new, give it a name", near)
	}
}
