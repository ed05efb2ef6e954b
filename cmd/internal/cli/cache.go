package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/settings"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

const (
	megabyte = 1_000_000
	// cacheLimit is in bytes.
	cacheLimit = 1000 * megabyte
)

// UseCache lets every later [Run] keep reduced pictures in the user's cache folder, unless the user
// has switched that off. Tests that leave it uncalled cannot touch that folder.
func UseCache() {
	if dir, err := cacheFolder(); err == nil && !cacheIsOff() {
		layout.CachePictures(dir, cacheLimit)
	}
}

func cacheFolder() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "pnpress", "pictures"), err
}

// cacheSwitch is the file whose presence switches the cache off. It lies beside the settings, since
// systems empty their cache folders.
func cacheSwitch() (string, error) {
	path, err := settings.Path()
	return filepath.Join(filepath.Dir(path), "cache-off"), err
}

func cacheIsOff() bool {
	path, err := cacheSwitch()
	if err == nil {
		_, err = os.Stat(path)
	}
	return err == nil || os.Getenv("PNPRESS_CACHE") == "off"
}

func cacheCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "cache",
		Short: "Show, clear or switch off the cache of reduced pictures",
		Long: `Show where pnpress keeps small copies of your pictures, and the room they take.

The copies make later builds quick. They never change what is printed, and you
may clear them at any time.`,
		Example: `  pnpress cache
  pnpress cache clear
  pnpress cache off`,
		Args: knownSubcommand,
		RunE: onCacheFolder(showCache),
	}
	add := func(name, short string, work func(string, io.Writer) error) {
		command.AddCommand(&cobra.Command{Use: name, Short: short, Args: onlyFlags, ValidArgsFunction: cobra.NoFileCompletions, RunE: onCacheFolder(work)})
	}
	add("clear", "Remove the copies of your pictures", clearCache)
	add("off", "Remove the copies, and keep none from now on", switchCacheOff)
	add("on", "Keep copies again", switchCacheOn)
	return command
}

func onCacheFolder(work func(dir string, stdout io.Writer) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, _ []string) error {
		dir, err := cacheFolder()
		if err != nil {
			say(command.OutOrStdout(), "You have no cache folder (%v), so no pictures are kept.\n", err)
			return nil
		}
		if err := work(dir, command.OutOrStdout()); err != nil {
			return failure(err.Error(), "check that you may change that folder, and that no other pnpress is running")
		}
		return nil
	}
}

func showCache(dir string, stdout io.Writer) error {
	var size int64
	_ = fs.WalkDir(os.DirFS(dir), ".", func(_ string, entry fs.DirEntry, err error) error { // what cannot be read counts for nothing
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	})
	state := "on"
	if cacheIsOff() {
		state = "off"
	}
	say(stdout, "The cache is %s. It holds %.1f MB of pictures, out of at most %d MB, in %s\n",
		state, float64(size)/megabyte, cacheLimit/megabyte, terminal.Safe(dir))
	return nil
}

func clearCache(dir string, stdout io.Writer) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	say(stdout, "Cleared the cache in %s\n", terminal.Safe(dir))
	return nil
}

func switchCacheOff(dir string, stdout io.Writer) error {
	path, err := cacheSwitch()
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o666))
	}
	if err != nil {
		return err
	}
	say(stdout, "The cache is off until you run \"pnpress cache on\".\n")
	return clearCache(dir, stdout)
}

func switchCacheOn(dir string, stdout io.Writer) error {
	if path, err := cacheSwitch(); err == nil {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return showCache(dir, stdout)
}
