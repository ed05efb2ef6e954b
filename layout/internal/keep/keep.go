// Package keep remembers slow work on pictures from one run to the next. It does nothing until
// [In] names a folder, and it never fails: what cannot be read back is worked out again.
//
// The store is that of the go command, which checks what it reads against a digest and lets several
// programs share a folder without locks. This package adds a bound on its size.
package keep

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/cache"
)

type store struct {
	dir string
	// limit is in bytes.
	limit int64
	// program tells this build of the code from any other, whose results may differ.
	program string
	// files makes the folder when it is first wanted, and gives nil if it cannot.
	files func() *cache.Cache

	mu sync.Mutex // guards room
	// room is the bytes that may be added before the folder is measured again.
	room int64
}

var current atomic.Pointer[store]

// In keeps up to limit bytes in a folder from now on, or nothing if dir is "".
func In(dir string, limit int64) {
	current.Store(nil)
	if dir == "" {
		return
	}
	if program, err := thisProgram(); err == nil {
		s := &store{dir: dir, limit: limit, program: program}
		s.files = sync.OnceValue(s.open)
		current.Store(s)
	}
}

// thisProgram identifies the executable by its size, its date and its start, where the linker puts a
// digest of all its sources. Reading the whole of it would take as long as a build.
func thisProgram() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	start := sha256.New()
	_, err = io.CopyN(start, file, 32<<10)
	return fmt.Sprintf("%d %d %x", info.Size(), info.ModTime().UnixNano(), start.Sum(nil)), err
}

func (s *store) open() *cache.Cache {
	// Others who use the computer have no business with the user's photographs.
	if os.MkdirAll(s.dir, 0o700) != nil {
		return nil
	}
	files, _ := cache.Open(s.dir)
	return files
}

func (s *store) id(key string) cache.ActionID { return sha256.Sum256([]byte(s.program + " " + key)) }

// Get returns what was put under a key, which must name all that decides the value but the code.
func Get(key string) (value []byte, ok bool) {
	s := current.Load()
	if s == nil || s.files() == nil {
		return nil, false
	}
	value, _, err := s.files().GetBytes(s.id(key))
	return value, err == nil
}

// Put keeps the parts, joined, under a key, unless they would take a large share of the folder.
func Put(key string, parts ...[]byte) {
	s := current.Load()
	if s == nil || s.files() == nil {
		return
	}
	var value []byte
	for _, part := range parts {
		value = append(value, part...)
	}
	if !s.reserve(onDisk(int64(len(value))) + block) { // the block is for the file that holds the key
		return
	}
	// The folder may have been cleared since it was opened.
	if s.files().PutBytes(s.id(key), value) != nil && s.open() != nil {
		_ = s.files().PutBytes(s.id(key), value)
	}
}
