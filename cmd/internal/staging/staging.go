// Package staging writes a batch of files into a folder, all of them or none.
//
// A batch may also fill subfolders, each of which then holds that batch's files in place of an
// earlier one's. See Survey.
package staging

import (
	"bufio"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

var errEnded = errors.New("the build was stopped")

// A Batch holds files under temporary names until Commit gives them their own.
// Discard may be called from another goroutine at any moment.
type Batch struct {
	dir string

	mu      sync.Mutex
	created []string // folders made for the batch, deepest first
	files   []*file
	taken   map[string]bool // the files' names, as NameKey gives them
	folders []string        // the paths of the subfolders that the batch fills
	ended   bool
}

type file struct {
	path    string   // where it belongs
	temp    *os.File // what is written, beside path so that a rename is atomic; nil to remove path
	digest  string   // of what was written
	earlier string   // during a commit, another name for the file that it replaces
}

// New starts a batch in dir, which it makes if need be. End it with Commit or Discard.
func New(dir string) (*Batch, error) {
	b := &Batch{dir: filepath.Clean(dir), taken: map[string]bool{}}
	for at := b.dir; at != filepath.Dir(at); at = filepath.Dir(at) {
		if _, err := os.Lstat(at); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		b.created = append(b.created, at)
	}
	if err := os.MkdirAll(b.dir, 0o777); err != nil {
		b.Discard()
		return nil, fmt.Errorf("cannot make the folder %s: %w", dir, cause(err))
	}
	return b, nil
}

// Write adds the file called name, which is "file" or "folder/file", with what fill writes. After
// an error, Discard the batch.
func (b *Batch) Write(name string, fill func(io.Writer) error) error {
	f, err := b.create(name)
	if err == nil {
		err = f.fill(fill)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", filepath.Join(b.dir, name), cause(err))
	}
	return nil
}

func (b *Batch) create(name string) (*file, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.ended {
		return nil, errEnded
	}
	parts := strings.SplitN(name, "/", 2)
	for _, part := range parts {
		if !filepath.IsLocal(part) || filepath.Base(part) != part || part == "." || part == recordName {
			return nil, errors.New("that is not a plain file name")
		}
	}
	if b.taken[NameKey(name)] {
		return nil, errors.New("another file of this build has the same name")
	}
	b.taken[NameKey(name)] = true
	if folder := filepath.Join(b.dir, parts[0]); len(parts) == 2 && !slices.Contains(b.folders, folder) {
		if err := os.Mkdir(folder, 0o777); err == nil {
			b.created = slices.Insert(b.created, 0, folder)
		} else if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		b.folders = append(b.folders, folder)
	}
	return b.open(filepath.Join(b.dir, name))
}

func (b *Batch) open(path string) (*file, error) {
	// os.CreateTemp would leave the finished file readable by its owner alone.
	temp, err := os.OpenFile(spareName(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	f := &file{path: path, temp: temp}
	b.files = append(b.files, f)
	return f, nil
}

func (f *file) fill(fill func(io.Writer) error) error {
	hash := sha256.New()
	buffer := bufio.NewWriterSize(io.MultiWriter(f.temp, hash), 64<<10)
	err := fill(buffer)
	if err == nil {
		err = buffer.Flush()
	}
	if closing := f.temp.Close(); err == nil {
		err = closing
	}
	f.digest = hex.EncodeToString(hash.Sum(nil))
	return err
}

// Commit gives every file its name. If one cannot have it, as when a PDF viewer on Windows holds
// the earlier file, those already replaced are put back.
func (b *Batch) Commit() error {
	defer b.Discard()
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.ended {
		return errEnded
	}
	for _, folder := range b.folders {
		if err := b.renew(folder); err != nil {
			return err
		}
	}
	for i, f := range b.files {
		if err := f.install(spareName(f.path)); err != nil {
			err = fmt.Errorf("cannot write %s: %w", f.path, cause(err))
			for _, installed := range slices.Backward(b.files[:i]) {
				err = errors.Join(err, installed.restore())
			}
			return err
		}
	}
	for _, f := range b.files {
		if f.earlier != "" {
			_ = os.Remove(f.earlier) // the new files are whole, whatever becomes of this one
		}
	}
	b.files, b.created = nil, nil
	return nil
}

// Discard removes all that the batch wrote. After Commit it does nothing.
func (b *Batch) Discard() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, f := range b.files {
		if f.temp != nil {
			_ = f.temp.Close() // Windows cannot remove an open file
			_ = os.Remove(f.temp.Name())
		}
	}
	for _, dir := range b.created {
		_ = os.Remove(dir) // fails, rightly, if another program has put something there
	}
	b.files, b.created, b.ended = nil, nil, true
}

// spareName returns an unused name beside path.
func spareName(path string) string {
	return filepath.Join(filepath.Dir(path), ".pnpress-"+rand.Text()+".tmp")
}

// install moves the file into place and keeps the one it replaces under the spare name.
func (f *file) install(spare string) error {
	switch info, err := os.Lstat(f.path); {
	case errors.Is(err, fs.ErrNotExist) && f.temp != nil:
		return os.Rename(f.temp.Name(), f.path)
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("a folder has that name")
	}
	if err := os.Rename(f.path, spare); err != nil {
		return err
	}
	if f.earlier = spare; f.temp == nil {
		return nil
	}
	if err := os.Rename(f.temp.Name(), f.path); err != nil {
		return errors.Join(err, f.restore())
	}
	return nil
}

// restore undoes install.
func (f *file) restore() error {
	if f.earlier == "" {
		return os.Remove(f.path)
	}
	if err := os.Rename(f.earlier, f.path); err != nil {
		return fmt.Errorf("the earlier %s is now called %s: %w", f.path, f.earlier, cause(err))
	}
	return nil
}

// cause drops the system call and the temporary name from an error, as they mean nothing to a user.
func cause(err error) error {
	switch err := err.(type) {
	case *fs.PathError:
		return err.Err
	case *os.LinkError:
		return err.Err
	}
	return err
}
