package po

import (
	"bytes"
	"fmt"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const sample = `# About this file
msgid ""
msgstr ""
"Language: vi\n"
"Content-Type: text/plain; charset=UTF-8\n"

# Check this
#. The room's name
#: deck.yaml:14
#, fuzzy, no-c-format
#| msgid "Old study"
msgctxt "rooms/study/name"
msgid "Study"
msgstr ""
"Phòng \"đọc\"\n"
"sách\t\\"

msgid "coin"
msgid_plural "coins"
msgstr[0] "xu"
msgstr[1] "các xu"

#, fuzzy
#~| msgid "Older"
#~ msgctxt "gone"
#~ msgid "Old"
#~ msgstr ""
#~ "Cũ\n"
#~ "rồi"

# The end
`

func parse(text string) (*File, []*source.Problem) {
	var report source.Report
	return Parse(&source.File{Name: "vi.po", Text: text}, &report), report.Problems
}

func mustParse(t *testing.T, text string) *File {
	t.Helper()
	f, problems := parse(text)
	if len(problems) > 0 {
		t.Fatalf("%+v in\n%s", *problems[0], text)
	}
	return f
}

func checkEntries(t *testing.T, got, want []*Entry) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d entries, want %d", len(got), len(want))
	}
	for i := range got {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Errorf("got  %+v\nwant %+v", *got[i], *want[i])
		}
	}
}

func TestEverythingIsKept(t *testing.T) {
	f := mustParse(t, sample)
	checkEntries(t, f.Entries, []*Entry{
		{
			Context: "rooms/study/name", ID: "Study", Text: "Phòng \"đọc\"\nsách\t\\", Fuzzy: true, Flags: []string{"no-c-format"},
			Comments: []string{"Check this"}, Notes: []string{"The room's name"}, References: []string{"deck.yaml:14"},
			PreviousID: "Old study", Line: 12, TextLine: 14,
		},
		{ID: "coin", PluralID: "coins", Text: "xu", Plurals: []string{"các xu"}, Line: 18, TextLine: 20},
		{Context: "gone", ID: "Old", Text: "Cũ\nrồi", PreviousID: "Older", Fuzzy: true, Obsolete: true, Line: 25, TextLine: 27},
	})
	if got := f.Field("language"); got != "vi" {
		t.Errorf("the language is %q", got)
	}
	if got := string(f.Bytes()); got != sample {
		t.Errorf("written as\n%s", got)
	}
}

func TestOtherSpellingsReadAsTheCleanFile(t *testing.T) {
	for name, text := range map[string]string{
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"no blank lines":  strings.TrimSpace(strings.ReplaceAll(sample, "\n\n", "\n")),
		"wrapped":         strings.Replace(sample, `"Study"`, "\"St\"\n  \"u\" \"dy\" ", 1),
		"decomposed":      strings.Replace(sample, "ò", "o\"\n\"\u0300", 1),
		"numeric escapes": strings.Replace(sample, "ò", `\303\xb2`, 1),
		"template":        strings.Replace(sample, "UTF-8", "CHARSET", 1),
	} {
		if got := string(mustParse(t, text).Bytes()); got != sample {
			t.Errorf("%s: written as\n%s", name, got)
		}
	}
}

func TestBrokenFilesNameTheLine(t *testing.T) {
	const id, next = "msgid \"a\"\n", "\n\nmsgid \"z\"\nmsgstr \"\"\n"
	for _, c := range [][3]string{
		{id + `msgstr "b`, "2:8", "not closed"},
		{id + `msgstr "b\"`, "2:8", "not closed"},
		{id + `msgstr "é "c" d"`, "2:11", `\"`},
		{id + `msgstr ""b""`, "2:9", `\"`},
		{id + `msgstr “b”`, "2:8", "curly"},
		{id + `msgstr "a\qb"`, "2:10", `\q`},
		{id + `msgstr "\377"`, "2:1", "UTF-8"},
		{id + "msgstr \"b\"\nmore", "3:1", "quotes"},
		{id + `msgtsr "b"`, "2:1", `"msgstr"`},
		{id + "msgstr \"b\"\nmsgstr \"c\"", "3:1", "no msgid"},
		{id, "1:1", "no msgstr"},
		{id + `msgstr[0] "b"`, "2:1", "plural"},
		{id + `#~ msgstr "b"`, "2:4", "#~"},
		{id + "<<<<<<< HEAD", "2:1", "conflict"},
		{id + "msgstr \"b\"\n" + id + `msgstr "c"`, "3:1", "vi.po:1"},
	} {
		f, problems := parse(c[0] + next)
		if f != nil || len(problems) != 1 {
			t.Errorf("%q gives %d problems, want nil and one", c[0], len(problems))
			continue
		}
		p := problems[0]
		if at := fmt.Sprintf("%d:%d", p.Pos.Line, p.Pos.Column); at != c[1] || !strings.Contains(p.Message+p.Hint, c[2]) {
			t.Errorf("%q gives %s: %s (%s), want %s with %s", c[0], at, p.Message, p.Hint, c[1], c[2])
		}
	}
	if _, problems := parse(id + "msgstr b\n\n" + id + "msgstr c"); len(problems) != 2 {
		t.Errorf("two broken entries give %d problems", len(problems))
	}
}

func gettext(t *testing.T, input []byte, tool string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("%s (gettext) is not installed", tool)
	}
	var output, complaints bytes.Buffer
	command := exec.Command(tool, append(args, "-o", "-", "-")...)
	command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(input), &output, &complaints
	if err := command.Run(); err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s\n%s", tool, err, &complaints, input)
	}
	return output.String()
}

func TestGettextAgrees(t *testing.T) {
	f := NewFile("Two\nlines", "zh-Hant")
	long := strings.Repeat(`a "long" \ text 很長 `, 12) + "\x1b1\nend"
	f.Entries = []*Entry{
		{Context: "a", ID: long, Text: long, Comments: []string{`art\`}, Notes: []string{"note"}, References: []string{"deck.yaml:3"}},
		{Context: "b", ID: "new", Text: "新", Fuzzy: true, PreviousID: long},
		{Context: "c", ID: "old", Text: long, Obsolete: true},
	}
	kept := f.Entries
	f.Entries = append(f.Entries, &Entry{Context: "b", ID: "new", Text: "twin", Obsolete: true})
	gettext(t, f.Bytes(), "msgfmt", "--check")
	for _, text := range []string{string(f.Bytes()), gettext(t, f.Bytes(), "msgcat", "--width=30")} {
		read := mustParse(t, text)
		for _, e := range read.Entries {
			e.Line, e.TextLine = 0, 0
		}
		checkEntries(t, read.Entries, kept)
	}
}

func TestCommentsCannotStartAnEntry(t *testing.T) {
	f := &File{Entries: []*Entry{{ID: "a", Notes: []string{"x\nmsgid \"b\"\nmsgstr \"c\""}}}}
	if read := mustParse(t, string(f.Bytes())); len(read.Entries) != 1 || len(read.Entries[0].Notes) != 3 {
		t.Errorf("written as\n%s", f.Bytes())
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("#, a\nmsgid \"\\101\"\nmsgstr \"b\" \"c\"")
	f.Fuzz(func(t *testing.T, text string) {
		file, problems := parse(text)
		if (file == nil) != (len(problems) > 0) {
			t.Fatal("a file must come with no problems, and nil with some")
		}
		if file == nil {
			return
		}
		once := file.Bytes()
		if twice := mustParse(t, string(once)).Bytes(); !bytes.Equal(once, twice) {
			t.Errorf("written as %q, then as %q", once, twice)
		}
	})
}
