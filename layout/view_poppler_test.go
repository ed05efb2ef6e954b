package layout

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/raster/rastertest"
)

const (
	// comparedDPI is five pixels to the millimetre.
	comparedDPI = 127
	// popplerTolerance is the most that any one pixel may differ from poppler's, in levels out of
	// 255 as rastertest.Difference measures them. The worst are about 45, on small type, which poppler
	// moves to its own grid; a missing word makes 100 or more.
	popplerTolerance = 56
)

func eachBundledDocument(t *testing.T, test func(*testing.T, *Document)) {
	for _, name := range []string{"mansion", "masquerade"} {
		deck, problems := cards.LoadFS(decks.FS(), name, cards.Options{})
		if len(problems) > 0 || len(deck.Languages()) < 3 {
			t.Fatalf("%s is not a sound game in three languages: %v", name, problems)
		}
		for _, language := range deck.Languages() {
			t.Run(name+"/"+language, func(t *testing.T) {
				t.Parallel()
				edition, err := deck.Edition(language)
				if err != nil {
					t.Fatal(err)
				}
				test(t, Compose(edition, Options{}))
			})
		}
	}
}

// comparedImage goes by way of the PNG file, which is what users get.
func comparedImage(t *testing.T, view *View) *image.RGBA {
	t.Helper()
	var file bytes.Buffer
	if err := view.WritePNG(&file, ImageOptions{DPI: comparedDPI}); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.RGBA)
}

func TestEveryFaceMatchesPopplerUntilAWordIsRemoved(t *testing.T) {
	eachBundledDocument(t, func(t *testing.T, d *Document) {
		var views []*View
		var refs []string
		var pages []frame.Page
		seen := map[string]bool{}
		for _, set := range d.edition.Sets() {
			for _, card := range set.Cards() {
				front, back := d.Faces(card)
				for _, view := range []*View{front, back} {
					if view != nil && !seen[view.Look()] {
						seen[view.Look()], views, refs = true, append(views, view), append(refs, card.Ref())
						pages = append(pages, frame.Page{Size: view.face.Size, Content: view.face.Content})
					}
				}
			}
		}
		var file bytes.Buffer
		if err := d.writePDF(&file, pdf.Document{Language: d.edition.Language(), Pages: pages}); err != nil {
			t.Fatal(err)
		}
		popplers := rastertest.Render(t, file.Bytes(), comparedDPI)
		worst, leastLoss, losses := 0, 255, 0
		for i, view := range views {
			levels, at := rastertest.Difference(t, comparedImage(t, view), popplers[i])
			if worst = max(worst, levels); levels > popplerTolerance {
				t.Errorf("a face of %s differs from poppler's by %d levels at pixel %v", refs[i], levels, at)
			}
			shorter, word := withoutLastWord(view.face.Content)
			if word == "" {
				continue
			}
			img, err := (&View{document: d, face: &frame.Face{Size: view.face.Size, Cut: frame.Rectangle, Content: shorter}}).Image(ImageOptions{DPI: comparedDPI})
			if err != nil {
				t.Fatal(err)
			}
			levels, _ = rastertest.Difference(t, img, popplers[i])
			if leastLoss, losses = min(leastLoss, levels), losses+1; levels <= popplerTolerance {
				t.Errorf("a face of %s differs by only %d levels without the word %q", refs[i], levels, word)
			}
		}
		if losses <= len(views)/2 {
			t.Errorf("only %d of %d faces had a word to remove", losses, len(views))
		}
		t.Logf("%d faces differ by %d levels at most; %d with a word removed, by %d at least", len(views), worst, losses, leastLoss)
	})
}

// withoutLastWord returns a copy of the group that lacks the last two or more letters in a row, and
// those letters. A Chinese word is taken to have two.
func withoutLastWord(g *frame.Group) (*frame.Group, string) {
	for i, item := range slices.Backward(g.Items) {
		var word string
		switch whole := item.(type) {
		case *frame.Group:
			item, word = withoutLastWord(whole)
		case *frame.Text:
			item, word = runWithoutLastWord(whole)
		}
		if word != "" {
			shorter := *g
			shorter.Items = slices.Replace(slices.Clone(g.Items), i, i+1, item)
			return &shorter, word
		}
	}
	return g, ""
}

func runWithoutLastWord(run *frame.Text) (*frame.Text, string) {
	shorter, chars, word := *run, run.Chars, ""
	for end := len(run.Glyphs); end > 0; end-- {
		cut := len(chars) - int(run.Glyphs[end-1].Bytes)
		letters := chars[cut:]
		isLetter := !strings.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) })
		if chars = chars[:cut]; isLetter {
			word, shorter.Glyphs = letters+word, slices.Delete(slices.Clone(shorter.Glyphs), end-1, end)
		}
		runes := []rune(word)
		if len(runes) >= 2 && (!isLetter || end == 1 || unicode.Is(unicode.Han, runes[0])) {
			return &shorter, word
		}
		if !isLetter {
			shorter, word = *run, ""
		}
	}
	return run, ""
}

func TestPagesMatchPoppler(t *testing.T) {
	eachBundledDocument(t, func(t *testing.T, d *Document) {
		if d.edition.Name() != "mansion" || d.edition.Language() != "en" {
			return
		}
		sheets, err := d.Sheets(SheetOptions{})
		if err != nil {
			t.Fatal(err)
		}
		rules := d.Rules(RulesOptions{})
		var sheetsFile, rulesFile bytes.Buffer
		if errSheets, errRules := sheets.WritePDF(&sheetsFile), rules.WritePDF(&rulesFile); errSheets != nil || errRules != nil {
			t.Fatal(errSheets, errRules)
		}
		if len(sheets.Views()) != sheets.Pages() || len(rules.Views()) != rules.Pages() {
			t.Fatalf("got %d and %d views for %d and %d pages", len(sheets.Views()), len(rules.Views()), sheets.Pages(), rules.Pages())
		}
		views := slices.Concat(sheets.Views()[:2], rules.Views()[:2])
		for i, popplers := range slices.Concat(
			rastertest.Render(t, sheetsFile.Bytes(), comparedDPI, "-l", "2"),
			rastertest.Render(t, rulesFile.Bytes(), comparedDPI, "-l", "2"),
		) {
			if levels, at := rastertest.Difference(t, comparedImage(t, views[i]), popplers); levels > popplerTolerance {
				t.Errorf("page %d differs from poppler's by %d levels at pixel %v", i, levels, at)
			}
		}
	})
}
