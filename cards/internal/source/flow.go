package source

import (
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

var unquoted = lazy.Regexp(`^[\pL\pN$](?: *[\pL\pN\pM$._+-])*$`)

// Flow spells a value as one line of YAML, for a hint.
func Flow(node *Node) string {
	switch node.Kind {
	case List:
		return "[" + strings.Join(Names(node.Items, Flow), ", ") + "]"
	case Map:
		return "{" + strings.Join(Names(node.Entries, FlowEntry), ", ") + "}"
	default:
		return FlowText(node.Text)
	}
}

// FlowEntry is Flow for a key and its value.
func FlowEntry(entry Entry) string { return FlowText(entry.Key) + ": " + Flow(entry.Value) }

// FlowText is Flow for a text.
func FlowText(text string) string {
	if unquoted().MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
