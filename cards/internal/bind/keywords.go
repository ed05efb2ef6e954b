package bind

// This file carries out [[keywords]].

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// anyValue stands for $value where the rules speak of a keyword in general.
const anyValue = "X"

// reminderStyle is the style that reminders take, if the theme has it.
const reminderStyle = "reminder"

// withKeywords puts the name of each keyword in its place, and with reminds its reminder, once in a text.
func (p *pass) withKeywords(pieces []source.Span, s *scope, reminds bool) []source.Span {
	if len(p.vocabulary.Keywords) == 0 {
		return pieces
	}
	var joined strings.Builder
	for _, piece := range pieces {
		if piece.Verbatim || piece.Image != nil {
			piece.Text = strings.NewReplacer("[", "#", "]", "#", `\`, "#").Replace(piece.Text)
		}
		joined.WriteString(piece.Text)
	}
	text := joined.String()
	if !strings.Contains(text, "[[") {
		return pieces
	}
	var out []source.Span
	rest, reminded := cutter{pieces: pieces}, map[[2]string]bool{}
	for _, use := range p.vocabulary.Uses(text) {
		out = append(out, p.unbracketed(rest.upTo(use.From))...)
		if use.Escaped {
			rest.upTo(use.From + 1)
			out = append(out, rest.upTo(use.To)...)
			continue
		}
		opening, argument, closing := rest.upTo(use.ValueFrom), rest.upTo(use.ValueTo), rest.upTo(use.To)
		at, said := opening[0], source.Plain(argument)
		if !p.checkKeyword(use.ID, said, at.Pos, reminds) {
			out = append(out, slices.Concat(opening, argument, closing)...)
			continue
		}
		if said == "" {
			argument = []source.Span{{Text: anyValue, Pos: at.Pos}}
		}
		printed := p.keywordPart(use.ID, "name", argument, s)
		if key := [2]string{use.ID, said}; reminds && !reminded[key] {
			reminded[key] = true
			printed = append(printed, p.asReminder(p.keywordPart(use.ID, "reminder", argument, s))...)
		}
		for _, piece := range printed {
			piece.Field, piece.Link = at.Field, at.Link
			piece.Bold, piece.Italic, piece.Strike = at.Bold, at.Italic, at.Strike
			out = append(out, piece)
		}
	}
	return append(out, p.unbracketed(rest.upTo(len(text)))...)
}

// A cutter hands out pieces of text by their offsets in the whole.
type cutter struct {
	pieces []source.Span
	// at is the offset reached, and used how much of the first piece lies before it.
	at, used int
}

func (c *cutter) upTo(end int) (taken []source.Span) {
	for c.at < end {
		piece := c.pieces[0]
		length := min(len(piece.Text)-c.used, end-c.at)
		if piece.Text = piece.Text[c.used : c.used+length]; length > 0 {
			taken = append(taken, piece)
		}
		if c.at, c.used = c.at+length, c.used+length; c.used == len(c.pieces[0].Text) {
			c.pieces, c.used = c.pieces[1:], 0
		}
	}
	return taken
}

// unbracketed warns of a keyword that starts in text between the keywords, and so never ends.
func (p *pass) unbracketed(pieces []source.Span) []source.Span {
	for _, piece := range pieces {
		before, after, found := strings.Cut(piece.Text, "[[")
		if !found || piece.Verbatim || strings.HasSuffix(before, `\`) {
			continue
		}
		after = after[:strings.IndexAny(after+"]", "[]\n")]
		if uses := p.vocabulary.Uses("[[" + after + "]]"); uses != nil && uses[0].ID != "" {
			p.report.Warnf(piece.Pos, "bad-keyword", "[[%s has no ]] to end it, so it prints as typed", uses[0].ID).
				WithHint("end it with two brackets, on the same line")
		}
	}
	return pieces
}

// checkKeyword reports whether a keyword can be printed. The id is "" for an unknown one, and said is
// then all that its brackets hold. Only where it is not needed may a value be left out.
func (p *pass) checkKeyword(id, said string, at source.Pos, needsValue bool) bool {
	if id == "" {
		name := said
		if first, _, _ := strings.Cut(said, " "); source.Nearest(said, p.vocabulary.Keywords) == "" {
			name = first
		}
		problem := p.report.Errorf(at, "unknown-keyword", "there is no keyword %q", name).Suggest(name, p.vocabulary.Keywords)
		if problem.Hint == "" {
			problem.WithHint(`add it under keywords:, or write \[[ to print the brackets`)
		}
		return false
	}
	keys := p.deck.Keywords().Get(id)
	takesValue := slices.ContainsFunc(keys.Entries, func(entry source.Entry) bool { return entry.Key != "glossary" && readsValue(entry.Value.Text) })
	switch {
	case takesValue && said == "" && needsValue:
		p.report.Errorf(at, "bad-keyword", "the keyword %s needs a value", id).WithHint("write it as in [[%s 2]]", id)
	case !takesValue && said != "":
		p.report.Errorf(at, "bad-keyword", "the keyword %s takes no value, so %q would not be printed", id, said).
			WithHint("write [[%s]], or put $value in its name, at %s", id, keys.Get("name").Pos)
	default:
		return true
	}
	return false
}

// readsValue reports whether a text reads $value, alone or in a sum.
func readsValue(text string) bool {
	for {
		_, ref, rest := markup.Cut(text)
		if rest == "" {
			return false
		}
		name := ref.Steps[0].Name
		if name == "value" || strings.HasPrefix(name, "=") && strings.Contains(name, "value") {
			return true
		}
		text = rest[ref.Steps[0].End:]
	}
}

// keywordPart returns the pieces of a keyword's name, reminder or glossary, translated and filled in.
func (p *pass) keywordPart(id, part string, argument []source.Span, s *scope) []source.Span {
	keys := p.deck.Keywords().Get(id)
	text := keys.Get(part)
	if text.String() == "" {
		return nil
	}
	own := (&scope{card: s.card, own: s.own}).with("value", value{node: source.NewScalar(source.Plain(argument), argument[0].Pos), pieces: argument})
	pieces := p.expand(nil, value{node: text, scope: own, context: "keywords/" + id + "/" + part}, true)
	if !p.enter(text, text.Pos, "the keyword "+id) {
		return nil
	}
	defer p.leave()
	if last := len(pieces) - 1; last >= 0 {
		pieces[last].Text = strings.TrimRight(pieces[last].Text, " \n")
	}
	pieces = p.withKeywords(pieces, s, false)
	if part == "name" {
		for i := range pieces {
			// As with a card's name, "Ward 2" is kept on one line where it can be.
			pieces[i].CardName = true
			pieces[i].Styles = slices.Concat(source.Names(keys.Get("style").AsList(), (*source.Node).String), pieces[i].Styles)
		}
	}
	return pieces
}

// asReminder puts pieces in the brackets that suit their script.
func (p *pass) asReminder(pieces []source.Span) []source.Span {
	if len(pieces) == 0 {
		return nil
	}
	opening, closing := " (", ")"
	if strings.ContainsFunc(source.Plain(pieces), func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }) {
		opening, closing = "（", "）"
	}
	at := pieces[0].Pos
	pieces = slices.Concat([]source.Span{{Text: opening, Pos: at}}, pieces, []source.Span{{Text: closing, Pos: at}})
	for i := range pieces {
		pieces[i].Reminder, pieces[i].Styles = true, slices.Concat([]string{reminderStyle}, pieces[i].Styles)
	}
	return pieces
}

// A Definition is one entry of the glossary.
type Definition struct{ Name, Text []source.Span }

// Glossary returns each keyword that has a reminder or a glossary text, in the order written.
func (b *Binder) Glossary() ([]Definition, []*source.Problem) {
	var definitions []Definition
	var problems []*source.Problem
	for _, entry := range b.deck.Keywords().Pairs() {
		p, s, part := b.newPass(nil), &scope{}, "reminder"
		if entry.Value.Get("glossary").String() != "" {
			part = "glossary"
		}
		argument := []source.Span{{Text: anyValue, Pos: entry.KeyPos}}
		if text := p.keywordPart(entry.Key, part, argument, s); text != nil {
			definitions = append(definitions, Definition{p.styled(p.keywordPart(entry.Key, "name", argument, s), s), p.styled(text, s)})
		}
		for _, problem := range p.report.Problems {
			if (problem.Code == "unknown-field" || problem.Code == "bad-sum") && part == "reminder" {
				problem.WithHint("the glossary has no card and no value, so give the keyword %s a glossary: text with no field or sum", entry.Key)
			}
		}
		problems = append(problems, p.report.Problems...)
	}
	return definitions, problems
}

// Keywords maps each keyword to its name and reminder in the binder's language, with their markup as written.
func (b *Binder) Keywords() *source.Node { return b.labels(b.deck.Keywords(), "keywords") }
