package cards

import (
	"fmt"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// This file shows bound boxes and blocks as trees of values.

func (e *Edition) viewBox(box *bound.Box) *source.Node {
	if box == nil {
		return nil
	}
	if known, ok := e.views.Load(box); ok {
		return known.(*source.Node)
	}
	view := viewMap(box.At)
	for _, setting := range box.Settings {
		value := format.NodeOf(setting.Value)
		switch format.Box.Find(setting.Key).Shape {
		case format.BoxList:
			value = &source.Node{Kind: source.List, Pos: value.Pos, Items: viewList(box.Children, e.viewBox).Items}
		case format.OneBox:
			value = e.viewBox(box.Tile)
		}
		view.Put(source.Entry{Key: setting.Key, Value: value})
	}
	if box.Shared {
		first, _ := e.views.LoadOrStore(box, view)
		return first.(*source.Node)
	}
	return view
}

func (e *Edition) viewRules(rules *bound.Rules) *source.Node {
	if rules == nil {
		return nil
	}
	facts := viewList(rules.Facts, func(fact bound.Fact) *source.Node {
		return viewMap(rules.At, word("icon", fact.Icon), printed("text", fact.Text, rules.At))
	})
	return viewMap(rules.At, pair{"cover", e.viewBox(rules.Cover)}, pair{"facts", facts},
		pair{"credits", viewList(rules.Credits, format.NodeOf)}, e.blocks("blocks", rules.Blocks), e.blocks("back", rules.Back))
}

func (e *Edition) blocks(key string, blocks []bound.Block) pair {
	return pair{key, viewList(blocks, func(block bound.Block) *source.Node {
		kind, pairs := e.viewBody(block)
		return viewMap(block.At, append([]pair{word("kind", kind)}, pairs...)...)
	})}
}

func (e *Edition) viewBody(block bound.Block) (kind string, pairs []pair) {
	switch body := block.Body.(type) {
	case bound.Heading:
		return "heading", []pair{word("level", body.Level), written("text", body.Text), word("anchor", body.Anchor)}
	case bound.Paragraph:
		return "paragraph", []pair{written("text", body.Text)}
	case bound.Code:
		return "code", []pair{written("text", body.Text)}
	case bound.Divider:
		return "rule", nil
	case bound.List:
		number := body.First - 1
		return "list", []pair{word("ordered", body.Ordered), {"items", viewList(body.Items, func(item bound.ListItem) *source.Node {
			marker := "•"
			if body.Ordered {
				number++
				marker = fmt.Sprint(number, ".")
			}
			if item.Task {
				box := map[bool]string{false: "☐", true: "☑"}[item.Done]
				marker = strings.TrimPrefix(marker+" "+box, "• ")
			}
			return viewMap(item.At, printed("marker", marker, item.At), e.blocks("blocks", item.Blocks))
		})}}
	case bound.Callout:
		return "callout", []pair{word("style", body.Style), written("title", body.Title), e.blocks("blocks", body.Blocks)}
	case bound.Table:
		names := map[bound.Alignment]string{bound.Start: "start", bound.Center: "center", bound.End: "end"}
		aligns := viewList(body.Align, func(align bound.Alignment) *source.Node { return word("", names[align]).value })
		return "table", []pair{{"align", aligns}, {"rows", viewList(body.Rows, func(row bound.TableRow) *source.Node {
			return &source.Node{Kind: source.List, Pos: format.NodeOf(row.At).Pos, Items: viewList(row.Cells, format.NodeOf).Items}
		})}}
	case bound.Figure:
		return "figure", []pair{{"rows", viewList(body.Rows, func(row []bound.Group) *source.Node {
			return viewList(row, func(g bound.Group) *source.Node {
				var height pair
				if g.MaxHeight > 0 {
					height = word("max-height", fmt.Sprintf("%.1fmm", g.MaxHeight))
				}
				return viewMap(g.At, written("label", g.Label), written("width", g.WrittenWidth), height, e.pictures(g.Pictures, g.At))
			})
		})}}
	case bound.Gallery:
		return "gallery", []pair{{"entries", viewList(body.Entries, func(entry bound.Entry) *source.Node {
			return viewMap(block.At, e.pictures(entry.Pictures, block.At), written("title", entry.Title), written("text", entry.Text))
		})}}
	}
	return "page-break", nil
}

func (e *Edition) pictures(pictures []bound.Picture, at bound.Written) pair {
	return pair{"pictures", viewList(pictures, func(p bound.Picture) *source.Node {
		if p.Face == nil {
			return viewMap(at, written("image", p.Image))
		}
		return viewMap(at, pair{"face", e.viewBox(p.Face)}, word("size", e.deck.model.Set(p.Set).Size), word("card", p.Set+"/"+p.Card))
	})}
}

// A pair is a key of a map, which is left out if its value is nil.
type pair struct {
	key   string
	value *source.Node
}

func written(key string, value bound.Written) pair { return pair{key, format.NodeOf(value)} }

func word(key string, value any) pair {
	return pair{key, source.NewScalar(fmt.Sprint(value), source.Pos{})}
}

func printed(key, text string, at bound.Written) pair {
	pos := format.NodeOf(at).Pos
	return pair{key, &source.Node{Kind: source.Scalar, Pos: pos, Spans: []source.Span{{Text: text, Pos: pos}}}}
}

func viewMap(at bound.Written, pairs ...pair) *source.Node {
	node := &source.Node{Kind: source.Map, Pos: format.NodeOf(at).Pos}
	for _, p := range pairs {
		if p.value != nil {
			node.Entries = append(node.Entries, source.Entry{Key: p.key, Value: p.value})
		}
	}
	return node
}

func viewList[T any](items []T, view func(T) *source.Node) *source.Node {
	list := &source.Node{Kind: source.List}
	for _, item := range items {
		list.Items = append(list.Items, view(item))
	}
	return list
}
