package theme_test

import (
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
)

func TestAFontThatForbidsEmbeddingGetsOneNotice(t *testing.T) {
	for _, test := range []struct {
		version, fsType int
		want            string
	}{
		{4, 0x0002, "a.ttf forbids embedding it"}, {1, 0x0002, "a.ttf forbids embedding it"}, {4, 0x0204, "a.ttf forbids embedding it"},
		{4, 0x0108, "a.ttf forbids embedding only some"},
		{4, 0, ""}, {4, 0x0004, ""}, {4, 0x0008, ""}, {2, 0x0006, ""}, {1, 0x0200, ""},
	} {
		font := fonttest.Edit(goregular.TTF, func(tables map[string][]byte) {
			copy(tables["OS/2"], fonttest.Words(test.version))
			copy(tables["OS/2"][8:], fonttest.Words(test.fsType))
		})
		got := composeWithFonts(t, "body: a.ttf, display: a.ttf", "a", map[string][]byte{"a.ttf": font}).Problems()
		if test.want == "" {
			if len(got) > 0 {
				t.Errorf("fsType %#x: got %v", test.fsType, got)
			}
		} else if len(got) != 1 || got[0].Severity != cards.Notice || got[0].Line != 1 || !strings.Contains(got[0].Message, test.want) {
			t.Errorf("fsType %#x: got %v, want %q", test.fsType, got, test.want)
		}
	}
}
