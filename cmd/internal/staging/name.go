package staging

import (
	"io/fs"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// device matches a name that Windows takes for a device, whatever follows the dot.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$) *(\.|$)`)

// FileName joins parts with hyphens into a name that stays inside its folder, is not hidden, and
// is or holds nothing that Windows, macOS or Linux forbids.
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
	if device.MatchString(name) {
		name = "_" + name
	}
	return name
}

// NameKey is the same for names that some system confuses: Windows and macOS ignore case, and macOS
// how an accent is encoded.
func NameKey(name string) string {
	return norm.NFC.String(cases.Fold().String(strings.ToUpper(norm.NFD.String(name))))
}

// IsFile reports whether a mode is a plain file's. On Windows, Go calls the files of OneDrive irregular.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }
