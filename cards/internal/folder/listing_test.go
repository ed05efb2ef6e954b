package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"
)

// countingFS counts how often a folder is listed.
type countingFS struct {
	fstest.MapFS
	listed int
}

func (c *countingFS) ReadDir(name string) ([]fs.DirEntry, error) {
	c.listed++
	return c.MapFS.ReadDir(name)
}

func hintFor(t *testing.T, dir *Folder, written string) string {
	t.Helper()
	_, _, err := dir.Read(written)
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok || refusal.Code != "missing-file" {
		t.Fatalf("%s gives %v", written, err)
	}
	return refusal.Hint
}

func TestManyMisnamedFilesListTheirFolderOnce(t *testing.T) {
	for files, hinted := range map[int]int{manyFiles: manyFiles, manyFiles + 1: mostHints} {
		tree := &countingFS{MapFS: fstest.MapFS{"art": {Mode: fs.ModeDir}}}
		for i := range files {
			tree.MapFS[fmt.Sprintf("art/card-%d.png", i)] = &fstest.MapFile{}
		}
		dir, _ := InFS(tree, ".")
		for i := range 2 * files {
			i %= files
			want := ""
			if i < hinted {
				want = fmt.Sprintf(`did you mean "card-%d.png"?`, i)
			}
			if got := hintFor(t, dir.Of("deck.yaml"), fmt.Sprintf("art/card_%d.png", i)); got != want {
				t.Fatalf("name %d of %d has the hint %q, want %q", i, files, got, want)
			}
			if _, _, err := dir.Read(fmt.Sprintf("Art/Card-%d.PNG", i)); err != nil {
				t.Fatal(err)
			}
		}
		if tree.listed != 2 {
			t.Errorf("two folders were listed %d times", tree.listed)
		}
	}
}

func TestAFileAddedLaterIsFoundInAnySpelling(t *testing.T) {
	root := t.TempDir()
	dir, err := OnDisk(root, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	hintFor(t, dir, "CAFÉ.png")
	later := time.Now().Add(time.Minute) // some disks keep only whole seconds
	if err := errors.Join(os.WriteFile(filepath.Join(root, "cafe\u0301.png"), nil, 0o644), os.Chtimes(root, later, later)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := dir.Read("CAFÉ.png"); err != nil {
		t.Error(err)
	}
}
