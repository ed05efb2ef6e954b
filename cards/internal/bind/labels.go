package bind

import "github.com/pnpress/pnpress/cards/internal/source"

// Labels returns the deck's labels in the binder's language, with their $names and markup as written.
func (b *Binder) Labels() *source.Node { return b.labels(b.deck.Root.Get("labels"), "labels") }

func (b *Binder) labels(node *source.Node, context string) *source.Node {
	if node.Absent() || node.Kind != source.Map {
		if node.String() == "" || b.translate == nil {
			return node
		}
		return b.translate(Phrase{Context: context, Text: node})
	}
	group := &source.Node{Kind: source.Map, Pos: node.Pos}
	for _, entry := range node.Entries {
		entry.Value = b.labels(entry.Value, context+"/"+entry.Key)
		group.Entries = append(group.Entries, entry)
	}
	return group
}
