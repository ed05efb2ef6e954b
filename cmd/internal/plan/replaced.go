package plan

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// A Replacement is a build with other options, whose files a plan writes over.
type Replacement struct {
	// Earlier holds that build's flags, or nil if its manifest does not say. Now holds the plan's.
	Earlier, Now []string
	// Paths are those of the PDFs that are written over. After [Plan.Write], they are just the ones
	// that have changed.
	Paths []string
	// digests maps each path to what it held.
	digests map[string]string
}

// replaces returns the build in the output folder that these PDFs would replace. It is nil if there is
// none, or if that build was asked for in the same way, since then only the deck has changed.
func (e *Edition) replaces(manifestName string, manifest func() (*layout.Manifest, error), pdfs []Output) *Replacement {
	path := filepath.Join(e.options.Dir, manifestName)
	if e.options.Dir == "" || !isFile(path) {
		return nil
	}
	earlier, err := readManifest(path)
	flags := e.asked.flags()
	if err != nil || earlier.Options != nil && slices.Equal(earlier.Options, flags) {
		return nil
	}
	if earlier.Options == nil { // only the cards can tell
		now, err := manifest()
		if err != nil {
			return nil // and nothing will be written
		}
		changes, err := e.Document.ChangesSince(earlier, now, nil)
		if err == nil && len(changes.Print) == 0 && len(changes.Discard) == 0 {
			return nil
		}
	}
	r := &Replacement{Earlier: earlier.Options, Now: flags, digests: map[string]string{}}
	for _, pdf := range pdfs {
		if path := filepath.Join(e.options.Dir, pdf.Name); isFile(path) {
			r.Paths, r.digests[path] = append(r.Paths, path), staging.Digest(path)
		}
	}
	return r
}

// dropUnchanged forgets the files that were written again just as they were.
func (r *Replacement) dropUnchanged() {
	r.Paths = slices.DeleteFunc(r.Paths, func(path string) bool { return staging.Digest(path) == r.digests[path] })
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && staging.IsFile(info.Mode())
}
