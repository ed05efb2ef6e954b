package deck

// This file makes the cards of a set's generate. Each combination gives a card the values of its for
// as fields. The other texts are shared by all those cards, and are filled in when a face is bound.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/sum"
)

// An axis is one field of a for, with the values that it runs through.
type axis struct {
	field source.Entry
	picks []pick
}

// A pick is one value of an axis.
type pick struct {
	value *source.Node
	// word stands for the value in ids.
	word string
	// card is set if the value is a card of another set.
	card *Card
}

// AllGenerated stands for the card's id in the context of a text that generated cards share.
const AllGenerated = "/*/"

// Context tells a translator where a field's text belongs. Text from generate has one for all cards.
func (c *Card) Context(field *Field) string {
	changed := func(change *source.Node) bool {
		return change.Kind == source.Scalar && fold(field.Name) == "name" ||
			slices.ContainsFunc(change.Entries, func(e source.Entry) bool { return fold(e.Key) == fold(field.Name) && !e.Value.Absent() })
	}
	if c.generated && !slices.ContainsFunc(c.changes, changed) {
		return c.Set.ID + AllGenerated + field.Name
	}
	return c.Ref() + "/" + field.Name
}

// generate puts the cards of a generate in place of those that an earlier one made. What was written
// for a card by its id stays with that id.
func (r *reader) generate(set *Set, recipes *source.Node) {
	earlier := map[string]*Card{}
	set.all = slices.DeleteFunc(set.all, func(card *Card) bool {
		if card.generated {
			earlier[card.ID], set.former[card.ID] = card, recipes.Pos
			delete(set.byID, card.ID)
		}
		return card.generated
	})
	if len(earlier) > 0 {
		set.replaced = recipes.Pos
	}
	repeats := map[string]int{}
	for _, recipe := range recipes.AsList() {
		if recipe.Kind != source.Map {
			r.report.Errorf(recipe.Pos, "wrong-type", "generate takes a list of cards, each made of \"field: value\" lines").
				WithHint("write it like \"- {for: {rank: 1..5}, name: Rune $rank}\"")
			r.unread = true
			continue
		}
		axes, count := r.readAxes(set, recipe)
		for i := 0; i < count && r.weight <= maxWeight; i++ {
			r.generateCard(set, recipe, axes, combination(axes, i), repeats)
		}
	}
	for _, card := range set.all {
		if old := earlier[card.ID]; old != nil {
			delete(set.former, card.ID)
			card.changes = old.changes
			for _, change := range old.changes {
				r.fill(card, change)
			}
		}
	}
}

// combination returns the picks at a place in the order in which the last axis changes fastest.
func combination(axes []axis, place int) []pick {
	picks := make([]pick, len(axes))
	for i, a := range slices.Backward(axes) {
		picks[i], place = a.picks[place%len(a.picks)], place/len(a.picks)
	}
	return picks
}

// readAxes reads a recipe's for, and counts its combinations: none if it is faulty.
func (r *reader) readAxes(set *Set, recipe *source.Node) (axes []axis, count int) {
	written := recipe.Get("for")
	if written != nil && len(written.Entries) == 0 {
		r.report.Errorf(written.Pos, "wrong-type", "for takes fields, each with its values").
			WithHint("write it like \"for: {suit: [hearts, spades], rank: 1..13}\"")
		r.unread = true
		return nil, 0
	}
	count = 1
	for _, field := range written.Pairs() {
		picks, ok := r.readPicks(set, field, (MaxPieces-r.generated)/max(count, 1))
		if !ok || !r.soundAxis(field, recipe) {
			r.unread = true
			return nil, 0
		}
		axes, count = append(axes, axis{field, picks}), count*len(picks)
	}
	r.generated += count
	return axes, count
}

func (r *reader) soundAxis(field source.Entry, recipe *source.Node) bool {
	if format.Card.Has(field.Key) {
		r.report.Errorf(field.KeyPos, "bad-value", "%s is not a field: pnpress gives it its meaning", field.Key).
			WithHint("give it another name in for, such as kind, and write \"%s: $kind\" beside for", field.Key)
		return false
	}
	for _, entry := range recipe.Entries {
		if fold(entry.Key) == fold(field.Key) {
			r.report.Errorf(entry.KeyPos, "duplicate-key", "for already gives these cards their %s", field.Key).WithHint("rename one of the two")
			return false
		}
	}
	return true
}

// readPicks lists the values of one field of a for. More than most would pass the limit on pieces.
func (r *reader) readPicks(set *Set, field source.Entry, most int) (picks []pick, ok bool) {
	values := field.Value
	if _, isSeries := measure.ParseSeries(values.Text); values.Kind == source.Scalar && r.deck.Set(values.Text) != nil {
		if picks, ok = r.picksOfSet(set, field); !ok {
			return nil, false
		}
	} else if !isSeries && len(values.Items) == 0 {
		problem := r.report.Errorf(values.Pos, "bad-value", "in for, %s takes a list, a range of whole numbers or the id of a set", field.Key)
		if problem.WithHint("write it like [hearts, spades] or 1..13"); source.Nearest(values.Text, r.deck.SetIDs()) != "" {
			problem.Suggest(values.Text, r.deck.SetIDs())
		}
		return nil, false
	} else {
		for _, item := range values.AsList() {
			series, isSeries := measure.ParseSeries(item.Text)
			if !isSeries && strings.Contains(item.Text, "..") && measure.ParseRange(item.Text) != nil {
				r.report.Errorf(item.Pos, "bad-value", "for cannot count through %q", item.Text).WithHint("a range has two whole numbers, as in 1..13")
				return nil, false
			}
			if !isSeries {
				picks = append(picks, pick{value: item, word: wordFor(item, len(picks)+1)})
			}
			for i := 0; isSeries && i < series.Len() && len(picks) <= most; i++ {
				number := source.NewScalar(series.At(i), item.Pos)
				picks = append(picks, pick{value: number, word: wordFor(number, 0)})
			}
		}
	}
	if len(picks) > most {
		r.report.Errorf(values.Pos, "limit", "with these values of %s, generate makes more than 100,000 cards", field.Key).
			WithHint("a card is made for every combination; look for a slip in a range")
		return nil, false
	}
	return picks, true
}

// picksOfSet lists a set's cards as the last deck leaves them, the dropped ones included.
func (r *reader) picksOfSet(set *Set, field source.Entry) (picks []pick, ok bool) {
	from := r.deck.Set(field.Value.Text)
	if from.reading {
		r.report.Errorf(field.Value.Pos, "cycle", "the cards of %s would be made from themselves", from.ID).
			WithHint("put the cards that for runs through in a set of their own, with \"print: false\"")
		return nil, false
	}
	r.readPostponed(from)
	if reference := r.field(set, field.Key, field.KeyPos); reference != nil {
		reference.runsThrough = from
	}
	for _, card := range from.all {
		picks = append(picks, pick{source.NewScalar(card.ID, field.Value.Pos), card.ID, card})
	}
	return picks, true
}

// wordFor spells a value so that an id keeps it apart from the others. One with no letter or digit,
// such as ♥, goes by its place in the list.
func wordFor(value *source.Node, place int) string {
	text := strings.TrimSpace(nameOf(value))
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return strconv.Itoa(place)
	}
	if _, isNumber := measure.Number(text); isNumber {
		return strings.NewReplacer("-", "minus ", "+", "plus ").Replace(text)
	}
	return text
}

func (r *reader) generateCard(set *Set, recipe *source.Node, axes []axis, picks []pick, repeats map[string]int) {
	row := &source.Node{Kind: source.Map, Pos: recipe.Pos}
	for _, entry := range recipe.Entries {
		if entry.Key != "for" {
			row.Entries = append(row.Entries, entry)
			continue
		}
		for i, a := range axes {
			row.Entries = append(row.Entries, source.Entry{Key: a.field.Key, KeyPos: a.field.KeyPos, Value: picks[i].value})
		}
	}
	written := recipe.Get("id")
	stem := generatedID(recipe, axes, picks)
	id := stem
	for set.byID[id] != nil {
		if written.String() != "" {
			if repeats["/"+written.Text]++; repeats["/"+written.Text] == 1 { // no id has a slash
				r.report.Errorf(written.Pos, "duplicate-id", "this gives the id %q to a second card", id).On(set.ID + "/" + id).
					WithHint("put every field of for in the id, as in $(suit)-$rank, or leave the id out")
			}
			return
		}
		repeats[stem]++
		id = stem + "-" + strconv.Itoa(repeats[stem]+1)
	}
	card := set.add(id, recipe.Pos)
	card.generated = true
	r.weight++
	r.fill(card, row)
	for _, p := range picks {
		if p.card != nil && p.card.isDropped() {
			card.copies = source.NewScalar("0", p.card.DroppedAt())
		}
	}
}

// isDropped reports whether a card has no copies, in a set that is not finished yet.
func (c *Card) isDropped() bool {
	copies, ok := measure.Count(cmp.Or(c.copies, c.Set.keys.Get("copies")).String())
	return ok && copies == 0
}

// generatedID makes an id of a recipe's id, or else of its name and the values that the name leaves
// out. It depends on no other card, so a longer list or range changes no id.
func generatedID(recipe *source.Node, axes []axis, picks []pick) string {
	pattern := recipe.Get("id").String()
	isWritten := pattern != ""
	if !isWritten {
		pattern = nameOf(recipe)
	}
	var name strings.Builder
	named := make([]bool, len(axes))
	axisOf := func(name string) int {
		return slices.IndexFunc(axes, func(a axis) bool { return fold(a.field.Key) == fold(name) })
	}
	// A sum that reads more than the values of for is left out.
	workOut := func(written string) string {
		read := slices.Clone(named)
		result, fault := sum.Work(written, func(steps []string) (*source.Node, *sum.Fault) {
			i := axisOf(steps[0])
			if i < 0 || len(steps) > 1 {
				return nil, &sum.Fault{}
			}
			read[i] = true
			return picks[i].value, nil
		})
		if fault != nil {
			return ""
		}
		named = read
		return wordFor(&source.Node{Text: result}, 0)
	}
	for pattern != "" {
		before, ref, rest := markup.Cut(pattern)
		if name.WriteString(before); rest == "" {
			break
		}
		ref, _ = ref.Inflected()
		last := ref.Steps[len(ref.Steps)-1]
		if i := axisOf(ref.Steps[0].Name); i >= 0 {
			name.WriteString(picks[i].word)
			named[i] = true
		} else if value := recipe.Get(last.Name).String(); value != "" && !strings.Contains(value, "$") {
			name.WriteString(value)
		} else if sum.Is(last.Name) {
			name.WriteString(workOut(last.Name))
		} else {
			name.WriteString(last.Name)
		}
		pattern = rest[last.End:]
	}
	var words []string
	if slug := Slug(name.String()); slug != Slug("") || len(axes) == 0 {
		words = append(words, slug)
	}
	for i, p := range picks {
		if !named[i] && (!isWritten || len(words) == 0) {
			words = append(words, Slug(p.word))
		}
	}
	return strings.Join(words, "-")
}

// generating returns the ids of the sets to which any deck gives a generate.
func (r *reader) generating() map[string]bool {
	ids := map[string]bool{}
	for _, layer := range r.deck.Layers {
		for _, set := range layer.root.Get("sets").Pairs() {
			ids[set.Key] = ids[set.Key] || !set.Value.Get("generate").Absent()
		}
	}
	return ids
}

// readPostponed reads a set that has waited for the sets which its generate may run through.
func (r *reader) readPostponed(set *Set) {
	steps := set.postponed
	set.postponed, set.reading = nil, true
	for _, read := range steps {
		read()
	}
	set.reading = false
}
