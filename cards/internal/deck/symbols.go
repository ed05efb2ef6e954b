package deck

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Symbols is the type of a field that holds numbers and the deck's own icons, such as the cost 2RR.
const Symbols = "symbols"

// checkIcons returns the sound entries of a theme's icons.
func (r *reader) checkIcons(icons *source.Node) *source.Node {
	sound := &source.Node{Kind: source.Map}
	for _, entry := range icons.Pairs() {
		switch {
		case entry.Key == "" || strings.ContainsAny(entry.Key, "<>{},;$\\") || strings.ContainsFunc(entry.Key, unicode.IsSpace):
			r.report.Errorf(entry.KeyPos, "bad-value", "%q cannot be the name of an icon", entry.Key).
				WithHint("write the name without brackets or spaces, as in R or wild-card; text then uses it as <R>")
			continue
		case entry.Value.Kind == source.Map:
			problems := len(r.report.Problems)
			entry.Value = format.Icon.Check(entry.Value, "an icon", r.report)
			if len(r.report.Problems) == problems && (entry.Value.Get("icon") == nil) == (entry.Value.Get("text") == nil) {
				r.report.Errorf(entry.KeyPos, "bad-value", "the icon %s needs either icon or text", entry.Key).
					WithHint("write it like {icon: flame, color: red} or {text: X}")
			}
		case entry.Value.Absent():
			r.report.Errorf(entry.KeyPos, "bad-value", "the icon %s has no value", entry.Key).WithHint("name a file, such as flame.svg, or a bundled icon")
		default:
			format.Key{Name: entry.Key, Shape: format.One}.Fits(entry.Value, r.report)
		}
		sound.Entries = append(sound.Entries, entry)
	}
	return sound
}

// splitSymbols returns the symbols of a text. Brackets, commas and spaces part them. Otherwise each is
// the longest of the names that fits, or a number. What is neither comes last in its word, whole.
func splitSymbols(text string, names []string) (symbols []string) {
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{}<>,;、，", r) })
		if end < 0 {
			end = len(text)
		}
		word := text[:end]
		isWhole := strings.HasPrefix(text[end:], "}") || strings.HasPrefix(text[end:], ">")
		if isWhole && word != "" {
			symbols = append(symbols, word)
		} else {
			symbols = append(symbols, splitWord(word, names)...)
		}
		text = strings.TrimLeftFunc(text[end:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{}<>,;、，", r) })
	}
	return symbols
}

func splitWord(word string, names []string) (symbols []string) {
	for word != "" {
		length := len(word) - len(strings.TrimLeft(word, digits))
		for _, name := range names {
			if len(name) > length && strings.HasPrefix(word, name) {
				length = len(name)
			}
		}
		if length == 0 {
			return append(symbols, word)
		}
		symbols, word = append(symbols, word[:length]), word[length:]
	}
	return symbols
}

const digits = "0123456789"

// IsNumberSymbol reports whether a symbol is a whole number, which is drawn on a disc.
func IsNumberSymbol(symbol string) bool { return symbol != "" && strings.Trim(symbol, digits) == "" }

// symbolsOf returns the symbols in a value of the field.
func (f *Field) symbolsOf(value *source.Node) (items []*source.Node) {
	for _, written := range value.AsList() {
		if written.Kind != source.Scalar {
			items = append(items, written)
		}
		for _, symbol := range splitSymbols(written.Text, f.icons) {
			items = append(items, source.NewScalar(symbol, written.Pos))
		}
	}
	return items
}

func (r *reader) checkSymbol(field *Field, item *source.Node) *source.Problem {
	symbol := item.Text
	if IsNumberSymbol(symbol) || slices.Contains(field.icons, symbol) {
		return nil
	}
	// Among names of one letter, the fault in "XRR" is just the X.
	if !slices.ContainsFunc(field.icons, func(name string) bool { return len([]rune(name)) > 1 }) && !strings.Contains(symbol, "/") {
		symbol = string([]rune(symbol)[:1])
	}
	problem := r.report.Errorf(item.Pos, "unknown-symbol", "%s has the symbol %q, which is neither a whole number nor one of the deck's icons", field.Name, symbol)
	if problem.Suggest(symbol, field.icons); source.Nearest(symbol, field.icons) == "" {
		problem.WithHint("%sadd it under theme: icons:, as in %s: {text: %s}", strings.TrimPrefix(problem.Hint+"; or ", "; or "), symbol, symbol)
	}
	return problem
}
