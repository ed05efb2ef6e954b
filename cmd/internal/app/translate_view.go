package app

// This file tells the page of a game's translations.

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/layout"
)

type languageView struct {
	Tag string `json:"tag"`
	// Original is set if there is nothing to translate into it.
	Original   bool          `json:"original"`
	Translated int           `json:"translated"`
	Stale      int           `json:"stale"`
	Missing    int           `json:"missing"`
	Hand       []textPicture `json:"hand,omitempty"`
}

// A textPicture is a face of a card, or else a page of the rules.
type textPicture struct {
	Look   string  `json:"look"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Round  bool    `json:"round"`
	Card   string  `json:"card,omitempty"`
	Name   string  `json:"name,omitempty"`
	Page   int     `json:"page,omitempty"`
}

type entryView struct {
	Key      string   `json:"key"`
	Source   string   `json:"source"`
	Forms    []string `json:"forms"`
	Counts   []string `json:"counts,omitempty"`
	Stale    bool     `json:"stale,omitempty"`
	Previous string   `json:"previous,omitempty"`
	Optional bool     `json:"optional,omitempty"`
	Keep     []string `json:"keep,omitempty"`
	Comments []string `json:"comments,omitempty"`
	// Set is the id of the set whose cards show the text, and Group that set's name or a heading of the rules.
	Set      string       `json:"set,omitempty"`
	Group    string       `json:"group,omitempty"`
	Picture  *textPicture `json:"picture,omitempty"`
	Problems []live.Note  `json:"problems,omitempty"`
}

type translationView struct {
	languageView
	Entries []entryView `json:"entries"`
	// Problems holds those that are no one entry's. With errors in the game there are no entries.
	Problems []live.Note `json:"problems"`
}

func progressOf(file *cards.Translation) languageView {
	c := file.Completeness
	return languageView{Tag: file.Language, Translated: c.Translated, Stale: c.Stale, Missing: c.Missing}
}

// listTranslations gives each language with its progress, and a few of its cards.
func listTranslations(c *call) (any, error) {
	deck := c.game.deck()
	if deck == nil {
		return nil, refused("the game cannot be read")
	}
	var languages []languageView
	for _, tag := range deck.Languages() {
		view := languageView{Tag: tag, Original: true}
		if file, err := deck.Translation(tag); err == nil {
			view = progressOf(file)
		}
		if edition, _ := c.game.live().Edition(tag); edition != nil && edition.Shown() != nil {
			view.Hand = handOf(edition)
		}
		languages = append(languages, view)
	}
	return languages, nil
}

// handOf gives the fronts of the first three cards.
func handOf(edition *live.Edition) (hand []textPicture) {
	for _, set := range edition.Shown().Source.Sets() {
		for _, card := range set.Cards() {
			if picture := facePicture(edition, card, false); picture != nil {
				hand = append(hand, *picture)
			}
			if len(hand) == 3 {
				return hand
			}
		}
	}
	return hand
}

// showTranslation gives every text of a language with its picture and its problems.
func showTranslation(c *call) (any, error) {
	file, err := c.translation(false)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(c.game.deck().Languages(), file.Language) {
		return nil, notFound("the game has no such language").because("no-language")
	}
	view := translationView{languageView: progressOf(file), Entries: []entryView{}, Problems: live.Notes(file.Problems).Notes}
	edition, _ := c.game.live().Edition(file.Language)
	if file.Content == nil || edition == nil || edition.Shown() == nil {
		return view, nil
	}
	original := edition.Shown().Source.Original()
	setNames := map[string]string{}
	for _, set := range original.Sets() {
		setNames[set.ID()] = set.Name()
	}
	problems, pictures := problemsByLine(edition), newTextPictures(edition)
	for _, e := range cardByCard(file.Entries(), original) {
		entry := entryView{
			Key: e.Key, Source: e.Source, Forms: e.Forms, Counts: e.Counts, Stale: e.Stale, Previous: e.Previous,
			Optional: e.Optional, Keep: e.Keep, Comments: e.Comments, Group: e.Section, Picture: pictures.of(e),
		}
		if e.Card != "" {
			entry.Set, _, _ = strings.Cut(e.Card, "/")
			entry.Group = setNames[entry.Set]
		}
		if at := (fileLine{e.Position.File, e.Position.Line}); at.line > 0 && problems[at] != nil {
			entry.Problems = live.Notes(problems[at]).Notes
			delete(problems, at)
		}
		view.Entries = append(view.Entries, entry)
	}
	var others []cards.Problem
	for _, p := range editionProblems(edition) {
		if problems[fileLine{p.File, p.Line}] != nil {
			others = append(others, p)
		}
	}
	view.Problems = live.Notes(others).Notes
	return view, nil
}

// cardByCard puts the title first, then each card's name and texts, then the rest as they were. In the
// file, a name comes where another card first mentions it.
func cardByCard(entries []cards.TranslationEntry, edition *cards.Edition) []cards.TranslationEntry {
	places, firstOfSet := map[string]int{}, map[string]string{}
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			places[card.Ref()] = len(places) + 1
			firstOfSet[set.ID()+"/name"] = cmp.Or(firstOfSet[set.ID()+"/name"], card.Ref())
		}
	}
	for i, e := range entries {
		entries[i].Card = cmp.Or(e.Card, firstOfSet[e.Key])
	}
	place := func(e cards.TranslationEntry) int {
		switch {
		case e.Key == "title":
			return 0
		case e.Card != "" && path.Base(e.Key) == "name":
			return 2*places[e.Card] - 1
		}
		return 2 * cmp.Or(places[e.Card], len(places)+1)
	}
	slices.SortStableFunc(entries, func(a, b cards.TranslationEntry) int { return place(a) - place(b) })
	return entries
}

type fileLine struct {
	file string
	line int
}

// editionProblems leaves out that entries are missing or stale, which the page shows in its own way.
func editionProblems(edition *live.Edition) []cards.Problem {
	problems := edition.Problems()
	if rules := edition.Exact().Rules(); rules != nil {
		problems = append(problems, rules.Problems()...)
	}
	return slices.DeleteFunc(problems, func(p cards.Problem) bool {
		return p.Code == "missing-translation" || p.Code == "stale-translation"
	})
}

func problemsByLine(edition *live.Edition) map[fileLine][]cards.Problem {
	problems := map[fileLine][]cards.Problem{}
	for _, p := range editionProblems(edition) {
		at := fileLine{p.File, p.Line}
		problems[at] = append(problems[at], p)
	}
	return problems
}

// textPictures finds where the texts of an edition are printed. It is asked in the order of the entries.
type textPictures struct {
	edition *live.Edition
	cards   map[string]*cards.Card
	rules   *layout.Rules
	pages   []*layout.View
	// page is that of the last text that was found in the rules.
	page int
}

func newTextPictures(edition *live.Edition) *textPictures {
	p := &textPictures{edition: edition, cards: map[string]*cards.Card{}, rules: edition.Shown().Rules()}
	for _, set := range edition.Shown().Source.Sets() {
		for _, card := range set.Cards() {
			p.cards[card.Ref()] = card
		}
	}
	if p.rules != nil {
		p.pages = p.rules.Views()
	}
	return p
}

func (p *textPictures) of(e cards.TranslationEntry) *textPicture {
	if card := p.cards[e.Card]; card != nil {
		return facePicture(p.edition, card, e.Back)
	}
	if len(p.pages) == 0 {
		return nil
	}
	switch page := max(p.rules.PageOf(e.Position), p.rules.PageOf(e.Original)); {
	case page >= 0:
		p.page = page
	case e.Key == "credits" || e.Key == "translator-credits": // they follow the last text
	case !e.Optional && e.Key != "rules" && !strings.Contains(e.Key, "/"), strings.HasPrefix(e.Key, "words/fact-"):
		p.page = 0 // the title, and the facts on the cover
	case e.Optional:
		return nil
	}
	picture := offered(p.edition, p.pages[p.page])
	picture.Page = p.page + 1
	return picture
}

func facePicture(edition *live.Edition, card *cards.Card, isBack bool) *textPicture {
	face, back := edition.Shown().Document.Faces(card)
	if isBack {
		face = back
	}
	if face == nil {
		return nil
	}
	picture := offered(edition, face.Upright())
	picture.Card, picture.Name = card.Ref(), card.Name()
	return picture
}

func offered(edition *live.Edition, view *layout.View) *textPicture {
	size := view.Size()
	return &textPicture{Look: edition.Offer(view), Width: size.Width, Height: size.Height, Round: size.Round}
}
