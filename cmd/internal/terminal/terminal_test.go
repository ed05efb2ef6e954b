package terminal

import (
	"strings"
	"testing"
	"time"
)

func TestSafe(t *testing.T) {
	got := Safe("a\x1b[2J\tb\r\u009b\u202e\xff書\n")
	if want := "a\ufffd[2J b\ufffd\ufffd\ufffd\ufffd書 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTableAlignsWideCharacters(t *testing.T) {
	got := Table([][]string{{"書房", "x2"}, {"Ke\u0301o", "x1"}, {"rope", ""}})
	if want := "  書房  x2\n  Ke\u0301o   x1\n  rope\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProgressShowsOnlyOnATerminalAndAfterAMoment(t *testing.T) {
	var out strings.Builder
	piped := NewProgress(&out)
	piped.from = time.Time{}
	for name, progress := range map[string]*Progress{
		"a pipe":      piped,
		"a quick run": {out: &out, from: time.Now().Add(time.Hour)},
	} {
		progress.Step("writing")(1, 2)
		progress.Stop()
		if out.Len() > 0 {
			t.Errorf("%s shows %q", name, out.String())
		}
	}
}

func TestProgressDrawsThenErases(t *testing.T) {
	var out strings.Builder
	progress := &Progress{out: &out}
	progress.Step("writing")(1, 2)
	if shown := out.String(); !strings.Contains(shown, "writing") || !strings.Contains(shown, "50%") {
		t.Errorf("the bar is %q", shown)
	}
	out.Reset()
	progress.Stop()
	progress.Step("late")(1, 2)
	if after := out.String(); !strings.HasSuffix(after, "\r") || strings.TrimSpace(after) != "" {
		t.Errorf("stopping printed %q, want the line blanked", after)
	}
}
