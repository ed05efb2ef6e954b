// Package plan works out the files that decks give, and what is wrong with them, before any is written.
//
// [Make] takes decks, [Options] and a [Product], such as [Print] or [Export], and [Plan.Write] puts
// the result on disk. A caller that keeps a deck open takes the steps itself: [Options.Load],
// [Options.Compose], then a product.
package plan

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// An Output is a file that has been planned and verified, but not yet written.
type Output struct {
	// Name is "file" or "folder/file".
	Name string `json:"name"`
	// Label is the part of the name that tells a PDF from the edition's others, such as "cards".
	Label string `json:"label"`
	// Contents says what the file holds: "63 pieces on 7 sheets".
	Contents string `json:"contents"`
	// Printing says how to set the printer, or is "" for a file that is not for printing.
	Printing string                `json:"printing"`
	Write    func(io.Writer) error `json:"-"`
	// Steps are Printing or Cutting as data.
	Steps []Step `json:"steps,omitempty"`
	Facts
	// Cutting says how to use a file for a cutting machine, in whole sentences.
	Cutting string `json:"-"`
	// atOnce is how many such files may be written at a time. A PDF uses every core, and has 0.
	atOnce int
	// prepare, unless nil, does some of Write's work ahead, while earlier files leave a core idle.
	prepare func()
	// subject is what a PDF holds, for the guide of a pack.
	subject layout.GuideFile
	// variants are the languages in a .vtt file.
	variants []variant
}

// A Product plans one kind of result for an edition, and adds what is wrong to its Problems.
type Product func(*Edition) ([]Output, error)

// A Plan is all that a run has found, and all that it would write.
type Plan struct {
	Decks    []*cards.Deck
	Editions []*cards.Edition
	// Parts maps each card that is printed on several to how many, in its own edition. [Check] fills it.
	Parts    map[*cards.Card]int
	Problems report.Report
	Outputs  []Output
	// Changes has an entry for each edition that was compared with an earlier build or another deck.
	Changes []*Comparison
	// Folders has an entry for each edition that is exported.
	Folders []*Folder
	// Replacements has an entry for each edition that is written over a different build.
	Replacements []*Replacement
	dir          string
	notices      *sizeNotices
}

// Make plans a product for the chosen editions of the decks at paths. It goes on despite problems,
// so that one run shows them all. The plan is never nil, but may be written only if the error is.
func Make(ctx context.Context, paths []string, options Options, product Product) (*Plan, error) {
	p := &Plan{Problems: report.Report{Strict: options.Strict}, Parts: map[*cards.Card]int{}, dir: options.Dir}
	p.notices = &sizeNotices{}
	options.notices = p.notices
	go layout.IconPath("") // reads the icons' index on another core while the decks load
	err := p.load(paths, options)
	for _, deck := range p.Decks {
		if err == nil {
			err = p.addDeck(ctx, deck, options, product)
		}
	}
	if ctx.Err() != nil {
		return p, ErrInterrupted
	}
	p.Outputs = joinVariants(p.Outputs)
	return p, Verdict(&p.Problems, err)
}

// load reads the decks and notes their problems.
func (p *Plan) load(paths []string, options Options) error {
	pathOf := map[string]string{}
	for _, path := range paths {
		deck, problems := options.Load(path)
		problems = slices.Clone(problems) // the deck may keep its own
		for i, problem := range problems {
			if deck != nil && problem.Card != "" && problem.Language == "" {
				problems[i].Language = deck.Language() // the card as written is in the deck's own language
			}
		}
		if deck == nil || len(options.printed()) == 0 && (len(options.Where) == 0 || options.Box) { // else each edition has those that concern its cards
			p.Problems.Add(problems...)
		}
		if deck == nil {
			continue
		}
		name := strings.ToLower(staging.FileName(deck.Name())) // Windows and macOS ignore case
		if other, taken := pathOf[name]; taken {
			return &Error{
				Message:   fmt.Sprintf("%s and %s are both called %q, so their files would replace each other", other, path, deck.Name()),
				Hint:      "rename one, or build them one at a time into different folders with -o",
				WrongCall: true,
			}
		}
		pathOf[name] = path
		p.Decks = append(p.Decks, deck)
	}
	return nil
}

func (p *Plan) addDeck(ctx context.Context, deck *cards.Deck, options Options, product Product) error {
	editions, wrongLanguage := options.Editions(deck)
	for _, source := range editions {
		if err := p.add(ctx, source, options, product); err != nil {
			return err
		}
	}
	return wrongLanguage
}

func (p *Plan) add(ctx context.Context, source *cards.Edition, options Options, product Product) error {
	p.Editions = append(p.Editions, source)
	e, err := options.Compose(ctx, source)
	if err != nil {
		if options.isTrial() {
			p.Problems.Add(source.Problems()...) // the cards that were asked for may be the faulty ones
		}
		return err
	}
	outputs, err := product(e)
	maps.Copy(p.Parts, e.parts)
	p.Problems.Add(e.Trace(e.Problems, product)...)
	if err != nil {
		return fmt.Errorf("%s: %w", source.Name(), err)
	}
	if e.changes != nil {
		p.Changes = append(p.Changes, e.changes)
	}
	if e.replacement != nil {
		p.Replacements = append(p.Replacements, e.replacement)
	}
	if e.folder != nil {
		p.Folders = append(p.Folders, e.folder)
	}
	for _, output := range outputs {
		output.Write = e.blamingPictures(output.Write)
		p.Outputs = append(p.Outputs, output)
	}
	if p.Problems.Failed() {
		p.Outputs = nil // none will be written, and this frees their documents
	}
	return nil
}
