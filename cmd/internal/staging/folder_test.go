package staging

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

// fillSub commits files that hold content to the subfolder sub.
func fillSub(t *testing.T, dir, content string, names ...string) error {
	t.Helper()
	batch, err := New(dir)
	must(t, err)
	for _, name := range names {
		must(t, batch.Write(name, text(content)))
	}
	return batch.Commit()
}

func wantSub(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	record, err := os.ReadFile(filepath.Join(dir, "sub", recordName))
	must(t, err)
	want[recordName] = string(record)
	wantFolder(t, filepath.Join(dir, "sub"), want)
}

func TestSubfolderLosesStaleFilesAndKeepsTheUsers(t *testing.T) {
	dir := t.TempDir()
	must(t, fillSub(t, dir, "old", "sub/kept", "sub/gone", "sub/edited", "sub/Case"))
	must(t, os.WriteFile(filepath.Join(dir, "sub", "edited"), []byte("mine"), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "sub", "copy"), []byte("old"), 0o666))

	found, err := Survey(filepath.Join(dir, "sub"), []string{"kept", "case"})
	must(t, err)
	if want := (Findings{Stale: []string{"Case", "gone"}, Foreign: []string{"copy", "edited"}}); !reflect.DeepEqual(found, want) {
		t.Errorf("found %+v, want %+v", found, want)
	}
	must(t, fillSub(t, dir, "new", "sub/kept", "sub/case"))
	wantSub(t, dir, map[string]string{"kept": "new", "case": "new", "edited": "mine", "copy": "old"})
}

func TestSubfolderNeverReplacesTheUsersFile(t *testing.T) {
	for name, content := range map[string]string{"a": "edited", recordName: "{damaged"} {
		dir := t.TempDir()
		must(t, fillSub(t, dir, "old", "sub/a", "sub/b"))
		must(t, os.WriteFile(filepath.Join(dir, "sub", name), []byte(content), 0o666))
		if fillSub(t, dir, "new", "sub/a", "sub/c") == nil {
			t.Errorf("a was replaced after a change to %s", name)
		}
		want := map[string]string{"a": "old", "b": "old"}
		want[name] = content
		wantSub(t, dir, want)
	}
}

func TestFailedCommitBringsStaleFilesBack(t *testing.T) {
	dir := t.TempDir()
	must(t, fillSub(t, dir, "old", "sub/a", "sub/b"))
	must(t, os.Mkdir(filepath.Join(dir, "taken"), 0o777))
	if fillSub(t, dir, "new", "sub/a", "fresh/a", "taken") == nil {
		t.Fatal("a file replaced a folder")
	}
	wantFolder(t, dir, map[string]string{"sub": "folder", "taken": "folder"})
	wantSub(t, dir, map[string]string{"a": "old", "b": "old"})
	must(t, fillSub(t, dir, "new", "sub/a"))
	wantSub(t, dir, map[string]string{"a": "new"})
}
