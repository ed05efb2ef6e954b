package template_test

import (
	"strings"
	"testing"
)

func TestWordsArePartedOnlyIfAskedOrTooWide(t *testing.T) {
	for _, c := range []struct{ language, keys, want string }{
		{"de", "width: 20, text: Geschwindigkeit", "Geschwin-|digkeit"},
		{"de", "width: 20, text: Geschwindigkeit, min-size: 6", "Geschwindigkeit"},
		{"de", "width: 16, text: Geschwindigkeit, min-size: 8", "Geschwin-|digkeit"},
		{"de", "width: 26, row: [{icon: key, width: 6}, {text: Geschwindigkeit}]", "Geschwin-|digkeit"},
		{"de", "width: 20, text: eine Spielkarte", "eine|Spielkarte"},
		{"de", "width: 20, hyphenate: true, column: [{text: eine Spielkarte}]", "eine Spiel-|karte"},
		{"de", "width: 40, hyphenate: true, align: center, text: Ziehe jetzt eine Ereigniskarte verdeckt", "Ziehe jetzt eine Ereignis-|karte verdeckt"},
		{"en", "width: 20, text: example.org/2024/123456", "example.org/|2024/123456"},
		{"th", "width: 6, min-size: 5, text: ประเทศ", "ประเทศ"},
	} {
		var lines []string
		for _, line := range (trial{language: c.language, box: "{padding: 5, column: [{" + c.keys + "}]}"}).compose(t).want(t).texts {
			lines = append(lines, line.chars)
		}
		if got := strings.Join(lines, "|"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.keys, got, c.want)
		}
	}
}

func TestUnmarkedBreaksGetOneNotice(t *testing.T) {
	const lao = "ຜູ້ຫຼິ້ນທຸກຄົນເລືອກໄພ້"
	for text, want := range map[string]int{lao: 0, strings.Repeat(lao+" ", 4): 1, strings.Repeat(lao+"\u200B", 4): 0} {
		got := 0
		for _, p := range (trial{language: "lo", box: "{padding: 5, column: [{text: " + text + "}, {text: " + text + "}]}"}).compose(t).problems {
			if p.Code == "unmarked-breaks" {
				got++
			}
		}
		if got != want {
			t.Errorf("%q has %d notices", text, got)
		}
	}
}
