package app

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// startStore gives the store of a folder "ours" that holds the file "a".
func startStore(t *testing.T) (*testApp, *store) {
	t.Helper()
	a := &testApp{t: t, folder: t.TempDir()}
	a.writeFile("ours/a", "one")
	return a, &store{dir: filepath.Join(a.folder, "ours"), written: func() {}}
}

func kindOf(err error) string {
	if f, ok := errors.AsType[*fault](err); ok {
		return f.Kind
	} else if err != nil {
		return kindFailed
	}
	return ""
}

func TestAFileChangedElsewhereIsNotOverwritten(t *testing.T) {
	a, s := startStore(t)
	a.writeFile("ours/empty", "")
	for _, stale := range []change{{"a", []byte("older"), []byte("x")}, {"a", nil, []byte("x")}, {"empty", nil, []byte("x")}, {"gone", []byte("one"), []byte("x")}} {
		if err := s.save("", change{"b", nil, []byte("new")}, stale); kindOf(err) != kindConflict {
			t.Errorf("%q: %v", stale, err)
		}
	}
	if got := a.allFiles(); a.readFile("ours/a") != "one" || !slices.Equal(got, []string{"ours/a", "ours/empty"}) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestTheStoreStaysInItsFolder(t *testing.T) {
	a, s := startStore(t)
	a.writeFile("ours-too/b", "one")
	outside := filepath.Join(a.folder, "ours-too")
	for name, target := range map[string]string{"folder": outside, "file": "../ours-too/b", "loose": "../ours-too/c", "inner": filepath.Join(s.dir, "a")} {
		if err := os.Symlink(target, filepath.Join(s.dir, name)); err != nil {
			t.Skip(err)
		}
	}
	for _, path := range []string{"../ours-too/b", filepath.Join(outside, "b"), "x/../../c", "folder/b", "folder/new/c", "file", "loose", "", ".", ".."} {
		for _, before := range [][]byte{nil, []byte("one")} {
			if err := s.save("", change{path, before, []byte("x")}); kindOf(err) != kindRefused {
				t.Errorf("%q: %v", path, err)
			}
		}
		if content, err := s.read(path); err == nil {
			t.Errorf("%q was read as %q", path, content)
		}
	}
	if got := a.allFiles(); len(got) != 6 || a.readFile("ours-too/b") != "one" {
		t.Errorf("the folders hold %q", got)
	}
	if err := s.save("", change{"inner", []byte("one"), []byte("two")}); err != nil || a.readFile("ours/a") != "two" {
		t.Errorf("a link within the folder was not followed: %v", err)
	}
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	a, s := startStore(t)
	a.writeFile("ours/locked", "one")
	if err := os.Chmod(filepath.Join(s.dir, "locked"), 0o444); err != nil {
		t.Fatal(err)
	}
	err := s.save("", change{"a", []byte("one"), []byte("two")}, change{"new", nil, []byte("two")}, change{"locked", []byte("one"), []byte("two")})
	if kindOf(err) != kindFailed || err.Error() != "cannot save locked: it is marked read-only" {
		t.Errorf("the error is %v", err)
	}
	canUndo, _ := s.history()
	if got := a.allFiles(); canUndo || a.readFile("ours/a") != "one" || !slices.Equal(got, []string{"ours/a", "ours/locked"}) {
		t.Errorf("the folder holds %q", got)
	}
}

// What a reader can see at any moment is what an end at that moment would leave.
func TestAFileIsWholeAtEveryMoment(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot replace a file that is being read")
	}
	a, s := startStore(t)
	path := filepath.Join(s.dir, "a")
	versions := [][]byte{[]byte("one"), bytes.Repeat([]byte("two"), 1<<18)}
	if err := os.Chmod(path, 0o640); err != nil {
		t.Fatal(err)
	}
	saved := make(chan error, 1)
	go func() {
		var err error
		for i := range 20 {
			err = errors.Join(err, s.save("", change{"a", versions[i%2], versions[(i+1)%2]}))
		}
		saved <- err
	}()
	for len(saved) == 0 {
		if seen := []byte(a.readFile("ours/a")); !bytes.Equal(seen, versions[0]) && !bytes.Equal(seen, versions[1]) {
			t.Errorf("%d bytes were seen", len(seen))
		}
	}
	if info, _ := os.Stat(path); <-saved != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("a save failed, or left the mode %v", info.Mode())
	}
}

func TestUndoKeepsWhatAnotherProgramWroteBetweenKeystrokes(t *testing.T) {
	a, s := startStore(t)
	err := s.save("field", change{"a", []byte("one"), []byte("two")}, change{"new/b", nil, []byte{}})
	a.writeFile("ours/a", "theirs")
	if err := errors.Join(err, s.save("field", change{"a", []byte("theirs"), []byte("three")}), s.undo()); err != nil || a.readFile("ours/a") != "theirs" {
		t.Errorf("undo left %q: %v", a.readFile("ours/a"), err)
	}
	a.writeFile("ours/a", "two")
	if err := s.undo(); err != nil || !slices.Equal(a.allFiles(), []string{"ours/a"}) {
		t.Errorf("undo left %q: %v", a.allFiles(), err)
	}
}
