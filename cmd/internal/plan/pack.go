package plan

import (
	"archive/zip"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// Pack returns the [Product] for players: one ZIP with all that [Print] gives on each paper, in colour
// and in low ink, and with a guide, a cover picture and the credits. With no papers, they are A4 and
// Letter. It takes no notice of the options that choose cards or suit one printer.
func Pack(papers ...layout.Paper) Product {
	if len(papers) == 0 {
		letter, _ := layout.ParsePaper("letter") // a name that it knows
		papers = []layout.Paper{{}, letter}
	}
	return func(e *Edition) ([]Output, error) {
		p := &pack{Edition: e}
		e.withRules, e.Problems = true, nil // each folder's edition has its own
		var color *layout.Document
		for i, paper := range papers {
			if slices.Contains(papers[:i], paper) {
				continue
			}
			for _, lowInk := range []bool{false, true} {
				document, err := p.addFolder(paper, lowInk)
				if err != nil {
					return nil, err
				}
				if color == nil {
					color = document
				}
			}
		}
		for i, problem := range e.Problems {
			e.Problems[i].Hint = packHint(problem.Hint)
		}
		if report.Of(e.Problems).HasErrors() {
			return nil, nil
		}
		guide := color.Guide(p.folders)
		cover, problems := color.Cover()
		e.Problems = slices.Concat(e.Problems, guide.Problems(), problems)
		guideName := export.Folder(e.Source, "guide.pdf")
		files := append([]Output{
			{Name: guideName, Write: e.options.weighed(guideName, guide.WritePDF)},
			{Name: export.Folder(e.Source, "cover.png"), Write: picture(cover)},
			{Name: export.CreditsName, Write: packCredits(e.Source)},
		}, p.files...)
		var names []string
		for _, folder := range p.folders {
			names = append(names, folder.Name)
		}
		return []Output{{
			Name: staging.FileName(e.Source.Name(), e.Source.Language()+".zip"), Label: "pack", Write: zipped(files),
			Contents: fmt.Sprintf("guide, cover, credits, and %s in %s", report.Count(len(p.files), "PDF"), strings.Join(names, ", ")),
		}}, nil
	}
}

// A pack gathers the folders of one ZIP.
type pack struct {
	*Edition
	folders []layout.GuideFolder
	files   []Output
}

// addFolder adds the game on one paper and in one ink, and returns its document.
func (p *pack) addFolder(paper layout.Paper, lowInk bool) (*layout.Document, error) {
	// Just what is named here can reach the players.
	options := Options{
		LowInk: lowInk, Sheets: layout.SheetOptions{Paper: paper, DPI: p.asked.Sheets.DPI},
		MaxSize: p.asked.MaxSize, notices: p.asked.notices, Progress: p.asked.Progress,
	}
	e, err := options.Compose(p.ctx, p.Source)
	if err != nil {
		return nil, err
	}
	printed, err := Print(e)
	if err != nil {
		return nil, err
	}
	box, err := e.possibleBox()
	if err != nil {
		return nil, err
	}
	p.Problems = append(p.Problems, slices.DeleteFunc(e.Problems, lacksCredit)...) // the pack has the credits

	folder := layout.GuideFolder{Name: paper.String(), Paper: paper, LowInk: lowInk}
	if lowInk {
		folder.Name += "-low-ink"
	}
	forScreen := func(file Output) bool { return file.subject.Rules != nil }
	at := slices.IndexFunc(printed, forScreen)
	if at < 0 {
		at = len(printed)
	}
	for _, file := range slices.Insert(printed, at, box...) {
		if !strings.HasSuffix(file.Name, ".pdf") {
			continue // the manifest is the publisher's
		}
		// The label comes first, since "cards" also ends "fold-cards" and the guide must tell them apart.
		file.subject.Label = file.Label
		file.Name = folder.Name + "/" + file.Label + "-" + export.Folder(p.Source, folder.Name+".pdf")
		p.files, folder.Files = append(p.files, file), append(folder.Files, file.subject)
	}
	p.folders = append(p.folders, folder)
	return e.Document, nil
}

// possibleBox plans the box, or gives a notice of why there can be none.
func (e *Edition) possibleBox() ([]Output, error) {
	boxed := *e
	boxed.options.Box, boxed.Problems = true, nil
	box, err := boxed.tuckBox()
	i := slices.IndexFunc(boxed.Problems, func(problem cards.Problem) bool { return problem.Severity == cards.Error })
	switch {
	case i < 0:
		e.Problems = append(e.Problems, boxed.Problems...)
		return box, err
	case !report.Of(e.Problems).HasErrors():
		e.Problems = append(e.Problems, cards.Problem{
			Severity: cards.Notice, Code: "box-left-out", Position: boxed.Problems[i].Position,
			Message: "the box is left out, since " + boxed.Problems[i].Message,
		})
	}
	return nil, err
}

// holding notes what some files hold.
func holding(subject layout.GuideFile, files ...Output) []Output {
	for i := range files {
		files[i].subject = subject
	}
	return files
}

// zipped returns the writer of a ZIP that is the same on every run. Package zip marks names beyond
// ASCII as UTF-8, which Windows needs.
func zipped(files []Output) func(io.Writer) error {
	earliest := time.Date(1980, time.January, 2, 12, 0, 0, 0, time.UTC) // in any time zone, a date that ZIP can hold
	return func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, file := range files {
			header := &zip.FileHeader{Name: norm.NFC.String(strings.ToValidUTF8(file.Name, "_")), Method: zip.Deflate, Modified: earliest}
			header.SetMode(0o644)
			entry, err := archive.CreateHeader(header)
			if err != nil {
				return err
			}
			if err := file.Write(entry); err != nil {
				return err
			}
		}
		return archive.Close()
	}
}

// packCredits returns the writer of all the credits as plain text. The box and the guide may show
// icons when the cards have none.
func packCredits(source *cards.Edition) func(io.Writer) error {
	return func(w io.Writer) error {
		lines := []string{source.Title(), strings.Join(source.Authors(), source.Word("list-separator"))}
		for _, credit := range source.Credits() {
			lines = append(lines, plainText(credit.Runs()))
		}
		lines = append(lines, source.Word("made-with"), source.Word("icon-credit"), layout.IconCredit())
		_, err := io.WriteString(w, strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n\n"))
		return err
	}
}

// plainText drops styles, and spells out where each link leads.
func plainText(spans []cards.Run) string {
	var text strings.Builder
	for i, span := range spans {
		text.WriteString(span.Text)
		endsLink := span.Link != "" && (i+1 == len(spans) || spans[i+1].Link != span.Link)
		if endsLink && !strings.HasPrefix(span.Link, "#") && !strings.HasSuffix(text.String(), strings.TrimPrefix(span.Link, "mailto:")) {
			fmt.Fprintf(&text, " (%s)", span.Link)
		}
	}
	return text.String()
}
