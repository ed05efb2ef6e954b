package po

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	blanks    = " \t\r\f\v\u00a0\u3000"
	orderHint = "each entry has a msgctxt line, a msgid line and a msgstr line, in that order"
)

// A stage is the last keyword that an entry has had.
type stage int

const (
	atComments stage = iota
	atContext
	atID
	atPluralID
	atText
)

type parser struct {
	source *source.File
	report *source.Report
	file   File
	// line is the text of the line being read, and number its number.
	line   string
	number int
	entry  *Entry
	stage  stage
	// target is the string that quoted lines add to, and pending what they have added so far.
	target   *string
	pending  []byte
	previous bool // whether target is one of the "#|" strings
	seen     map[[2]string]*Entry
	broken   bool
	// skipping is set from an error to the next entry, so that one slip gives one problem.
	skipping bool
}

// Parse reads a translation file. It returns nil, having reported its broken entries, if it has any.
func Parse(file *source.File, report *source.Report) *File {
	if !checkSize(file, report) {
		return nil
	}
	before := len(report.Problems)
	p := &parser{source: file, report: report, entry: &Entry{}, seen: map[[2]string]*Entry{}}
	for line := range strings.Lines(strings.TrimPrefix(file.Text, "\ufeff")) {
		p.line, p.number = strings.TrimRight(line, blanks+"\n"), p.number+1
		p.readLine(strings.TrimLeft(p.line, blanks))
		if p.broken && len(report.Problems)-before >= mostProblems {
			return nil
		}
	}
	p.finishEntry()
	if p.broken {
		return nil
	}
	p.file.Trailer = p.entry.Comments
	return &p.file
}

// fail reports a problem at the point of the line from which rest remains.
func (p *parser) fail(rest, format string, args ...any) *source.Problem {
	return p.failAt(p.number, utf8.RuneCountInString(p.line[:len(p.line)-len(rest)])+1, format, args...)
}

func (p *parser) failAt(line, column int, format string, args ...any) *source.Problem {
	p.broken, p.skipping = true, true
	p.entry, p.stage, p.target, p.pending = &Entry{}, atComments, nil, nil
	return p.report.Errorf(p.pos(line, column), "po-syntax", format, args...)
}

func (p *parser) pos(line, column int) source.Pos {
	return source.Pos{File: p.source, Line: int32(line), Column: int32(column)}
}

func (p *parser) readLine(line string) {
	if p.skipping && line != "" && !strings.HasPrefix(line, "msgctxt") {
		return
	}
	p.skipping = false
	rest, obsolete := strings.CutPrefix(line, "#~")
	rest = strings.TrimLeft(rest, blanks)
	switch {
	case rest == "":
	case strings.HasPrefix(line, "#|"):
		p.readPrevious(strings.TrimLeft(line[2:], blanks))
	case obsolete && rest[0] == '|':
		p.readPrevious(strings.TrimLeft(rest[1:], blanks))
	case rest[0] == '#':
		p.readComment(rest[1:])
	case rest[0] == '"' && p.target != nil && !p.previous:
		if p.checkObsolete(rest, obsolete) {
			p.readStrings(rest)
		}
	default:
		p.readKeyword(rest, obsolete)
	}
}

func (p *parser) readComment(text string) {
	if p.stage == atText {
		p.finishEntry()
	}
	e := p.entry
	switch {
	case strings.HasPrefix(text, "."):
		e.Notes = append(e.Notes, strings.TrimPrefix(text[1:], " "))
	case strings.HasPrefix(text, ":"):
		e.References = append(e.References, strings.TrimLeft(text[1:], blanks))
	case strings.HasPrefix(text, ","):
		for _, flag := range strings.Split(text[1:], ",") {
			flag = strings.Trim(flag, blanks)
			if words := strings.Fields(flag); slices.Contains(words, "fuzzy") {
				e.Fuzzy = true // gettext needs no comma between flags
				flag = strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "fuzzy" }), " ")
			}
			if flag = strings.Trim(flag, blanks); flag != "" {
				e.Flags = append(e.Flags, flag)
			}
		}
	default:
		e.Comments = append(e.Comments, strings.TrimPrefix(text, " "))
	}
}

func (p *parser) readPrevious(text string) {
	if p.stage == atText {
		p.finishEntry()
	}
	switch keyword, rest := cutKeyword(text); {
	case text == "":
	case keyword == "msgctxt":
		p.startString(&p.entry.PreviousContext, true, rest)
	case keyword == "msgid":
		p.startString(&p.entry.PreviousID, true, rest)
	case keyword == "msgid_plural":
		p.startString(&p.entry.PreviousPluralID, true, rest)
	case text[0] == '"' && p.previous && p.target != nil:
		p.readStrings(text)
	default:
		p.fail(text, "a line that starts with #| must hold the earlier source text").
			WithHint("start a comment of your own with # and a space")
	}
}

func cutKeyword(text string) (keyword, rest string) {
	rest = strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz_[]0123456789")
	return text[:len(text)-len(rest)], strings.TrimLeft(rest, blanks)
}

func (p *parser) readKeyword(text string, obsolete bool) {
	keyword, rest := cutKeyword(text)
	if keyword == "msgctxt" || keyword == "msgid" && p.stage != atContext {
		p.finishEntry()
		p.skipping = false
		p.entry.Line, p.entry.Obsolete = p.number, obsolete
	}
	if p.stage != atComments && !p.checkObsolete(text, obsolete) {
		return
	}
	p.finishString()
	e := p.entry
	var target *string
	switch {
	case keyword == "msgctxt":
		p.stage, target = atContext, &e.Context
	case keyword == "msgid":
		p.stage, target = atID, &e.ID
	case keyword == "msgid_plural" && p.stage == atID:
		p.stage, target = atPluralID, &e.PluralID
	case keyword == "msgstr" && p.stage == atID, keyword == "msgstr[0]" && p.stage == atPluralID && e.PluralID != "":
		p.stage, target, e.TextLine = atText, &e.Text, p.number
	case p.stage == atText && e.PluralID != "" && keyword == fmt.Sprintf("msgstr[%d]", len(e.Plurals)+1):
		e.Plurals = append(e.Plurals, "")
		target = &e.Plurals[len(e.Plurals)-1]
	default:
		p.failKeyword(keyword, text)
		return
	}
	p.startString(target, false, rest)
}

func (p *parser) failKeyword(keyword, text string) {
	word, _, _ := strings.Cut(text, " ")
	near := source.Nearest(word, []string{"msgctxt", "msgid", "msgstr"})
	switch {
	case strings.HasPrefix(keyword, "msgstr[") || keyword == "msgid_plural" || keyword == "msgstr" && p.stage == atPluralID:
		p.fail(text, "%s is out of place", keyword).
			WithHint("a plural entry has msgid, msgid_plural, msgstr[0], msgstr[1] and so on; any other has plain msgstr")
	case keyword == "msgstr":
		p.fail(text, "this msgstr has no msgid of its own above it").WithHint(orderHint)
	case strings.HasPrefix(text, "<<<<<<<") || strings.HasPrefix(text, "=======") || strings.HasPrefix(text, ">>>>>>>"):
		p.fail(text, "this line marks a conflict between two versions of the file").
			WithHint("keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines")
	case near != "":
		p.fail(text, "%q is not a word that translation files use", word).WithHint("did you mean %q?", near)
	default:
		p.fail(text, "this line is not part of any entry").
			WithHint(`put each line of a translation in straight quotes, "like this", after msgstr; start a comment with #`)
	}
}

func (p *parser) checkObsolete(rest string, obsolete bool) bool {
	if obsolete == p.entry.Obsolete {
		return true
	}
	p.fail(rest, "only some lines of this entry start with #~").
		WithHint("#~ marks an entry that is no longer used: put it on all of the entry's lines, or on none")
	return false
}

func (p *parser) startString(target *string, previous bool, text string) {
	p.finishString()
	p.target, p.previous = target, previous
	p.readStrings(text)
}

func (p *parser) finishString() {
	if p.target != nil {
		*p.target = norm.NFC.String(string(p.pending))
	}
	p.target, p.pending = nil, p.pending[:0]
}

func (p *parser) finishEntry() {
	p.finishString()
	e := p.entry
	switch p.stage {
	case atComments:
		return
	case atContext:
		p.failAt(e.Line, 1, "this entry has no msgid line").WithHint(orderHint)
		return
	case atID, atPluralID:
		p.failAt(e.Line, 1, "this entry has no msgstr line").WithHint(`add msgstr "" below its msgid, with the translation inside the quotes`)
		return
	}
	p.entry, p.stage = &Entry{}, atComments
	key := [2]string{e.Context, e.ID}
	switch first := p.seen[key]; {
	case e.Obsolete:
		p.file.Entries = append(p.file.Entries, e)
	case first != nil:
		p.broken = true
		p.report.Errorf(p.pos(e.Line, 1), "po-duplicate", "this entry is written twice: here and at %s", p.pos(first.Line, 1)).
			WithHint("keep the better translation, and delete the other entry")
	case key == [2]string{}:
		p.seen[key], p.file.Header = e, e
	default:
		p.seen[key], p.file.Entries = e, append(p.file.Entries, e)
	}
}
