package format

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Find returns the key of a name, or nil.
func (t Table) Find(name string) *Key {
	for i := range t {
		if t[i].Name == name {
			return &t[i]
		}
	}
	return nil
}

// Has reports whether the table has a key of this name.
func (t Table) Has(name string) bool { return t.Find(name) != nil }

// Names lists the table's keys.
func (t Table) Names() []string {
	return source.Names(t, func(key Key) string { return key.Name })
}

// otherNames maps what people write, coming from other tools, to the key that they mean.
var otherNames = map[string]string{
	"colour": "color", "colours": "colors", "font-size": "size", "font-family": "font", "fill": "background",
	"background-color": "background", "text-align": "align", "vertical-align": "valign", "margin": "padding",
	"border-radius": "radius", "border-width": "border", "x": "at", "y": "at", "w": "width", "h": "height",
	"count": "copies", "quantity": "copies", "qty": "copies", "name": "title", "lang": "language",
	"template": "front", "cards": "sets", "when": "if", "for": "each", "img": "image", "children": "column",
}

// Check returns the entries of a map that the table knows, that have a value and that have the
// right shape, and reports the others. what names the map in messages, as in "a set".
func (t Table) Check(node *source.Node, what string, report *source.Report) *source.Node {
	sound := &source.Node{Kind: source.Map}
	if node == nil {
		return sound
	}
	sound.Pos = node.Pos
	if node.Kind != source.Map && node.Kind != source.Null {
		report.Errorf(node.Pos, "wrong-type", "%s must be made of \"key: value\" lines", what).
			WithHint("its keys are %s", strings.Join(t.Names()[:min(len(t), 8)], ", ")+" and so on")
	}
	for _, entry := range node.Entries {
		key := t.Find(entry.Key)
		if key == nil {
			problem := report.Errorf(entry.KeyPos, "unknown-key", "%s has no key %q", what, entry.Key)
			if meant := otherNames[strings.ToLower(entry.Key)]; t.Has(meant) {
				problem.WithHint("did you mean %q?", meant)
			} else {
				problem.Suggest(entry.Key, t.Names())
			}
		} else if !entry.Value.Absent() && key.Fits(entry.Value, report) {
			sound.Entries = append(sound.Entries, entry)
		}
	}
	return sound
}

// Fits reports whether a value has the key's shape, and reports a problem if not.
func (k Key) Fits(value *source.Node, report *source.Report) bool {
	fits, want := true, ""
	switch k.Shape {
	case One, Quantity, YesOrNo:
		fits, want = value.Kind == source.Scalar, "a single value"
	case Several:
		fits, want = value.Kind != source.Map, "a value or a list of values"
		for _, item := range value.Items {
			fits = fits && item.Kind == source.Scalar
		}
	case Mapping, OneBox:
		fits, want = value.Kind == source.Map, "indented \"name: value\" lines"
	case BoxList:
		fits, want = value.Kind == source.List, "a list of boxes, each starting with \"- \""
	case Any:
	}
	if !fits {
		problem := report.Errorf(value.Pos, "wrong-type", "%s takes %s", k.Name, want)
		if k.Shape == One || k.Shape == Quantity {
			problem.WithHint("if this is text, put it in quotes")
		}
	}
	return fits
}

// Flag reads a map's key that is true or false. An absent one is false, as is one that it reports.
func Flag(keys *source.Node, key string, report *source.Report) bool {
	node := keys.Get(key)
	value, ok := Truth(node.String())
	if node != nil && !ok {
		report.Errorf(node.Pos, "bad-value", "%s must be true or false, not %q", key, node.Text)
	}
	return value
}

// Truth reads true, yes, on, false, no or off, in any case.
func Truth(text string) (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}
