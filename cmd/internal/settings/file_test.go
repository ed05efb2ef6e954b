package settings

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSaveMergesAndLeavesOneFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "printer.json")
	for _, changes := range []Printer{{"paper": "a3", "margin": "7"}, {"paper": "letter", "turn-backs": "true"}} {
		if _, err := Save(path, changes); err != nil {
			t.Fatal(err)
		}
	}
	want := Printer{"paper": "letter", "margin": "7", "turn-backs": "true"}
	if got, err := Load(path); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAnUnreadableFileIsNamedAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "printer.json")
	for contents, words := range map[string]string{
		``:                                "damaged",
		`null`:                            "damaged",
		`{"printer": {}}`:                 "damaged",
		`{"version": 1} {}`:               "damaged",
		`{"version": 1, "paper": "a4"}`:   "damaged",
		`{"version": 2, "printer": [12]}`: "newer",
		`{"version": 1, "printer": {"paper": "a9"}}`:      `paper: "a9" is not a paper`,
		`{"version": 1, "printer": {"papre": "a4"}}`:      "papre: there is no such setting",
		`{"version": 1, "printer": {"turn-backs": "ok"}}`: "neither true nor false",
	} {
		if err := os.WriteFile(path, []byte(contents), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := Save(path, Printer{"paper": "a4"})
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got %v, want the path and %q", contents, err, words)
		}
		if after, _ := os.ReadFile(path); string(after) != contents {
			t.Errorf("%s became %s", contents, after)
		}
	}
}

func TestSaveWritesThroughALink(t *testing.T) {
	kept, link := filepath.Join(t.TempDir(), "kept.json"), filepath.Join(t.TempDir(), "printer.json")
	if _, err := Save(kept, Printer{"paper": "a3"}); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(kept, link); err != nil {
		t.Skipf("links cannot be made here: %v", err)
	}
	if _, err := Save(link, Printer{"paper": "legal"}); err != nil {
		t.Fatal(err)
	}
	if got, _ := Load(kept); got["paper"] != "legal" {
		t.Errorf("the linked file holds %v", got)
	}
}
