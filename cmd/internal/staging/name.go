package staging

import (
	"strings"
	"unicode"
)

// FileName joins parts with hyphens into a name that stays inside its folder, is not hidden, and
// uses no character that Windows, macOS or Linux forbids.
func FileName(parts ...string) string {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return '_'
		}
		return r
	}, strings.Join(parts, "-"))
	if strings.HasPrefix(name, ".") {
		name = "_" + name[1:]
	}
	return name
}
