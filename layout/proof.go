package layout

import (
	"fmt"
	"io"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/proof"
)

// ProofOptions say what a proof shows. The zero value gives all the cards and the rules, on A4.
type ProofOptions struct {
	Paper Paper
	// Only, unless empty, lists the sets and cards to show, without the rules and the shared texts.
	Only []string
}

// A Proof is a translation beside its original, set as pages for a proofreader. It is safe for concurrent use.
type Proof struct {
	document *Document
	pages    []frame.Page
}

// Proof sets each card and each of [cards.Edition.Passages] beside that of original, which is the
// document of [cards.Edition.Original]. Compose both as drafts, so that text which does not fit is
// marked and not refused. The error is for a wrong option.
func (d *Document) Proof(original *Document, opts ProofOptions) (*Proof, error) {
	chosen, err := d.selection(opts.Only)
	if err != nil {
		return nil, err
	}
	page := opts.Paper.size()
	if least := proof.SmallestPage; page.X < least.X || page.Y < least.Y {
		return nil, fmt.Errorf("%s paper is too small for a proof, which needs %gx%gmm or more", opts.Paper, least.X, least.Y)
	}
	source := proof.Source{
		Original:   proof.Side{Edition: original.edition, Composer: original.engine.NewComposer()},
		Translated: proof.Side{Edition: d.edition, Composer: d.engine.NewComposer()},
		Library:    library(), Page: page, Passages: d.edition.Passages(),
	}
	if len(opts.Only) > 0 {
		source.Passages = slices.DeleteFunc(source.Passages, func(p cards.Passage) bool { return p.Card == "" || !chosen.has(p.Card) })
	}
	translated := d.partsByRef()
	originals := original.partsByRef()
	for _, set := range original.sets {
		shown, backs := proof.Set{Name: set.Name()}, map[*frame.Face]bool{}
		for _, card := range set.Cards() {
			if ref := card.Ref(); chosen.has(ref) {
				shown.Cards = append(shown.Cards, proofCard(card, [2][]composedCard{originals[ref], translated[ref]}, backs))
			}
		}
		if len(shown.Cards) > 0 {
			source.Sets = append(source.Sets, shown)
		}
	}
	return &Proof{d, proof.Typeset(source)}, nil
}

func (d *Document) partsByRef() map[string][]composedCard {
	parts := map[string][]composedCard{}
	for _, set := range d.sets {
		for _, card := range set.cards {
			parts[card.Ref()] = append(parts[card.Ref()], card)
		}
	}
	return parts
}

// proofCard pairs the parts of a card, the original's and the translation's, whose numbers may differ.
// It leaves out a translated back that is in backs, and adds the others.
func proofCard(card *cards.Card, sides [2][]composedCard, backs map[*frame.Face]bool) proof.Card {
	shown := proof.Card{Name: card.Name(), Ref: card.Ref()}
	for i := range max(len(sides[0]), len(sides[1])) {
		var front, back [2]*frame.Face
		for side, parts := range sides {
			if i < len(parts) {
				front[side], back[side] = parts[i].front.face, parts[i].back.face
			}
		}
		shown.Faces = append(shown.Faces, front)
		if back[1] != nil && !backs[back[1]] {
			shown.Faces, backs[back[1]] = append(shown.Faces, back), true
		}
	}
	for _, part := range sides[1] {
		for _, found := range slices.Concat(part.front.problems, part.back.problems) {
			if found.Draftable() && !slices.Contains(shown.Faults, found.Message) {
				shown.Faults = append(shown.Faults, found.Message)
			}
		}
	}
	return shown
}

// Pages is the number of pages.
func (p *Proof) Pages() int { return len(p.pages) }

// WritePDF writes the proof. It writes nothing if the translated document has a problem that is an error.
func (p *Proof) WritePDF(w io.Writer) error {
	if problem, refused := firstError(p.document.problems); refused {
		return fmt.Errorf("the proof would not print correctly: %s", problem)
	}
	return p.document.writePDF(w, pdf.Document{Pages: p.pages})
}
