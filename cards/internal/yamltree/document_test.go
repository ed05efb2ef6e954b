package yamltree

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"

	"github.com/pnpress/pnpress/cards/internal/source"
)

var untidyDocuments = map[string]string{
	"block.yaml": `--- # start
# above
title:   'It''s'   # beside
empty:
colour: #abc
"quoted key": "two
  lines"
wrapped: one
  two
literal: |+ # header
    kept

folded: >-
  some
  words
list:
- a
-   b: 1
    c: [x, {y: z}]
- - p
  - q
-
  # inside
  d: !!str 4
-
map:   # of things
    deep:
        deeper: {}
    none: []
...
`,
	"flow.yaml": "{a: 1, b: , c: [ x , 'y',],\r\n  d: { # why\r\n    e: f, # so\r\n    g: [\r\n      h\r\n    ] },\r\n  貓: \"\u2028\"}",
	"tabs.json": "{\n\t\"a\" : [1, true, null, \"\\ud83d\\ude00\"],\n\t\"b\":{\"c\":{},\"d\":[[]]}\n}\n",
	"bare.yaml": "# nothing\n",
}

func randomValue(random *rand.Rand, depth int) *source.Node {
	texts := []string{"", "word", "a: b", " x", "x ", "1\n2", "1\n2\n", "\n", "- x", "#", "'\"", "{", "a,b", "null", "\u2028", "\r", "<<", "\ta", "a\n b \n"}
	value := &source.Node{Kind: source.Scalar, Text: texts[random.IntN(len(texts))]}
	if depth == 0 || random.IntN(2) == 0 {
		return value
	}
	value = &source.Node{Kind: source.List + source.Kind(random.IntN(2))}
	for range random.IntN(3) {
		if inner := randomValue(random, depth-1); value.Kind == source.List {
			value.Items = append(value.Items, inner)
		} else {
			value.Put(source.Entry{Key: texts[1+random.IntN(len(texts)-1)], Value: inner})
		}
	}
	return value
}

func randomPath(random *rand.Rand, node *source.Node) (path []string) {
	for len(node.Items)+len(node.Entries) > 0 && (path == nil || random.IntN(3) > 0) {
		i := random.IntN(len(node.Items) + len(node.Entries))
		step := strconv.Itoa(i)
		if node.Kind == source.Map {
			step = node.Entries[i].Key
		}
		path, node = append(path, step), node.At(step)
	}
	return path
}

// A Document refuses what does not read back, so this finds every change that it cannot write.
func TestNoChangeOfAnUntidyDocumentIsRefused(t *testing.T) {
	for name, text := range untidyDocuments {
		for seed := range uint64(100) {
			file, random := &source.File{Name: name}, rand.New(rand.NewPCG(seed, 0))
			file.Decode([]byte(text), encoding.Nop)
			d, _ := Open(file, []byte(text))
			for range 4 {
				path, value := randomPath(random, d.Root), randomValue(random, 2)
				at, action := d.Root.At(path...), random.IntN(4)
				var after *Document
				var refusal *source.Refusal
				switch {
				case action == 0 && path != nil:
					after, refusal = d.Remove(path)
				case action == 1 && len(at.Items) > 0:
					value = at.Items[len(at.Items)-1]
					after, refusal = d.Insert(path, len(at.Items), "", value, true)
				case action == 2 && at.Kind == source.List:
					after, refusal = d.Insert(path, random.IntN(len(at.Items)+1), "", value, false)
				case action == 2 && at.Text == "" || path == nil:
					path = slices.Concat(path, []string{"new", "newer"})
					if d.Check(path) != nil {
						continue
					}
					fallthrough
				default:
					after, refusal = d.Set(path, value, nil)
				}
				if refusal != nil {
					t.Errorf("%s, seed %d: action %d at %q with %s in\n%s\n%s", name, seed, action, path, source.Flow(value), d.File.Text, refusal.Reason)
					return
				}
				for _, comment := range []string{"# start", "# above", "# nothing"} {
					if strings.Contains(text, comment) && !strings.Contains(after.File.Text, comment) {
						t.Fatalf("%s, seed %d: %q was lost", name, seed, comment)
					}
				}
				d = after
			}
		}
	}
}
