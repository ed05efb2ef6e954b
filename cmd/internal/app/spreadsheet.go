package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/scaffold"
)

var tableEndings = []string{".csv", ".tsv", ".xlsx", ".xlsm", ".ods"}

// shownCodes are those of problems that the page shows in its own way, with a control where one mends them.
var shownCodes = []string{"columns-matched", "unused-field", "sheet-used", "table-header", "no-header"}

// A spreadsheet is one that the page has sent. It is sent with each request, so the server keeps none.
type spreadsheet struct {
	// name is what it will be called in the game's folder, and stem what the user called it.
	name, stem string
	content    []byte
	// reading has the query's "encoding", "sheet" and "header-row", and language its "language".
	reading  cards.Loader
	language string
}

// A column is one of a spreadsheet's, with the design's field that shows it, or "" if it is not printed.
type column struct {
	Name    string `json:"name"`
	Example string `json:"example"`
	Field   string `json:"field"`
}

type tableNote struct {
	Error   bool   `json:"error"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

func (c *call) readSpreadsheet() (*spreadsheet, error) {
	stem, ending, content, err := c.readFile()
	if err != nil {
		return nil, err
	}
	if !slices.Contains(tableEndings, ending) {
		return nil, refused("%s is not a spreadsheet that can be read; save it as XLSX, ODS or CSV", stem+ending).because("not-table")
	}
	s := &spreadsheet{name: cmp.Or(plainName(stem), "cards") + ending, stem: stem, content: content}
	query := c.r.URL.Query()
	s.reading = cards.Loader{Options: cards.Options{Encoding: query.Get("encoding"), Sheet: query.Get("sheet")}, HeaderRow: query.Get("header-row")}
	if tag, err := language.Parse(query.Get("language")); err == nil {
		s.language = tag.String()
	}
	deck, problems := loadFiles(scaffold.Files{s.name: content}, s.name, s.reading)
	if i := slices.IndexFunc(problems, isError); i >= 0 && problems[i].Code == "encoding" {
		return nil, refused("%s", problems[i].Message).because("encoding")
	} else if i >= 0 && (deck == nil || len(deck.TableRows()) == 0) {
		return nil, refused("%s", strings.TrimSuffix(problems[i].Message+"; "+problems[i].Hint, "; ")).because("unreadable")
	}
	if slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Code == "no-header" }) {
		s.reading.HeaderRow = "none" // only a bare table is found to have none
	}
	return s, nil
}

func (s *spreadsheet) isWorkbook() bool { return !strings.HasSuffix(s.name, "sv") }

// sheets names those of a workbook that look like cards. The first is the one read unless another is chosen.
func (s *spreadsheet) sheets() []string {
	names := []string{}
	if !s.isWorkbook() {
		return names
	}
	if deck, _ := loadFiles(scaffold.Files{s.name: s.content}, s.name, cards.Loader{Options: cards.Options{Sheet: "all"}}); deck != nil {
		for _, set := range deck.Contents().Entries() {
			names = append(names, set.Get("name").Text())
		}
	}
	return names
}

// files returns the game that the spreadsheet makes in a design, as "pnpress new --from" would.
func (s *spreadsheet) files(dir string, design cards.Design) scaffold.Files {
	files := scaffold.Table(dir, s.name, s.content)
	files.UseDesign(design)
	files.AddTableKeys("encoding", s.reading.Encoding, "sheet", s.reading.Sheet, "header-row", s.reading.HeaderRow)
	if s.language != "" {
		files.SetLanguage(s.language)
	}
	return files
}

func (s *spreadsheet) load(design cards.Design) (*cards.Deck, []cards.Problem) {
	files := s.files(s.name, design)
	files.SetTitle(s.stem)
	return loadFiles(files, "deck.yaml", cards.Loader{})
}

// likeliest returns the design that has a place for the most columns, and of those the one with fewest to spare.
func (s *spreadsheet) likeliest() cards.Design {
	best, most := cards.Designs()[0], -1<<30
	for _, design := range cards.Designs() {
		deck, problems := s.load(design)
		score := -len(fieldsOf(design))
		for _, column := range columnsOf(deck, problems, design) {
			if column.Field != "" {
				score += 100
			}
		}
		if slices.ContainsFunc(problems, isError) {
			score -= 150
		}
		if design.Name == "flash" {
			score -= 50 // it takes any two columns, so it loses a tie
		}
		if score > most {
			best, most = design, score
		}
	}
	return best
}

// trySpreadsheet shows the request's body in the query's "design", or in the likeliest. It writes nothing.
func trySpreadsheet(c *call) (any, error) {
	s, err := c.readSpreadsheet()
	if err != nil {
		return nil, err
	}
	design, err := cards.FindDesign(c.r.URL.Query().Get("design"))
	if err != nil {
		design = s.likeliest()
	}
	deck, problems := s.load(design)
	shown, err := deal(c.r.Context(), deck, "")
	if err != nil {
		return nil, err
	}
	notes := []tableNote{}
	for _, p := range problems {
		if !slices.Contains(shownCodes, p.Code) {
			notes = append(notes, tableNote{isError(p), p.Message, p.Hint})
		}
	}
	return struct {
		Design  string      `json:"design"`
		Hand    *hand       `json:"hand"`
		Columns []column    `json:"columns"`
		Notes   []tableNote `json:"notes"`
		Sheets  []string    `json:"sheets"`
		Headed  bool        `json:"headed"`
	}{design.Name, shown, columnsOf(deck, problems, design), notes[:min(len(notes), 20)], s.sheets(), s.reading.HeaderRow != "none"}, nil
}

// bringSpreadsheet makes a game with a copy of the request's body, in the query's "design" and with its "title".
func bringSpreadsheet(c *call) (any, error) {
	s, err := c.readSpreadsheet()
	if err != nil {
		return nil, err
	}
	design, err := cards.FindDesign(c.r.URL.Query().Get("design"))
	if err != nil {
		return nil, refused("%v", err)
	}
	title := cmp.Or(strings.TrimSpace(c.r.URL.Query().Get("title")), s.stem)
	return c.server.create(title, "my-game", func(dir string) (scaffold.Files, error) { return s.files(dir, design), nil })
}

// columnsOf lists the filled columns that a design shows in a place of their own, or warns of leaving out.
func columnsOf(deck *cards.Deck, problems []cards.Problem, design cards.Design) []column {
	columns := []column{}
	if deck == nil {
		return columns
	}
	set, places := deck.Contents().Get("cards"), fieldsOf(design)
	leftOut := map[cards.Position]bool{}
	for _, p := range problems {
		if p.Code == "unused-field" {
			leftOut[p.Position] = true
		}
	}
	for name, field := range set.Get("fields").Entries() {
		found, warned := column{Name: name}, false
		for _, card := range set.Get("cards").Entries() {
			value := card.Get("fields").Get(name)
			found.Example, warned = cmp.Or(found.Example, value.Text()), warned || leftOut[value.Position()]
		}
		if role := field.Get("role").Text(); slices.Contains(places, role) {
			found.Field = role
		}
		if found.Example != "" && (found.Field != "" || warned) {
			columns = append(columns, found)
		}
	}
	return columns
}

// fieldsOf lists what a design has a place for.
func fieldsOf(design cards.Design) (names []string) {
	blank := fmt.Appendf(nil, "format: 1\nsets: {blank: {design: %s, cards: [{id: a}]}}\n", design.Name)
	deck, _ := loadFiles(scaffold.Files{"deck.yaml": blank}, "deck.yaml", cards.Loader{})
	for name := range deck.Contents().Get("blank").Get("fields").Entries() {
		names = append(names, name)
	}
	return names
}
