package folder

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestAFileOfOneDriveIsRead(t *testing.T) {
	dir, _ := InFS(fstest.MapFS{
		"game/cloud.csv": {Data: []byte("name"), Mode: fs.ModeIrregular}, "game/pipe.csv": {Mode: fs.ModeNamedPipe},
	}, "game")
	if data, _, err := dir.Read("cloud.csv"); string(data) != "name" {
		t.Errorf("got %q, %v", data, err)
	}
	if _, _, err := dir.Read("pipe.csv"); err == nil {
		t.Error("a pipe was read")
	}
}
