package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

const version = 1

// ErrNewer marks a file that a later pnpress wrote.
var ErrNewer = errors.New("a newer pnpress saved them")

type contents struct {
	Version int               `json:"version"`
	Printer map[string]string `json:"printer"`
}

// Path returns where the settings are kept. It fails if the user has no configuration folder.
func Path() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no configuration folder to keep settings in: %w", err)
	}
	return filepath.Join(dir, "pnpress", "printer.json"), nil
}

// Load reads the settings. Where there is no file, there are none.
func Load(path string) (Printer, error) {
	data, err := os.ReadFile(path)
	if absent(err) {
		return Printer{}, nil
	}
	var printer Printer
	if err == nil {
		printer, err = decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings in %s: %w", path, cause(err))
	}
	return printer, nil
}

func decode(data []byte) (Printer, error) {
	errDamaged := errors.New("the file is damaged")
	data = bytes.TrimPrefix(data, []byte("\uFEFF")) // Notepad may add it
	// The version comes first, since a newer file may have any shape.
	var head struct{ Version int }
	if json.Unmarshal(data, &head) != nil || head.Version < 1 {
		return nil, errDamaged
	}
	if head.Version > version {
		return nil, ErrNewer
	}
	var file contents
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&file) != nil {
		return nil, errDamaged
	}
	printer := Printer{}
	for _, name := range slices.Sorted(maps.Keys(file.Printer)) {
		if err := printer.Set(name, file.Printer[name]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return printer, nil
}

// Save adds changes to the saved settings and returns them all. It leaves alone a file that it
// cannot read.
func Save(path string, changes Printer) (Printer, error) {
	printer, err := Load(path)
	if err != nil {
		return nil, err
	}
	maps.Copy(printer, changes)
	data, err := json.MarshalIndent(contents{version, printer}, "", "  ")
	if err == nil {
		err = replace(path, append(data, '\n'))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return printer, nil
}

// replace swaps the file in one step, so that a build never finds it missing or half written.
func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".printer-*.tmp")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to tell
	}
	return err
}

// Clear removes the file, readable or not, and reports whether there was one.
func Clear(path string) (bool, error) {
	err := os.Remove(path)
	if err != nil && !absent(err) {
		return false, fmt.Errorf("cannot remove %s: %w", path, cause(err))
	}
	return err == nil, nil
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// cause drops the system call and its path from an error.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
