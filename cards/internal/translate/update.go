package translate

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// An Update is the deck's own PO file for a language, brought in step with what the deck prints.
type Update struct {
	Location
	Content  []byte
	Progress Progress
	file     *po.File
	rule     *po.Rule
	// counted holds the entries that Progress counts.
	counted []*po.Entry
	// present is the file as it was read, or nil, and header its header then.
	present *source.File
	header  string
	// origins tells where each entry in use came from.
	origins map[*po.Entry]origin
}

// An origin is the phrase of an entry, and what the files held for it.
type origin struct {
	phrase bind.Phrase
	// own is the entry of the deck's own file that it takes the place of, or nil.
	own *po.Entry
	// parent is the inherited one.
	parent entry
	// read is the entry before any import or edit.
	read po.Entry
}

// NewUpdate returns the file for a language, which need not exist yet, or nil if the present one
// cannot be read. It keeps all that the translator wrote: an entry that is no longer printed stays
// as an obsolete one.
func NewUpdate(d *deck.Deck, files []Location, language string, phrases []bind.Phrase, report *source.Report) *Update {
	own := d.Layers[len(d.Layers)-1]
	u := &Update{Location: Location{language, own, path.Join(own.Translations, language+".po")}}
	file := po.NewFile(d.Name, language)
	if i := slices.IndexFunc(files, func(l Location) bool { return l.Layer == own && l.Language == language }); i >= 0 {
		u.Location, files = files[i], slices.Delete(slices.Clone(files), i, i+1)
		if u.present, file = u.read(report); file != nil && file.Rule(language) == nil {
			badRule(entry{Entry: file.Header, file: u.present}.pos(), report)
		}
	} else if err := own.Folder.CheckInside(own.Translations); err != nil {
		folder.Explain(err, source.Pos{File: own.File}, report)
	}
	inherited := Read(d, files, language, report)
	if report.HasErrors() {
		return nil
	}
	m := newMerge(file, inherited, slices.Concat(phrases, WordPhrases(), []bind.Phrase{creditPhrase}))
	u.rule = file.Rule(language)
	m.rule, u.origins = u.rule, m.origins
	if file.Header != nil {
		u.header = file.Header.Text
	}
	file.SetField("Plural-Forms", m.rule.Header)
	file.Entries = nil
	for _, phrase := range phrases {
		e := m.entryFor(phrase)
		e.Notes, e.References = append(notes(phrase), pluralNote(phrase, m.rule)...), references(d, phrase.Text.Pos)
		file.Entries = append(file.Entries, e)
		switch {
		case phrase.Hidden && phrase.Context == "credits":
			e.Notes = append(e.Notes, "Optional: it comes from a deck that this one extends.")
		case phrase.Hidden:
			e.Notes = append(e.Notes, "Optional: it is printed only when an overlay changes which cards the deck has.")
		default:
			u.Progress.count(e)
			u.counted = append(u.counted, e)
		}
	}
	credit := m.entryFor(creditPhrase)
	credit.Notes = []string{creditNote}
	file.Entries = append(file.Entries, credit)
	_, builtIn := locale.Match(language, words.Languages())
	known := words.In(language)
	for _, phrase := range WordPhrases() {
		e, name := m.entryFor(phrase), strings.TrimPrefix(phrase.Context, wordsContext)
		if (builtIn || known.Get(name) != phrase.Text) && strings.Join(e.Forms(), "") == "" {
			setForms(e, words.Forms(known.Get(name), m.rule)[:len(e.Forms())])
		}
		e.Notes = append([]string{"Optional: one of pnpress's own words. " + words.Note(name)}, keepNote(phrase)...)
		e.Notes = append(e.Notes, pluralNote(phrase, m.rule)...)
		file.Entries = append(file.Entries, e)
	}
	for e, from := range u.origins {
		from.read = *e
		from.read.Plurals, from.read.Comments = slices.Clone(e.Plurals), slices.Clone(e.Comments)
		u.origins[e] = from
	}
	file.Entries = append(file.Entries, m.leftOver()...)
	u.file, u.Content = file, file.Bytes()
	return u
}

func (p *Progress) count(e *po.Entry) {
	switch {
	case slices.ContainsFunc(e.Forms(), isBlank):
		p.Missing++
	case e.Fuzzy:
		p.Stale++
	default:
		p.Translated++
	}
}

// A merge hands the entries of a file, each at most once, to the phrases that are now printed.
type merge struct {
	old       []*po.Entry
	byKey     map[key]*po.Entry
	own       *Catalog
	inherited *Catalog
	rule      *po.Rule
	// claimed holds the keys of the present phrases, and of the old entries that have moved.
	claimed map[key]bool
	// byText holds the translated entries that no phrase claims, by field and source text.
	byText  map[key][]*po.Entry
	origins map[*po.Entry]origin
}

func newMerge(file *po.File, inherited *Catalog, phrases []bind.Phrase) *merge {
	m := &merge{
		old: file.Entries, inherited: inherited, own: &Catalog{byContext: map[string][]entry{}},
		byKey: map[key]*po.Entry{}, claimed: map[key]bool{}, byText: map[key][]*po.Entry{}, origins: map[*po.Entry]origin{},
	}
	for _, phrase := range phrases {
		m.claimed[keyOf(phrase)] = true
	}
	for _, e := range file.Entries {
		k := entryKey(e)
		if first := m.byKey[k]; first == nil || first.Obsolete {
			m.byKey[k] = e
		}
		if !e.Obsolete && !m.claimed[k] && e.Text != "" {
			m.own.byContext[e.Context] = append(m.own.byContext[e.Context], entry{Entry: e})
			m.byText[sameField(k)] = append(m.byText[sameField(k)], e)
		}
	}
	for _, e := range file.Entries {
		absorb(m.byKey[entryKey(e)], e)
	}
	m.old = slices.DeleteFunc(slices.Clone(m.old), func(e *po.Entry) bool { return m.byKey[entryKey(e)] != e })
	return m
}

// absorb keeps the work in an obsolete entry as comments of its twin, since gettext refuses a file
// that has both.
func absorb(kept, twin *po.Entry) {
	if twin == kept {
		return
	}
	kept.Comments = append(kept.Comments, twin.Comments...)
	if twin.Text != "" && twin.Text != kept.Text {
		kept.Comments = append(kept.Comments, strings.Split("Earlier translation: "+twin.Text, "\n")...)
	}
}

// sameField is the key of a text in a field, whichever card has it.
func sameField(k key) key { return key{path.Base(k.context), k.text} }

func (m *merge) entryFor(phrase bind.Phrase) *po.Entry {
	k := keyOf(phrase)
	e := &po.Entry{}
	parent := m.inherited.entries[k]
	var own *po.Entry
	if own = m.byKey[k]; own != nil {
		*e = *own
	} else if own = m.moved(k); own != nil {
		*e = *own
	} else if old := m.own.predecessor(phrase, m.claimed); old.Entry != nil && !parent.usable() {
		m.claimed[entryKey(old.Entry)] = true
		own, *e = old.Entry, revised(old.Entry)
	} else if old := m.inherited.predecessor(phrase, m.claimed); old.Entry != nil && !parent.usable() {
		*e = revised(old.Entry)
	}
	if strings.Join(e.Forms(), "") == "" && parent.usable() {
		rival := m.inherited.rivals[k]
		e.Text, e.Fuzzy = parent.Text, rival.Entry != nil
		if e.PluralID, e.Plurals = parent.PluralID, nil; e.PluralID != "" {
			setForms(e, m.rule.Recast(parent.Forms(), cmp.Or(parent.rule, m.rule)))
		}
		if e.Fuzzy {
			e.Comments = append(e.Comments, strings.Split("Another parent has: "+rival.Text, "\n")...)
		}
	}
	if !e.Fuzzy {
		e.PreviousContext, e.PreviousID, e.PreviousPluralID = "", "", ""
	}
	e.Context, e.ID, e.Text, e.Obsolete = k.context, k.text, strings.Trim(e.Text, "\n"), false
	shape(e, phrase, m.rule)
	m.origins[e] = origin{phrase: phrase, own: own, parent: parent}
	return e
}

// moved returns the entry of a card whose id has changed while this text has not.
func (m *merge) moved(k key) *po.Entry {
	for _, old := range m.byText[sameField(k)] {
		if !m.claimed[entryKey(old)] {
			m.claimed[entryKey(old)] = true
			return old
		}
	}
	return nil
}

// revised returns an entry whose source has changed: fuzzy, and showing what it translated.
func revised(old *po.Entry) po.Entry {
	e := *old
	if !e.Fuzzy || e.PreviousID == "" {
		e.PreviousContext, e.PreviousID, e.PreviousPluralID = old.Context, old.ID, old.PluralID
	}
	e.Fuzzy = true
	return e
}

// leftOver returns, as obsolete, the entries that hold work and were handed to no phrase.
func (m *merge) leftOver() []*po.Entry {
	var kept []*po.Entry
	for _, e := range m.old {
		if !m.claimed[entryKey(e)] && (strings.Join(e.Forms(), "") != "" || len(e.Comments) > 0) {
			e.Obsolete, e.Notes, e.References = true, nil, nil
			kept = append(kept, e)
		}
	}
	return kept
}

// notes tell a translator where a phrase appears, and what in it must be kept.
func notes(phrase bind.Phrase) []string {
	where := ""
	switch group, name, _ := strings.Cut(phrase.Context, "/"); {
	case phrase.Card != nil:
		where = cardNote(phrase)
	case phrase.Context == "rules" && phrase.Section == phrase.Text.Text:
		where = "A heading in the rules."
	case phrase.Kind != "" && phrase.Section != "":
		where = fmt.Sprintf("A %s in the rules, under %q.", phrase.Kind, phrase.Section)
	case phrase.Kind != "":
		where = fmt.Sprintf("A %s in the rules.", phrase.Kind)
	case phrase.Context == "rules" && phrase.Section != "":
		where = fmt.Sprintf("In the rules, under %q.", phrase.Section)
	case name == "":
		places := map[string]string{"title": "The game's title.", "rules": "In the rules.", "credits": "In the credits of the rules."}
		where = cmp.Or(places[group], "Among the facts on the cover of the rules.")
	case group == "labels":
		where = "A label, which several cards may show."
	case group == "replace":
		where = fmt.Sprintf("What the shorthand %s stands for, on cards and in the rules.", name)
	case group == "keywords" && strings.Contains(name, "/"):
		where = fmt.Sprintf("The %s of the keyword [[%s]], translated once for every text that has it.", path.Base(name), path.Dir(name))
	case group == "templates":
		where = fmt.Sprintf("On every face that has the template %q.", name)
	case group == "setup":
		where = "In the set-up table of the rules."
	case name == "fields":
		where = fmt.Sprintf("The name of a field, on the cards of %s.", group)
	default:
		where = "The name of a set of cards, on backs and in the rules."
	}
	if phrase.Room != "" {
		return append([]string{where, phrase.Room}, keepNote(phrase)...)
	}
	return append([]string{where}, keepNote(phrase)...)
}

func cardNote(phrase bind.Phrase) string {
	card := phrase.Card
	if !strings.HasPrefix(phrase.Context, card.Ref()+"/") {
		return fmt.Sprintf("The field %q of generated cards, such as %s. One translation serves all that have this text.", phrase.Field, card.Ref())
	}
	if field := card.Set.NameField(); field != nil && field.Name == phrase.Field {
		return fmt.Sprintf("The name of the card %s.", card.Ref())
	}
	if phrase.CardName == "" || phrase.CardName == card.ID {
		return fmt.Sprintf("The field %q of the card %s.", phrase.Field, card.Ref())
	}
	return fmt.Sprintf("The field %q of the card %q (%s).", phrase.Field, phrase.CardName, card.Ref())
}

// namesOneThing matches a reference to a card or a label.
var namesOneThing = lazy.Regexp(`^\$(\([^()]+/[^()]+\)|labels\.\w+)$`)

// toKeep lists what a translation must spell as its phrase does.
func toKeep(phrase bind.Phrase) []string {
	kept, _, spelt := placeholders(phrase, phrase.Text.Text)
	for i, placeholder := range kept {
		kept[i] = cmp.Or(spelt[placeholder], placeholder)
	}
	for _, style := range phrase.Vocabulary.StylesIn(phrase.Text.Text) {
		kept = append(kept, "<"+style+">…</"+style+">")
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}

func keepNote(phrase bind.Phrase) []string {
	kept := toKeep(phrase)
	if len(kept) == 0 {
		return nil
	}
	note := []string{"Keep as spelt: " + strings.Join(kept, " ")}
	if i := slices.IndexFunc(kept, namesOneThing().MatchString); i >= 0 {
		note = append(note, "If the name needs another ending, write it after a bar: $("+strings.Trim(kept[i], "$()")+"|…)")
	}
	return note
}

// references spells a position so that it does not depend on where pnpress was run.
func references(d *deck.Deck, pos source.Pos) []string {
	layer := d.LayerOf(pos.File)
	if layer == nil {
		return nil
	}
	name, _ := filepath.Rel(layer.Folder.Name("."), pos.File.Name) // the file's name was made from the folder's
	name = filepath.ToSlash(name)
	if layer != d.Layers[len(d.Layers)-1] {
		name = path.Join(layer.Name, name)
	}
	return []string{fmt.Sprintf("%s:%d", strings.ReplaceAll(name, " ", "%20"), pos.Line)}
}
