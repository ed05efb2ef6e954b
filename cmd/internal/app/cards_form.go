package app

// This file gives the form of one card.

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/layout"
)

// A cardPlace names a card by its number in its set, from 1, since an id may change with each letter of
// the name. The id serves where there is no number, or the set no longer has Count cards.
type cardPlace struct {
	Set    string `json:"set"`
	Number int    `json:"number"`
	ID     string `json:"id"`
	Count  int    `json:"count"`
}

func (s *cardSet) find(place cardPlace) (int, error) {
	i := place.Number - 1
	if place.ID != "" && (place.Number == 0 || place.Count != len(s.ids)) {
		i = slices.Index(s.ids, place.ID)
	}
	if i < 0 || i >= len(s.ids) {
		return 0, notFound("there is no such card").because("missing")
	}
	return i, nil
}

type cardForm struct {
	cardPlace
	SetName string `json:"setName"`
	Label   string `json:"label"`
	LookUp  bool   `json:"lookUp"`
	// Locked is the Reason of a cards.Refusal, if the card cannot be changed. File is where it is written.
	Locked string `json:"locked"`
	File   string `json:"file"`
	// Folder is where the paths of the card's pictures start, from the game's folder.
	Folder string      `json:"folder"`
	Fields []formField `json:"fields"`
	Copies formField   `json:"copies"`
	// Problems holds those of the card that lie in none of its fields.
	Problems []live.Note `json:"problems"`
	// Faces has the front and any back of each part. It is empty for a card that is not printed.
	Faces  []cardFace `json:"faces"`
	Nearby []nearCard `json:"nearby"`
	gameWords
}

type formField struct {
	cardField
	// Value has a line for each item of a list.
	Value string `json:"value"`
	// Long is set if some card has more than a short line here.
	Long     bool        `json:"long"`
	Locked   string      `json:"locked"`
	Problems []live.Note `json:"problems"`
}

type cardFace struct {
	Side   string  `json:"side"`
	Part   int     `json:"part"`
	Look   string  `json:"look"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Round  bool    `json:"round"`
}

type nearCard struct {
	Number int       `json:"number"`
	Label  string    `json:"label"`
	Face   *cardFace `json:"face"`
}

// showCard answers ?set=SET&number=N, or ?set=SET&card=ID.
func showCard(c *call) (any, error) {
	// The form reads both the loaded deck and its files. A save between the two, of a name that gives a
	// card its id, would make the card look missing, and lock its fields while they are typed in.
	c.game.store.mutex.Lock()
	defer c.game.store.mutex.Unlock()
	x, err := c.game.readCards()
	if err != nil {
		return nil, err
	}
	query := c.r.URL.Query()
	number, _ := strconv.Atoi(query.Get("number"))
	set := x.set(query.Get("set"))
	i, err := set.find(cardPlace{Number: number, ID: query.Get("card")})
	if err != nil {
		return nil, err
	}
	const around = 8 // cards on each side
	first, end := max(i-around, 0), min(i+around+1, len(set.ids))
	var refs []string
	for near := first; near < end; near++ {
		refs = append(refs, set.ref(near))
	}
	x.addPrinted(c.game.live().Excerpt("", refs...))
	form := cardForm{
		cardPlace: cardPlace{set.id, i + 1, set.ids[i], len(set.ids)}, SetName: x.setName(set), Label: x.label(set, i),
		LookUp: !set.about.Get("look-up").IsZero(), Locked: lockOf(x.deck.Written(set.path(i)...)), Fields: []formField{},
		Faces: x.faces(set.ref(i)), gameWords: x.words(),
	}
	form.File, form.Folder = c.game.whereIs(set.cards[i].Position().File)
	problems := x.problemsByField(set, i, c.game.dir)
	form.Problems = problems[""]
	for _, field := range set.fields {
		form.Fields = append(form.Fields, x.formField(set, i, field, problems[field.Name]))
	}
	if form.Copies = x.formField(set, i, copiesField, problems[copiesField.Name]); form.Copies.Value == "" {
		form.Copies.Value = strconv.Itoa(set.copies(i))
	}
	for near := first; near < end; near++ {
		card := nearCard{Number: near + 1, Label: x.label(set, near)}
		if printed := x.printed[set.ref(near)]; printed != nil {
			front, _ := x.edition.Shown().Document.Faces(printed)
			card.Face = x.face(front, "front", 1)
		}
		form.Nearby = append(form.Nearby, card)
	}
	return form, nil
}

var copiesField = cardField{Name: "copies", Type: "number", Role: "copies"}

// lockOf passes over a bundled game, since its first change makes it the user's own.
func lockOf(written cards.Written) string {
	if written.Refusal == nil || written.Refusal.Reason == "bundled" {
		return ""
	}
	return written.Refusal.Reason
}

// whereIs returns a file's path from the game's folder, and its folder. One outside, whose cards are
// changed in the game's own file, has just its name.
func (g *game) whereIs(file string) (name, folder string) {
	inner, err := filepath.Rel(g.dir, file)
	if err != nil || g.bundled() || !filepath.IsLocal(inner) {
		return filepath.Base(file), ""
	}
	if folder = filepath.ToSlash(filepath.Dir(inner)); folder == "." {
		folder = ""
	}
	return filepath.ToSlash(inner), folder
}

func (x *cardIndex) formField(set *cardSet, i int, field cardField, problems []live.Note) formField {
	const shortLine = 32 // characters
	written := x.deck.Written(set.path(i, field.Name)...)
	shown := formField{cardField: field, Value: x.text(set, i, field, written), Locked: lockOf(written), Problems: problems}
	shown.Long = field.Role == "text"
	for other := 0; other < len(set.ids) && !shown.Long; other++ {
		shown.Long = utf8.RuneCountInString(set.value(other, field).Text()) > shortLine
	}
	if field.target != "" {
		target := x.set(field.target)
		for at, id := range target.ids {
			if target.copies(at) > 0 || slices.Contains(texts(set.value(i, field)), id) {
				shown.Options = append(shown.Options, option{id, x.label(target, at)})
			}
		}
	}
	if !isFlat(written.Value) {
		shown.Locked = "nested"
	}
	return shown
}

// text returns what the form shows of a field. In a game that is written in another language than the one
// it extends, that is the translation which the card prints.
func (x *cardIndex) text(set *cardSet, i int, field cardField, written cards.Written) string {
	text := field.read(written.Value)
	if !written.Inherited || field.Type != "text" {
		return text
	}
	for _, entry := range x.translated() {
		if entry.Key == set.ref(i)+"/"+field.Name && entry.Source == text && !entry.Stale && len(entry.Forms) == 1 {
			return cmp.Or(entry.Forms[0], text)
		}
	}
	return text
}

// isFlat reports whether a value is a text or a list of texts, as a form can show.
func isFlat(value cards.Value) bool {
	return !slices.ContainsFunc(value.Items(), func(item cards.Value) bool {
		return item.Text() == "" && len(item.Items()) > 0
	})
}

// read returns a value as the page holds it: a text, with a line for each item of a list field.
func (f cardField) read(value cards.Value) string {
	switch {
	case f.List && value.Text() != "": // as a table's cell has it
		return strings.Join(splitList(value.Text()), "\n")
	case f.List:
		return strings.Join(texts(value), "\n")
	case value.Text() != "":
		return value.Text()
	}
	return strings.Join(texts(value), " ")
}

func splitList(text string) []string {
	items := []string{}
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n、，", r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (x *cardIndex) faces(ref string) []cardFace {
	faces := []cardFace{}
	card := x.printed[ref]
	if card == nil {
		return faces
	}
	for i, part := range x.edition.Shown().Document.Parts(card) {
		for _, face := range []*cardFace{x.face(part.Front, "front", i+1), x.face(part.Back, "back", i+1)} {
			if face != nil && !slices.ContainsFunc(faces, func(f cardFace) bool { return f.Look == face.Look }) {
				faces = append(faces, *face)
			}
		}
	}
	return faces
}

func (x *cardIndex) face(view *layout.View, side string, part int) *cardFace {
	if view == nil {
		return nil
	}
	view = view.Upright()
	size := view.Size()
	return &cardFace{side, part, x.edition.Offer(view), size.Width, size.Height, size.Round}
}
