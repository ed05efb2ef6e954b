// Package export plans the pictures of an edition for screens and print services.
//
// A Format turns an edition into a list of files, and draws nothing until one is written. Putting them
// on disk is up to the caller.
package export

import (
	"fmt"
	"io"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// A Format is one kind of export.
type Format interface {
	// plan adds the files, or the problems, of the sets. Each has a chosen card.
	plan(p *Plan, all, chosen []set)
}

// A File is one file of an export, not yet drawn.
type File struct {
	Name  string
	Write func(io.Writer) error
	// Contents says what a PDF holds, and is "" for any other file.
	Contents string
	// pixels is how many are in memory while the file is drawn; 0 if it is no picture.
	pixels int
}

// A Plan is an export of one edition. Write its files only if neither it nor the document has a
// problem that is an error.
type Plan struct {
	Files []File
	// Index names the file that says what the pictures are: the list of counts or the saved object.
	Index string
	// Cards counts designs, and Pieces every copy.
	Cards, Pieces int
	// Credited is set if the pictures show icons, and so come with a file of credits.
	Credited bool
	Problems []cards.Problem

	edition  *cards.Edition
	document *layout.Document
}

type set struct {
	*cards.Set
	cards []card
}

// pieces counts every copy.
func (s set) pieces() int {
	n := 0
	for _, c := range s.cards {
		n += c.Copies()
	}
	return n
}

// A card is one part of a card, if that continues.
type card struct {
	*cards.Card
	front, back *layout.View // back is nil if the card has none
	name        string
	// part counts from 1 in a card that continues, and is otherwise 0.
	part int
}

// New plans an export of the cards that isChosen accepts.
func New(edition *cards.Edition, document *layout.Document, isChosen func(*cards.Set, *cards.Card) bool, format Format) *Plan {
	p := &Plan{edition: edition, document: document}
	var all, chosen []set
	for _, s := range edition.Sets() {
		whole, part := set{Set: s}, set{Set: s}
		for _, c := range s.Cards() {
			parts := document.Parts(c)
			wanted := isChosen(s, c)
			if wanted {
				p.Cards++
				p.Pieces += c.Copies() * len(parts)
				p.Credited = p.Credited || document.UsesIcons(c)
			}
			for i, faces := range parts {
				if faces.Front == nil {
					continue // the document has an error about it
				}
				piece := card{Card: c, front: faces.Front, back: faces.Back, name: faces.Name}
				if len(parts) > 1 {
					piece.part = i + 1
				}
				if whole.cards = append(whole.cards, piece); wanted {
					part.cards = append(part.cards, piece)
				}
			}
		}
		if all = append(all, whole); len(part.cards) > 0 {
			chosen = append(chosen, part)
		}
	}
	if p.Cards == 0 && !slices.ContainsFunc(document.Problems(), isError) {
		problem := cards.Problem{
			Severity: cards.Error, Code: "nothing-to-print", Message: "there are no cards to export",
			Hint: "list cards under a set's cards:, and check that their copies are not 0",
		}
		if len(all) > 0 {
			problem.Position = all[0].Position()
		}
		p.Problems = append(p.Problems, problem)
	}
	format.plan(p, all, chosen)
	if p.Credited {
		p.Files = append(p.Files, File{Name: CreditsName, Write: Credits(edition)})
	}
	return p
}

func isError(problem cards.Problem) bool { return problem.Severity == cards.Error }

// Pictures counts the files that are pictures: all but the index and the credits.
func (p *Plan) Pictures() int {
	if p.Credited {
		return len(p.Files) - 2
	}
	return len(p.Files) - 1
}

// AtOnce says how many of the files may be drawn at a time.
func (p *Plan) AtOnce() int {
	const pixelBudget = 64_000_000 // about 256 MB
	largest := 1
	for _, file := range p.Files {
		if file.Contents != "" {
			return 1 // a PDF uses every core
		}
		largest = max(largest, file.pixels)
	}
	return max(1, pixelBudget/largest)
}

// refuse notes an error about a set.
func (p *Plan) refuse(s set, code, message, hint string) {
	p.Problems = append(p.Problems, cards.Problem{Severity: cards.Error, Code: code, Position: s.Position(), Message: message, Hint: hint})
}

// look is equal for faces that give the same picture. A nil face is blank.
func (s set) look(face *layout.View) string {
	if face == nil {
		return fmt.Sprint(s.Size(), " blank")
	}
	return fmt.Sprint(s.Size(), " ", face.Look())
}
