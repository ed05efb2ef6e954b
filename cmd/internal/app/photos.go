package app

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// maxPhoto is the most bytes that a deck reads of one file.
const maxPhoto = 64 << 20

var photoEndings = []string{".jpg", ".jpeg", ".png", ".webp", ".gif", ".svg", ".bmp", ".tif", ".tiff"}

// addPhoto saves the request's body in the photos of a folder of the game, and answers with its path
// from that folder. It replaces no file, and the same photo is kept once.
func addPhoto(c *call) (any, error) {
	content, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxPhoto))
	if err != nil {
		return nil, refused("the photo cannot be read; it may have up to 64 MB")
	}
	if err := layout.CheckPicture(content); err != nil {
		return nil, refused("%v", err).because("picture")
	}
	query := c.r.URL.Query()
	ending := path.Ext(query.Get("name"))
	stem := cmp.Or(plainName(strings.TrimSuffix(query.Get("name"), ending)), "photo")
	if ending = strings.ToLower(ending); !slices.Contains(photoEndings, ending) {
		ending = ".jpg" // the content decides the format
	}
	for name, n := stem, 2; ; name, n = stem+"-"+strconv.Itoa(n), n+1 {
		written := "photos/" + name + ending
		file := path.Join(query.Get("folder"), written)
		there, err := c.game.store.read(file)
		switch {
		case err != nil:
			return nil, err
		case there == nil || bytes.Equal(there, content):
			return map[string]string{"path": written}, c.game.store.save(query.Get("group"), change{file, there, content})
		}
	}
}

// showPhoto sends a picture of the game's folder, and no other kind of file.
func showPhoto(c *call) (any, error) {
	query := c.r.URL.Query()
	file := path.Join(query.Get("folder"), query.Get("path"))
	content, err := c.game.store.read(file)
	kind := http.DetectContentType(content)
	if strings.EqualFold(path.Ext(file), ".svg") {
		kind = "image/svg+xml"
	}
	if err != nil || content == nil || !strings.HasPrefix(kind, "image/") {
		return nil, notFound("there is no such photo")
	}
	c.w.Header().Set("Content-Type", kind)
	c.w.Header().Add("Content-Security-Policy", "sandbox")
	_, _ = c.w.Write(content) // a failure means that the browser has gone
	return nil, nil
}
