package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Shorthand finds a deck's own signs in text: what its theme replaces, and its own icons, whose names
// need not look like those of bundled ones. The nil Shorthand finds none.
type Shorthand struct {
	// entries maps a first byte to the entries that start with it, longest first.
	entries map[byte][]source.Entry
	icons   map[string]bool
	// Braced lists the shorthand that is written like {R}.
	Braced []string
}

// NewShorthand returns nil if there are neither entries nor icons. No key may be empty.
func NewShorthand(entries []source.Entry, icons []string) *Shorthand {
	if len(entries)+len(icons) == 0 {
		return nil
	}
	s := &Shorthand{entries: map[byte][]source.Entry{}, icons: map[string]bool{}}
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), func(a, b source.Entry) int { return cmp.Compare(len(b.Key), len(a.Key)) }) {
		s.entries[entry.Key[0]] = append(s.entries[entry.Key[0]], entry)
		if braced().FindString(entry.Key) == entry.Key {
			s.Braced = append(s.Braced, entry.Key)
		}
	}
	for _, name := range icons {
		s.icons[name] = true
	}
	return s
}

// A Part is a stretch of a text. At most one field but Text is set.
type Part struct {
	// Text is as written.
	Text        string
	Replacement *source.Node
	Icon        string
	// Escaped is set for shorthand with a backslash before it, which Text includes.
	Escaped bool
	// Unknown is set for what is written like the deck's Braced shorthand, but is none of it.
	Unknown bool
}

var braced = lazy.Regexp(`\A\{[\pL\pN/+-]{1,12}\}`)

// kept matches what no shorthand is looked for in: a tag, a directive, an entity, the name of a keyword
// and an escaped sign.
var kept = lazy.Regexp(`\A(?:` + tagPattern + `|\{\{[^{}]*\}\}|&#?\w{1,32};|\[\[\s*[^\s\[\]]+|\\[[:punct:]])`)

// Split returns the parts of a text, or nil if it has none of the deck's signs.
func (s *Shorthand) Split(text string) (parts []Part) {
	done := 0
	for at := 0; s != nil && at < len(text); {
		part, length := s.partAt(text, at)
		if part.Text != "" {
			if at > done {
				parts = append(parts, Part{Text: text[done:at]})
			}
			parts, done = append(parts, part), at+length
		}
		at += length
	}
	if parts != nil && done < len(text) {
		parts = append(parts, Part{Text: text[done:]})
	}
	return parts
}

// partAt returns the sign at an offset, if there is one, and the number of bytes to pass over.
func (s *Shorthand) partAt(text string, at int) (Part, int) {
	rest := text[at:]
	if strings.HasPrefix(rest, "$$") {
		return Part{}, 2
	}
	if rest[0] == '$' {
		if steps := readSteps(rest); steps != nil {
			return Part{}, steps[len(steps)-1].End
		}
	}
	if entry := s.entryAt(text, at); entry != nil {
		return Part{Text: entry.Key, Replacement: entry.Value}, len(entry.Key)
	}
	if rest[0] == '\\' && len(rest) > 1 {
		if entry := s.entryAt(text, at+1); entry != nil {
			return Part{Text: rest[:1+len(entry.Key)], Escaped: true}, 1 + len(entry.Key)
		}
	}
	rest = rest[:min(len(rest), longestName)]
	if bare, escaped := strings.CutPrefix(rest, `\`); s.Braced != nil && strings.HasPrefix(bare, "{") {
		if found := braced().FindString(bare); found != "" {
			length := len(rest) - len(bare) + len(found)
			return Part{Text: rest[:length], Escaped: escaped, Unknown: !escaped}, length
		}
	}
	if end := strings.IndexByte(rest, '>'); rest[0] == '<' && end > 1 {
		name := rest[1:end]
		if (s.icons[name] || strings.Trim(name, "0123456789") == "") && !strings.Contains(text[at:], "</"+name+">") {
			return Part{Text: rest[:end+1], Icon: name}, end + 1
		}
	}
	if strings.IndexByte(`<{&[\`, rest[0]) >= 0 {
		return Part{}, max(1, len(kept().FindString(rest)))
	}
	return Part{}, 1
}

// entryAt returns the longest shorthand at an offset that is not the inside of a word.
func (s *Shorthand) entryAt(text string, at int) *source.Entry {
	entries := s.entries[text[at]]
	for i, entry := range entries {
		if strings.HasPrefix(text[at:], entry.Key) && !inWord(text, at) && !inWord(text, at+len(entry.Key)) {
			return &entries[i]
		}
	}
	return nil
}

// inWord reports whether an offset lies between two letters or digits, of a script that has spaces.
func inWord(text string, at int) bool {
	isPart := func(r rune, _ int) bool {
		return unicode.IsDigit(r) || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Arabic, unicode.Hebrew) && unicode.IsLetter(r)
	}
	return isPart(utf8.DecodeLastRuneInString(text[:at])) && isPart(utf8.DecodeRuneInString(text[at:]))
}

// Placeholders is the function of that name for a text that may have the deck's signs. Shorthand for just
// one icon or field counts as that, so that a translation may write either. spelt maps it back.
func (s *Shorthand) Placeholders(text string) (placeholders []string, prose string, spelt map[string]string) {
	if parts := s.Split(text); parts != nil {
		var rest strings.Builder
		spelt = map[string]string{}
		for _, part := range parts {
			switch {
			case part.Replacement != nil:
				meant := cmp.Or(s.onlyPlaceholder(part.Replacement.Text), part.Text)
				placeholders, spelt[meant] = append(placeholders, meant), part.Text
			case part.Icon != "":
				placeholders = append(placeholders, part.Text)
			case !part.Escaped:
				rest.WriteString(part.Text)
				continue
			}
			rest.WriteByte(' ')
		}
		text = rest.String()
	}
	others, prose := Placeholders(text)
	return append(placeholders, others...), prose, spelt
}

// onlyPlaceholder returns the icon or the field that is all of a text, or "".
func (s *Shorthand) onlyPlaceholder(text string) string {
	if parts := s.Split(text); len(parts) == 1 && parts[0].Icon != "" {
		return text
	} else if found, prose := Placeholders(text); parts == nil && len(found) == 1 && strings.TrimSpace(prose) == "" {
		return found[0]
	}
	return ""
}

// Signs returns where the deck's signs start and end in a text.
func (s *Shorthand) Signs(text string) (ranges [][]int) {
	at := 0
	for _, part := range s.Split(text) {
		if part != (Part{Text: part.Text}) {
			ranges = append(ranges, []int{at, at + len(part.Text)})
		}
		at += len(part.Text)
	}
	return ranges
}
