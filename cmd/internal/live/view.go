package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

// The parts of a deck that a page may ask for. All but partCards come with the printing.
const (
	partCards  = "cards"
	partSheets = "sheets"
	partRules  = "rules"
	partFiles  = "files"
)

// A view is what a page is told, as JSON.
type view struct {
	Part string `json:"part"`
	// Broken says that the editions, if there are any, are from before the problems.
	Broken    bool          `json:"broken"`
	Languages []string      `json:"languages"`
	Editions  []editionView `json:"editions"`
	Problems  NoteList      `json:"problems"`
	// Printing lists the further problems of the sheets and the rules, if they were worked out.
	Printing *NoteList `json:"printing"`
}

type editionView struct {
	Language string        `json:"language"`
	Title    string        `json:"title"`
	Sets     []setView     `json:"sets"`
	Pages    []Page        `json:"pages"`
	Files    []plan.Output `json:"files"`
}

type setView struct {
	ID     string     `json:"id"`
	Name   string     `json:"name"`
	Width  float64    `json:"width"`
	Height float64    `json:"height"`
	Round  bool       `json:"round"`
	Cards  []cardView `json:"cards"`
	// Sideways holds the looks of faces that are shown upright, and so with width and height swapped.
	Sideways map[string]bool `json:"sideways,omitempty"`
	// Safe is the safe zone in millimetres. A set with a cut or a radius has Guides for its "front",
	// its "back" and any face that is "sideways".
	Safe   float64           `json:"safe"`
	Guides map[string]guides `json:"guides,omitempty"`
}

// A cardView names its faces by their looks, with "" for one that is absent or cannot be drawn.
type cardView struct {
	Ref    string `json:"ref"`
	Name   string `json:"name"`
	Copies int    `json:"copies"`
	Front  string `json:"front"`
	Back   string `json:"back"`
	// Faults gives the gravest problem of the "front" and of the "back", in this language.
	Faults map[string]cards.Severity `json:"faults,omitempty"`
	// Further holds the parts after the first, of a card that continues.
	Further []partView `json:"further,omitempty"`
}

type partView struct {
	Name  string `json:"name"`
	Front string `json:"front"`
	Back  string `json:"back"`
}

// A Page is the picture of a sheet's side or of a page of rules.
type Page struct {
	Label  string  `json:"label"`
	Look   string  `json:"look"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Number and Side are what Label says, for a page in another language.
	Number int    `json:"number"`
	Side   string `json:"side,omitempty"`
}

// view describes a part of the deck in up to two languages, or with none named in the default ones.
func (s *snapshot) view(part string, names []string) view {
	v := view{Part: part, Broken: s.broken, Languages: []string{}, Editions: []editionView{}}
	var problems, printing []cards.Problem
	editions := s.editions(names)
	for _, e := range editions {
		shown := editionView{Language: e.language, Sets: []setView{}, Pages: []Page{}, Files: []plan.Output{}}
		if e.marked != nil {
			shown.Title = e.marked.Source.Title()
			switch part {
			case partCards:
				shown.Sets = e.setViews()
			case partSheets:
				shown.Pages = e.sheetViews()
			case partRules:
				shown.Pages = e.rulesViews()
			}
		}
		if part != partCards && !s.broken {
			shown.Files = append(shown.Files, e.files()...)
			printing = append(printing, e.printed().problems...)
		}
		problems = append(problems, e.Problems()...)
		v.Languages, v.Editions = s.shown.languages(), append(v.Editions, shown)
	}
	if s.broken {
		problems = s.problems
	}
	if v.Problems = Notes(problems, editions...); part != partCards {
		v.Printing = new(Notes(printing))
	}
	return v
}

func (s *snapshot) editions(names []string) []*Edition {
	if s.shown == nil {
		return nil
	}
	if len(names) == 0 {
		names = s.shown.options.LanguagesOf(s.shown.deck)
	}
	var editions []*Edition
	for _, name := range names[:min(len(names), 2)] {
		editions = append(editions, s.shown.edition(s.shown.resolve(name)))
	}
	return slices.Compact(editions)
}

func (e *Edition) setViews() []setView {
	sets := []setView{}
	for _, set := range e.marked.Source.Sets() {
		size := set.Size()
		shown := setView{set.ID(), set.Name(), size.Width, size.Height, size.Round, []cardView{}, map[string]bool{}, set.Piece().Safe, nil}
		if isShaped(set) {
			shown.Guides = map[string]guides{}
		}
		offer := func(face *layout.View) string {
			if face == nil || face.Upright() == face {
				return e.Offer(face)
			}
			look := e.Offer(face.Upright())
			shown.Sideways[look] = true
			return look
		}
		for _, card := range set.Cards() {
			front, back := e.marked.Document.Faces(card)
			shown.noteGuides(sideFront, front)
			shown.noteGuides(sideBack, back)
			first := cardView{Ref: card.Ref(), Name: card.Name(), Copies: card.Copies(), Front: offer(front), Back: offer(back), Faults: e.faults.marks[card.Ref()]}
			for _, part := range e.marked.Document.Parts(card)[1:] {
				first.Further = append(first.Further, partView{part.Name, offer(part.Front), offer(part.Back)})
			}
			shown.Cards = append(shown.Cards, first)
		}
		sets = append(sets, shown)
	}
	return sets
}

func (e *Edition) sheetViews() []Page {
	sheets := e.printed().sheets
	if sheets == nil {
		return []Page{}
	}
	return e.SheetPages(sheets, 0)
}

// SheetPages offers the pages of any sheets as pictures, and numbers them after some sheets before.
func (e *Edition) SheetPages(sheets *layout.Sheets, before int) []Page {
	views := []Page{}
	for _, group := range sheets.Groups() {
		views = append(views, e.pageViews("Sheet", group.Views(), func(page int) (int, string) {
			sheet, side := sheetOf(group, page)
			return before + sheet + 1, side
		})...)
		before += group.Count()
	}
	return views
}

// sheetOf returns the sheet, counted from 0, that a page is printed on, and the side if it has two.
func sheetOf(group *layout.Sheets, page int) (sheet int, side string) {
	options, count := group.Options(), group.Count()
	switch {
	case !group.TwoSided():
		return page, ""
	case options.Sides != layout.Manual:
		return page / 2, []string{sideFront, sideBack}[page%2]
	case page < count:
		return page, sideFront
	case options.ReverseBacks:
		return 2*count - 1 - page, sideBack
	}
	return page - count, sideBack
}

func (e *Edition) rulesViews() []Page {
	rules := e.printed().rules
	if rules == nil {
		return []Page{}
	}
	return e.RulesPages(rules)
}

// RulesPages offers the pages of any rules as pictures.
func (e *Edition) RulesPages(rules *layout.Rules) []Page {
	return e.pageViews("Page", rules.Views(), func(page int) (int, string) { return page + 1, "" })
}

func (e *Edition) pageViews(noun string, pages []*layout.View, place func(page int) (number int, side string)) []Page {
	views := make([]Page, len(pages))
	for i, page := range pages {
		number, side := place(i)
		label := strings.TrimSuffix(fmt.Sprintf("%s %d, %s", noun, number, side), ", ")
		views[i] = Page{label, e.Offer(page), page.Size().Width, page.Size().Height, number, side}
	}
	return views
}

// Offer lets a picture be asked for, and returns the look that names it.
func (e *Edition) Offer(picture *layout.View) string {
	if picture == nil {
		return ""
	}
	look := picture.Look()
	e.catalogue.faces.Store(look, subject{picture, e})
	return look
}
