package bind

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// Word returns one of pnpress's own words. pairs holds names and values, in turn, for its $names.
func (b *Binder) Word(key string, pairs ...string) string {
	word := b.words.Get(key)
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == "n" {
			word = words.For(word, pairs[i+1])
		}
	}
	return words.Fill(word.String(), pairs)
}

// Counted is Text for words that follow a number. text may be a list of their plural forms.
func (b *Binder) Counted(text *source.Node, context, count string) ([]source.Span, []*source.Problem) {
	text = words.InLanguage(text, b.deck.LanguageOf(text))
	form := words.For(b.Phrase(Phrase{Context: context, Text: text, Counted: true}), count)
	return b.Text(source.NewScalar(form.Text, form.Pos), "")
}

// Phrase returns the translation of a text, with nothing in it expanded.
func (b *Binder) Phrase(phrase Phrase) *source.Node {
	if b.translate == nil {
		return phrase.Text
	}
	return b.translate(phrase)
}

// Text returns the spans of a text that belongs to no card, such as a heading of the set-up.
func (b *Binder) Text(text *source.Node, context string) ([]source.Span, []*source.Problem) {
	p := b.newPass(nil)
	spans := p.spans(value{node: text, context: context, scope: &scope{}})
	return spans, p.report.Problems
}

// Fill expands the $fields in styled pieces of text, and reads their markup. card may be nil.
func (b *Binder) Fill(pieces []source.Span, card *deck.Card) ([]source.Span, []*source.Problem) {
	p := b.newPass(nil)
	var filled []source.Span
	for _, piece := range pieces {
		if piece.Image != nil {
			piece.Text = cmp.Or(piece.Text, " ") // a span with no text would be dropped
			filled = append(filled, piece)
			continue
		}
		done := len(filled)
		filled = p.expand(filled, value{node: source.NewScalar(piece.Text, piece.Pos), scope: &scope{card: card}, literal: piece.Verbatim}, true)
		for i := done; i < len(filled); i++ {
			styled := piece
			styled.Text, styled.Verbatim, styled.Field, styled.Pos = filled[i].Text, filled[i].Verbatim, filled[i].Field, filled[i].Pos
			styled.CardName, styled.Icon = filled[i].CardName, filled[i].Icon
			filled[i] = styled
		}
	}
	spans := p.marked(filled, &scope{card: card})
	return spans, p.report.Problems
}

// Title returns the game's title, without markup.
func (b *Binder) Title() string {
	return source.Plain(b.newPass(nil).spans(b.deckRecord().record.member("title")))
}

// SetName returns a set's name, without markup.
func (b *Binder) SetName(set *deck.Set) string {
	return source.Plain(b.newPass(nil).spans(setRecord(set).record.member("name")))
}

// Name returns the spans of a card's name, which is its id if it has none.
func (b *Binder) Name(card *deck.Card) []source.Span {
	return b.newPass(nil).spans(value{card: card})
}

// Field returns the spans of one of a card's fields.
func (b *Binder) Field(card *deck.Card, field *deck.Field) ([]source.Span, []*source.Problem) {
	p := b.newPass(nil)
	p.reminds = true
	spans := p.spans(fieldValue(&scope{card: card}, field))
	return spans, p.report.Problems
}

// PrintedFields lists the card's own fields that its front prints as prose, in the set's order.
func (b *Binder) PrintedFields(card *deck.Card) []*deck.Field {
	printed := map[string]bool{}
	listener := &Binder{deck: b.deck, styles: b.styles, words: b.words, readers: b.readers, limit: b.limit}
	listener.vocabulary = b.vocabulary
	listener.translate = func(phrase Phrase) *source.Node {
		printed[phrase.Field] = printed[phrase.Field] || phrase.Card == card
		return phrase.Text
	}
	listener.Face(card, card.Front)
	return slices.DeleteFunc(slices.Clone(card.Set.Fields), func(field *deck.Field) bool { return !printed[field.Name] })
}

// Page returns the boxes of a template that belongs to no card, such as the rules' cover. They
// are nil if the deck has no such template, or uses that name for its cards.
func (b *Binder) Page(name string) (*bound.Box, []*source.Problem) {
	root := b.deck.Templates.Get(name)
	if root == nil || b.readers[name] != nil {
		return nil, nil
	}
	return b.Face(nil, source.NewScalar(name, root.Node.Pos))
}

// Facts lists the players, age and playing time, as far as the deck gives them.
func (b *Binder) Facts() []bound.Fact {
	var facts []bound.Fact
	for _, fact := range [][2]string{{"players", "meeple"}, {"age", "ages"}, {"minutes", "sands-of-time"}} {
		key, node := fact[0], b.deck.Root.Get(fact[0])
		if node.String() == "" {
			continue
		}
		text := b.Phrase(Phrase{Context: key, Text: node}).Text
		if strings.Trim(text, "0123456789+-– ") == "" {
			word := "fact-" + key
			if key == "age" && !strings.ContainsAny(text, "-–") {
				word, text = "fact-age-from", strings.TrimRight(text, "+ ")
			}
			text = b.Word(word, "n", strings.ReplaceAll(text, "-", "–"))
		}
		facts = append(facts, bound.Fact{Icon: fact[1], Text: text})
	}
	return facts
}
