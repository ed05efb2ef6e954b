package template_test

import (
	"strings"
	"testing"
)

func TestBuiltinTemplatesHoldReasonableCards(t *testing.T) {
	const rule = "When you enter a dark room, draw two cards and keep one. If another player holds the key, they must show you their hand."
	type card struct{ name, art, text string }
	tokens := []card{{"0", "", ""}, {"No", "", "0"}, {"Gold", "icon: key", ""}, {"Gold", "image: wide.png", ""}, {"First player", "icon: key", ""}, {"Shield", "icon: key", "Block 2"}}
	full := append([]card{{"The Lantern of the Drowned King", "icon: key", rule}, {"油燈", "image: wide.png", rule}}, tokens...)
	for size, deck := range map[string][]card{
		"63x88mm": full, "41x63mm": full, "70x120mm": full, "88x63mm": full, "70x70mm": full,
		"38mm round": tokens, "25mm round": tokens, "19mm round": tokens[:4],
	} {
		for _, c := range deck {
			for _, builtin := range []string{"basic", "table", "plain"} {
				t.Run(size+" "+builtin+" "+c.name, func(t *testing.T) {
					fields := "name: '" + c.name + "', text: '" + c.text + "', " + c.art
					var problems []string
					if builtin == "plain" && strings.HasPrefix(c.art, "image") {
						problems = []string{"warning unused-field"} // a plain face shows only the set's name
					}
					face := trial{size: size, box: "{use: " + builtin + "}", fields: fields, types: "icon: icon, image: image"}.compose(t).want(t, problems...)
					got := face.printed()
					if builtin == "plain" {
						if !strings.EqualFold(got, "things") {
							t.Errorf("printed %q", got)
						}
					} else if !strings.HasPrefix(got, unspaced(c.name)) || !strings.HasSuffix(got, unspaced(c.text)) {
						t.Errorf("printed %q", got)
					}
					if art := append(face.icons, face.images...); builtin != "plain" && c.art != "" && (len(art) != 1 || art[0].H < 2.5) {
						t.Errorf("the art is %v", art)
					}
				})
			}
		}
	}
}

func TestOverflowInABuiltinTemplateSendsNobodyToItsSource(t *testing.T) {
	for _, builtin := range []string{"basic", "table"} {
		fields := "name: Tome, text: " + strings.Repeat("many words ", 600) + strings.Repeat("w", 200)
		face := trial{box: "{use: " + builtin + "}", fields: fields}.compose(t).want(t, "error text-overflow")
		if hint := face.problems[0].Hint; strings.Contains(hint, "built-in") || !strings.Contains(hint, "larger card size") {
			t.Errorf("%s: the hint is %q", builtin, hint)
		}
	}
}
