package staging

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// recordName is the file in a subfolder that maps the name of each file written there to its digest.
const recordName = ".pnpress-files.json"

// Findings sort what a subfolder holds before a batch fills it. A file is the user's own unless the
// folder's record shows that a batch wrote it and that nobody has changed it since.
type Findings struct {
	// Stale files are an earlier batch's and have no successor. Commit removes them.
	Stale []string
	// Foreign files are the user's own, apart from hidden ones. Commit leaves them.
	Foreign []string
	// Obstacles are the user's own, under a name that the batch needs. Commit refuses to go on.
	Obstacles []string
}

// Survey says what committing files of these names to a subfolder would do to those now in it.
func Survey(folder string, names []string) (Findings, error) {
	var found Findings
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return found, nil
	} else if err != nil {
		return found, fmt.Errorf("cannot use the folder %s: %w", folder, cause(err))
	}
	// A record that is missing or damaged vouches for nothing, which is the safe side.
	var record map[string]string
	if content, err := os.ReadFile(filepath.Join(folder, recordName)); err != nil || json.Unmarshal(content, &record) != nil {
		record = nil
	}
	needed := map[string]string{}
	for _, name := range names {
		needed[NameKey(name)] = name
	}
	for _, entry := range entries {
		name := entry.Name()
		digest, recorded := record[name]
		ours := recorded && IsFile(entry.Type()) && digest != "" && Digest(filepath.Join(folder, name)) == digest
		switch successor, wanted := needed[NameKey(name)]; {
		case ours && successor != name:
			found.Stale = append(found.Stale, name)
		case !ours && wanted:
			found.Obstacles = append(found.Obstacles, name)
		case !ours && !strings.HasPrefix(name, "."):
			found.Foreign = append(found.Foreign, name)
		}
	}
	return found, nil
}

// Digest sums up what a file holds, or is "" if it cannot be read.
func Digest(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	if err != nil {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// renew adds to the batch a subfolder's new record, and the removal of its stale files.
func (b *Batch) renew(folder string) error {
	var names []string
	record := map[string]string{}
	for _, f := range b.files {
		if f.temp != nil && filepath.Dir(f.path) == folder {
			name := filepath.Base(f.path)
			names, record[name] = append(names, name), f.digest
		}
	}
	found, err := Survey(folder, names)
	if err != nil {
		return err
	}
	if len(found.Obstacles) > 0 {
		return fmt.Errorf("%s is not as pnpress wrote it, so it is not replaced", filepath.Join(folder, found.Obstacles[0]))
	}
	// Removals go first: where case is ignored, Rope.png must be gone before rope.png comes.
	var removals []*file
	for _, name := range found.Stale {
		removals = append(removals, &file{path: filepath.Join(folder, name)})
	}
	b.files = slices.Concat(removals, b.files)

	path := filepath.Join(folder, recordName)
	f, err := b.open(path)
	if err == nil {
		err = f.fill(func(w io.Writer) error {
			encoder := json.NewEncoder(w)
			encoder.SetIndent("", " ")
			return encoder.Encode(record)
		})
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}
