package theme_test

import (
	"bytes"
	"image/color"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func composeWithFonts(t *testing.T, fonts, text string, files map[string][]byte) *layout.Document {
	t.Helper()
	folder := fstest.MapFS{"game.yaml": {Data: []byte("theme: {fonts: {" + fonts + "}}\nsets: {a: {front: face, cards: [{name: a}]}}\n" +
		"templates: {face: {padding: 8mm, text: '" + text + "', size: 40pt}}\nrules: rules.md\n")}}
	folder["rules.md"] = &fstest.MapFile{Data: []byte("# Play\n\n" + text + " to play\n")}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	deck, problems := cards.LoadFS(folder, "game.yaml", cards.Options{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	return layout.Compose(edition, layout.Options{})
}

func TestFaultyFontEntries(t *testing.T) {
	files := map[string][]byte{"a.ttf": goregular.TTF, "cut.ttf": goregular.TTF[:999], "two.ttc": fonttest.Collection(goregular.TTF, gobold.TTF)}
	for written, want := range map[string]string{
		"cut.ttf":                             "the font cut.ttf cannot be used: it is damaged",
		"gone.otf":                            "gone.otf",
		"two.ttc":                             `2 "Go Bold"`,
		"{file: two.ttc, fase: 2}":            `did you mean "face"`,
		"{file: two.ttc, face: [1]}":          "at most one face",
		"{file: a.ttf, bold: a.ttf}":          "a font takes regular",
		"{regular: a.ttf, bolditalic: a.ttf}": `did you mean "bold-italic"`,
		"{reguler: a.ttf}":                    `did you mean "regular"`,
		"{bold: a.ttf}":                       "no regular style",
		"{regular: a.ttf, bold: cut.ttf}":     "cut.ttf",
	} {
		problems := composeWithFonts(t, "body: "+written, "a", files).Problems()
		if len(problems) != 1 || problems[0].Severity != cards.Error || problems[0].Line != 1 || !strings.Contains(problems[0].Message+problems[0].Hint, want) {
			t.Errorf("%s: got %+v, want %q", written, problems, want)
		}
	}
}

func TestFontFilesPrint(t *testing.T) {
	files := map[string][]byte{
		"regular.ttf": goregular.TTF, "bold.ttf": gobold.TTF, "cff.otf": fonttest.CFF(t), "variable.ttf": fonttest.Variable(goregular.TTF),
		"three.ttc": fonttest.Collection(goregular.TTF, gobold.TTF, fonttest.CFF(t)), "cherokee.ttf": fonttest.Mapping(gobold.TTF, 'Ꭰ', 1, 40),
	}
	write := func(fonts, text string) []byte {
		document := composeWithFonts(t, fonts, text, files)
		sheets, err := document.Sheets(layout.SheetOptions{})
		if err != nil || len(document.Problems()) > 0 {
			t.Fatal(fonts, err, document.Problems())
		}
		var pdf bytes.Buffer
		if err := sheets.WritePDF(&pdf); err != nil {
			t.Fatal(err)
		}
		return pdf.Bytes()
	}
	ink := func(fonts, text string) (sum int) {
		pdf := write(fonts, text)
		if got := pdftest.Text(t, pdf); !strings.Contains(got, strings.Trim(text, "*")) {
			t.Errorf("%s: the PDF reads %q", fonts, got)
		}
		page := pdftest.Render(t, pdf, 0, 30)
		for y := range page.Bounds().Dy() {
			for x := range page.Bounds().Dx() {
				sum += 255 - int(color.GrayModel.Convert(page.At(x, y)).(color.Gray).Y)
			}
		}
		return sum
	}
	blank, bold, cff := ink("", " "), ink("body: bold.ttf", "Q10"), ink("body: cff.otf", "Q10")
	if cff <= blank || cff == ink("", "Q10") || cff != ink("body: {file: three.ttc, face: 3}", "Q10") {
		t.Error("PostScript outlines do not print")
	}
	if bold <= ink("body: regular.ttf", "Q10") || bold != ink("body: {regular: regular.ttf, bold: {file: three.ttc, face: Go Bold}}", "**Q10**") {
		t.Error("the bold face of a collection does not print")
	}
	if ink("body: variable.ttf", "Q10") != ink("body: regular.ttf", "Q10") || ink("other: cherokee.ttf", "Ꭰ") <= blank {
		t.Error("a variable font or a last fallback does not print")
	}
	first, second := write("body: cff.otf", "Q10"), write("body: cff.otf", "Q10")
	if !bytes.Equal(first, second) {
		t.Error("two builds differ")
	}
}

func TestOnlyBundledFontsAreCredited(t *testing.T) {
	for text, want := range map[string]string{"a": "", "中": "Fonts: Noto Sans TC, under the SIL Open Font License 1.1"} {
		var pdf bytes.Buffer
		rules := composeWithFonts(t, "body: a.ttf", text, map[string][]byte{"a.ttf": goregular.TTF}).Rules(layout.RulesOptions{})
		if err := rules.WritePDF(&pdf); err != nil {
			t.Fatal(err)
		}
		if got := regexp.MustCompile("Fonts:.*").FindString(pdftest.Text(t, pdf.Bytes())); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
