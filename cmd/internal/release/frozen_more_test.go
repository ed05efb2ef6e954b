package release

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

// The files in testdata/format1-more use what the second release added to format 1. Never edit them.
// The deck "both" extends "north" and "south", which extend "base". The Polish is model-written.
const more = "testdata/format1-more"

// enterMore makes a copy of those files the current folder.
func enterMore(t *testing.T) {
	ownConfiguration(t)
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(more)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func TestLaterDecksAndTranslationOpenWhole(t *testing.T) {
	enterMore(t)
	requireAll(t, run(t, "check", "both", "--root", ".", "--strict"), "no problems in en, pl (9 sets, 14 cards, 17 pieces)", "pl 100% translated")
	run(t, "build", "both", "--root", ".", "--lang", "all", "--strict")
	run(t, "build", "polish", "--root", ".", "--strict")
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	for file, wanted := range map[string][]string{
		"both-en-a4-cards": {
			"Sells for 6", "Whelp pays", "Ward 2 (Stop 2 damage.)", "Cheap", "Gives Poison.", "Edition 0.4",
			"Give the King Ward 1.", "Ash 2", "Sing a song.", "Verse 16", "2/2", "Desert",
		},
		"both-en-a4-fold-cards":         {"Sentry"},
		"both-en-a4-single-sided-cards": {"Knight", "Marches", "B1"},
		"both-en-a4-rules":              {"Ask the smith. Crown the King. Take Whelp and King. The youngest starts.", "Ward X Stops some damage.", "No shouting."},
		"both-pl-a4-cards":              {"Daj Królowi Osłona 1.", "(Blokuj 2 obrażeń.)", "2 Popiół"},
		"both-pl-a4-rules":              {"2–5 kuźników", "Zapytaj kowala. Koronuj Króla. Weź Smoczka i Króla.", "Model-written"},
		"polish-pl-a4-cards":            {"Jezioro", "Pustynia"},
	} {
		text, err := exec.Command("pdftotext", filepath.Join("out", file+".pdf"), "-").Output()
		if err != nil {
			t.Fatal(err)
		}
		requireAll(t, string(text), wanted...)
	}
}

func TestTranslatorsSpreadsheetsOpenWhole(t *testing.T) {
	for _, sheet := range []string{"pl.csv", "pl.xlsx"} {
		t.Run(sheet, func(t *testing.T) {
			enterMore(t)
			const po = "both/translations/pl.po"
			if err := os.Remove(po); err != nil {
				t.Fatal(err)
			}
			requireAll(t, run(t, "translate", "both", "pl", "--root", ".", "--from", sheet), "100% translated (40 of 40)")
			taken, err := os.ReadFile(po)
			if err != nil {
				t.Fatal(err)
			}
			requireAll(t, string(taken), `msgstr[2] "$n kuźników"`, "$(units/king|Królowi)", "Model-written")
		})
	}
}

func TestLaterManifestsOpenWhole(t *testing.T) {
	enterMore(t)
	for _, path := range []string{"manifest.json", "manifest-partial.json"} {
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
			t.Errorf("%s saved again, with the error %v, is:\n%s", path, err, &again)
		}
	}
}

// As with looks.json, a change that is meant replaces looks-more.json with the manifest of "both".
func TestLaterCardsAreDrawnAsBefore(t *testing.T) {
	ownConfiguration(t)
	changes := run(t, "build", more+"/both", "--root", more, "--changed-since", "testdata/looks-more.json", "-o", t.TempDir())
	if !strings.Contains(changes, "Nothing has changed") && !strings.Contains(changes, "No card has changed") {
		t.Error(changes)
	}
}

// namesIn lists the files in a folder, and those in its ZIP files.
func namesIn(t *testing.T, dir string) (names []string) {
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if names = append(names, path); filepath.Ext(path) != ".zip" {
			return nil
		}
		archive, err := zip.OpenReader(filepath.Join(dir, path))
		if err != nil {
			return err
		}
		for _, file := range archive.File {
			names = append(names, path+"/"+file.Name)
		}
		return archive.Close()
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestFileNamesAreFrozen(t *testing.T) {
	ownConfiguration(t)
	var names []string
	for _, command := range []string{
		"build --box", "build --sides manual", "build --only units,tiles --split --cutter files", "build --where kind=unit --copies 2",
		"export png --only lore,units", "export shop --only units,tiles", "export shop --only units --order separate",
		"export vtt --only units", "export proof --lang pl", "export overview", "pack",
	} {
		out := t.TempDir()
		run(t, slices.Concat(strings.Fields(command), []string{more + "/both", "--root", more, "-o", out})...)
		for _, name := range namesIn(t, out) {
			names = append(names, command+": "+name)
		}
	}
	keep(t, "testdata/files.txt", names)
}
