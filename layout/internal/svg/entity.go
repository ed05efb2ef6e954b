package svg

import (
	"regexp"
	"strings"
)

// entityDeclaration also matches comments and the end of the DOCTYPE, so that it can pass the one
// and stop at the other. An entity that names a file does not match, and so stays unknown.
var entityDeclaration = regexp.MustCompile(`(?s)<!--.*?(?:-->|$)|<!ENTITY\s+([^\s%]+)\s+("[^"]*"|'[^']*')\s*>|\]\s*>`)

var (
	oneLine      = strings.NewReplacer("\n", " ", "\r", " ")
	escapeQuotes = strings.NewReplacer(`"`, "&quot;", "'", "&apos;")
)

// An expander replaces the entities that a DOCTYPE declares, as Illustrator's do for namespaces
// and styles. Package xml would neither read them nor bound their growth.
type expander struct {
	entities map[string]string
	out      strings.Builder
	added    int
}

func expandEntities(text string) (string, *Fault) {
	head := text[:min(len(text), maxDoctype)]
	if !strings.Contains(head, "<!ENTITY") {
		return text, nil
	}
	x := expander{entities: map[string]string{}}
	body := 0
	for {
		at := entityDeclaration.FindStringSubmatchIndex(head[body:])
		if at == nil || head[body+at[0]] == ']' {
			break
		}
		if rest := head[body:]; at[2] >= 0 {
			name, content := rest[at[2]:at[3]], oneLine.Replace(rest[at[4]+1:at[5]-1])
			if !strings.Contains(content, "<") {
				content = escapeQuotes.Replace(content)
			}
			if _, known := x.entities[name]; !known {
				x.entities[name] = content
			}
		}
		body += at[1]
	}
	x.out.Grow(len(text))
	x.out.WriteString(text[:body])
	if !x.expand(text[body:], 0) {
		return "", tooLarge("its DOCTYPE entities refer to themselves or grow by more than %d MB", maxEntityBytes>>20)
	}
	return x.out.String(), nil
}

// expand writes out a text, and reports whether that stayed within the limits.
func (x *expander) expand(text string, depth int) bool {
	for {
		before, after, found := strings.Cut(text, "&")
		x.out.WriteString(before)
		if !found {
			return true
		}
		end := strings.IndexAny(after, ";&")
		content, known := x.entities[after[:max(end, 0)]]
		if !known || after[end] != ';' {
			x.out.WriteByte('&')
			text = after
			continue
		}
		if x.added += len(content) + 1; x.added > maxEntityBytes || depth > maxDepth || !x.expand(content, depth+1) {
			return false
		}
		text = after[end+1:]
	}
}
