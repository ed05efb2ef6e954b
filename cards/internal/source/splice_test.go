package source_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/po"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// read returns all the values of a file as one tree. named is the encoding of a table, or "".
func read(t *testing.T, name, saved, named string) *source.Node {
	t.Helper()
	dir, _ := folder.InFS(fstest.MapFS{name: {Data: []byte(saved)}}, ".")
	var report source.Report
	root := &source.Node{Kind: source.List}
	switch path.Ext(name) {
	case ".yaml":
		file := dir.ReadText(name, source.Pos{}, &report)
		file.Extent = yamltree.Extent
		root = yamltree.Parse(file, &report)
	case ".po":
		file := dir.ReadText(name, source.Pos{}, &report)
		file.Extent = po.Extent
		for _, e := range po.Parse(file, &report).Entries {
			root.Items = append(root.Items, source.NewScalar(e.Text, source.Pos{File: file, Line: int32(e.TextLine), Column: 1}))
		}
	default:
		var options table.Options
		if named != "" {
			options.Encoding = source.NewScalar(named, source.Pos{})
		}
		if found := table.Read(dir, source.NewScalar(name, source.Pos{}), options, &report); found != nil {
			root.Items = found.Rows
		}
	}
	if report.HasErrors() {
		t.Fatalf("%+v in\n%.2000s", *report.Problems[len(report.Problems)-1], saved)
	}
	return root
}

// within lists the values in a list or map, at every depth.
func within(n *source.Node) []*source.Node {
	var all []*source.Node
	for _, item := range n.Items {
		all = append(append(all, item), within(item)...)
	}
	for _, entry := range n.Entries {
		all = append(append(all, entry.Value), within(entry.Value)...)
	}
	return all
}

// spell writes a tree out, with text in the place of the value changed.
func spell(n, changed *source.Node, text string) string {
	if n == changed {
		return strconv.Quote(text)
	}
	if n.Kind == source.Scalar {
		return strconv.Quote(n.Text)
	}
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, spell(item, changed, text))
	}
	for _, entry := range n.Entries {
		parts = append(parts, entry.Key+":"+spell(entry.Value, changed, text))
	}
	return fmt.Sprint(n.Kind, parts)
}

func encode(to encoding.Encoding) func(string) string {
	return func(text string) string {
		saved, _ := to.NewEncoder().String(text)
		return saved
	}
}

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

var waysToSave = map[string]func(string) string{
	"plain":      func(text string) string { return text },
	"Notepad":    func(text string) string { return "\uFEFF" + crlf(text) },
	"CR":         func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	"CR CR LF":   func(text string) string { return crlf(crlf(text)) },
	"no last LF": func(text string) string { return strings.TrimSuffix(text, "\n") },
	"decomposed": norm.NFD.String,
	"UTF-16": func(text string) string {
		return encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))(crlf(text))
	},
	"UTF-16BE": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
}

var untidy = map[string]string{
	"deck.yaml": `# Thẻ bài 😀
title:   Nhà Vua   # kept
'thẻ': "say \"hi\"
  twice"
single: 'It''s late'
folded: one
  two

  three
literal: |+ # header
  Draw #2

    "é": x

wrapped: >-
  a
  b
blank: |
color: #aa3311 # red
shared: &gold Vàng
again: *gold
tagged: !!str 5
empty:
break: a` + "\u2028b\u0085" + `c
flow: {名: [é, "😀" , {a: b}, []], c: , d: [1, 2,], <<: {e: f}} # end
long: [
  a, # first
  b # last ]
]
list:
- #fff
-
- - x
  - k: |
      deep
- a: 1
  b: #000
`,
	"cards.json": "[\n\t{\"tên\" :\t\"Nhà \\\"Vua\\\" \\ud83d\\ude00\u2028😀\", \"b\": null,\n\"c\": [1.10 , true,\"\"], \"d\": {}}, {\"e\":-1e999}\n]\n",
	"cards.csv":  "My cards,,\n,,\nname,text,note\n Nhà Vua 😀 , \"Run, \"\"hide\"\"\nnow\" ,x\n\n,5\" tall,\"Run!\" she said\nKey,,é\n",
	"told.csv":   "```csv\nsep=;\nname;text\nCafé;1,5\n\"a;b\";c\n```\n",
	"cards.tsv":  "name\ttext\n\tCafé, noir\nKey \t\"a\tb\"\n\x1a",
	"vi.po":      "msgid \"a\"\n  msgstr   \"Nhà\" \n\nmsgid \"b\"\nmsgstr \"\"\n\"một \\\"\"\n\n \"hai 😀\"\n# note\nmsgid \"c\"\nmsgstr \"\"\n",
}

var awkward = []string{"a", "Nhà", "😀", "龍", `"`, "'", ",", ";", ": ", " #", "x\ny", `\`, "}", "]"}

// quote spells text in a file's syntax. An empty YAML value has no space before it.
func quote(name, text string) string {
	if table.IsSpreadsheet(name) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return " " + strconv.Quote(text)
}

func TestASpliceChangesJustItsValue(t *testing.T) {
	files := map[string]string{}
	for _, game := range []string{"mansion", "masquerade"} {
		for _, name := range []string{"deck.yaml", "translations/vi.po"} {
			text, err := os.ReadFile(path.Join("../../../decks", game, name))
			if err != nil {
				t.Fatal(err)
			}
			files[game+"-"+path.Base(name)] = string(text)
		}
	}
	maps.Copy(files, untidy)
	for name, text := range files {
		for way, save := range waysToSave {
			t.Run(name+"/"+way, func(t *testing.T) {
				random, saved := rand.New(rand.NewPCG(uint64(len(text)), uint64(crc32.ChecksumIEEE([]byte(way))))), save(text)
				root := read(t, name, saved, "")
				values := within(root)
				if table.IsSpreadsheet(name) {
					values = slices.DeleteFunc(values, func(n *source.Node) bool { return n.Kind == source.Map })
				}
				if untidy[name] == "" {
					random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
					values = values[:12]
				}
				for _, value := range values {
					text := "<" + awkward[random.IntN(len(awkward))] + awkward[random.IntN(len(awkward))] + ">"
					spliced, err := value.Splice([]byte(saved), quote(name, text))
					if err != nil {
						t.Fatalf("%s: %v", value.Pos, err)
					}
					got, want := spell(read(t, name, string(spliced), ""), nil, ""), spell(root, value, text)
					if got != want {
						t.Fatalf("%s:\ngot  %.2000s\nwant %.2000s", value.Pos, got, want)
					}
				}
			})
		}
	}
}

func TestARangeHoldsAValueAndNothingAroundIt(t *testing.T) {
	for _, c := range []struct{ name, saved, want string }{
		{"a.yaml", "\uFEFFa:  e\u0301 # c\r\nb: &x !!str 'q' \r\nc: *x\r\nd:\r\n", "e\u0301·'q'·'q'·"},
		{"a.yaml", "a: |-\r\n  x\r\n\r\n# c\r\nb: #fff # c\r\n", "|-\r\n  x·#fff"},
		{"a.yaml", "a:\n  b: [1, ] # c\n\n# d\ne: {}\n", "b: [1, ]·[1, ]·1·{}"},
		{"a.json", `[ {"a" : 1.0 , "b": "\u00e9" } ]`, `{"a" : 1.0 , "b": "\u00e9" }·1.0·"\u00e9"`},
		{"a.csv", "name,text\r\n A , \"x\r\ny\" \r\n\r\nB,\r\n", "A , \"x\r\ny\"·A·\"x\r\ny\"·B,·B"},
		{"a.po", "msgid \"a\"\r\nmsgstr \"\"\r\n\"b\" \r\n\r\n", "\"\"\r\n\"b\""},
	} {
		var got []string
		for _, value := range within(read(t, c.name, c.saved, "")) {
			start, end, err := value.Range([]byte(c.saved))
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, c.saved[start:end])
		}
		if strings.Join(got, "·") != c.want {
			t.Errorf("%q gives %q, want %q", c.saved, got, c.want)
		}
	}
}

func TestASpliceKeepsAnOldEncodingOrRefuses(t *testing.T) {
	for _, c := range []struct {
		name            string
		encoding        encoding.Encoding
		old, text, want string
	}{
		{"windows-1252", charmap.Windows1252, "é", "€\n", "€\r\n"},
		{"big5", traditionalchinese.Big5, "許", "功", "功"},
		{"windows-1252", charmap.Windows1252, "é", "龍", ""},
		{"iso-2022-jp", japanese.ISO2022JP, "山", "a", ""},
	} {
		file := func(cell string) string { return encode(c.encoding)("name,text\r\n" + c.old + "," + cell + "\r\n") }
		got, err := read(t, "a.csv", file(c.old), c.name).Items[0].Get("text").Splice([]byte(file(c.old)), c.text)
		if refused := c.want == ""; refused != (err != nil) || !refused && string(got) != file(c.want) {
			t.Errorf("%q in %s gives %q, %v", c.text, c.name, got, err)
		}
	}
}

func TestASpliceRefusesWhatItDidNotRead(t *testing.T) {
	if _, err := read(t, "a.yaml", "a: 1", "").Get("a").Splice([]byte("b: 1"), "2"); err == nil {
		t.Error("a file that had changed was spliced")
	}
	if _, err := source.NewScalar("a", source.Pos{}).Splice(nil, "b"); err == nil {
		t.Error("a value from no file was spliced")
	}
}
