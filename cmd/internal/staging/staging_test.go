package staging

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

// start returns a batch in a folder that already holds a.pdf.
func start(t *testing.T) (*Batch, string) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "a.pdf"), []byte("earlier"), 0o666))
	batch, err := New(dir)
	must(t, err)
	t.Cleanup(batch.Discard)
	return batch, dir
}

func wantFolder(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		content := []byte("folder")
		if !entry.IsDir() {
			content, err = os.ReadFile(filepath.Join(dir, entry.Name()))
			must(t, err)
		}
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestFilesAppearOnlyOnCommit(t *testing.T) {
	batch, dir := start(t)
	must(t, batch.Write("a.pdf", text("new a")))
	must(t, batch.Write("b.pdf", text("new b")))
	if content, _ := os.ReadFile(filepath.Join(dir, "a.pdf")); string(content) != "earlier" {
		t.Errorf("before the commit a.pdf holds %q", content)
	}
	must(t, batch.Commit())
	batch.Discard()
	wantFolder(t, dir, map[string]string{"a.pdf": "new a", "b.pdf": "new b"})
}

func TestFullDiskLeavesEarlierFiles(t *testing.T) {
	batch, dir := start(t)
	must(t, batch.Write("a.pdf", text("new a")))
	err := batch.Write("b.pdf", func(w io.Writer) error {
		must(t, text(strings.Repeat("half", 1<<16))(w))
		return &fs.PathError{Op: "write", Path: ".pnpress-X.tmp", Err: syscall.ENOSPC}
	})
	if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), "b.pdf") || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v, want the full disk reported under the file's own name", err)
	}
	batch.Discard()
	wantFolder(t, dir, map[string]string{"a.pdf": "earlier"})
}

func TestFailedCommitPutsEverythingBack(t *testing.T) {
	batch, dir := start(t)
	must(t, os.Mkdir(filepath.Join(dir, "c.pdf"), 0o777))
	for _, name := range []string{"a.pdf", "b.pdf", "c.pdf", "d.pdf"} {
		must(t, batch.Write(name, text("new")))
	}
	if batch.Commit() == nil {
		t.Error("a file replaced a folder")
	}
	wantFolder(t, dir, map[string]string{"a.pdf": "earlier", "c.pdf": "folder"})
}

func TestDiscardRemovesTheFoldersItMadeAndEndsTheBatch(t *testing.T) {
	dir := t.TempDir()
	batch, err := New(filepath.Join(dir, "out", "print"))
	must(t, err)
	must(t, batch.Write("a.pdf", text("new")))
	batch.Discard()
	if batch.Write("b.pdf", text("late")) == nil || batch.Commit() == nil {
		t.Error("a discarded batch went on")
	}
	wantFolder(t, dir, map[string]string{})
}

func TestWriteRefusesPathsAndRepeats(t *testing.T) {
	batch, _ := start(t)
	must(t, batch.Write("b.pdf", text("new")))
	for _, name := range []string{"../c.pdf", "sub/sub/c.pdf", "sub/../c.pdf", "./c.pdf", "/c.pdf", "sub/", "sub/" + recordName, "..", "", "b.pdf", "B.PDF"} {
		if batch.Write(name, text("new")) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestFileName(t *testing.T) {
	for deck, want := range map[string]string{
		"mansion":    "mansion-en.pdf",
		"洋館 2":       "洋館 2-en.pdf",
		"Con.v2":     "_Con.v2-en.pdf",
		"con":        "con-en.pdf",
		"../up":      "_._up-en.pdf",
		`C:\x`:       "C__x-en.pdf",
		"who?\n\x1b": "who___-en.pdf",
	} {
		if got := FileName(deck, "en.pdf"); got != want {
			t.Errorf("FileName(%q) = %q, want %q", deck, got, want)
		}
	}
}
