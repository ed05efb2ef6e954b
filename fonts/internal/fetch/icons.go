package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// packIcons replaces the Iconify set with a ZIP, which takes half the room and gives one icon without
// the rest. Its entries are in order of name, and each holds SVG path data. The comment "retired"
// marks an icon that is no longer offered, and "=NAME" an empty entry that is another name for one.
func packIcons(files map[string][]byte) error {
	type icon struct {
		Body, Parent string
		Hidden       bool
	}
	var set struct{ Icons, Aliases map[string]icon }
	if err := json.Unmarshal(files[iconFolder+"icons.json"], &set); err != nil {
		return err
	}
	maps.Copy(set.Icons, set.Aliases)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(set.Icons)) {
		icon, header := set.Icons[name], &zip.FileHeader{Name: name, Method: zip.Deflate}
		path := strings.TrimSuffix(strings.TrimPrefix(icon.Body, `<path fill="currentColor" d="`), `"/>`)
		switch {
		case strings.ContainsAny(path, `<"`):
			return fmt.Errorf("the icon %s is not one plain path", name)
		case icon.Parent != "":
			header.Comment = "=" + icon.Parent
		case icon.Hidden:
			header.Comment = "retired"
		}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(entry, path); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	delete(files, iconFolder+"icons.json")
	files[iconFolder+"icons.zip"] = packed.Bytes()
	return nil
}
