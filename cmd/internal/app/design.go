package app

import (
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/fonts"
)

// A designSetting is one value of the deck, as a form needs it.
type designSetting struct {
	Name string   `json:"name"`
	Path []string `json:"path"`
	// Text is a single value as it is written. Items is set in its place for a list of them, and
	// Nested for anything deeper.
	Text   string   `json:"text"`
	Items  []string `json:"items"`
	Nested bool     `json:"nested"`
	// Printed is what the game's own edition has there, if that is something else.
	Printed   string         `json:"printed"`
	Inherited bool           `json:"inherited"`
	Overrides bool           `json:"overrides"`
	Refusal   *cards.Refusal `json:"refusal"`
	Notes     []live.Note    `json:"notes"`
}

// A designReader describes values of a deck, each with the problems that lie at it.
type designReader struct {
	deck *cards.Deck
	// edition may be nil.
	edition  *cards.Edition
	problems []cards.Problem
}

func (g *game) designReader() *designReader {
	deck, problems := g.live().Deck()
	if deck == nil {
		return nil
	}
	r := &designReader{deck: deck, problems: problems}
	if edition, stale := g.live().Edition(""); !stale && edition.Shown() != nil {
		r.edition, r.problems = edition.Shown().Source, edition.Problems()
	}
	return r
}

func (r *designReader) setting(printed cards.Value, path ...string) designSetting {
	written := r.deck.Written(path...)
	value := written.Value
	s := designSetting{
		Name: path[len(path)-1], Path: path, Text: value.Text(), Nested: hasKeys(value),
		Inherited: written.Inherited, Overrides: written.Overrides, Refusal: written.Refusal,
	}
	places := []cards.Position{value.Position()}
	for _, item := range value.Items() {
		if item != value {
			s.Items, s.Nested, places = append(s.Items, item.Text()), s.Nested || hasKeys(item), append(places, item.Position())
		}
	}
	if printed.Text() != s.Text && (written.Inherited || value.IsZero()) {
		s.Printed = printed.Text()
	}
	s.Notes = live.Notes(slices.DeleteFunc(slices.Clone(r.problems), func(p cards.Problem) bool {
		return !slices.ContainsFunc(places, func(at cards.Position) bool {
			return at.Line > 0 && at.File == p.File && at.Line == p.Line && at.Column == p.Column
		})
	})).Notes
	return s
}

func hasKeys(value cards.Value) bool {
	for range value.Entries() {
		return true
	}
	return false
}

// settings describes the keys of a map: first those that every deck has, and then the rest as written.
func (r *designReader) settings(printed cards.Value, always []string, path ...string) []designSetting {
	names, all := slices.Clone(always), []designSetting{}
	for name := range r.deck.Written(path...).Value.Entries() {
		if !slices.Contains(always, name) {
			names = append(names, name)
		}
	}
	for _, name := range names {
		all = append(all, r.setting(printed.Get(name), append(slices.Clip(path), name)...))
	}
	return all
}

// A designView is what the design screen shows, apart from the cards.
type designView struct {
	// Broken is set if the deck cannot be read, and then nothing else is.
	Broken   bool            `json:"broken"`
	Title    string          `json:"title"`
	Facts    []designSetting `json:"facts"`
	Colors   []designSetting `json:"colors"`
	Fonts    []designSetting `json:"fonts"`
	Labels   []designSetting `json:"labels"`
	Families []string        `json:"families"`
	// Keys describes each key of a box.
	Keys map[string]boxKey `json:"keys"`
}

func showDesign(c *call) (any, error) {
	r := c.game.designReader()
	if r == nil {
		return designView{Broken: true}, nil
	}
	view := designView{Title: r.deck.Title(), Families: families(), Keys: boxKeys()}
	var theme, labels cards.Value
	if r.edition != nil {
		theme, labels = r.edition.Theme(), r.edition.Design().Get("labels")
	}
	for _, name := range []string{"title", "authors", "players", "age", "minutes", "version"} {
		view.Facts = append(view.Facts, r.setting(cards.Value{}, name))
	}
	if title := &view.Facts[0]; title.Text != view.Title && (title.Inherited || title.Text == "") {
		title.Printed = view.Title
	}
	view.Colors = r.settings(theme.Get("colors"), []string{"accent", "ink", "paper"}, "theme", "colors")
	view.Fonts = r.settings(theme.Get("fonts"), []string{"display", "body"}, "theme", "fonts")
	view.Labels = r.settings(labels, nil, "labels")
	return view, nil
}

// showBox answers ?path=templates&path=room&… with the keys that are written in that box.
func showBox(c *call) (any, error) {
	path, r := c.r.URL.Query()["path"], c.game.designReader()
	if r == nil || len(path) < 2 || path[0] != "templates" {
		return nil, notFound("there is no such box")
	}
	return struct {
		Box  designSetting   `json:"box"`
		Keys []designSetting `json:"keys"`
	}{r.setting(cards.Value{}, path...), r.settings(cards.Value{}, nil, path...)}, nil
}

// families lists the bundled fonts that have letters.
var families = sync.OnceValue(func() (names []string) {
	folders, _ := fs.ReadDir(fonts.Files(), ".") // they are embedded
	for _, folder := range folders {
		if name := folder.Name(); !strings.Contains(name, "symbols") && !strings.Contains(name, "math") && !strings.Contains(name, "emoji") {
			names = append(names, name)
		}
	}
	return names
})

// A boxKey is what the table of keys says of one.
type boxKey struct {
	Help string `json:"help"`
	// Choices are its usual values. List is set if it takes several, and Nested if it takes boxes or a map.
	Choices []any `json:"choices"`
	List    bool  `json:"list"`
	Nested  bool  `json:"nested"`
}

var boxKeys = sync.OnceValue(func() map[string]boxKey {
	type property struct {
		Description string
		Ref         string `json:"$ref"`
		Type        any
		Enum        []any
		AnyOf       []property
		AllOf       []property
	}
	var schema struct {
		Definitions struct {
			Box struct{ Properties map[string]property }
		}
	}
	_ = json.Unmarshal(cards.Schema(), &schema) // it is always JSON
	keys := map[string]boxKey{}
	for name, p := range schema.Definitions.Box.Properties {
		single := len(p.AnyOf) > 0 || len(p.AllOf) > 0 && strings.HasSuffix(p.AllOf[0].Ref, "/value")
		key := boxKey{Help: p.Description, Nested: !single}
		for _, choice := range p.AnyOf {
			key.Choices, key.List = append(key.Choices, choice.Enum...), key.List || choice.Type == "array"
		}
		keys[name] = key
	}
	return keys
})
