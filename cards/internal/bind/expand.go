package bind

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/sum"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// followSteps is follow for a reference that has no forms.
func (p *pass) followSteps(ref markup.Reference, text string, in value) (value, int) {
	first := ref.Steps[0]
	if sum.Is(first.Name) && !p.deck.HasField(first.Name) {
		return p.workOut(first.Name, in), first.End
	}
	v, ok := p.lookup(first.Name, in.scope)
	if p.cutAtHyphen(text, first, in, func() []string { return p.known(in.scope) }) {
		return value{}, 0
	}
	if !ok {
		p.unknown(text[:first.End], first.Name, p.known(in.scope), in)
		return value{}, 0
	}
	length := first.End
	for _, step := range ref.Steps[1:] {
		if v.node == nil && len(v.items) == 0 && !v.hasMembers() {
			// The members of what is empty are empty.
			return value{}, ref.Steps[len(ref.Steps)-1].End
		}
		if !v.hasMembers() {
			break
		}
		if p.cutAtHyphen(text, step, in, v.memberNames) {
			return value{}, 0
		}
		member, ok := v.member(step.Name)
		if !ok {
			p.unknown(text[:step.End], step.Name, v.memberNames(), in)
			return value{}, 0
		}
		v, length = member, step.End
	}
	return v, length
}

// cutAtHyphen reports a step such as the "hit" of $hit-points, where hit-points is a known name.
// A bare name ends at a hyphen, so the text would otherwise print something else.
func (p *pass) cutAtHyphen(text string, step markup.Step, in value, known func() []string) bool {
	if !strings.HasPrefix(text[step.End:], "-") || text[step.End-1] == ')' {
		return false
	}
	start := step.End - len(step.Name)
	for _, name := range known() {
		if len(name) > len(step.Name) && strings.HasPrefix(strings.ToLower(text[start:]), strings.ToLower(name)) {
			p.report.Errorf(in.node.Pos, "unknown-field", "%s ends at the hyphen, so it does not read %q", text[:step.End], name).
				WithHint("write %s(%s)", text[:start], name)
			return true
		}
	}
	return false
}

// unknown reports a name that nothing has: an error in a template, a warning in other text.
func (p *pass) unknown(spelt, name string, known []string, in value) {
	if id, cardID, isCard := strings.Cut(name, "/"); isCard {
		if set := p.deck.Set(id); set != nil {
			if p.blameDrop(set.Card(cardID), in) {
				return
			}
			problem := set.CheckReference(cardID, in.node.Pos, &p.report)
			// One card's own text names a dropped card, so the two may as well go together.
			if problem != nil && set.Card(cardID) != nil && p.card != nil && in.field != nil {
				problem.WithHint("%s, or drop %s too, with copies: 0", problem.Hint, p.card.Ref())
			}
			return
		} else if source.Nearest(id, p.deck.SetIDs()) != "" || in.field == nil {
			p.report.Errorf(in.node.Pos, "unknown-reference", "there is no set %q", id).Suggest(id, p.deck.SetIDs())
			return
		}
	}
	var problem *source.Problem
	if in.scope.template != "" {
		problem = p.report.Errorf(in.node.Pos, "unknown-field", "the template %s reads %s, which no card has", in.scope.template, spelt)
		if strings.HasPrefix(spelt, "$labels.") {
			problem.Message = "there is no label " + spelt
		}
	} else {
		problem = p.report.Warnf(in.node.Pos, "unknown-field", "%s is not a field, so it prints as typed", spelt)
	}
	if problem.Suggest(name, known); source.Nearest(name, known) == "" && in.scope.template == "" {
		problem.WithHint("write $$ for a dollar sign")
	}
	if slices.Contains(table.CopiesNames, strings.ToLower(name)) && source.Nearest(name, known) == "" {
		problem.WithHint("the number of copies is $copies, whatever its column is called")
	}
}

// templatesContext and a template's name make the context in which its texts are translated.
const templatesContext = "templates/"

// written wraps a node of a template as a value.
func written(node *source.Node, s *scope) value {
	return value{node: node, scope: s, context: cmp.Or(s.context, templatesContext)}
}

// resolve returns what v stands for if it is one reference and nothing more, and otherwise v.
func (p *pass) resolve(v value) value {
	for range deepest {
		if v.node == nil || v.scope == nil || v.inflection != nil || !strings.HasPrefix(v.node.Text, "$") {
			break
		}
		before, ref, rest := markup.Cut(v.node.Text)
		if before != "" || rest == "" || ref.Steps[len(ref.Steps)-1].End < len(rest) {
			break
		}
		problems := len(p.report.Problems)
		target, length := p.follow(ref, rest, v)
		if length == 0 && v.scope.template != "" {
			return value{}
		}
		if length < len(rest) {
			p.report.Problems = p.report.Problems[:problems] // expanding it as text will report again
			break
		}
		v = target
	}
	return v
}

// scalar returns a value of a box with its $fields filled in, untranslated, or nil if it is blank.
// It stands where its text was written, so that a faulty colour is reported on the card's line.
func (p *pass) scalar(node *source.Node, s *scope) *source.Node {
	if !strings.Contains(node.Text, "$") {
		if node.Text == "" {
			return nil
		}
		return node
	}
	v := p.resolve(written(node, s))
	node = cmp.Or(v.node, node)
	text := p.raw(v)
	if text == "" {
		return nil
	}
	if text == node.Text {
		return node
	}
	return source.NewScalar(text, node.Pos)
}

// raw returns a value as the deck's own language has it, with cards as their ids.
func (p *pass) raw(v value) string {
	if v.field != nil {
		p.noteRead(v)
	}
	if v.node != nil && v.node.Kind == source.Scalar && !strings.Contains(v.node.Text, "$") {
		return strings.TrimSpace(v.node.Text)
	}
	return strings.TrimSpace(source.Plain(p.expand(nil, v, false)))
}

// spans returns a value as it is printed.
func (p *pass) spans(v value) []source.Span {
	pieces := p.expand(nil, v, true)
	for len(pieces) > 0 {
		last := &pieces[len(pieces)-1]
		if last.Text = strings.TrimRight(last.Text, " \n"); last.Text != "" {
			break
		}
		pieces = pieces[:len(pieces)-1]
	}
	return p.marked(pieces, v.scope)
}

// expand appends a value's text, piece by piece. In print, text is translated and cards are named.
func (p *pass) expand(pieces []source.Span, v value, inPrint bool) []source.Span {
	switch {
	case p.stopped:
		return pieces
	case v.pieces != nil && inPrint:
		p.spend(cost{bytes: len(v.node.Text)}, v.node.Pos)
		return append(pieces, v.pieces...)
	case v.inflection != nil && inPrint && !v.isList():
		return p.inflect(pieces, v)
	case v.card != nil:
		return p.expandCard(pieces, v, inPrint)
	case v.isList():
		if inPrint && v.field != nil && v.field.Type == "" && len(v.node.Items) == 1 {
			p.report.Warnf(v.node.Pos, "needs-quotes", "YAML reads the brackets in %s as a list of one, so they are not printed", v.field.Name).
				WithHint("put the text in quotes, or declare %q under the set's fields", v.field.Name+": list of text")
		}
		for i, item := range v.list() {
			if i > 0 && len(pieces) > 0 && !item.isSymbol() && p.spend(cost{bytes: len(p.separator)}, pieces[0].Pos) {
				pieces = append(pieces, source.Span{Text: p.separator, Pos: pieces[len(pieces)-1].Pos})
			}
			item.inflection = v.inflection
			pieces = p.expand(pieces, item, inPrint)
		}
		return pieces
	case v.hasMembers():
		return p.expandGroup(pieces, v, inPrint)
	case v.node == nil || v.node.Text == "" || inPrint && p.hidesVersion(v):
		return pieces
	}
	origin := v.node
	if inPrint {
		v.node = p.translated(v)
	}
	piece := source.Span{Text: v.node.Text, Pos: v.node.Pos, Verbatim: v.literal}
	if inPrint && !v.literal {
		piece.Text = withBreaks(piece.Text, origin.Pos)
	}
	if v.field != nil {
		p.noteRead(v)
		piece.Field, piece.Text = v.field.Name, strings.TrimRight(piece.Text, "\n")
	}
	if inPrint && v.isSymbol() {
		piece = iconPiece(piece, piece.Text)
	}
	if !p.spend(cost{bytes: len(piece.Text)}, piece.Pos) {
		return pieces
	}
	var signs []markup.Part
	if inPrint {
		signs = p.signsIn(v, piece)
	}
	if v.literal || v.scope == nil || signs == nil && !strings.Contains(piece.Text, "$") {
		return append(pieces, piece)
	}
	if !p.enter(origin, piece.Pos, "this text") {
		return pieces
	}
	defer p.leave()
	if signs != nil {
		return p.expandSigns(pieces, piece, signs, v)
	}
	return p.expandReferences(pieces, piece, v, inPrint)
}

func (p *pass) expandReferences(pieces []source.Span, piece source.Span, v value, inPrint bool) []source.Span {
	for text := piece.Text; text != "" && !p.stopped; {
		before, ref, rest := markup.Cut(text)
		var target value
		if rest != "" {
			var length int
			if target, length = p.follow(ref, rest, v); length == 0 {
				length = ref.Steps[0].End
				if v.scope.template == "" {
					before += rest[:length]
				}
			}
			rest = rest[length:]
		}
		if piece.Text = before; before != "" {
			pieces = append(pieces, piece)
		}
		pieces, text = p.expand(pieces, target, inPrint), rest
	}
	return pieces
}

func (p *pass) expandCard(pieces []source.Span, v value, inPrint bool) []source.Span {
	if field := v.card.Set.NameField(); inPrint && field != nil && field.Target == nil {
		if named := p.expand(pieces, fieldValue(&scope{card: v.card}, field), true); len(named) > len(pieces) {
			for i := len(pieces); i < len(named); i++ {
				named[i].CardName = true
			}
			return named
		}
	}
	return p.expand(pieces, plain(v.card.ID, v.card.Pos), inPrint)
}

// expandGroup prints a field that holds a map as its pairs. Other groups have no text of their own.
func (p *pass) expandGroup(pieces []source.Span, v value, inPrint bool) []source.Span {
	if v.field == nil {
		pos := p.deck.Root.Pos
		if len(p.open) > 0 {
			pos = p.open[len(p.open)-1].Pos
		}
		p.report.Errorf(pos, "unknown-field", "this reads a group of values, which cannot be printed whole").
			WithHint("add a dot and one of: %s", strings.Join(v.memberNames(), ", "))
		return pieces
	}
	for i, entry := range v.node.Entries {
		label := entry.Key + ": "
		if i > 0 {
			label = p.separator + label
		}
		member, _ := v.member(entry.Key)
		pieces = p.expand(p.expand(pieces, plain(label, entry.KeyPos), inPrint), member, inPrint)
	}
	return pieces
}

func (p *pass) translated(v value) *source.Node {
	switch {
	case p.translate == nil:
	case v.field != nil && v.field.Translated():
		card := v.scope.card
		return p.translate(Phrase{Context: card.Context(v.field), Text: v.node, Card: card, Field: v.field.Name})
	case v.field == nil && v.context != "":
		return p.translate(Phrase{Context: v.context, Text: v.node})
	}
	return v.node
}

// holds reports whether a condition is met. It applies every test, so that each reports its faults.
func (p *pass) holds(condition template.Condition, s *scope) bool {
	p.testing = true
	defer func() { p.testing = false }()
	met := true
	for _, test := range condition {
		subject := p.resolve(written(test.Subject, s))
		var have template.Operand
		var wanted []string
		if test.Wanted == nil && (subject.isList() || subject.hasMembers()) {
			// Only their number counts, and a group of values has no text.
			have = template.Operand{Texts: make([]string, len(subject.list())), Whole: true}
		} else {
			if have.Texts = p.rawItems(subject); subject.field != nil {
				have.Spelt = subject.field.Spelt
			}
			wanted = p.rawItems(p.resolve(written(test.Wanted, s)))
		}
		met = test.Holds(have, wanted) && met
	}
	return met
}

// rawItems returns a value's items as text.
func (p *pass) rawItems(v value) []string {
	var texts []string
	for _, item := range v.list() {
		texts = append(texts, p.raw(item))
	}
	return texts
}
