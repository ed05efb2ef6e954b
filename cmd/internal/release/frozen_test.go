package release

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/cli"
	"github.com/pnpress/pnpress/layout"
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
	path := filepath.Join(frozen, "manifest.json")
	saved, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	manifest, err := layout.ReadManifest(bytes.NewReader(saved))
	if err != nil {
		t.Fatal(err)
	}
	var again bytes.Buffer
	if err := manifest.WriteJSON(&again); err != nil || !bytes.Equal(again.Bytes(), saved) {
		t.Errorf("saved again, with the error %v, it is:\n%s", err, &again)
	}

	// The manifest is of this deck with one more lamp. Cards that a release draws otherwise are both
	// thrown away and printed, and so cancel out.
	changes := run(t, "build", frozen, "--changed-since", path, "-o", t.TempDir())
	discard, reprint, _ := strings.Cut(changes, "Print and add")
	surplus := map[string]int{}
	for sign, list := range map[int]string{1: discard, -1: reprint} {
		for _, row := range pieceRow.FindAllStringSubmatch(list, -1) {
			count, _ := strconv.Atoi(row[2])
			if surplus[row[1]] += sign * count; surplus[row[1]] == 0 {
				delete(surplus, row[1])
			}
		}
	}
	if !maps.Equal(surplus, map[string]int{"gear/lamp": 1}) {
		t.Errorf("the surplus is %v in:\n%s", surplus, changes)
	}
}

var pieceRow = regexp.MustCompile(`(?m)^  (\S+/\S+) +x(\d+) `)

// A change in how cards are drawn makes --changed-since reprint whole decks, so it must be meant.
// If it is, replace testdata/looks.json with the manifest that building the frozen deck writes. Its
// rules lack the icons' authors, which those of looks-credited.json name.
func TestCardsAreDrawnAsBefore(t *testing.T) {
	ownConfiguration(t)
	requireAll(t, run(t, "build", frozen, "--changed-since", "testdata/looks.json", "-o", t.TempDir()), "No card has changed")
	requireAll(t, run(t, "build", frozen, "--changed-since", "testdata/looks-credited.json", "-o", t.TempDir()), "Nothing has changed")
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
