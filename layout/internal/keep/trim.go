package keep

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// block is the bytes in which disks give out room.
const block = 4096

func onDisk(size int64) int64 { return max(1, (size+block-1)/block) * block }

// reserve makes room for so many bytes, and reports whether they may be written. The folder is
// measured again after each sixteenth of the limit, since other programs may be adding to it.
func (s *store) reserve(size int64) bool {
	step := s.limit / 16
	if size > step {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if size > s.room {
		// The second step is for what has been reserved but not yet written.
		if !s.trim(s.limit - 2*step) {
			return false
		}
		s.room = step
	}
	s.room -= size
	return true
}

// trim removes the store's files, the longest unused first, and reports whether the rest are within a size.
func (s *store) trim(size int64) bool {
	type file struct {
		name string
		fs.FileInfo
	}
	var files []file
	var total int64
	folder := os.DirFS(s.dir)
	names, _ := fs.Glob(folder, "[0-9a-f][0-9a-f]/*-[ad]") // the pattern is sound
	for _, name := range names {
		if info, err := fs.Stat(folder, name); err == nil {
			files, total = append(files, file{name, info}), total+onDisk(info.Size())
		}
	}
	slices.SortFunc(files, func(a, b file) int { return a.ModTime().Compare(b.ModTime()) })
	for ; total > size && len(files) > 0; files = files[1:] {
		if err := os.Remove(filepath.Join(s.dir, files[0].name)); err == nil || os.IsNotExist(err) {
			total -= onDisk(files[0].Size())
		}
	}
	return total <= size
}
