package deck

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards/internal/source"
)

func TestAValueKnowsTheDeckThatWroteIt(t *testing.T) {
	fsys := fstest.MapFS{
		"base.yaml":      {Data: []byte("title: Base\nsets: {s: {cards: data/cards.csv}}")},
		"data/cards.csv": {Data: []byte("id,name\na,A")},
		"mine.yaml":      {Data: []byte("extends: base.yaml\nsets: {s: {cards: {b: {name: B}}}}")},
	}
	d := Read(fsys, "mine.yaml", Options{}, &source.Report{})
	var got []string
	for _, pos := range []source.Pos{d.Root.Get("title").Pos, d.Sets[0].Cards[0].Pos, d.Sets[0].Cards[1].Pos} {
		got = append(got, d.LayerOf(pos.File).Name)
	}
	if strings.Join(got, " ") != "base base mine" || d.LayerOf(builtinFile) != nil {
		t.Errorf("the title and the cards are from %v", got)
	}
}
