// Package art supplies the bundled icons and reads the pictures that a deck brings.
package art

import (
	"archive/zip"
	"cmp"
	_ "embed" // for the icon set
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pathdata"
)

// iconFile has an entry of SVG path data for each icon, in order of name. An entry's comment is
// "retired" if the icon is no longer offered, and "=NAME" if it is another name for an icon.
//
//go:embed icons/icons.zip
var iconFile string

const iconSize = 512

var iconEntries = sync.OnceValue(func() []*zip.File {
	archive, err := zip.NewReader(strings.NewReader(iconFile), int64(len(iconFile)))
	if err != nil {
		panic(err) // the file is part of the program
	}
	return archive.File
})

// findIcon returns the entry of a name, or of the icon that once had it, or nil.
func findIcon(name string) *zip.File {
	entries := iconEntries()
	at, found := slices.BinarySearchFunc(entries, name, func(entry *zip.File, name string) int { return strings.Compare(entry.Name, name) })
	if !found {
		return nil
	}
	if current, renamed := strings.CutPrefix(entries[at].Comment, "="); renamed {
		return findIcon(current)
	}
	return entries[at]
}

// IconPath returns the SVG path data of a bundled icon, in a square of 512, or "" if there is none.
func IconPath(name string) string {
	entry := findIcon(name)
	if entry == nil {
		return ""
	}
	packed, err := entry.Open()
	if err != nil {
		return ""
	}
	defer func() { _ = packed.Close() }()
	data := make([]byte, entry.UncompressedSize64)
	if _, err := io.ReadFull(packed, data); err != nil {
		return ""
	}
	return string(data)
}

// outlines holds the *frame.Outline of each name found so far.
var outlines sync.Map

// Icon returns the bundled icon of a name, or of a name that it once had. Every call for one icon
// returns the same outline.
func Icon(name string) (*frame.Outline, bool) {
	if known, ok := outlines.Load(name); ok {
		return known.(*frame.Outline), true
	}
	outline, ok := readIcon(name)
	if !ok {
		return nil, false
	}
	known, _ := outlines.LoadOrStore(name, outline)
	return known.(*frame.Outline), true
}

func readIcon(name string) (*frame.Outline, bool) {
	entry := findIcon(name)
	if entry == nil {
		return nil, false
	}
	if entry.Name != name {
		return Icon(entry.Name)
	}
	path, err := pathdata.Parse(IconPath(name))
	return &frame.Outline{Name: name, Path: withoutScraps(path), Size: iconSize}, err == nil
}

// withoutScraps drops, in place, the contours that an artist left outside the square. An SVG
// viewer clips them away, but a stamp has no clip.
func withoutScraps(path frame.Path) frame.Path {
	inside := func(p frame.Vec) bool { return min(p.X, p.Y) > 1 && max(p.X, p.Y) < iconSize-1 }
	inner := frame.Rect{W: iconSize, H: iconSize}.Inset(1)
	kept := path[:0]
	for start, end := 0, 1; end <= len(path); end++ {
		if end < len(path) && path[end].Verb != frame.Move {
			continue
		}
		if contour := path[start:end]; inside(contour[0].P[0]) || !contour.Bounds().Intersect(inner).Empty() {
			kept = append(kept, contour...)
		}
		start = end
	}
	return kept
}

var iconNames = sync.OnceValue(func() (names []string) {
	for _, entry := range iconEntries() {
		if entry.Comment == "" {
			names = append(names, entry.Name)
		}
	}
	return names
})

// IconNames returns the names of the icons in order, leaving out those that the set has retired.
func IconNames() []string { return slices.Clone(iconNames()) }

// SearchIcons returns the names that hold every word given, in any case, best first: whole words
// before beginnings of words before the rest, and then shorter names first. A plural also finds
// its singular.
func SearchIcons(word string) []string {
	words := strings.FieldsFunc(strings.ToLower(word), func(r rune) bool { return strings.ContainsRune(" \t-_<>", r) })
	var found []string
	ranks := map[string]int{}
	for _, name := range iconNames() {
		if rank, ok := rankName(name, words); ok {
			found, ranks[name] = append(found, name), rank
		}
	}
	slices.SortStableFunc(found, func(a, b string) int {
		return cmp.Or(ranks[a]-ranks[b], strings.Count(a, "-")-strings.Count(b, "-"), len(a)-len(b))
	})
	return found
}

// rankName scores how loosely a name matches all the words; 0 is closest.
func rankName(name string, words []string) (rank int, ok bool) {
	padded := "-" + name + "-"
	for _, word := range words {
		switch {
		case strings.Contains(padded, "-"+word+"-"):
		case strings.Contains(padded, "-"+word+"s-"), strings.Contains(padded, "-"+strings.TrimSuffix(word, "s")+"-"):
			rank++
		case strings.Contains(padded, "-"+word):
			rank += 2
		case strings.Contains(padded, word+"-"):
			rank += 3
		case strings.Contains(strings.ReplaceAll(name, "-", ""), word):
			rank += 4
		default:
			return 0, false
		}
	}
	return rank, len(words) > 0
}
