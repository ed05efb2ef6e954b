package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// readShorthand reads the theme's replacements. One that is faulty or circular is left out.
func (r *reader) readShorthand() {
	theme := r.deck.Root.Get("theme")
	var entries []source.Entry
	for _, entry := range theme.Get("replace").Pairs() {
		switch {
		case strings.TrimSpace(entry.Key) == "":
			r.report.Errorf(entry.KeyPos, "bad-value", "shorthand cannot be blank").WithHint(`write it in quotes, as in "{R}": <R>`)
		case entry.Value.Kind != source.Scalar:
			r.report.Errorf(entry.KeyPos, "bad-value", "the shorthand %s needs a text to stand for", entry.Key).
				WithHint(`put both in quotes, as in "{T}": "<tap>"`)
		default:
			entries = append(entries, entry)
		}
	}
	icons := theme.Get("icons").Keys()
	circular := r.circularShorthand(entries, markup.NewShorthand(entries, icons))
	r.deck.Shorthand = markup.NewShorthand(slices.DeleteFunc(entries, func(e source.Entry) bool { return circular[e.Key] }), icons)
}

// circularShorthand reports and returns one entry of each circle.
func (r *reader) circularShorthand(entries []source.Entry, shorthand *markup.Shorthand) map[string]bool {
	circular, isOpen := map[string]bool{}, map[string]bool{}
	var path []string
	var visit func(key string, text *source.Node)
	visit = func(key string, text *source.Node) {
		if _, seen := isOpen[key]; seen {
			return
		}
		isOpen[key], path = true, append(path, key)
		for _, part := range shorthand.Split(text.Text) {
			switch {
			case part.Replacement == nil || circular[key]:
			case isOpen[part.Text]:
				circular[key] = true
				circle := append([]string{key}, path[slices.Index(path, part.Text):]...)
				if len(circle) > 8 {
					circle = slices.Concat(circle[:4], []string{"…", key})
				}
				r.report.Errorf(text.Pos, "cycle", "the shorthand %s ends up inside itself: %s", key, strings.Join(circle, " → ")).
					WithHint(`break the circle, or write \%s here to print it as it is`, part.Text)
			default:
				visit(part.Text, part.Replacement)
			}
		}
		isOpen[key], path = false, path[:len(path)-1]
	}
	for _, entry := range entries {
		visit(entry.Key, entry.Value)
	}
	return circular
}
