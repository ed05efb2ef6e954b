// Package art supplies the bundled icons and reads the pictures that a deck brings.
package art

import (
	"cmp"
	_ "embed" // for the icon set
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pathdata"
)

// iconFile is an Iconify set. Decoding it would take longer than a whole build, so it is searched
// in place, relying on its indentation and its order by name; the tests hold it to both.
//
//go:embed icons/icons.json
var iconFile string

const (
	iconSize = 512
	// entryOpen comes before the name of each icon or alias, and entryClose after its fields.
	entryOpen  = "\n\t\t\""
	entryClose = "\n\t\t}"
)

// iconSections returns the parts of the file that hold icons and aliases.
var iconSections = sync.OnceValues(func() (icons, aliases string) {
	split := strings.LastIndex(iconFile, "\n\t\"aliases\"")
	if split < 0 {
		split = len(iconFile)
	}
	return iconFile[:split], iconFile[split:]
})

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
	icons, aliases := iconSections()
	if fields, ok := findEntry(icons, name); ok {
		path, err := pathdata.Parse(between(fields, ` d=\"`, `\"`))
		return &frame.Outline{Name: name, Path: withoutScraps(path), Size: iconSize}, err == nil
	}
	if fields, ok := findEntry(aliases, name); ok {
		return Icon(between(fields, `"parent": "`, `"`))
	}
	return nil, false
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

// findEntry returns the fields of a named entry, by binary search over a section's bytes.
func findEntry(section, name string) (fields string, ok bool) {
	at := sort.Search(len(section), func(i int) bool {
		next := between(section[i:], entryOpen, `"`)
		return next == "" || next >= name
	})
	if name == "" || between(section[at:], entryOpen, `"`) != name {
		return "", false
	}
	return between(section[at:], entryOpen, entryClose), true
}

// between returns the text after the first opening, up to the next closing.
func between(text, opening, closing string) string {
	_, text, _ = strings.Cut(text, opening)
	text, _, _ = strings.Cut(text, closing)
	return text
}

var iconNames = sync.OnceValue(func() (names []string) {
	icons, _ := iconSections()
	for _, entry := range strings.Split(icons, entryOpen)[1:] {
		if name, fields, _ := strings.Cut(entry, `"`); !strings.Contains(fields, `"hidden": true`) {
			names = append(names, name)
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

// IconPath returns the SVG path data of a bundled icon, in a square of 512, or "" if there is none.
func IconPath(name string) string {
	icons, aliases := iconSections()
	if fields, ok := findEntry(icons, name); ok {
		return between(fields, ` d=\"`, `\"`)
	}
	if fields, ok := findEntry(aliases, name); ok {
		return IconPath(between(fields, `"parent": "`, `"`))
	}
	return ""
}
