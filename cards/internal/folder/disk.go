package folder

import "path/filepath"

// DiskPath returns the absolute path of a file that is on disk, or "".
func (f *Folder) DiskPath(written string) string {
	found, err := f.find(written)
	if err != nil || f.disk == "" {
		return ""
	}
	return filepath.Join(f.disk, filepath.FromSlash(found))
}
