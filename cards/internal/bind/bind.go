// Package bind joins a card to its template. The result is a tree of bound boxes: every use,
// style, if, each and repeat is carried out, every $field is filled in, and text is translated
// and split into spans. Measuring and drawing are left to package layout.
package bind

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A Phrase is one translatable text at the moment it is printed.
type Phrase struct {
	// Context tells a translator, and the PO file, where the text belongs: "rooms/study/name".
	Context string
	Text    *source.Node
	// Card and Field are set for a card's own text.
	Card  *deck.Card
	Field string
	// Section is the heading under which a phrase of the rules stands.
	Section string
	// Kind says what a phrase of the rules is, unless it is running text: "heading", "table cell", "caption".
	Kind string
	// CardName is the name of Card, and Room a sentence on how long the text may be. Both are for a translator.
	CardName, Room string
	// Hidden is set for text that only other decks print: those with other cards than this one's.
	Hidden bool
	// Counted is set for text that goes with a number, and so has plural forms.
	Counted bool
	// Shorthand finds the deck's own signs in the text. It may be nil.
	Shorthand *markup.Shorthand
	// Vocabulary holds the keywords and styles that the text may name.
	Vocabulary *markup.Vocabulary
}

// A Translator returns what to print for a phrase.
type Translator func(Phrase) *source.Node

// A Binder binds the cards of one edition. It is safe for concurrent use if its Translator is.
type Binder struct {
	// Shown, if set, is told each field of a card that is read for more than a condition.
	Shown func(deck.CardField)
	// Filled, if set, is told each phrase of the rules as it is written, and the spans that it prints.
	Filled func(Phrase, []source.Span)
	// Comparing leaves out what a reprint takes no notice of. It must be set before any use.
	Comparing bool
	// Trace, if set before any use, is told what each box reads.
	Trace *Trace

	deck      *deck.Deck
	styles    *template.Named
	words     *source.Node
	translate Translator
	// separator stands between the items of a list that is printed as text.
	separator string
	// readers maps a template to the sets whose cards can reach it.
	readers map[string][]*deck.Set
	limit   cost
	// shared maps a sharedKey to the boxes of a template that read nothing from the card.
	shared sync.Map
	// vocabulary is never nil.
	vocabulary *markup.Vocabulary
}

// A cost is the size of a face, or of a part of one.
type cost struct{ boxes, bytes int }

// New returns a binder. translate is nil for the deck's own language.
func New(d *deck.Deck, theme, words *source.Node, translate Translator) *Binder {
	cards := 1
	for _, set := range d.Sets {
		cards += len(set.Cards)
	}
	vocabulary := &markup.Vocabulary{Keywords: d.Keywords().Keys(), Styles: theme.Get("styles").Keys()}
	if given := translate; given != nil {
		translate = func(phrase Phrase) *source.Node {
			phrase.Vocabulary = vocabulary
			return given(phrase)
		}
	}
	return &Binder{
		deck: d, styles: deck.Styles(theme), translate: withShorthand(translate, d.Shorthand), words: words, vocabulary: vocabulary,
		separator: words.Get("list-separator").String(), readers: readers(d),
		// The larger the deck, the less one face may hold, so that no deck fills the memory.
		limit: cost{boxes: min(5000, 10_000_000/cards), bytes: min(100_000, 400_000_000/cards)},
	}
}

// A pass is the binding of one face or one text.
type pass struct {
	*Binder
	card   *deck.Card
	report source.Report
	spent  cost
	// stopped is set once a limit is passed, and ends all further work.
	stopped bool
	// outermost is the least depth of any scope that has been read; the card's is 0.
	outermost int
	// fieldsRead counts the fields of cards whose text has been taken.
	fieldsRead int
	// versionsHidden counts how often the version was left out, which it is not while keepsVersion is set.
	versionsHidden int
	keepsVersion   bool
	// testing is set while a condition is worked out.
	testing bool
	// reminds is set for the text of a card, in which keywords have their reminders.
	reminds bool
	// open holds the templates and texts that are being expanded, to catch circles.
	open []*source.Node
	// ownRecord is $card for the card whose face is being bound, once it has been read.
	ownRecord *record
}

func (b *Binder) newPass(card *deck.Card) *pass {
	return &pass{Binder: b, card: card, outermost: math.MaxInt}
}

// Face returns the boxes of the template of a name for a card, or nil if they cannot be made. Two
// faces of a set that read nothing from their cards are the same box. card may be nil.
func (b *Binder) Face(card *deck.Card, side *source.Node) (*bound.Box, []*source.Problem) {
	if side == nil {
		return nil, nil
	}
	p := b.newPass(card)
	p.reminds = true
	s := &scope{card: card, own: true}
	name := p.scalar(side, s)
	isFront := card != nil && side == card.Front
	if name == nil && isFront && len(p.report.Problems) == 0 {
		p.report.Errorf(card.Pos, "unknown-template", "this card has no front, because %s is empty for it", side.Text).
			WithHint("fill in that field, or give the card a front of its own")
	}
	if name == nil || strings.EqualFold(name.Text, "none") && b.deck.Templates.Get(name.Text) == nil {
		return nil, p.report.Problems
	}
	boxes := p.use(name, name == side, s)
	switch {
	case p.stopped || b.deck.Templates.Get(name.Text) == nil:
		return nil, p.report.Problems
	case len(boxes) == 1:
		return boxes[0], p.report.Problems
	case len(boxes) == 0 && isFront && len(p.report.Problems) == 0:
		p.report.Warnf(card.Pos, "blank-front", "the template %s shows nothing for this card, so its front is blank", name.Text).
			WithHint("move if, unless, each or repeat from the template's outermost box to a box inside it")
	}
	at := format.Written(name)
	return &bound.Box{At: at, Kind: bound.Column, Children: boxes, Settings: []bound.Setting{{Key: "column", Value: at}}}, p.report.Problems
}

// noteRead records that the text of a card's field has been taken.
func (p *pass) noteRead(v value) {
	p.fieldsRead++
	if v.scope != nil && v.scope.own {
		p.trace(v.field.Name)
	}
	if p.Shown != nil && !p.testing && v.scope != nil {
		p.Shown(deck.CardField{Card: v.scope.card, Field: v.field})
	}
}

// spend counts what has been made, and reports whether there may be more.
func (p *pass) spend(c cost, pos source.Pos) bool {
	p.spent.boxes += c.boxes
	p.spent.bytes += c.bytes
	switch {
	case p.stopped:
	case p.spent.boxes > p.limit.boxes:
		p.stop(pos, "this makes more than %d boxes on one face", p.limit.boxes).WithHint("look for a slip in repeat, each or use")
	case p.spent.bytes > p.limit.bytes:
		p.stop(pos, "this makes more than %d bytes of text on one face", p.limit.bytes).
			WithHint("shorten it, and look for $fields that repeat one another")
	}
	return !p.stopped
}

func (p *pass) stop(pos source.Pos, format string, args ...any) *source.Problem {
	p.stopped = true
	return p.report.Errorf(pos, "limit", format, args...)
}

// deepest bounds the nesting of templates and of fields within fields.
const deepest = 40

// enter notes that node is being expanded, and reports false if it already is.
func (p *pass) enter(node *source.Node, at source.Pos, what string) bool {
	switch {
	case p.stopped:
	case slices.Contains(p.open, node):
		p.stop(at, "%s ends up inside itself", what).WithHint("break the circle").Code = "cycle"
	case len(p.open) >= deepest:
		p.stop(at, "%s is nested more than %d deep", what, deepest)
	default:
		p.open = append(p.open, node)
	}
	return !p.stopped
}

func (p *pass) leave() { p.open = p.open[:len(p.open)-1] }

// readers maps each template to the sets that name it, directly or through use.
func readers(d *deck.Deck) map[string][]*deck.Set {
	sets := map[string][]*deck.Set{}
	for _, set := range d.Sets {
		seen := map[string]bool{}
		var reach func(name *source.Node)
		reach = func(name *source.Node) {
			root := d.Templates.Get(name.String())
			if root == nil || seen[name.Text] {
				return
			}
			seen[name.Text], sets[name.Text] = true, append(sets[name.Text], set)
			for _, box := range template.All(root) {
				reach(box.Use)
			}
		}
		for _, card := range set.Cards {
			reach(card.Front)
			reach(card.Back)
		}
	}
	return sets
}
