// Package decks holds the games that come with pnpress, as plain deck files.
//
// Pass [FS] as the bundled decks when loading, and each of [Names] can stand in for a path.
package decks

import (
	"embed"
	"io/fs"
)

//go:embed mansion masquerade
var files embed.FS

// FS returns the games' files: one folder per game, each with its deck.yaml.
func FS() fs.FS { return files }

// Names returns the games' names, which are their folders in [FS], in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // the root of an embedded tree can always be read
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}
