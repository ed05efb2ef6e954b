package translate

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/worksheet"
)

// readFilled reads a spreadsheet or a PO file as rows. For a PO file it also gives each row's comments.
func (u *Update) readFilled(file *source.File, data []byte, report *source.Report) (sheet *worksheet.Sheet, comments map[int][]string) {
	if ending := strings.ToLower(path.Ext(file.Name)); ending != ".po" && ending != ".pot" {
		return worksheet.Read(file, data, report), nil
	}
	file.Decode(data, source.UnicodeOf(data))
	for i, r := range file.Text {
		if r == utf8.RuneError {
			report.Errorf(file.PosAt(i), "encoding", "this file is not UTF-8 text").WithHint("save it again, choosing UTF-8 as the encoding")
			return nil, nil
		}
	}
	parsed := po.Parse(file, report)
	if parsed == nil {
		return nil, nil
	}
	sheet, comments = &worksheet.Sheet{Language: parsed.Field("Language")}, map[int][]string{}
	rule := parsed.Rule(u.Language)
	if rule == nil {
		badRule(entry{Entry: parsed.Header, file: file}.pos(), report)
		return nil, nil
	}
	for _, e := range parsed.Entries {
		if e.Obsolete {
			continue
		}
		u.recast(e, rule)
		comments[len(sheet.Rows)] = e.Comments
		start := worksheet.Place{Pos: source.Pos{File: file, Line: int32(e.Line), Column: 1}, Name: "this entry"}
		text := worksheet.Place{Pos: entry{Entry: e, file: file}.pos(), Name: start.Name}
		for _, s := range slotsOf(e) {
			sheet.Rows = append(sheet.Rows, worksheet.Filled{Row: s.row(), KeyAt: start, SourceAt: start, TranslationAt: text, NoteAt: start})
		}
	}
	return sheet, comments
}

// An index finds the slot that a row was written for.
type index struct {
	exact, loose map[key]slot
	byKey        map[string][]slot
}

func (u *Update) index() index {
	x := index{map[key]slot{}, map[key]slot{}, map[string][]slot{}}
	for _, s := range u.slots() {
		row := s.row()
		x.exact[key{row.Key, row.Source}], x.loose[key{row.Key, squeeze(row.Source)}] = s, s
		x.byKey[row.Key] = append(x.byKey[row.Key], s)
	}
	return x
}

// find returns the slot with a row's key and source, or else none and those that have just its key.
func (x index) find(row worksheet.Row) (found slot, others []slot) {
	if s, ok := x.exact[key{row.Key, row.Source}]; ok {
		return s, nil
	}
	return x.loose[key{row.Key, squeeze(row.Source)}], x.byKey[row.Key]
}

// reportStray says why a row belongs to no slot.
func (x index) reportStray(row worksheet.Filled, others []slot, report *source.Report) {
	if len(others) == 0 {
		problem := report.Warnf(row.KeyAt.Pos, "unknown-translation-key", "%s has the key %q, which the deck does not, so its translation is left out", row.KeyAt.Name, row.Key).
			WithHint("if the key was changed by mistake, put it back; if the text is gone from the deck, delete it here")
		if near := source.Nearest(row.Key, slices.Sorted(maps.Keys(x.byKey))); near != "" {
			problem.WithHint("did you mean %q?", near)
		}
		return
	}
	now := slices.MaxFunc(others, func(a, b slot) int {
		return int(1e6 * (likeness(a.row().Source, row.Source) - likeness(b.row().Source, row.Source)))
	}).row().Source
	problem := report.Warnf(row.SourceAt.Pos, "changed-source", "the source in %s is not what the deck says for %s, so its translation is left out", row.SourceAt.Name, row.Key).
		WithHint("the deck now says %q; make that the source, check the translation, and take the file in again", now)
	if len(others) > 1 && likeness(now, row.Source) < 0.5 {
		problem.WithHint("the deck has no text like it now; --to with a new name lists those that it has")
	}
}

// Import takes in the translations of a spreadsheet or a PO file, and counts those that fill a gap
// and those that replace another. If it reports an error, it has changed nothing.
func (u *Update) Import(name string, data []byte, report *source.Report) (added, changed int) {
	file := &source.File{Name: name}
	sheet, comments := u.readFilled(file, data, report)
	if sheet == nil {
		return 0, 0
	}
	if stated, ok := locale.Canonical(sheet.Language); ok && locale.Differ(stated, u.Language) {
		report.Errorf(source.Pos{File: file}, "translation-table", "this file was made for %s, not for %s", stated, u.Language).
			WithHint("check the language in the command; if the file does hold %s, correct the language at the top of its translation column, or in a PO file's Language line", u.Language)
		return 0, 0
	}
	index := u.index()
	news := index.match(file, sheet.Rows, report)
	if report.HasErrors() {
		return 0, 0
	}
	unsure := map[*po.Entry]bool{}
	for s, row := range news {
		if strings.TrimSpace(*s.text()) == "" {
			added++
		} else if *s.text() != row.Translation || s.Fuzzy != row.Unsure {
			changed++
		}
		if old := *s.text(); !s.Fuzzy && !isBlank(old) && squeeze(old) != squeeze(row.Translation) {
			report.Noticef(row.TranslationAt.Pos, "replaced-translation", "%s replaces the translation of %s, which was %q", row.TranslationAt.Name, row.Key, old)
		}
		unsure[s.Entry] = unsure[s.Entry] || row.Unsure // one doubtful form holds back its entry
	}
	for s, row := range news {
		if *s.text(), s.Fuzzy = row.Translation, unsure[s.Entry]; !s.Fuzzy {
			s.PreviousContext, s.PreviousID, s.PreviousPluralID = "", "", ""
		}
	}
	for i, lines := range comments {
		if s, _ := index.find(sheet.Rows[i].Row); s.Entry != nil {
			s.Comments = append(s.Comments, slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(s.Comments, line) })...)
		}
	}
	u.refresh()
	return added, changed
}

// match returns the row that each slot is to take.
func (x index) match(file *source.File, rows []worksheet.Filled, report *source.Report) map[slot]worksheet.Filled {
	news, known := map[slot]worksheet.Filled{}, false
	var strays source.Report
	for _, row := range rows {
		s, others := x.find(row.Row)
		known = known || s.Entry != nil || others != nil
		// Gettext refuses a line break at an end where the source has none.
		row.Translation = strings.Trim(row.Translation, "\n")
		first, twice := news[s]
		switch {
		case squeeze(row.Translation) == "":
		case s.Entry == nil:
			x.reportStray(row, others, &strays)
		case twice && squeeze(first.Translation) != squeeze(row.Translation):
			report.Errorf(row.TranslationAt.Pos, "translation-table", "%s is translated in two ways: in %s and in %s", row.Key, first.TranslationAt.Name, row.TranslationAt.Name).
				WithHint("keep the better row, and delete the other")
		case row.Unsure && !s.Fuzzy && squeeze(*s.text()) != "":
			if squeeze(*s.text()) != squeeze(row.Translation) {
				report.Noticef(row.TranslationAt.Pos, "stale-translation", "%s is marked as needing a check, so it does not replace the finished translation of %s", row.TranslationAt.Name, row.Key).
					WithHint("to take it in, delete %s, or in a PO file \"#, fuzzy\"", worksheet.CheckMark)
			}
		default:
			if row.Translation == lineEnds.Replace(*s.text()) {
				row.Translation = *s.text()
			}
			if !row.Unsure && (s.Fuzzy || row.Translation != *s.text()) {
				s.check(row, report)
			}
			news[s] = row
		}
	}
	if !known {
		report.Errorf(source.Pos{File: file}, "translation-table", "this file holds none of the deck's texts").
			WithHint("check that it was made for this deck, with pnpress translate")
		return nil
	}
	report.Problems = append(report.Problems, strays.Problems...)
	return news
}

// lineEnds does to a text what a spreadsheet does.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// check holds a new translation to the rules that a build will, and reports its faults at its cell.
func (s slot) check(row worksheet.Filled, report *source.Report) {
	at := row.TranslationAt
	phrase := bind.Phrase{Context: row.Key, Text: source.NewScalar(s.row().Source, at.Pos)}
	if s.Context != CreditContext { // which prints as typed
		if problem := checkPlaceholders(phrase, s.asChecked(row.Translation), entry{Entry: s.Entry, file: at.Pos.File}, report); problem != nil {
			problem.Pos, problem.Message = at.Pos, "in "+at.Name+", "+problem.Message
		}
	}
	if slices.Contains(failedFormulas, row.Translation) {
		report.Errorf(at.Pos, "formula", "%s holds %s, the mark of a formula that failed", at.Name, row.Translation).
			WithHint("type the translation again, with an apostrophe before it: '+2 gold")
	}
	if name := formOutside().FindStringSubmatch(row.Translation); name != nil && !strings.Contains(s.row().Source, "|") {
		report.Warnf(at.Pos, "translation-table", "in %s, the bar after $(%s) is outside the brackets, so it prints as it is", at.Name, name[1]).
			WithHint("put the form of the name inside them: $(%s|…)", name[1])
	}
	if row.Styled {
		report.Warnf(at.Pos, "translation-table", "some words of %s are bold, italic or the like, and are taken in as plain text", at.Name).
			WithHint("type **bold** and *italic* with stars, as the source does")
	}
}

// formOutside matches "$(characters/king)|Królem".
var formOutside = lazy.Regexp(`\$\(([^()|]+)\)\|\pL`)

// failedFormulas are what a CSV file is left with when "+2 gold" was taken for a formula.
var failedFormulas = []string{"#NAME?", "#ERROR!", "#VALUE!", "#REF!", "#N/A", "Err:509"}
