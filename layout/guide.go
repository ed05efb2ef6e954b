package layout

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/publish"
)

// A GuideFolder holds the whole game for one paper and ink.
type GuideFolder struct {
	Name   string
	Paper  Paper
	LowInk bool
	Files  []GuideFile
}

// A GuideFile is a PDF that a guide describes. One of its pointers is set, to what the file holds.
type GuideFile struct {
	// Label starts the file's name, and is the same in every folder, such as "cards".
	Label string
	// Sheets is one of [Sheets.Groups].
	Sheets *Sheets
	Box    *Box
	// Booklet is the rules to fold, and Rules the same in reading order.
	Booklet, Rules *Rules
}

// A Guide is one page that tells players what to print and how. It is safe for concurrent use.
type Guide struct {
	document *Document
	page     frame.Page
	problems []cards.Problem
}

// Guide describes the files of some folders in the edition's language, on a page that fits both A4
// and Letter. The document should be the one in colour.
func (d *Document) Guide(folders []GuideFolder) *Guide {
	var content publish.Guide
	var papers []Paper
	var files []GuideFile
	for _, folder := range folders {
		if !slices.Contains(papers, folder.Paper) {
			papers, content.Papers = append(papers, folder.Paper), append(content.Papers, paperTitle(folder.Paper))
		}
		tile := publish.Folder{Name: folder.Name, Paper: paperTitle(folder.Paper), Ink: d.edition.Word("guide-color")}
		if folder.LowInk {
			tile.Ink = d.edition.Word("guide-low-ink")
		}
		if len(folder.Files) > 0 {
			tile.Sample = folder.Files[0].sample()
		}
		content.Folders = append(content.Folders, tile)
		for _, file := range folder.Files {
			if !slices.ContainsFunc(files, func(known GuideFile) bool { return known.Label == file.Label }) {
				files = append(files, file)
			}
		}
	}
	for i, file := range files {
		row := d.guideRow(file)
		if i > 0 && file.Sheets != nil && file.Sheets == files[i-1].Sheets { // their backs, to print by hand
			last := &content.Rows[len(content.Rows)-1]
			last.Names = append(last.Names, row.Names...)
			continue
		}
		for i := 0; i < len(papers) && file.Rules == nil; i++ {
			row.Sheets = append(row.Sheets, sheetCounts(folders, papers[i], file.Label))
		}
		if file.Booklet != nil || file.Sheets != nil && file.Sheets.TwoSided() && file.Sheets.options.Sides != Manual {
			content.Note = d.edition.Word("guide-by-hand")
		}
		content.Rows = append(content.Rows, row)
	}
	page, found := content.Draw(d.presented())
	return &Guide{d, page, d.untold(found)}
}

func paperTitle(paper Paper) string {
	name := paper.String()
	return strings.ToUpper(name[:1]) + name[1:]
}

// sheetCounts says how many sheets of a paper a file takes. If the inks differ, it gives both counts.
func sheetCounts(folders []GuideFolder, paper Paper, label string) string {
	var counts []string
	for _, folder := range folders {
		if folder.Paper != paper {
			continue
		}
		count := "–"
		if i := slices.IndexFunc(folder.Files, func(file GuideFile) bool { return file.Label == label }); i >= 0 {
			count = strconv.Itoa(folder.Files[i].sheets())
		}
		counts = append(counts, count)
	}
	return strings.Join(slices.Compact(counts), "/")
}

func (f GuideFile) sheets() int {
	switch {
	case f.Sheets != nil:
		return f.Sheets.Count()
	case f.Box != nil:
		return f.Box.Pages()
	case f.Booklet != nil:
		return f.Booklet.Pages() / 4
	}
	return 0
}

// sample is a page by which to know the file, or nil if it has none.
func (f GuideFile) sample() *frame.Face {
	var pages []frame.Page
	switch {
	case f.Sheets != nil:
		pages = f.Sheets.fronts()
	case f.Box != nil:
		pages = f.Box.pages
	case f.Booklet != nil:
		pages = f.Booklet.pages
	case f.Rules != nil && len(f.Rules.pages) > 0:
		pages = f.Rules.pages[1:] // the booklet shows the cover
	}
	if len(pages) == 0 {
		return nil
	}
	return &frame.Face{Size: pages[0].Size, Cut: frame.Rectangle, Content: pages[0].Content}
}

func (d *Document) guideRow(file GuideFile) publish.Row {
	word := d.edition.Word
	row := publish.Row{Names: []string{file.Label + "-..."}, Sample: file.sample()}
	named := func(key, setting string) {
		row.Title, row.Setting, row.Steps = word(key), setting, []publish.Step{{Text: word(key + "-steps")}}
	}
	switch {
	case file.Sheets != nil:
		d.guideSheets(file.Sheets, &row)
	case file.Box != nil:
		named("guide-box", word("single-sided"))
	case file.Booklet != nil:
		named("guide-booklet", word("guide-both-sides")+" · "+word("flip-short-edge"))
	default:
		named("guide-rules", "")
	}
	return row
}

// setNames lists the first few of some sets.
func (d *Document) setNames(sets []composedSet) string {
	const most = 8
	var names []string
	for _, set := range sets[:min(most, len(sets))] {
		names = append(names, set.Name())
	}
	if len(sets) > most {
		names = append(names, "…")
	}
	return strings.Join(names, d.edition.Word("list-separator"))
}

// guideSheets describes a file of pieces. If its sets are made up in different ways, each step names its own.
func (d *Document) guideSheets(s *Sheets, row *publish.Row) {
	word := d.edition.Word
	var all, tiled []composedSet
	var keys []string
	setsOf := map[string][]composedSet{}
	for _, set := range s.document.sets {
		if i := slices.IndexFunc(s.sets, func(printed arrangedSet) bool { return printed.id == set.ID() }); i >= 0 {
			if hasTileLines(s.sets[i].runs[0].Grid) {
				tiled = append(tiled, set)
			}
			key := stepWord(set, s.options.Sides)
			if setsOf[key] == nil {
				keys = append(keys, key)
			}
			all, setsOf[key] = append(all, set), append(setsOf[key], set)
		}
	}
	row.Title, row.Setting = d.setNames(all), word("single-sided")
	switch {
	case s.TwoSided() && s.options.Sides == Manual:
		row.Steps = []publish.Step{{Text: word("guide-by-hand")}}
	case s.TwoSided():
		row.Setting = word("guide-both-sides") + " · " + word(s.sidesWord())
	}
	for _, key := range keys {
		step := publish.Step{Text: word(key)}
		if len(keys) > 1 {
			step.For = d.setNames(setsOf[key])
		}
		row.Steps = append(row.Steps, step)
	}
	if len(tiled) > 0 {
		row.Steps = append(row.Steps, publish.Step{For: d.setNames(tiled), Text: word("cut-tiles")})
	}
}

// stepWord is the key of the words for what to do with a set once it is printed.
func stepWord(set composedSet, sides Sides) string {
	backed := slices.ContainsFunc(set.cards, func(card composedCard) bool { return card.back.face != nil })
	switch piece := set.Piece(); {
	case piece.Poster:
		return "guide-poster"
	case piece.Standee:
		return "guide-standee"
	case backed && sides == Fold:
		return "guide-fold"
	case backed && sides == Sleeves:
		return "guide-sleeves"
	}
	return "guide-cut"
}

// Problems lists what is wrong with the guide, such as a letter that no font has. It does not repeat
// the document's problems.
func (g *Guide) Problems() []cards.Problem { return slices.Clone(g.problems) }

// WritePDF writes the guide. It writes nothing if the document or the guide has a problem that is an error.
func (g *Guide) WritePDF(w io.Writer) error {
	if problem, refused := firstError(slices.Concat(g.document.problems, g.problems)); refused {
		return fmt.Errorf("the guide would not print correctly: %s", problem)
	}
	return g.document.writePDF(w, pdf.Document{Duplex: pdf.Simplex, Pages: []frame.Page{g.page}})
}
