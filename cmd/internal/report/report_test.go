package report

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestExcerpt(t *testing.T) {
	repeat := strings.Repeat
	for _, c := range []struct {
		name, line string
		column     int
		shown      string
		caret      int
	}{
		{"plain", "  text: hi", 9, "  text: hi", 8},
		{"wide", "{名: 書房, x: 1}", 9, "{名: 書房, x: 1}", 11},
		{"combining", "e\u0301e\u0301 x", 6, "e\u0301e\u0301 x", 3},
		{"controls", "\t\x1b[0m x\r", 7, " \ufffd[0m x", 6},
		{"past the end", "abc", 9, "abc", 3},
		{"no column", repeat("a", 99), 0, repeat("a", 64) + "...", 0},
		{"middle", repeat("a", 99) + "X" + repeat("b", 99), 100, "..." + repeat("a", 32) + "X" + repeat("b", 31) + "...", 35},
		{"long and wide", repeat("書", 99) + "XY", 100, "..." + repeat("書", 31) + "XY", 65},
	} {
		if shown, caret := excerpt(c.line, c.column); shown != c.shown || caret != c.caret {
			t.Errorf("%s: got %q at %d, want %q at %d", c.name, shown, caret, c.shown, c.caret)
		}
	}
}

func TestAProblemOfSeveralLanguagesIsListedOnce(t *testing.T) {
	var r Report
	problem := cards.Problem{Severity: cards.Error, Card: "rooms/study", Message: "too\nlong", Hint: "cut it"}
	problem.File, problem.Line, problem.Column = "deck.yaml", 14, 11
	for _, problem.Language = range []string{"en", "vi", "en"} {
		r.Add(problem)
	}
	r.Add(cards.Problem{Severity: cards.Warning, Message: "odd"})
	want := `deck.yaml:14:11: error: too long (card rooms/study, languages en, vi)
  hint: cut it

pnpress: warning: odd

1 error, 1 warning
`
	if got := r.String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if records := r.Records(); len(records) != 2 || records[0].Language != "en" {
		t.Errorf("the records are %+v", records)
	}
}

func TestProblemsFollowTheirFiles(t *testing.T) {
	var r Report
	for _, at := range []cards.Position{{File: "z", Line: 9}, {File: "a", Line: 1}, {File: "z", Line: 2}} {
		r.Add(cards.Problem{Severity: cards.Error, Position: at, Message: "bad"})
	}
	if got, want := r.String(), "z:2: error: bad\n\nz:9: error: bad\n\na:1: error: bad\n\n3 errors\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFailed(t *testing.T) {
	for _, c := range []struct {
		severity       cards.Severity
		strict, failed bool
	}{
		{cards.Error, false, true},
		{cards.Warning, false, false},
		{cards.Warning, true, true},
		{cards.Notice, true, false},
	} {
		r := Report{Strict: c.strict}
		r.Add(cards.Problem{Severity: c.severity})
		if r.Failed() != c.failed {
			t.Errorf("%+v: Failed() = %v", c, r.Failed())
		}
	}
}

func TestManyMissingTranslationsAreCounted(t *testing.T) {
	var r Report
	for line := range 25 {
		problem := cards.Problem{Severity: cards.Warning, Code: "missing-translation", Language: "de", Message: "blank"}
		problem.File, problem.Line = "de.po", line+1
		r.Add(problem)
	}
	r.Add(cards.Problem{Severity: cards.Error, Message: "too long"})
	text := r.String()
	if strings.Count(text, "blank") != 10 || len(r.Records()) != 26 ||
		!strings.HasPrefix(text, "pnpress: error: too long\n") ||
		!strings.HasSuffix(text, "pnpress: warning: and 15 more not translated (language de)\n\nTo learn more, run: pnpress explain missing-translation\n1 error, 25 warnings\n") {
		t.Errorf("got %d records, and:\n%s", len(r.Records()), text)
	}
}

func TestAnErrorHidesTheWarningThatSaysTheSame(t *testing.T) {
	warning := cards.Problem{Severity: cards.Warning, Code: "bad-value", Message: "odd", Position: cards.Position{File: "a", Line: 2, Column: 3}}
	grave := warning
	grave.Severity, grave.Card = cards.Error, "rooms/study"
	for _, order := range [][2]cards.Problem{{warning, grave}, {grave, warning}} {
		var r Report
		r.Add(order[0])
		r.Add(order[1])
		if got := r.String(); got != "a:2:3: error: odd (card rooms/study)\n\nTo learn more, run: pnpress explain bad-value\n1 error\n" || len(r.Records()) != 1 {
			t.Errorf("got %d records, and %q", len(r.Records()), got)
		}
	}
	others := []cards.Problem{warning, warning, warning}
	others[0].Code, others[1].Line, others[2].Column = "other", 3, 4
	var r Report
	r.Add(append(others, grave)...)
	if got := r.Count(cards.Warning); got != len(others) {
		t.Errorf("%d warnings that differ are left, want %d", got, len(others))
	}
}

func TestTheGravestComeFirstAndTheirCodesAreNamed(t *testing.T) {
	at := func(file string, line int) cards.Position { return cards.Position{File: file, Line: line} }
	r := Of([]cards.Problem{
		{Severity: cards.Notice, Code: "sheet-used", Message: "n", Position: at("a", 1)},
		{Severity: cards.Warning, Code: "unused-name", Message: "w", Position: at("a", 2)},
		{Severity: cards.Error, Code: "bad-value", Message: "f", Position: at("b", 9)},
		{Severity: cards.Error, Code: "bad-value", Message: "e", Position: at("b", 3)},
	})
	const want = "b:3: error: e\n\nb:9: error: f\n\na:2: warning: w\n\na:1: notice: n\n\n" +
		"To learn more, run pnpress explain with one of: bad-value, unused-name\n2 errors, 1 warning, 1 notice\n"
	if got := r.String(); got != want {
		t.Errorf("got:\n%s", got)
	}
	var order string
	for _, record := range r.Records() {
		order += record.Message
	}
	if order != "efwn" {
		t.Errorf("the records are in the order %q", order)
	}
	if got := Of(r.Problems()[:1]).String(); strings.Contains(got, "explain") {
		t.Errorf("a notice alone gives:\n%s", got)
	}
}
