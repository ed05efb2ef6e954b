package app

import (
	"net/http"
	"path"
	"strings"
)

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
