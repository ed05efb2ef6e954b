package live

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	pollEvery = 30 * time.Millisecond
	// quietFor is how long files must stay as they are before a save counts as finished.
	quietFor = 15 * time.Millisecond
	// longestSave keeps a file that is written without pause from holding up the page.
	longestSave = time.Second
	// clockSlack is how far the time on a file may lag behind the clock.
	clockSlack = 20 * time.Millisecond
)

// A watcher notices changes to files by looking at them in turn. Unlike the notifications of an
// operating system, that also works for a file that is replaced by a rename, is behind a link, is
// on a network drive, or is in a folder that does not exist yet.
type watcher struct {
	stamps map[string]stamp
	// since is when the deck began to be read.
	since time.Time
	// late is set if a file may have changed between being read and being watched.
	late bool
}

// A stamp describes a file. For a missing one it describes the nearest folder above, since the
// file may arrive there spelt in another case.
type stamp struct {
	path string
	info fs.FileInfo
}

func stampOf(path string) stamp {
	for {
		info, err := os.Stat(path)
		if parent := filepath.Dir(path); err != nil && parent != path {
			path = parent
			continue
		}
		return stamp{path, info}
	}
}

func (s stamp) equal(other stamp) bool {
	a, b := s.info, other.info
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return s.path == other.path && a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime()) && os.SameFile(a, b)
}

// restart notes that the deck is about to be read, so that all changes so far will be seen.
func (w *watcher) restart() { w.since, w.late = time.Now(), false }

// add watches files that have been read since restart.
func (w *watcher) add(paths []string) {
	if w.stamps == nil {
		w.stamps = map[string]stamp{}
	}
	for _, path := range paths {
		if _, known := w.stamps[path]; known {
			continue
		}
		now := stampOf(path)
		w.stamps[path] = now
		if now.info != nil && now.info.ModTime().After(w.since.Add(-clockSlack)) && now.info.ModTime().Before(time.Now()) {
			w.late = true
		}
	}
}

// forgetAllBut stops watching the files that are in none of the sorted lists.
func (w *watcher) forgetAllBut(lists ...[]string) {
	for path := range w.stamps {
		if !slices.ContainsFunc(lists, func(list []string) bool {
			_, found := slices.BinarySearch(list, path)
			return found
		}) {
			delete(w.stamps, path)
		}
	}
}

// changed reports whether any file differs from when it was last looked at.
func (w *watcher) changed() bool {
	changed := w.late
	w.late = false
	for path, before := range w.stamps {
		if now := stampOf(path); !now.equal(before) {
			w.stamps[path], changed = now, true
		}
	}
	return changed
}

// settle waits for a save to end, since an editor may empty or remove a file before it writes it.
func (w *watcher) settle(ctx context.Context) {
	for began := time.Now(); sleep(ctx, quietFor) && w.changed() && time.Since(began) < longestSave; {
	}
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}
