package layout_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func TestANameFromAReferenceStaysWhole(t *testing.T) {
	t.Parallel()
	for name, want := range map[string][]string{
		"$(b/queen)":     {"Bạnlàmột", "NữHoàng."},
		"**$(b/queen)**": {"Bạnlàmột", "NữHoàng."},
		"Nữ Hoàng":       {"BạnlàmộtNữ", "Hoàng."},
	} {
		lines, _ := printedLines(t, fmt.Sprintf(`language: vi
sets:
  a: {front: face, cards: {one: {effect: "Bạn là một %s."}}}
  b: {front: blank, cards: {queen: {name: Nữ Hoàng}}}
templates:
  face: {padding: 5mm, column: [{text: $effect, width: 27mm, size: 10pt}]}
  blank: {}
`, name))
		if !slices.Equal(lines, want) {
			t.Errorf("%s: got %q, want %q", name, lines, want)
		}
	}
}

var lineEdges = regexp.MustCompile(`<line xMin="([\d.]+)" yMin="[\d.]+" xMax="([\d.]+)"`)

func TestJustifiedCardsHaveTwoStraightEdges(t *testing.T) {
	t.Parallel()
	for language, sentence := range map[string]string{
		"en": "Draw two cards, and then put one of them back on the top of the pile. ", "he": "קח שני קלפים ואז החזר אחד מהם אל ראש הערמה ",
		"zh-Hant": "天黑了，請所有人閉上眼睛，等待天亮。",
	} {
		text := strings.TrimSpace(strings.Repeat(sentence, 4))
		for align, straight := range map[string]bool{"justify": true, "start": false} {
			_, file := printedLines(t, fmt.Sprintf(`language: %s
sets: {a: {front: face, cards: {b: {effect: %q}}}}
templates: {face: {padding: 5mm, align: %s, column: [{text: $effect, size: 8pt}]}}
`, language, text, align))
			lines := lineEdges.FindAllStringSubmatch(pdftest.Text(t, file, "-bbox-layout"), -1)
			full := 0
			for _, line := range lines {
				left, _ := strconv.ParseFloat(line[1], 64)
				right, _ := strconv.ParseFloat(line[2], 64)
				if width := (right - left) / 72 * 25.4; width > 52.95 && width < 53.05 {
					full++
				}
			}
			if len(lines) < 3 || (full == len(lines)-1) != straight {
				t.Errorf("%s, %s: %d of %d lines fill the box", language, align, full, len(lines))
			}
			if got := strings.TrimSpace(pdftest.Text(t, file, "-raw")); language == "zh-Hant" && strings.ReplaceAll(got, "\n", "") != text {
				t.Errorf("%s: the text reads as %q", align, got)
			}
		}
	}
}
