package live

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

func TestCardsSheetsRulesAndFiles(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", twoCards+"rules: rules.md\n", "game/rules.md", "# Play\n\nDraw a card.\n")
	v := d.view("cards?lang=en&lang=pseudo")
	rope, pseudoRope := v.card(0), v.Editions[1].Sets[0].Cards[0]
	if rope.Copies != 3 || rope.Back == "" || rope.Back != v.card(1).Back || pseudoRope.Front == rope.Front || v.Printing != nil {
		t.Errorf("got %+v", v)
	}
	for query, width := range map[string]int{"/144": 357, "/144?bleed": 391} { // 63 and 69 mm
		if size, err := png.DecodeConfig(bytes.NewReader(d.get("/picture/" + rope.Front + query))); err != nil || size.Width != width {
			t.Errorf("%s is %d pixels wide, want %d: %v", query, size.Width, width, err)
		}
	}
	for part, want := range map[string][]string{"sheets": {"Sheet 1, front", "Sheet 1, back"}, "rules": {"Page 1", "Page 2", "Page 3", "Page 4"}} {
		var labels []string
		for _, page := range d.view(part).Editions[0].Pages {
			labels = append(labels, page.Label)
			d.get("/picture/" + page.Look + "/48")
		}
		if !slices.Equal(labels, want) {
			t.Errorf("got %q, want %q", labels, want)
		}
	}
	if pdf := d.get("/file/en/" + d.view("files").Editions[0].Files[0].Name); !bytes.HasPrefix(pdf, []byte("%PDF-")) {
		t.Errorf("the file starts %.20q", pdf)
	}
}

func TestLayoutFaultIsMarkedAndStillAnError(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", renamed(strings.Repeat("W", 60)))
	v := d.view("cards")
	if n := v.Problems.Notes[0]; v.Broken || n.Severity != cards.Error || n.Card != "tools/rope" || n.Line != 7 ||
		n.Before != "rope: {name: " || n.At != "W" || n.Hint == "" {
		t.Errorf("got %+v", v)
	}
	deck, _ := cards.Load(d.path("game"), cards.Options{})
	own, err := deck.Edition("")
	d.check(err)
	if marked, _ := layout.Compose(own, layout.Options{Draft: true}).Faces(own.Sets()[0].Cards()[0]); marked.Look() != v.card(0).Front {
		t.Error("the picture is not the draft's")
	}
	d.refusesPDFs()
}

func (d *desk) refusesPDFs() {
	d.Helper()
	response, _ := d.ask("GET", "", "/file/en/cards.pdf")
	if offered := d.view("files").Editions[0].Files; len(offered) > 0 || response.StatusCode != http.StatusConflict {
		d.Errorf("%d files are offered, and asking for one gives %s", len(offered), response.Status)
	}
}

func TestOnlyWhatIsAskedForIsComposed(t *testing.T) {
	now, _ := Open(t.Context(), "mansion", plan.Options{}).state()
	now.view(partCards, []string{"vi-VN"})
	var composed []any
	for language := range now.shown.editions.Range {
		composed = append(composed, language)
	}
	if !slices.Equal(composed, []any{"vi"}) {
		t.Errorf("composed %v", composed)
	}
}

func TestCacheKeepsWhatWasUsedLast(t *testing.T) {
	cache, drawn := newPictureCache(20), ""
	draw := func(key pictureKey) ([]byte, error) {
		drawn += key.look
		return make([]byte, 10), nil
	}
	for _, look := range "abacab" {
		if _, err := cache.get(t.Context(), pictureKey{look: string(look)}, draw); err != nil {
			t.Fatal(err)
		}
	}
	for range cap(cache.turns) {
		cache.turns <- struct{}{}
	}
	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err := cache.get(gone, pictureKey{look: "d"}, draw); !errors.Is(err, context.Canceled) || drawn != "abcb" {
		t.Errorf("drew %q, and with no turn free got %v", drawn, err)
	}
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("x", 300)
	for _, test := range []struct {
		line   string
		column int
		want   [3]string
	}{
		{"  書房: e\u0301!", 7, [3]string{"書房: ", "e\u0301", "!"}},
		{"name", 0, [3]string{"", "", "name"}},
		{"name", 9, [3]string{"name", "", ""}},
		{long + "y" + long, 301, [3]string{"…" + long[:excerptBefore], "y", long[:excerptAfter-1] + "…"}},
	} {
		if before, at, after := excerpt(test.line, test.column); [3]string{before, at, after} != test.want {
			t.Errorf("%+v: got %q, %q, %q", test, before, at, after)
		}
	}
}
