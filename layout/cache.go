package layout

import "github.com/pnpress/pnpress/layout/internal/keep"

// CachePictures makes all documents keep their reduced pictures, and the knowledge that a picture is
// sound, in a folder of their own, where later runs of the same program find them. What has gone unused
// for longest is removed to stay within maxBytes. Until this is called, or if dir is "", nothing is kept.
//
// The cache changes no output and no problem. Programs may share the folder, and it may be removed at any time.
func CachePictures(dir string, maxBytes int64) { keep.In(dir, maxBytes) }
