package export

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
)

// longestPart is the most bytes that one id adds to a name. It keeps a whole path well within the
// 260 characters that many Windows programs can open.
const longestPart = 48

// Folder names the folder of an export: <deck>-<lang>-<kind>.
func Folder(edition *cards.Edition, kind string) string {
	return staging.FileName(shorten(edition.Name()), edition.Language(), kind)
}

// part makes an id fit for a file name: letters and digits of any script, hyphens and underscores.
// A name of two or more parts has a hyphen before its first dot, so Windows never takes it for a device.
func part(id string) string {
	safe := strings.Map(func(r rune) rune {
		if r == '-' || unicode.In(r, unicode.L, unicode.M, unicode.N) && !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return r
		}
		return '_'
	}, norm.NFC.String(id))
	if safe == "" || safe[0] == '-' { // a shell would read a flag, and a spreadsheet a formula
		safe = "_" + safe
	}
	return shorten(safe)
}

// shorten cuts a long text, and ends it with a digest so that it still differs from its like.
func shorten(text string) string {
	if len(text) <= longestPart {
		return text
	}
	end := "-" + digest(text)
	return strings.ToValidUTF8(text[:longestPart-len(end)], "") + end
}

func digest(texts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return fmt.Sprintf("%x", sum[:5])
}

// A namer hands out file names that no system confuses. It maps each to the last number added to it.
type namer map[string]int

// picture returns <stem>-<side>.png, or on a repeat <stem>-2-<side>.png and so on.
func (n namer) picture(stem, side string) string {
	name := stem + "-" + side + ".png"
	first := staging.NameKey(name)
	for n[staging.NameKey(name)] > 0 {
		n[first]++
		name = fmt.Sprintf("%s-%d-%s.png", stem, n[first], side)
	}
	n[staging.NameKey(name)] = 1
	return name
}
