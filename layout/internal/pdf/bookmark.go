package pdf

import (
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A bookmark is an entry of the outline, or its root.
type bookmark struct {
	object int
	// entries is the part of its dictionary that does not depend on its children and siblings.
	entries  string
	children []*bookmark
}

// addBookmarks writes the outline, all unfolded, and returns the catalog's entries for it.
func (u *update) addBookmarks(pages []frame.Page) string {
	root := &bookmark{object: u.size, entries: "/Type/Outlines"}
	// path leads from the root to the latest bookmark.
	path, last := []*bookmark{root}, root.object
	for i, page := range pages {
		for _, mark := range page.Bookmarks {
			// A bookmark that skips a level goes directly inside the one before.
			path = path[:max(1, min(mark.Level+1, len(path)))]
			parent := path[len(path)-1]
			last++
			b := &bookmark{object: last, entries: fmt.Sprintf("/Title%s/Parent %d 0 R%s",
				appendString(nil, markedUTF16(mark.Title)), parent.object, destination(pages, i, mark.Y))}
			parent.children, path = append(parent.children, b), append(path, b)
		}
	}
	if len(root.children) == 0 {
		return ""
	}
	u.size = last + 1
	u.putBookmark(root, "")
	return fmt.Sprintf("/Outlines %d 0 R\n/PageMode /UseOutlines\n", root.object)
}

// putBookmark writes a bookmark and all inside it, and returns how many those are.
func (u *update) putBookmark(b *bookmark, siblings string) (inside int) {
	for i, child := range b.children {
		links := ""
		if i > 0 {
			links = fmt.Sprintf("/Prev %d 0 R", b.children[i-1].object)
		}
		if i+1 < len(b.children) {
			links += fmt.Sprintf("/Next %d 0 R", b.children[i+1].object)
		}
		inside += 1 + u.putBookmark(child, links)
	}
	entries := b.entries + siblings
	if inside > 0 {
		entries += fmt.Sprintf("/First %d 0 R/Last %d 0 R/Count %d", b.children[0].object, b.children[len(b.children)-1].object, inside)
	}
	u.put(b.object, "<<"+entries+">>")
	return inside
}
