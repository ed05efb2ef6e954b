package theme

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/fontcheck"
	"github.com/pnpress/pnpress/layout/internal/text"
)

var (
	// styleKeys is in the order that text.NewFamily takes.
	styleKeys = []string{"regular", "bold", "italic", "bold-italic"}
	fileKeys  = []string{"file", "face"}
)

// A fontReader reads the fonts of one theme.
type fontReader struct {
	library *text.Library
	// byName makes one font of a file that is named twice.
	byName   map[string]*text.OwnFont
	problems []cards.Problem
}

// readFonts fills in the theme's fonts, and its spares in the order written.
func (t *Theme) readFonts(fonts cards.Value) []cards.Problem {
	r := fontReader{library: t.library, byName: map[string]*text.OwnFont{}}
	var spares []*text.Family
	for name, written := range inOrderOfUse(fonts) {
		if _, named := t.fonts[written.Text()]; named || !isMap(written) && !isPath(written.Text()) {
			family, problem := t.Font(written)
			t.fonts[name] = family
			r.note(problem)
		} else if t.fonts[name] = r.family(written); t.fonts[name] != nil {
			spares = append(spares, t.fonts[name])
		}
	}
	t.families = map[*text.Family]*text.Family{}
	all := slices.Collect(maps.Values(t.fonts))
	for _, name := range text.FamilyNames() {
		family, _ := t.library.Family(name)
		all = append(all, family)
	}
	for _, family := range all {
		t.families[family] = text.WithSpares(family, spares)
	}
	return r.problems
}

// withSpares returns the family backed by the theme's own fonts. While those are being read, it is
// the family itself.
func (t *Theme) withSpares(family *text.Family) *text.Family {
	if backed, ok := t.families[family]; ok {
		return backed
	}
	return family
}

func isMap(value cards.Value) bool {
	for range value.Entries() {
		return true
	}
	return false
}

// isPath tells a file from a family's name.
func isPath(written string) bool {
	return strings.ContainsAny(written, `/\`) || path.Ext(written) != ""
}

func (r *fontReader) note(problem *cards.Problem) {
	if problem != nil {
		r.problems = append(r.problems, *problem)
	}
}

func (r *fontReader) fault(value cards.Value, code, hint, format string, args ...any) {
	r.note(hintedFault(value, code, hint, format, args...))
}

// checkKeys reports a map's unknown keys, and whether it has none. others only serve as hints.
func (r *fontReader) checkKeys(value cards.Value, keys []string, others ...string) bool {
	before := len(r.problems)
	for key, entry := range value.Entries() {
		if !slices.Contains(keys, key) {
			hint := cards.Suggest(key, slices.Concat(keys, others))
			if hint == "" || slices.Contains(styleKeys, key) || slices.Contains(fileKeys, key) {
				hint = "a font takes regular, bold, italic and bold-italic; each is a file, or {file: FILE, face: NAME}"
			}
			r.fault(entry, "unknown-key", hint, "a font has no key %q here", key)
		}
	}
	return len(r.problems) == before
}

// family reads a file, or a map of styles. It returns nil if there is no regular style to use.
func (r *fontReader) family(value cards.Value) *text.Family {
	var styles [4]*text.OwnFont
	if !isMap(value) || !value.Get("file").IsZero() {
		styles[0] = r.font(value)
	} else {
		if r.checkKeys(value, styleKeys, "file") && value.Get("regular").IsZero() {
			r.fault(value, "bad-font", "add regular: and the font's file", "the font has no regular style")
		}
		for i, key := range styleKeys {
			if style := value.Get(key); !style.IsZero() {
				styles[i] = r.font(style)
			}
		}
	}
	if styles[0] == nil {
		return nil
	}
	return text.NewFamily(styles)
}

// font reads a path, or a map of a file and a face. It returns nil if that fails.
func (r *fontReader) font(value cards.Value) *text.OwnFont {
	file, face := value, value.Get("face")
	if isMap(value) {
		if file = value.Get("file"); !r.checkKeys(value, fileKeys) {
			return nil
		}
	}
	if file.Text() == "" || !face.IsZero() && face.Text() == "" {
		r.fault(value, "bad-font", "write a path such as fonts/My.ttf, or {file: fonts/My.ttc, face: 2}", "a style of a font is one file and at most one face")
		return nil
	}
	data, problem := file.ReadFile()
	if r.note(problem); problem != nil {
		return nil
	}
	font, err := r.library.LoadFont(data, face.Text(), file.Text())
	if err != nil {
		cause := &fontcheck.Error{}
		errors.As(err, &cause)
		r.fault(file, "bad-font", cause.Hint, "the font %s cannot be used: %v", file.Text(), err)
		return nil
	}
	if first := r.byName[font.Name()]; first != nil {
		return first
	}
	r.byName[font.Name()] = font
	if n := font.Unsupported(); n > 0 {
		r.fault(file, "bad-font", "a bundled font prints those characters; a newer version of the font may have them",
			"the font %s builds %d of its glyphs in a way that cannot be drawn", file.Text(), n)
		r.problems[len(r.problems)-1].Severity = cards.Warning
	}
	r.notePermissions(file, font)
	return font
}

// notePermissions gives only a notice, since a licence may allow more than the file says.
func (r *fontReader) notePermissions(file cards.Value, font *text.OwnFont) {
	var forbidden string
	switch embedding, subsetting := font.Forbids(); {
	case embedding:
		forbidden = "embedding it in a PDF"
	case subsetting:
		forbidden = "embedding only some of its letters in a PDF, as pnpress does"
	default:
		return
	}
	r.fault(file, "font-embedding", "see what its licence allows before you share the files, or choose another font",
		"the font %s forbids %s", file.Text(), forbidden)
	r.problems[len(r.problems)-1].Severity = cards.Notice
}
