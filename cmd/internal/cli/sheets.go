package cli

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// cardSheets plans the PDFs of an edition's cards.
func cardSheets(p *press, edition *cards.Edition, document *layout.Document) ([]output, error) {
	options := p.sheets
	options.Progress = p.step("writing", edition)
	sheets, err := document.Sheets(options)
	if err != nil {
		return nil, err
	}
	p.problems.Add(sheets.Problems()...)
	if !p.split {
		return p.sheetFiles(edition, "", sheets), nil
	}
	var outputs []output
	names := setFileNames(edition.Sets())
	for i, set := range edition.Sets() {
		if part := sheets.OfSet(set.ID()); part != nil {
			outputs = append(outputs, p.sheetFiles(edition, names[i]+"-", part)...)
		}
	}
	return outputs, nil
}

// sheetFiles plans one file, or two for printing by hand. The prefix goes before their endings.
func (p *press) sheetFiles(edition *cards.Edition, prefix string, sheets *layout.Sheets) []output {
	pieces := fmt.Sprintf("%s on %s", terminal.Count(sheets.Pieces(), "piece"), terminal.Count(sheets.Count(), "sheet"))
	file := func(ending, contents string, write func(io.Writer) error) output {
		return output{name: p.fileName(edition, prefix+ending), contents: contents, printing: printingSteps(p.sheets, sheets), write: write}
	}
	if p.sheets.Sides != layout.Manual {
		return []output{file("cards.pdf", fmt.Sprintf("%s (%s)", pieces, terminal.Count(sheets.Pages(), "page")), sheets.WritePDF)}
	}
	outputs := []output{file("fronts.pdf", pieces, sheets.WriteFronts)}
	if sheets.TwoSided() {
		outputs = append(outputs, file("backs.pdf", "their backs", sheets.WriteBacks))
	}
	return outputs
}

// longestSetName is the most bytes that a set adds to a file's name, which may have 255 in all.
const longestSetName = 80

// setFileNames gives each set a part of a file name that no file system confuses with another's,
// or with the booklet's. It takes all the sets, so that a name does not depend on what is printed.
func setFileNames(sets []*cards.Set) []string {
	// Windows and macOS ignore case, and macOS how an accent is encoded.
	key := func(name string) string { return norm.NFC.String(strings.ToLower(strings.ToUpper(name))) }
	taken := map[string]bool{"booklet": true}
	names := make([]string, len(sets))
	for i, set := range sets {
		stem := staging.FileName(set.ID())
		stem = strings.ToValidUTF8(stem[:min(len(stem), longestSetName)], "")
		names[i] = stem
		for n := 2; taken[key(names[i])]; n++ {
			names[i] = fmt.Sprintf("%s-%d", stem, n)
		}
		taken[key(names[i])] = true
	}
	return names
}
