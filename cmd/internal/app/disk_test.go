package app

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAFileThatChangesDuringASaveIsKept(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "deck.yaml"), []byte("theirs"), 0o600); err != nil {
		t.Fatal(err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = root.Close() }()
	for _, mine := range [][]byte{[]byte("mine"), nil} {
		err := replace(root, "deck.yaml", []byte("as it was checked"), mine)
		now, _ := root.ReadFile("deck.yaml")
		files, _ := os.ReadDir(dir)
		if f, ok := errors.AsType[*fault](err); !ok || f.Kind != kindConflict || string(now) != "theirs" || len(files) != 1 {
			t.Errorf("saving %q gave %v, and left %q among %v", mine, err, now, files)
		}
	}
}
