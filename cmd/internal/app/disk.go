package app

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pnpress/pnpress/cmd/internal/staging"
)

// digest stands for a file's content in a request that says what the user saw. It is "" for no file.
func digest(content []byte) string {
	if content == nil {
		return ""
	}
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:16])
}

// read returns a file of the game's folder, or nil if there is none. path is as in a change.
func (s *store) read(path string) ([]byte, error) {
	root, err := s.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	if path, err = s.within(root, path); err != nil {
		return nil, err
	}
	return readFile(root, path)
}

// write checks and makes the changes. It returns those that changed anything, by their real paths in the folder.
func (s *store) write(changes []change) ([]change, error) {
	root, err := s.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	var checked []change
	for _, c := range changes {
		if c.path, err = s.within(root, c.path); err != nil {
			return nil, err
		}
		if err := stillHolds(root, c.path, c.before); err != nil {
			return nil, err
		}
		if !c.idle() {
			checked = append(checked, c)
		}
	}
	for i, c := range checked {
		if err := replace(root, c.path, c.before, c.after); err != nil {
			for _, made := range slices.Backward(checked[:i]) {
				err = errors.Join(err, replace(root, made.path, made.after, made.before))
			}
			return nil, err
		}
	}
	if len(checked) > 0 {
		s.written()
	}
	return checked, nil
}

func (s *store) open() (*os.Root, error) {
	if s.dir == "" {
		return nil, errReadOnly
	}
	dir, err := filepath.EvalSymlinks(s.dir)
	if err != nil {
		return nil, fmt.Errorf("cannot open the folder %s: %w", s.dir, cause(err))
	}
	return os.OpenRoot(dir)
}

// within returns where a path really is, from the folder. A link is followed, so that it stays a link.
func (s *store) within(root *os.Root, path string) (string, error) {
	outside := refused("%s is not in the game's folder", path).because("outside")
	at := filepath.Clean(path)
	if !filepath.IsAbs(at) {
		at = filepath.Join(s.dir, at)
	}
	rest := ""
	for at != filepath.Dir(at) {
		if _, err := os.Lstat(at); err == nil {
			break
		}
		at, rest = filepath.Dir(at), filepath.Join(filepath.Base(at), rest)
	}
	at, err := filepath.EvalSymlinks(at)
	if err != nil {
		return "", outside
	}
	inside, err := filepath.Rel(root.Name(), filepath.Join(at, rest))
	if err != nil || inside == "." || !filepath.IsLocal(inside) {
		return "", outside
	}
	return inside, nil
}

func readFile(root *os.Root, path string) ([]byte, error) {
	info, err := root.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil && !staging.IsFile(info.Mode()) {
		return nil, refused("%s is not a file", filepath.ToSlash(path))
	}
	content, err := root.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", filepath.ToSlash(path), cause(err))
	}
	return content, nil
}

// stillHolds returns a conflict if a file is no longer as it was.
func stillHolds(root *os.Root, path string, before []byte) error {
	now, err := readFile(root, path)
	if err == nil && !same(now, before) {
		return conflict(filepath.ToSlash(path), nil)
	}
	return err
}

// replace gives a file its new content by one rename, so that it is whole whenever the program ends.
// It looks at the file again just before, since a slow drive may take seconds to write the spare.
func replace(root *os.Root, path string, before, content []byte) (err error) {
	spare := filepath.Join(filepath.Dir(path), ".pnpress-"+rand.Text()+".tmp")
	defer func() {
		if err != nil {
			_ = root.Remove(spare)
			err = fmt.Errorf("cannot save %s: %w", filepath.ToSlash(path), cause(err))
		}
	}()
	if content == nil {
		if err := stillHolds(root, path, before); err != nil {
			return err
		}
		return root.Remove(path)
	}
	earlier, err := root.Stat(path)
	switch {
	case err != nil:
		err = root.MkdirAll(filepath.Dir(path), 0o777)
	case earlier.Mode()&0o200 == 0:
		err = errors.New("it is marked read-only") // which a rename would not heed
	}
	if err != nil {
		return err
	}
	file, err := root.OpenFile(spare, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if earlier != nil {
		_ = file.Chmod(earlier.Mode().Perm()) // some drives have no modes
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err != nil || closing != nil {
		return errors.Join(cause(err), cause(closing))
	}
	if err := stillHolds(root, path, before); err != nil {
		return err
	}
	return root.Rename(spare, path)
}

// cause drops the system call and the spare name from an error, as they mean nothing to a user.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
