package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// readShorthand reads the theme's replacements. One that is faulty, circular or endless is left out.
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
	runaway := r.runawayShorthand(entries, markup.NewShorthand(entries, icons))
	r.deck.Shorthand = markup.NewShorthand(slices.DeleteFunc(entries, func(e source.Entry) bool { return runaway[e.Key] }), icons)
}

// mostNestedShorthand bounds the shorthand inside one entry, at any depth. Nesting multiplies, and every
// card would pay for it again before passing the limit of a face.
const mostNestedShorthand = 200

// runawayShorthand reports and returns one entry of each circle, and the entries that hold too many others.
func (r *reader) runawayShorthand(entries []source.Entry, shorthand *markup.Shorthand) map[string]bool {
	runaway, isOpen, nested := map[string]bool{}, map[string]bool{}, map[string]int{}
	var path []string
	var visit func(key string, text *source.Node)
	visit = func(key string, text *source.Node) {
		if _, seen := isOpen[key]; seen {
			return
		}
		isOpen[key], path = true, append(path, key)
		for _, part := range shorthand.Split(text.Text) {
			switch {
			case part.Replacement == nil || runaway[key]:
			case isOpen[part.Text]:
				runaway[key] = true
				circle := append([]string{key}, path[slices.Index(path, part.Text):]...)
				if len(circle) > 8 {
					circle = slices.Concat(circle[:4], []string{"…", key})
				}
				r.report.Errorf(text.Pos, "cycle", "the shorthand %s ends up inside itself: %s", key, strings.Join(circle, " → ")).
					WithHint(`break the circle, or write \%s here to print it as it is`, part.Text)
			default:
				visit(part.Text, part.Replacement)
				nested[key] += 1 + nested[part.Text]
			}
		}
		if nested[key] > mostNestedShorthand && !runaway[key] {
			runaway[key] = true
			r.report.Errorf(text.Pos, "limit", "the shorthand %s holds other shorthand more than %d times", key, mostNestedShorthand).
				WithHint("look for shorthand that repeats other shorthand, which repeats more")
		}
		if runaway[key] {
			nested[key] = 0 // it is left out
		}
		isOpen[key], path = false, path[:len(path)-1]
	}
	for _, entry := range entries {
		visit(entry.Key, entry.Value)
	}
	return runaway
}
