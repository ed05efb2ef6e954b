package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

// Each box holds its text only with the theme's own figures, no bold, or Thai cut anywhere.
func TestTheCustomsOfAScriptNeverMakeATextOverflow(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		language, text string
		width, lines   int
	}{
		{"zh", "抽 *兩張牌* 並獲得 1111 點生命 (11/17)", 52, 1},
		{"ja", "カードを*2枚*引き、1111点を得る", 49, 1},
		{"ar", "اسحب *بطاقتين جديدتين* واربح 1111 نقطة", 55, 1},
		{"th", "จั่วการ์ด*สองใบ*แล้วได้รับพลังชีวิตเพิ่มขึ้นอีกสิบเอ็ดแต้มทันที", 29, 3},
		{"hi", "*दो पत्ते उठाएँ* और 1111 अंक पाएँ", 39, 1},
	} {
		for width, want := range map[int][]string{c.width: {"notice tight-text a/b"}, c.width + 10: nil, c.width - 10: {"error text-overflow a/b"}} {
			t.Run(fmt.Sprint(c.language, width), func(t *testing.T) {
				deck := fmt.Sprintf(`language: %s
size: 120x80mm
theme: {fonts: {body: alegreya}}
sets: {a: {front: face, cards: {b: {name: "%s"}}}}
templates: {face: {padding: 8mm, column: [{text: $name, size: 10pt, min-size: 10pt, width: %dmm, max-lines: %d}]}}
`, c.language, c.text, width, c.lines)
				wantProblems(t, layout.Compose(editionOf(t, deck), layout.Options{}).Problems(), want...)
			})
		}
	}
}

func TestTheCustomsOfAScriptNeverOverfillTheBackCover(t *testing.T) {
	t.Parallel()
	back := strings.Repeat("*दो पत्ते उठाएँ और अंक पाएँ फिर अगला खिलाड़ी खेले* ", 59)
	document := documentWithRules(t, "hi", "# खेल\n\nखेलें\n\n{{back-cover}}\n\n"+back+"\n", layout.Options{})
	wantProblems(t, document.Rules(layout.RulesOptions{}).Problems(), "notice tight-text")
}
