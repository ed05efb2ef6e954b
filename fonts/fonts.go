// Package fonts holds the font files that pnpress bundles, with their licences. It is data only.
//
// Each family has a folder with its styles and its licence, the SIL Open Font License 1.1:
//
//	noto-sans/Regular.ttf
//	noto-sans/Bold.ttf
//	noto-sans/Italic.ttf
//	noto-sans/BoldItalic.ttf
//	noto-sans/LICENSE.txt
//
// Every family has Regular.ttf; the other styles vary. In noto-serif-tc, which is for titles, that
// file is the bold weight. The files are unchanged copies from pinned npm packages, which
// "go generate" fetches again.
package fonts

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/fetch

//go:embed */*.ttf */LICENSE.txt
var files embed.FS

// Files returns the bundled families, one folder each. An opened file is also an [io.ReaderAt],
// so a part of a large font can be read without copying the rest.
func Files() fs.FS { return files }
