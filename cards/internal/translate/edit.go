package translate

// This file lets an editor list and change the entries of an Update, and save just those.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// An Item is an entry that is in use, as an editor shows it.
type Item struct {
	Phrase bind.Phrase
	// Source is the text that the entry is known by, and Previous what a stale one translated.
	Source, Previous string
	Forms            []string
	// Counts spells the numbers that take each form of a plural entry.
	Counts          []string
	Stale, Optional bool
	Keep, Comments  []string
	// Pos is where the translation is written, if anywhere.
	Pos source.Pos
}

// Items lists the entries in the order of the file that Content is.
func (u *Update) Items() []Item {
	counted := make(map[*po.Entry]bool, len(u.counted))
	for _, e := range u.counted {
		counted[e] = true
	}
	var items []Item
	for _, e := range u.file.Entries {
		if e.Obsolete {
			continue
		}
		from := u.origins[e]
		item := Item{
			Phrase: from.phrase, Source: sourceText(e), Forms: e.Forms(), Optional: !counted[e],
			Stale: e.Fuzzy && !isBlank(e.Text), Keep: toKeep(from.phrase), Comments: e.Comments,
		}
		if item.Stale {
			item.Previous = sourceText(&po.Entry{Context: e.Context, ID: e.PreviousID, PluralID: e.PreviousPluralID})
		}
		if e.PluralID != "" {
			for form := range item.Forms {
				item.Counts = append(item.Counts, u.rule.Examples(form))
			}
		}
		switch own := (entry{Entry: from.own, file: u.present}); {
		case from.parent.usable() && (!own.usable() || own.Obsolete):
			item.Pos = from.parent.pos()
		case own.Entry != nil:
			item.Pos = own.pos()
		}
		items = append(items, item)
	}
	return items
}

// Set gives an entry its translation, and takes it to be checked.
func (u *Update) Set(context, text string, forms []string) error {
	i := slices.IndexFunc(u.file.Entries, func(e *po.Entry) bool { return !e.Obsolete && entryKey(e) == key{context, text} })
	if i < 0 {
		return fmt.Errorf("the deck no longer has the text %s for %s", excerpt(text), context)
	}
	e := u.file.Entries[i]
	if len(forms) != len(e.Forms()) {
		return fmt.Errorf("the number of forms of %s is %d, and not %d", context, len(e.Forms()), len(forms))
	}
	forms = slices.Clone(forms)
	for i, form := range forms {
		if strings.ContainsAny(form, "\x00\x04") || strings.ToValidUTF8(form, "") != form {
			return errors.New("this text holds a code that is not a character")
		}
		// Gettext refuses a line break at an end where the source has none.
		forms[i] = norm.NFC.String(strings.Trim(form, "\n"))
	}
	setForms(e, forms)
	e.Fuzzy, e.PreviousContext, e.PreviousID, e.PreviousPluralID = false, "", "", ""
	u.refresh()
	return nil
}

// refresh brings Content and Progress in step with the entries.
func (u *Update) refresh() {
	u.Content, u.Progress = u.file.Bytes(), Progress{}
	for _, e := range u.counted {
		u.Progress.count(e)
	}
}

// Spliced returns the file as it is saved, or nil if there is none, and the same with just the
// entries that have been set or imported.
func (u *Update) Spliced() (before, after []byte, err error) {
	encoding, text := source.UnicodeOf(nil), ""
	if u.present != nil {
		if before, _, err = u.Layer.Folder.Read(u.Path); err != nil {
			return nil, nil, err
		}
		var now source.File
		encoding = source.UnicodeOf(before)
		if now.Decode(before, encoding); now.Text != u.present.Text {
			return nil, nil, fmt.Errorf("%s has changed since it was read", u.present.Name)
		}
		text, _ = encoding.NewDecoder().String(string(before)) // Decode has read the same bytes
	}
	changes := u.changes()
	if len(changes) == 0 {
		return before, before, nil
	}
	after, err = encoding.NewEncoder().Bytes([]byte(po.Splice(text, append(changes, u.headerChange(changes)...))))
	return before, after, err
}

func (u *Update) changes() []po.Replacement {
	var changes []po.Replacement
	for _, e := range u.file.Entries {
		from, inUse := u.origins[e]
		if inUse && (e.Fuzzy != from.read.Fuzzy || !slices.Equal(e.Forms(), from.read.Forms()) || len(e.Comments) != len(from.read.Comments)) {
			changes = append(changes, po.Replacement{Old: from.own, New: e})
		}
	}
	return changes
}

// headerChange leaves the header alone, unless gettext could not read the changes under it.
func (u *Update) headerChange(changes []po.Replacement) []po.Replacement {
	header := u.file.HeaderToWrite()
	if header.Line == 0 {
		return []po.Replacement{{New: header}}
	}
	old := *header
	old.Text = u.header
	saved := po.File{Header: &old}
	plural := slices.ContainsFunc(changes, func(r po.Replacement) bool { return r.New.PluralID != "" })
	if strings.HasSuffix(strings.ToUpper(saved.Field("Content-Type")), "=UTF-8") && (!plural || po.ReadRule(saved.Field("Plural-Forms")) != nil) {
		return nil
	}
	return []po.Replacement{{Old: &old, New: header}}
}
