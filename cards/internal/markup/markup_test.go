package markup

import (
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// FuzzMarkup holds that reading markup loses nothing but the signs of markup.
func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"**a** *b* <key>", "- a\n2. b", "請**「兇手」**", `2*3*4 \* $a.b $(c d) $$`, "***a** b* </x>", `<b>a<x y=1>&lt;</B>\<i></x>`} {
		f.Add(seed, "*x*")
	}
	signs := strings.NewReplacer("*", "", `\`, "", "-", "", "•", "", " ", "")
	f.Fuzz(func(t *testing.T, text, verbatim string) {
		Placeholders(text)
		for rest := text; rest != ""; {
			_, ref, after := Cut(rest)
			if rest = after; rest != "" {
				rest = rest[ref.Steps[0].End:]
			}
		}
		if text, verbatim = strings.ToValidUTF8(text, "?"), strings.ToValidUTF8(verbatim, "?"); text == "" || verbatim == "" {
			return
		}
		printed := source.Plain(Parse([]source.Span{{Text: text}, {Text: verbatim, Verbatim: true}}, &source.Report{}))
		want, syntax := readCharacters(text)
		want += verbatim
		for _, tag := range slices.Backward(pairedTags(syntax + mask.Replace(verbatim))) {
			if tag.style != 0 {
				want = want[:tag.from] + want[tag.to:]
			}
		}
		if signs.Replace(printed) != signs.Replace(want) {
			t.Errorf("%q and %q print as %q", text, verbatim, printed)
		}
	})
}
