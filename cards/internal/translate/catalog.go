package translate

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Location is a PO file of one of a deck's layers.
type Location struct {
	Language string
	Layer    *deck.Layer
	Path     string
}

// Find lists the PO files of a deck and its ancestors, oldest layer first.
func Find(d *deck.Deck, report *source.Report) []Location {
	var found []Location
	for _, layer := range d.Layers {
		for _, name := range layer.Folder.List(layer.Translations) {
			if !strings.EqualFold(path.Ext(name), ".po") {
				continue
			}
			at := Location{Layer: layer, Path: path.Join(layer.Translations, name)}
			pos := source.Pos{File: &source.File{Name: layer.Folder.Name(at.Path)}}
			var ok bool
			if at.Language, ok = locale.Canonical(strings.TrimSuffix(name, path.Ext(name))); !ok {
				report.Warnf(pos, "bad-language", "this file is not used, because its name is not a language tag").
					WithHint("name it like de.po or pt-BR.po")
			} else if i := slices.IndexFunc(found, func(l Location) bool { return l.Layer == layer && l.Language == at.Language }); i >= 0 {
				report.Errorf(pos, "bad-language", "this file and %s are for the same language", found[i].Path).
					WithHint("keep one of them")
			} else {
				found = append(found, at)
			}
		}
	}
	return found
}

// An entry is a PO entry and the file that holds it.
type entry struct {
	*po.Entry
	file *source.File
	// rule is the file's plural forms, or nil if they cannot be read.
	rule *po.Rule
}

func entryKey(e *po.Entry) key { return key{e.Context, strings.Trim(sourceText(e), "\n")} }

func (e entry) pos() source.Pos {
	return source.Pos{File: e.file, Line: int32(max(e.TextLine, e.Line)), Column: 1}
}

func (e entry) usable() bool { return e.Entry != nil && !e.Fuzzy && strings.TrimSpace(e.Text) != "" }

// A Catalog holds one language's entries. A later file's usable entry wins over an earlier one's.
type Catalog struct {
	entries   map[key]entry
	byContext map[string][]entry
	// rivals holds another parent's entry, where it differs from the one in entries.
	rivals map[key]entry
	// broken is set if a file could not be read, so that its entries are not also called missing.
	broken bool
}

// Read reads the files of one language.
func Read(d *deck.Deck, files []Location, language string, report *source.Report) *Catalog {
	c := &Catalog{entries: map[key]entry{}, byContext: map[string][]entry{}, rivals: map[key]entry{}}
	claims, branches := map[key][]claim{}, d.Branches()
	for _, at := range files {
		if at.Language != language {
			continue
		}
		file, parsed := at.read(report)
		if parsed == nil {
			c.broken = true
			continue
		}
		checkHeader(file, parsed, language, report)
		rule := parsed.Rule(language)
		for _, e := range parsed.Entries {
			k, found := entryKey(e), entry{e, file, rule}
			if e.Obsolete || c.entries[k].usable() && !found.usable() {
				continue
			}
			c.entries[k] = found
			c.byContext[e.Context] = append(c.byContext[e.Context], found)
			if branches && found.usable() {
				claims[k] = withClaim(claims[k], claim{found, at.Layer})
			}
		}
	}
	c.settle(claims)
	return c
}

// Lookup is a bind.Translator that takes any usable entry, unchecked.
func (c *Catalog) Lookup(phrase bind.Phrase) *source.Node {
	if e := c.entries[keyOf(phrase)]; e.usable() {
		return source.NewScalar(e.Text, e.pos())
	}
	return phrase.Text
}

// checkHeader reports a file that was copied from another language's, whose words it may still hold.
func checkHeader(file *source.File, parsed *po.File, language string, report *source.Report) {
	stated, ok := locale.Canonical(parsed.Field("Language"))
	if ok && locale.Differ(stated, language) {
		report.Warnf(entry{Entry: parsed.Header, file: file}.pos(), "bad-language", "this file is named for %s, but its header says that it holds %s", language, stated).
			WithHint("if it is a copy, translate every entry again; then correct its Language line")
	}
}

func (l Location) read(report *source.Report) (*source.File, *po.File) {
	file := l.Layer.Folder.ReadText(l.Path, source.Pos{File: l.Layer.File}, report)
	if file == nil {
		return nil, nil
	}
	file.Extent = po.Extent
	return file, po.Parse(file, report)
}

// Progress counts the phrases of an edition by their state.
type Progress struct{ Translated, Stale, Missing int }

// A Translation maps a deck's phrases to their sound translations.
type Translation struct {
	Progress Progress
	// credit is the translator's own line, or nil.
	credit *source.Node
	texts  map[key]*source.Node
	// faulty maps the problem of each phrase to it.
	faulty map[*source.Problem]key
}

// Concerns reports whether a problem is about one of the recorded phrases, or the translation as a whole.
func (t *Translation) Concerns(problem *source.Problem, printed *Recorder) bool {
	phrase, ofPhrase := t.faulty[problem]
	return !ofPhrase || printed.seen[phrase]
}

// Translate is a bind.Translator. A phrase with no sound translation stays as it is, and so does every
// phrase for a nil Translation.
func (t *Translation) Translate(phrase bind.Phrase) *source.Node {
	if t == nil {
		return phrase.Text
	}
	return cmp.Or(t.texts[keyOf(phrase)], phrase.Text)
}

// Apply finds each phrase's translation, and reports those that are missing, stale or faulty.
// Phrases in optional are taken if they are there, and not missed.
func (c *Catalog) Apply(phrases, optional []bind.Phrase, report *source.Report) *Translation {
	t := &Translation{credit: c.credit(), texts: map[key]*source.Node{}, faulty: map[*source.Problem]key{}}
	current := make(map[key]bool, len(phrases))
	for _, phrase := range phrases {
		current[keyOf(phrase)] = true
	}
	for _, phrase := range optional {
		current[keyOf(phrase)] = true
		if c.rivals[keyOf(phrase)].Entry != nil {
			c.reportClash(keyOf(phrase), report)
		} else if e := c.entries[keyOf(phrase)]; e.usable() {
			t.take(phrase, e, report)
		}
	}
	for _, phrase := range phrases {
		e := c.entries[keyOf(phrase)]
		var problem *source.Problem
		switch {
		case phrase.Hidden && e.usable():
			t.take(phrase, e, &source.Report{}) // only a Rewrite asks for it
		case phrase.Hidden:
		case c.rivals[keyOf(phrase)].Entry != nil:
			t.Progress.Stale++
			problem = c.reportClash(keyOf(phrase), report)
		case e.usable() && phrase.Counted && slices.ContainsFunc(e.Plurals, isBlank):
			t.Progress.Missing++
			problem = t.take(phrase, e, report)
		case e.usable():
			t.Progress.Translated++
			problem = t.take(phrase, e, report)
		case c.broken:
			t.Progress.Missing++
		case e.Entry != nil && strings.TrimSpace(e.Text) != "":
			t.Progress.Stale++
			problem = report.Warnf(e.pos(), "stale-translation", "the translation of %s is marked fuzzy, so the original is printed", phrase.Context).
				WithHint("check it against the original, then remove \"#, fuzzy\" (\"Needs work\" in Poedit)")
		default:
			problem = c.explainAbsence(phrase, e, current, &t.Progress, report)
		}
		if problem != nil {
			t.faulty[problem] = keyOf(phrase)
		}
		if problem != nil && phrase.Card != nil {
			problem.On(phrase.Card.Ref())
		}
	}
	return t
}

func (c *Catalog) explainAbsence(phrase bind.Phrase, blank entry, current map[key]bool, progress *Progress, report *source.Report) *source.Problem {
	if old := c.predecessor(phrase, current); old.Entry != nil && blank.Entry == nil {
		progress.Stale++
		return report.Warnf(old.pos(), "stale-translation", "%s has changed since it was translated, so the original is printed", phrase.Context).
			WithHint("it now reads %s at %s; run pnpress translate, then revise the entry", excerpt(phrase.Text.Text), phrase.Text.Pos)
	}
	progress.Missing++
	if blank.Entry != nil {
		return report.Warnf(blank.pos(), "missing-translation", "%s is not translated, so the original is printed", phrase.Context).
			WithHint("write the translation of %s between the quotes of msgstr", excerpt(phrase.Text.Text))
	}
	return report.Warnf(phrase.Text.Pos, "missing-translation", "%s is not translated, so the original is printed", phrase.Context).
		WithHint("run pnpress translate to add it to the PO file")
}

// predecessor returns the translated entry that was most likely written for an earlier wording
// of the phrase: one of its context that no present phrase claims.
func (c *Catalog) predecessor(phrase bind.Phrase, current map[key]bool) entry {
	candidates := c.byContext[phrase.Context]
	best, closest := entry{}, 0.0
	for _, e := range candidates {
		if current[entryKey(e.Entry)] || e.Text == "" {
			continue
		}
		likeness := likeness(sourceText(e.Entry), phrase.Text.Text)
		if !sharedContext(phrase.Context) {
			likeness++
		}
		if likeness >= max(closest, 0.5) {
			best, closest = e, likeness
		}
	}
	return best
}

// sharedContext reports whether a context holds many phrases, told apart only by their text.
func sharedContext(context string) bool {
	return context == "rules" || context == "credits" || strings.HasPrefix(context, "templates/") || strings.HasSuffix(context, "/fields") ||
		strings.Contains(context, deck.AllGenerated)
}

// likeness is the share of neighbouring pairs of characters that two texts have in common.
func likeness(a, b string) float64 {
	pairs, total, common := map[[2]rune]int{}, 0, 0
	for side, text := range []string{a, b} {
		previous := ' '
		for _, r := range strings.ToLower(text) {
			pair := [2]rune{previous, r}
			if side == 0 {
				pairs[pair]++
			} else if pairs[pair] > 0 {
				pairs[pair]--
				common++
			}
			previous = r
			total++
		}
	}
	return 2 * float64(common) / float64(max(total, 1))
}

// take accepts an entry if it keeps the original's $fields and <icons>, and else reports it.
func (t *Translation) take(phrase bind.Phrase, e entry, report *source.Report) *source.Problem {
	if phrase.Counted && e.PluralID != "" {
		return t.takeForms(phrase, e, report)
	}
	problem := checkPlaceholders(phrase, e.Text, e, report)
	if problem == nil {
		t.texts[keyOf(phrase)] = source.NewScalar(strings.Trim(e.Text, "\n"), e.pos())
	}
	return problem
}

func checkPlaceholders(phrase bind.Phrase, text string, e entry, report *source.Report) *source.Problem {
	want, _, spelt := placeholders(phrase, phrase.Text.Text)
	got, _, typed := placeholders(phrase, text)
	for _, placeholder := range got {
		if !slices.Contains(want, placeholder) {
			kept := "$fields and <icons>"
			if strings.HasPrefix(placeholder, "[[") {
				kept = "keywords in brackets"
			}
			return report.Errorf(e.pos(), "placeholder-mismatch", "the translation of %s has %s, which the original does not", phrase.Context, cmp.Or(typed[placeholder], placeholder)).
				WithHint("%s are never translated", strings.TrimPrefix(source.Suggestion(placeholder, want)+" ", " ")+kept)
		}
	}
	for _, placeholder := range want {
		// A field may be named once where the original repeats it, but each icon and directive counts.
		if have, need := count(got, placeholder), count(want, placeholder); have == 0 || have != need && placeholder[0] != '$' {
			placeholder = cmp.Or(spelt[placeholder], placeholder)
			return report.Errorf(e.pos(), "placeholder-mismatch", "the translation of %s has %s %s, and the original has it %s", phrase.Context, placeholder, times(have), times(need)).
				WithHint("copy %s into the translation as it is spelt", placeholder)
		}
	}
	styles := phrase.Vocabulary.StylesIn(text)
	for _, style := range phrase.Vocabulary.StylesIn(phrase.Text.Text) {
		if !slices.Contains(styles, style) {
			report.Warnf(e.pos(), "style-dropped", "the translation of %s has no words in the style %s, and the original has", phrase.Context, style).
				WithHint("put <%s> and </%[1]s> around the matching words", style)
		}
	}
	return nil
}

func count(list []string, item string) int {
	n := 0
	for _, other := range list {
		if other == item {
			n++
		}
	}
	return n
}

func times(n int) string {
	if n < 3 {
		return [...]string{"nowhere", "once", "twice"}[n]
	}
	return fmt.Sprintf("%d times", n)
}

func excerpt(text string) string {
	if letters := []rune(text); len(letters) > 40 {
		text = string(letters[:40]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
