// Package bind joins a card to its template. The result is a tree of plain boxes: every use,
// style, if, each and repeat is carried out, every $field is filled in, and text is translated
// and split into spans. Measuring and drawing are left to package layout.
package bind

import (
	"math"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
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
}

// A Translator returns what to print for a phrase.
type Translator func(Phrase) *source.Node

// A Binder binds the cards of one edition. It is safe for concurrent use if its Translator is.
type Binder struct {
	deck      *deck.Deck
	styles    *source.Node
	words     *source.Node
	translate Translator
	// separator stands between the items of a list that is printed as text.
	separator string
	// readers maps a template to the sets whose cards can reach it.
	readers map[string][]*deck.Set
	limit   cost
	// shared maps a sharedKey to the boxes of a template that read nothing from the card.
	shared sync.Map
}

// A cost is the size of a face, or of a part of one.
type cost struct{ boxes, bytes int }

// New returns a binder. translate is nil for the deck's own language.
func New(d *deck.Deck, theme, words *source.Node, translate Translator) *Binder {
	cards := 1
	for _, set := range d.Sets {
		cards += len(set.Cards)
	}
	return &Binder{
		deck: d, styles: theme.Get("styles"), translate: translate, words: words,
		separator: words.Get("list-separator").String(), readers: readers(d),
		// The larger the deck, the less one face may hold, so that no deck fills the memory.
		limit: cost{boxes: min(5000, 10_000_000/cards), bytes: min(100_000, 400_000_000/cards)},
	}
}

// A job is the binding of one face or one text.
type job struct {
	*Binder
	card   *deck.Card
	report source.Report
	spent  cost
	// stopped is set once a limit is passed, and ends all further work.
	stopped bool
	// outermost is the least depth of any scope that has been read; the card's is 0.
	outermost int
	// open holds the templates and texts that are being expanded, to catch circles.
	open []*source.Node
}

func (b *Binder) newJob(card *deck.Card) *job {
	return &job{Binder: b, card: card, outermost: math.MaxInt}
}

// Face returns the boxes of the template of a name for a card, or nil if they cannot be made. Two
// faces of a set that read nothing from their cards are the same node. card may be nil.
func (b *Binder) Face(card *deck.Card, template *source.Node) (*source.Node, []*source.Problem) {
	if template == nil {
		return nil, nil
	}
	j := b.newJob(card)
	s := &scope{card: card, own: true}
	name := j.scalar(template, s)
	isFront := card != nil && template == card.Front
	if name == nil && isFront && len(j.report.Problems) == 0 {
		j.report.Errorf(card.Pos, "unknown-template", "this card has no front, because %s is empty for it", template.Text).
			WithHint("fill in that field, or give the card a front of its own")
	}
	if name == nil || strings.EqualFold(name.Text, "none") && b.deck.Templates.Get(name.Text) == nil {
		return nil, j.report.Problems
	}
	boxes := j.use(name, name == template, s)
	switch {
	case j.stopped || b.deck.Templates.Get(name.Text) == nil:
		return nil, j.report.Problems
	case len(boxes) == 1:
		return boxes[0], j.report.Problems
	case len(boxes) == 0 && isFront && len(j.report.Problems) == 0:
		j.report.Warnf(card.Pos, "blank-front", "the template %s shows nothing for this card, so its front is blank", name.Text).
			WithHint("move if, unless, each or repeat from the template's outermost box to a box inside it")
	}
	column := source.Entry{Key: "column", Value: &source.Node{Kind: source.List, Pos: name.Pos, Items: boxes}}
	return &source.Node{Kind: source.Map, Pos: name.Pos, Entries: []source.Entry{column}}, j.report.Problems
}

// spend counts what has been made, and reports whether there may be more.
func (j *job) spend(c cost, pos source.Pos) bool {
	j.spent.boxes += c.boxes
	j.spent.bytes += c.bytes
	switch {
	case j.stopped:
	case j.spent.boxes > j.limit.boxes:
		j.stop(pos, "this makes more than %d boxes on one face", j.limit.boxes).WithHint("look for a slip in repeat, each or use")
	case j.spent.bytes > j.limit.bytes:
		j.stop(pos, "this makes more than %d bytes of text on one face", j.limit.bytes).
			WithHint("shorten it, and look for $fields that repeat one another")
	}
	return !j.stopped
}

func (j *job) stop(pos source.Pos, format string, args ...any) *source.Problem {
	j.stopped = true
	return j.report.Errorf(pos, "limit", format, args...)
}

// deepest bounds the nesting of templates and of fields within fields.
const deepest = 40

// enter notes that node is being expanded, and reports false if it already is.
func (j *job) enter(node *source.Node, at source.Pos, what string) bool {
	for _, open := range j.open {
		if open == node && !j.stopped {
			j.stop(at, "%s ends up inside itself", what).WithHint("break the circle").Code = "cycle"
		}
	}
	if len(j.open) >= deepest && !j.stopped {
		j.stop(at, "%s is nested more than %d deep", what, deepest)
	}
	if !j.stopped {
		j.open = append(j.open, node)
	}
	return !j.stopped
}

func (j *job) leave() { j.open = j.open[:len(j.open)-1] }

// readers maps each template to the sets that name it, directly or through use.
func readers(d *deck.Deck) map[string][]*deck.Set {
	sets := map[string][]*deck.Set{}
	for _, set := range d.Sets {
		seen := map[*source.Node]bool{}
		var visit func(box *source.Node)
		reach := func(name *source.Node) {
			if box := d.Templates.Get(name.String()); box != nil && !seen[box] {
				sets[name.Text] = append(sets[name.Text], set)
				visit(box)
			}
		}
		visit = func(box *source.Node) {
			if seen[box] {
				return
			}
			seen[box] = true
			reach(box.Get("use"))
			for _, entry := range box.Entries {
				for _, child := range entry.Value.AsList() {
					if child.Kind == source.Map {
						visit(child)
					}
				}
			}
		}
		for _, card := range set.Cards {
			reach(card.Front)
			reach(card.Back)
		}
	}
	return sets
}
