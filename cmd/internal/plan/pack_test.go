package plan

import (
	"archive/zip"
	"bytes"
	"errors"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

const packedDeck = `title: Harbour
authors: [The Harbour Club]
version: "2"
credits: [Thanks to the testers.]
sets:
  ships: {back: plain, copies: 5, cards: [Sloop, Brig]}
`

// gameIn writes files, given as names and contents in turn, into a folder of a name.
func gameIn(t *testing.T, name string, files ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(files[i+1]), 0o644))
	}
	return dir
}

// firstFile makes a product, and returns its first file.
func firstFile(t *testing.T, deck string, options Options, product Product) (*Plan, []byte) {
	t.Helper()
	p, err := Make(t.Context(), []string{deck}, options, product)
	if err != nil {
		t.Fatal(err, p.Problems.Problems())
	}
	var file bytes.Buffer
	must(t, p.Outputs[0].Write(&file))
	return p, file.Bytes()
}

func unzipped(t *testing.T, data []byte) (archive *zip.Reader, names []string) {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	return archive, names
}

// guideText reads a pack's guide, which must be one page, as words between single spaces.
func guideText(t *testing.T, data []byte) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	archive, _ := unzipped(t, data)
	guide, err := archive.File[0].Open()
	must(t, err)
	command := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-", "-")
	command.Stdin = guide
	text, err := command.Output()
	must(t, err)
	if pages := bytes.Count(text, []byte("\f")); pages != 1 {
		t.Errorf("the guide has %d pages", pages)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func expectTexts(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in: %s", want, text)
		}
	}
}

func TestAPackHoldsWhatBuildWritesForNoPrinterInParticular(t *testing.T) {
	deck := gameIn(t, "港口", "deck.yaml", packedDeck+"rules: rules.md\n", "rules.md", "# Aim\n\nSail home.\n")
	p, data := firstFile(t, deck, Options{}, Pack())
	archive, names := unzipped(t, data)
	want := []string{"港口-en-guide.pdf", "港口-en-cover.png", "credits.txt"}
	for _, folder := range []string{"a4", "a4-low-ink", "letter", "letter-low-ink"} {
		for _, label := range []string{"cards", "booklet", "box", "rules"} {
			want = append(want, folder+"/"+label+"-港口-en-"+folder+".pdf")
		}
	}
	if p.Outputs[0].Name != "港口-en.zip" || !slices.Equal(names, want) {
		t.Fatalf("%s holds %q", p.Outputs[0].Name, names)
	}
	const utf8Flag = 1 << 11
	if archive.File[0].Flags&utf8Flag == 0 {
		t.Error("Windows would garble the names")
	}

	letter, _ := layout.ParsePaper("letter")
	_, built := firstFile(t, deck, Options{LowInk: true, Sheets: layout.SheetOptions{Paper: letter}}, Print)
	if packed, _ := fs.ReadFile(archive, "letter-low-ink/cards-港口-en-letter-low-ink.pdf"); !bytes.Equal(packed, built) {
		t.Error("the packed cards are not those of a build")
	}
	own := Options{LowInk: true, Split: true, Sheets: layout.SheetOptions{
		Paper: letter, Sides: layout.Manual, BackOffset: layout.Offset{X: 1}, TurnBacks: true, Margin: new(9.0),
	}}
	if _, again := firstFile(t, deck, own, Pack()); !bytes.Equal(again, data) {
		t.Error("the ZIP differs from run to run, or with the publisher's printer")
	}
	expectTexts(t, guideText(t, data), "Ships cards-... Print double-sided · Flip on long edge", "along the marks. 2 2",
		"booklet-... Print double-sided · Flip on short edge", "box-... Print single-sided")
}

func TestAGameWithNoRulesAndNoPossibleBoxIsPacked(t *testing.T) {
	deck := gameIn(t, "harbour", "deck.yaml", strings.Replace(packedDeck, "copies: 5", "copies: 20, size: 190x280mm", 1))
	p, data := firstFile(t, deck, Options{Strict: true}, Pack(layout.Paper{}, layout.Paper{}))
	archive, names := unzipped(t, data)
	if !slices.Equal(names[3:], []string{"a4/cards-harbour-en-a4.pdf", "a4-low-ink/cards-harbour-en-a4-low-ink.pdf"}) {
		t.Errorf("packed %q", names)
	}
	if problems := p.Problems.Problems(); len(problems) != 1 || problems[0].Code != "box-left-out" {
		t.Errorf("got %v", problems)
	}
	credits, _ := fs.ReadFile(archive, "credits.txt")
	expectTexts(t, string(credits), "Harbour v2", "The Harbour Club", "Thanks to the testers.", "CC BY 3.0")
	if text := guideText(t, data); strings.Contains(text, "box-...") || strings.Contains(text, "Rules") {
		t.Errorf("the guide offers what is not there: %s", text)
	}
}

func TestAFaultOnOnePaperLeavesNoPack(t *testing.T) {
	deck := gameIn(t, "harbour", "deck.yaml", strings.Replace(packedDeck, "copies: 5", "size: 180x285mm", 1))
	p, err := Make(t.Context(), []string{deck}, Options{}, Pack())
	if !errors.Is(err, ErrProblems) || len(p.Outputs) > 0 {
		t.Errorf("got %v and %d files", err, len(p.Outputs))
	}
	firstFile(t, deck, Options{}, Pack(layout.Paper{}))
}

func TestAZipStopsAtAFileThatFails(t *testing.T) {
	failure := errors.New("no room")
	if err := zipped([]Output{{Name: "a", Write: func(io.Writer) error { return failure }}})(io.Discard); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

func TestTheGuideHasARowForEachWayOfPrinting(t *testing.T) {
	deck := gameIn(t, "harbour", "deck.yaml", packedDeck+`  coins: {sides: fold, back: plain, cards: [Gold]}
  charts: {sides: short-edge, back: plain, cards: [North]}
  winds: {sides: sleeves, back: plain, cards: [Gale]}
  tides: {sides: manual, back: plain, cards: [Ebb]}
  crew: {size: 25x40mm, fold: top, cards: [Cook]}
  map: {size: 400x400mm, poster: true, cards: [Bay]}
`)
	_, data := firstFile(t, deck, Options{}, Pack(layout.Paper{}))
	expectTexts(t, guideText(t, data),
		"Coins fold-cards-... Print single-sided Fold on the dashed line",
		"Charts short-edge-cards-... Print double-sided · Flip on short edge",
		"Winds sleeves-cards-... Print single-sided Cut out the fronts and the backs",
		"Tides manual-fronts-... manual-backs-... Print single-sided To print both sides by hand",
		"Crew, Map single-sided-cards-... Print single-sided Crew Cut out each figure", "Map Start with sheet A1")
}

func TestATranslatorMaySupplyTheGuidesWordsAndNeedNot(t *testing.T) {
	const po = `msgctxt "words/guide-title"
msgid "What to print, and how"
msgstr "Tulostusohje"
`
	deck := gameIn(t, "harbour", "deck.yaml", "title: \"1805\"\nsets:\n  \"1\": {cards: [\"2\"]}\n", "translations/fi.po", po)
	p, data := firstFile(t, deck, Options{Languages: []string{"fi"}}, Pack(layout.Paper{}))
	if problems := p.Problems.Problems(); len(problems) > 0 {
		t.Errorf("got %v", problems)
	}
	expectTexts(t, guideText(t, data), "Tulostusohje", "Choose one folder")
}

func TestTheOverviewShowsEveryCard(t *testing.T) {
	const deck = `sets:
  dyes:
    front: dye
    fields: {tint: color}
    cards: [{name: a, tint: "#ff0000"}, {name: b, tint: "#00ff00"}, {name: c, tint: "#00ffff"}]
templates:
  dye: {background: $tint, text: $name, color: "#000000"}
`
	dir := gameIn(t, "dyes", "deck.yaml", deck)
	shown := func(options Options) (name string, colors []bool) {
		p, data := firstFile(t, dir, options, Overview)
		picture, err := png.Decode(bytes.NewReader(data))
		must(t, err)
		if size := picture.Bounds().Size(); size.X != 3000 || size.Y != 2000 {
			t.Errorf("the picture is %v", size)
		}
		seen := map[[3]uint32]bool{}
		for x := range 3000 {
			r, g, b, _ := picture.At(x, 1200).RGBA()
			seen[[3]uint32{r >> 8, g >> 8, b >> 8}] = true
		}
		return p.Outputs[0].Name, []bool{seen[[3]uint32{255, 0, 0}], seen[[3]uint32{0, 255, 0}], seen[[3]uint32{0, 255, 255}]}
	}
	if name, colors := shown(Options{}); name != "dyes-en-overview.png" || slices.Contains(colors, false) {
		t.Errorf("%s shows %v", name, colors)
	}
	name, colors := shown(Options{Sheets: layout.SheetOptions{Only: []string{"dyes/b"}}})
	if name != "dyes-en-partial-overview.png" || !slices.Equal(colors, []bool{false, true, false}) {
		t.Errorf("%s shows %v", name, colors)
	}
}
