package translate

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/worksheet"
)

// A slot is where one translation goes: an entry, or one of its plural forms.
type slot struct {
	*po.Entry
	form int
	// rule is set for the slots of an Update.
	rule *po.Rule
}

func slotsOf(e *po.Entry) []slot {
	slots := make([]slot, 1+len(e.Plurals))
	for i := range slots {
		slots[i] = slot{Entry: e, form: i}
	}
	return slots
}

func (s slot) text() *string {
	if s.form > 0 {
		return &s.Plurals[s.form-1]
	}
	return &s.Text
}

// row spells a slot. Plural forms are numbered from 1.
func (s slot) row() worksheet.Row {
	row := worksheet.Row{Key: s.Context, Source: s.ID, Translation: *s.text(), Unsure: s.Fuzzy}
	if s.PluralID != "" {
		row.Key = fmt.Sprintf("%s [%d]", s.Context, s.form+1)
	}
	if s.form > 0 {
		row.Source = s.PluralID
	}
	notes := slices.Concat(s.Notes, s.Comments)
	if i := slices.IndexFunc(notes, func(note string) bool { return strings.HasPrefix(note, pluralNoteStart) }); i >= 0 && s.rule != nil {
		notes = slices.Insert(slices.Delete(notes, i, i+1), 0, "This row is the form for "+cmp.Or(s.rule.Examples(s.form), "fractions"))
	}
	if s.Fuzzy && row.Translation != "" {
		check := "Check the translation, then delete " + worksheet.CheckMark + "."
		if s.PreviousID != "" {
			check += " The source was: " + s.PreviousID
		}
		notes = slices.Insert(notes, 0, check)
	}
	row.Note = strings.Join(notes, "\n")
	return row
}

// slots returns those of the entries that are in use.
func (u *Update) slots() (slots []slot) {
	for _, e := range u.file.Entries {
		if !e.Obsolete {
			slots = append(slots, slotsOf(e)...)
		}
	}
	for i := range slots {
		slots[i].rule = u.rule
	}
	return slots
}

// Export returns the content of a file for a translator, of the kind that its name shows.
func (u *Update) Export(name string) ([]byte, error) {
	var rows []worksheet.Row
	for _, s := range u.slots() {
		rows = append(rows, s.row())
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".xlsx":
		return worksheet.XLSX(rows, u.Language)
	case ".csv":
		return worksheet.CSV(rows, u.Language), nil
	case ".pot":
		return u.template().Bytes(), nil
	}
	return nil, fmt.Errorf("%s is not an .xlsx, .csv or .pot file", name)
}

// template returns the entries with nothing that a translator wrote, for no language.
func (u *Update) template() *po.File {
	file := po.NewFile(u.file.Field("Project-Id-Version"), "")
	file.SetField("Plural-Forms", po.RuleOf("en").Header) // msgfmt refuses a blank one
	for _, e := range u.file.Entries {
		if e.Obsolete {
			continue
		}
		blank := &po.Entry{Context: e.Context, ID: e.ID, PluralID: e.PluralID, Notes: e.Notes, References: e.References}
		if e.PluralID != "" {
			blank.Plurals = []string{""}
			blank.Notes = slices.DeleteFunc(slices.Clone(e.Notes), func(note string) bool { return strings.HasPrefix(note, pluralNoteStart) })
		}
		file.Entries = append(file.Entries, blank)
	}
	return file
}

// CheckReplaceable reports the first thing in a file that would be lost if an export replaced it.
func (u *Update) CheckReplaceable(name string, data []byte, report *source.Report) {
	if len(data) == 0 {
		return
	}
	const code, elsewhere = "unsaved-translation", "give --to another name, or delete this file if it is not wanted"
	file := &source.File{Name: name}
	sheet, _ := u.readFilled(file, data, &source.Report{})
	if sheet == nil {
		report.Errorf(source.Pos{File: file}, code, "this file is not replaced, because it cannot be read as a list of texts to translate").WithHint(elsewhere)
		return
	}
	// An entry keeps its translation when its card is renamed or removed, so only the words count.
	stored := map[string]bool{"": true}
	for _, e := range u.file.Entries {
		for _, s := range slotsOf(e) {
			stored[squeeze(*s.text())] = true
		}
	}
	index := u.index()
	for _, row := range sheet.Rows {
		s, _ := index.find(row.Row)
		saved := stored[squeeze(row.Translation)]
		var note string
		if s.Entry != nil {
			now := s.row()
			note = squeeze(now.Note)
			saved = squeeze(row.Translation) == "" || squeeze(row.Translation) == squeeze(now.Translation) && (row.Unsure || !now.Unsure)
		}
		if !saved {
			report.Errorf(row.TranslationAt.Pos, code, "this file is not replaced, because %s holds work that %s does not", row.TranslationAt.Name, u.Path).
				WithHint("take it in first with --from; or " + elsewhere)
			return
		}
		if written := squeeze(row.Note); note != "" && written != note && strings.Contains(written, note) && row.Unsure == s.Fuzzy {
			sheet.Extra = row.NoteAt
		}
	}
	if sheet.Extra.Name != "" {
		report.Errorf(sheet.Extra.Pos, code, "this file is not replaced, because something was added to it in %s", sheet.Extra.Name).WithHint(elsewhere)
	}
}

// squeeze is the form in which two texts are equal if they differ only in their spacing.
func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
