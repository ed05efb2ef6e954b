package release

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/cli"
)

// The files in testdata/format1 are as the first release saved them. Never edit them: a new format
// gets a folder of its own.
const frozen = "testdata/format1"

// run runs a command that must succeed without a word on standard error.
func run(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Run(args, &stdout, &stderr); status != 0 || strings.Contains(stderr.String(), "warning") {
		t.Fatalf("%v: exit status %d\n%s", args, status, &stderr)
	}
	return stdout.String()
}

// ownConfiguration points the user's configuration folder at an empty one, and returns it.
func ownConfiguration(t *testing.T) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func requireAll(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func TestFormat1DeckAndTranslationOpenWhole(t *testing.T) {
	ownConfiguration(t)
	out := t.TempDir()
	requireAll(t, run(t, "check", frozen, "--strict"), "no problems in en, de (3 sets, 5 cards, 13 pieces)", "de 100% translated")
	run(t, "build", frozen, "--lang", "all", "--strict", "-o", out)
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	for file, wanted := range map[string][]string{
		"en-a4-cards": {"Lamp", "Lights one cave.", "Deep Pool", "Lose 2", "FOUND HERE", "Dry Ledge", "007"},
		"de-a4-cards": {"Lampe", "Erhellt eine Höhle.", "Verliere 2", "HIER GEFUNDEN"},
		"en-a4-rules": {"Gear × 5", "Take a Lamp", "2 each", "Rest on the ledge.", "Frozen for testing."},
		"de-a4-rules": {"Nimm eine Lampe", "Tipp"},
	} {
		text, err := exec.Command("pdftotext", filepath.Join(out, "format1-"+file+".pdf"), "-").Output()
		if err != nil {
			t.Fatal(err)
		}
		requireAll(t, string(text), wanted...)
	}
}

func TestFormat1ManifestOpensWhole(t *testing.T) {
	ownConfiguration(t)
	// The manifest is of this deck with one more lamp. A release that draws cards otherwise must
	// still read it, and would then list them all.
	changes := run(t, "build", frozen, "--changed-since", filepath.Join(frozen, "manifest.json"), "-o", t.TempDir())
	requireAll(t, changes, "Throw away 1 piece: gear/lamp x1 Lamp No card needs printing.")
}

func TestFormat1SettingsOpenWhole(t *testing.T) {
	saved, err := os.ReadFile(filepath.Join(frozen, "printer.json"))
	dir := filepath.Join(ownConfiguration(t), "pnpress")
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "printer.json"), saved, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	requireAll(t, run(t, "settings"), "letter", "manual", "1.5,-0.5", "12.7", "reverse-backs")
}
