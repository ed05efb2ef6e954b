package layout_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// oneText is a deck of one card, a/b, that shows its field "effect".
func oneText(language, text string) string {
	return fmt.Sprintf(`language: %s
sets: {a: {front: face, cards: {b: {effect: %q}}}}
templates: {face: {padding: safe, column: [{text: $effect, height: fill, size: 14pt, min-size: 8pt}]}}
`, language, text)
}

// printedLines returns the lines on a card, without spaces, and its PDF.
func printedLines(t *testing.T, deck string, problems ...string) ([]string, []byte) {
	t.Helper()
	document := layout.Compose(editionOf(t, deck), layout.Options{})
	wantProblems(t, document.Problems(), problems...)
	// The paper leaves no room for the line in the margin.
	options := layout.SheetOptions{Paper: paperOf(t, "64x89mm"), Margin: new(0.0)}
	file := pdfOf(t, sheetsOf(t, document, options))
	return strings.Fields(strings.ReplaceAll(pdftest.Text(t, file, "-raw"), " ", "")), file
}

func TestTextWithoutSpacesWrapsWhole(t *testing.T) {
	t.Parallel()
	for language, sentence := range map[string]string{"zh-Hant": "天黑了，請「所有人」閉眼。", "ja": "夜です。全員、「目」を閉じて！"} {
		text := strings.Repeat(sentence, 9)
		lines, _ := printedLines(t, oneText(language, text))
		if len(lines) < 5 || strings.Join(lines, "") != text {
			t.Errorf("%s: printed %q", language, lines)
		}
		for _, line := range lines {
			if strings.IndexAny(line, "，。、」！") == 0 {
				t.Errorf("%s: a line starts with closing punctuation: %s", language, line)
			}
		}
	}
}

func TestBoldAgainstChinesePunctuation(t *testing.T) {
	t.Parallel()
	ink := func(text string) (dark int) {
		lines, file := printedLines(t, oneText("zh-Hant", text))
		if got := strings.Join(lines, ""); got != "請「兇手」睜眼" {
			t.Errorf("%s printed as %s", text, got)
		}
		pixels := pdftest.Render(t, file, 0, 150).(*image.RGBA).Pix
		for _, sample := range pixels {
			dark += 255 - int(sample)
		}
		return dark
	}
	if plain, bold := ink("請「兇手」睜眼"), ink("請**「兇手」**睜眼"); bold < plain*105/100 {
		t.Errorf("bold takes %d of ink, and plain %d", bold, plain)
	}
}

func TestCharactersThatTheFontLacksComeFromAnother(t *testing.T) {
	t.Parallel()
	const text = "Pay♠★兇한"
	lines, _ := printedLines(t, oneText("en", text)+"theme: {fonts: {body: playfair-display}}", "notice font-fallback a/b")
	if strings.Join(lines, "") != text {
		t.Errorf("printed %q", lines)
	}
}

func TestAWindowsPathFindsItsPicture(t *testing.T) {
	t.Parallel()
	proofOf(t, `{image: Art\Cat.PNG}`, deckFiles{"art/cat.png": asPNG(t, striped(600, 800, artBlue))}).shows(artBlue, 30, 40)
}

// claimingSize rewrites the size in a PNG's header.
func claimingSize(file []byte, width, height uint32) []byte {
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

// multiplying writes twelve lines that each name the one before nine times. In the line, THIS is
// its own name and NINE the mentions; in a mention, LAST is the name before.
func multiplying(line, mention string) (lines string) {
	for i := range 12 {
		nine := strings.Repeat(strings.ReplaceAll(mention, "LAST", fmt.Sprint("n", i)), 9)
		lines += strings.NewReplacer("THIS", fmt.Sprint("n", i+1), "NINE", nine).Replace(line) + "\n"
	}
	return lines
}

func TestWhatCannotPrintRightIsNamed(t *testing.T) {
	t.Parallel()
	picture := asPNG(t, striped(300, 400, artBlue))
	files := deckFiles{
		"art/cat.png": picture, "cut.png": picture[:len(picture)/2],
		"vast.png":   claimingSize(asPNG(t, striped(1, 1, artBlue)), 10001, 10000),
		"heavy.png":  make([]byte, 64<<20+1),
		"cut.ttf":    sampleFile(t, "../fonts/alegreya/Regular.ttf")[:20000],
		"other.yaml": []byte("extends: game.yaml"),
	}
	loop := "sets: {a: {front: face, cards: [{list: [1, 2, 3, 4, 5, 6, 7, 8, 9]}]}}\ntemplates:\n  face: " +
		strings.Repeat("{each: $list, column: [", 12) + "{}" + strings.Repeat("]}", 12)
	for name, test := range map[string]struct{ deck, code, says string }{
		"character in no font": {oneText("en", "a \U00013000"), "missing-character", `a/b .*U\+13000`},
		"too much text":        {oneText("vi", strings.Repeat("rất dài ", 300)), "text-overflow", `a/b vi .*effect.*\d`},
		"one long word":        {oneText("en", strings.Repeat("W", 60)), "text-overflow", `a/b en .*effect.*\d`},
		"coarse picture":       {oneFace("{image: art/cat.png}"), "low-resolution", `warning.*art/cat.png has only 127 dpi`},
		"truncated picture":    {oneFace("{image: cut.png}"), "bad-image", `4:17.*cut.png.*cut short`},
		"truncated font":       {oneText("en", "a") + "theme: {fonts: {body: cut.ttf}}", "bad-font", `cut.ttf`},
		"missing picture":      {oneFace("{image: art/cats.png}"), "missing-file", `art/cats.png.*"cat.png"`},
		"web address":          {oneFace("{image: 'https://example.com/a.png'}"), "remote-file", `never downloads`},
		"picture outside":      {oneFace("{image: ../cat.png}"), "outside-folder", `--root`},
		"file over 64 MB":      {oneFace("{image: heavy.png}"), "limit", `heavy.png.*64 MB`},
		"over 100 megapixels":  {oneFace("{image: vast.png}"), "bad-image", `vast.png.*100 megapixels`},
		"over 100,000 pieces":  {"sets: {a: {copies: 50001, cards: [b, c]}}", "limit", `100,000`},
		"runaway aliases":      {"labels:\n  n0: &n0 ha\n" + multiplying("  THIS: &THIS [NINE]", "*LAST, "), "alias-expansion", `game.yaml:\d`},
		"runaway use":          {oneFace("{use: n12}") + "  n0: {}\n" + multiplying("  THIS: {row: [NINE]}", "{use: LAST}, "), "limit", `boxes`},
		"runaway repeat":       {oneFace("{row: [{repeat: 99999, row: [{repeat: 99999}]}]}"), "limit", `boxes`},
		"runaway each":         {loop, "limit", `boxes`},
		"runaway fields":       {"sets:\n a:\n  cards:\n   b:\n    n0: ha\n" + multiplying("    THIS: NINE", "$LAST "), "limit", `game.yaml:\d`},
		"cycle of extends":     {"extends: other.yaml", "extends-cycle", `other.yaml`},
		"card over the paper":  {"size: 300x400mm\nsets: {a: {cards: [b]}}", "card-too-large", `larger than a4`},
	} {
		t.Run(name, func(t *testing.T) {
			document, problems := composeWith(t, test.deck, files)
			refused := document == nil
			if document != nil {
				sheets := sheetsOf(t, document, layout.SheetOptions{})
				problems, refused = append(problems, sheets.Problems()...), sheets.WritePDF(io.Discard) != nil
			}
			for _, p := range problems {
				if said := strings.Join([]string{p.Card, p.Language, p.String(), p.Hint}, " "); p.Code == test.code && regexp.MustCompile(test.says).MatchString(said) {
					if refused != (p.Severity == cards.Error) {
						t.Errorf("refused is %v after %s", refused, p)
					}
					return
				}
			}
			t.Errorf("want %s saying %s, got %+v", test.code, test.says, problems)
		})
	}
}
