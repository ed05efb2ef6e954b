package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/settings"
)

// configurationVariables decide os.UserConfigDir on Linux, macOS and Windows.
var configurationVariables = []string{"XDG_CONFIG_HOME", "HOME", "AppData"}

// ownConfiguration keeps all tests away from the user's configuration. Scripts inherit none of it.
type ownConfiguration struct{ *testing.M }

func (m ownConfiguration) Run() int {
	dir, err := os.MkdirTemp("", "pnpress-configuration")
	for _, name := range configurationVariables {
		if err == nil {
			err = os.Setenv(name, dir)
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer func() { _ = os.RemoveAll(dir) }()
	return m.M.Run()
}

// newUser starts with no settings, in a folder with a deck of two sheets, and returns the settings' path.
func newUser(t *testing.T) string {
	home := t.TempDir()
	for _, name := range configurationVariables {
		t.Setenv(name, home)
	}
	t.Chdir(t.TempDir())
	const deck = "title: Two\nsets:\n  all:\n    back: plain\n    cards:\n      a: {name: A, copies: 9}\n      b: {name: B}\n"
	if err := os.WriteFile("two.yaml", []byte(deck), 0o644); err != nil {
		t.Fatal(err)
	}
	path, err := settings.Path()
	if err != nil || !strings.HasPrefix(path, home) {
		t.Fatalf("the settings are at %q: %v", path, err)
	}
	return path
}

// typing runs a command line, requires a status and some words in its output, and returns the output.
func typing(t *testing.T, line string, status int, words ...string) string {
	t.Helper()
	var out strings.Builder
	if got := Run(strings.Fields(line), &out, &out); got != status {
		t.Fatalf("%s: status %d, want %d\n%s", line, got, status, &out)
	}
	for _, want := range words {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s: no %q in\n%s", line, want, &out)
		}
	}
	return out.String()
}

// printed joins the names and contents of the PDFs that a command writes.
func printed(t *testing.T, line string, words ...string) string {
	t.Helper()
	typing(t, line+" -o printed", exitDone, words...)
	paths, _ := filepath.Glob("printed/*.pdf")
	var all strings.Builder
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all.WriteString(path + string(data))
	}
	if err := os.RemoveAll("printed"); err != nil || len(paths) == 0 {
		t.Fatalf("%s wrote %d PDFs: %v", line, len(paths), err)
	}
	return all.String()
}

func TestSettingsAreMergedShownAndCleared(t *testing.T) {
	path := newUser(t)
	typing(t, "settings", exitDone, "No printer settings are saved")
	typing(t, "settings save --paper Letter --margin 0.5in --turn-backs", exitDone)
	typing(t, "settings save --back-offset -1.5,2 --turn-backs=false", exitDone)
	for _, wrong := range []string{"", "--paper a9", "--margin -1", "--back-offset 1", "--back-offset 1,2 3", "--sides both", "--gap 2"} {
		typing(t, "settings save "+wrong, exitWrongCall)
	}
	typing(t, "settings", exitDone, path+":\n  --paper letter\n  --back-offset -1.5,2\n  --margin 12.7\n  --turn-backs=false\n")
	typing(t, "settings clear", exitDone, path)
	typing(t, "settings clear", exitDone, "No printer settings were saved")
	if out := typing(t, "build two.yaml", exitDone, "two-en-a4"); strings.Contains(out, "saved") {
		t.Errorf("nothing is saved, yet:\n%s", out)
	}
}

func TestSavedSettingsActAsFlagsAndFlagsWin(t *testing.T) {
	newUser(t)
	const all = "--paper letter --sides manual --back-offset -1.5,2 --margin 6 --reverse-backs --turn-backs"
	cases := []struct{ typed, used, same, want string }{
		{typed: "", used: all, same: all},
		{typed: "--back-offset 0,0 --reverse-backs=false --paper a4", used: "--sides manual --margin 6 --turn-backs", same: "--sides manual --margin 6 --turn-backs"},
		{typed: "--sides short-edge", used: "--paper letter --back-offset -1.5,2 --margin 6", same: "--sides short-edge --paper letter --back-offset -1.5,2 --margin 6"},
		{typed: "--sides fold", used: "--paper letter --margin 6", same: "--sides fold --paper letter --margin 6"},
	}
	for i, c := range cases {
		cases[i].want = printed(t, "build two.yaml "+c.same)
	}
	typing(t, "settings save "+all, exitDone)
	for _, c := range cases {
		if printed(t, "build two.yaml "+c.typed, "Used your saved settings: "+c.used+"\n") != c.want {
			t.Errorf("with saved settings, %q does not print as %q", c.typed, c.same)
		}
	}
	for typed, doubtful := range map[string]bool{"": false, "--paper a4": true, "--sides long-edge": true, "--sides fold": false} {
		if out := typing(t, "build two.yaml "+typed, exitDone); strings.Contains(out, "calibrate again") != doubtful {
			t.Errorf("%q gives:\n%s", typed, out)
		}
	}
}

func TestCheckUsesSavedSettingsAndSaysSoOnFailure(t *testing.T) {
	newUser(t)
	typing(t, "settings save --margin 90", exitDone)
	typing(t, "check two.yaml", exitProblem, "margin of 90 mm", "Used your saved settings: --margin 90")
	typing(t, "settings save --margin 6", exitDone)
	var stdout, stderr strings.Builder
	if status := Run([]string{"check", "two.yaml", "--json"}, &stdout, &stderr); status != exitDone || !json.Valid([]byte(stdout.String())) {
		t.Errorf("status %d, and output:\n%s", status, &stdout)
	}
}

func TestUnreadableSettingsStopEverythingButClear(t *testing.T) {
	path := newUser(t)
	for contents, words := range map[string]string{`{"version": 1`: "damaged", `{"version": 2}`: "update pnpress"} {
		typing(t, "settings save --paper a3", exitDone)
		if err := os.WriteFile(path, []byte(contents), 0o644); err != nil {
			t.Fatal(err)
		}
		for _, line := range []string{"build two.yaml", "check two.yaml", "calibrate", "settings", "settings save --paper a4"} {
			typing(t, line, exitProblem, path, words, "settings clear")
		}
		typing(t, "settings clear", exitDone)
	}
}

func TestABuildNeedsNoConfigurationFolder(t *testing.T) {
	newUser(t)
	for _, name := range configurationVariables {
		t.Setenv(name, "")
	}
	typing(t, "build two.yaml", exitDone)
	typing(t, "settings save --paper a4", exitProblem, "no configuration folder")
}
