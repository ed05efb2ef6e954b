package keep

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

const testLimit = 1 << 20

func use(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "pictures")
	In(dir, testLimit)
	t.Cleanup(func() { In("", 0) })
	return dir
}

func has(key, want string) bool {
	value, ok := Get(key)
	return ok && string(value) == want
}

func TestNothingIsKeptUnasked(t *testing.T) {
	dir := use(t)
	In("", 0)
	Put("a", []byte("x"))
	if _, err := os.Stat(dir); err == nil || has("a", "x") {
		t.Error("something was kept")
	}
}

func TestOnlyTheSameProgramFindsAValue(t *testing.T) {
	dir := use(t)
	Put("a", []byte("x"), []byte("y"))
	Put("empty")
	In(dir, testLimit)
	if !has("a", "xy") || !has("empty", "") || has("other", "") {
		t.Error("a later run does not find just what was put")
	}
	current.Load().program += "newer"
	if has("a", "xy") {
		t.Error("another program found the value")
	}
}

func TestKeepingGoesOnAfterTheFolderIsCleared(t *testing.T) {
	dir := use(t)
	Put("a", []byte("x"))
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	Put("b", []byte("y"))
	if has("a", "x") || !has("b", "y") {
		t.Error("want only the later value")
	}
}

func TestTheLongestUnusedGoToKeepTheBound(t *testing.T) {
	dir := use(t)
	foreign := filepath.Join(dir, "00", "notes.txt")
	value := func(i int) []byte { return bytes.Repeat([]byte{byte(i)}, 50_000) }
	for i := range 60 {
		Put(fmt.Sprint(i), value(i))
		if i == 0 {
			if err := os.WriteFile(foreign, nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		names, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
		var total int64
		for _, name := range names { // two hours pass
			info, err := os.Stat(name)
			if err == nil {
				err = os.Chtimes(name, time.Time{}, info.ModTime().Add(-2*time.Hour))
			}
			if err != nil {
				t.Fatal(err)
			}
			total += onDisk(info.Size())
		}
		if total > testLimit || !has("0", string(value(0))) {
			t.Fatalf("after %d values the folder takes %d bytes, or the one in use is gone", i+1, total)
		}
	}
	Put("huge", make([]byte, testLimit))
	if _, ok := Get("huge"); ok || has("1", string(value(1))) || !has("59", string(value(59))) {
		t.Error("want the latest value, and neither an early nor a huge one")
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Error("a file that is not the store's was removed")
	}
}

func TestWorkersThatEvictEachOtherReadNothingWrong(t *testing.T) {
	use(t)
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for i := range 25 {
				want := bytes.Repeat([]byte{byte(i)}, 40_000)
				Put(fmt.Sprint(i), want)
				if got, ok := Get(fmt.Sprint(i)); ok && !bytes.Equal(got, want) {
					t.Errorf("value %d came back changed", i)
				}
			}
		})
	}
	workers.Wait()
}
