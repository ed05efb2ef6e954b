package plan

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
)

// AllLanguages stands for every language of a deck in [Options.Languages].
const AllLanguages = "all"

// Options say how decks are read and printed. The zero value gives the deck's own language, on A4.
type Options struct {
	// Reading needs no Bundled, since the bundled decks are always on offer.
	Reading   cards.Loader
	Languages []string
	// OwnLanguages widens an empty Languages to those that a deck has translations of its own for.
	OwnLanguages bool
	// Sheets.Only chooses the cards of every product.
	Sheets layout.SheetOptions
	Marks  layout.Marks
	Cutter layout.Cutter
	// Where narrows those cards to the ones that pass every test, and Copies, unless 0, recounts them.
	Where  []Test
	Copies int
	// Strict makes warnings stop the run, and Split gives each set files of its own.
	Strict, Split               bool
	Draft, LowInk, Box, Sleeved bool
	// ChangedSince is the path of an earlier build's manifest, or another deck, or "".
	ChangedSince string
	// MaxSize, unless 0, is the most that each PDF may take.
	MaxSize FileSize
	// notices is shared by all the editions of a plan.
	notices *sizeNotices
	// Dir is the folder that the files are for.
	Dir string
	// Progress, if not nil, returns the function through which a step reports how far it is.
	Progress func(step string) func(done, total int)
}

// printed names the sets and cards that reach paper, and so are reported on. It is empty for all of
// them, as with a box, which shows and counts the whole deck.
func (o Options) printed() []string {
	if o.Box {
		return nil
	}
	return o.Sheets.Only
}

// CutOptions gathers all that shapes the sheets of cards.
func (o Options) CutOptions() layout.CutOptions {
	return layout.CutOptions{SheetOptions: o.Sheets, Marks: o.Marks, Cutter: o.Cutter}
}

// Load reads a deck. The deck is nil when nothing could be read.
func (o Options) Load(path string) (*cards.Deck, []cards.Problem) {
	o.Reading.Bundled = decks.FS()
	return o.Reading.Load(nil, path)
}

// LanguagesOf spells out the chosen languages for one deck. The empty name is the deck's own.
func (o Options) LanguagesOf(deck *cards.Deck) []string {
	if len(o.Languages) == 0 && o.OwnLanguages {
		return deck.OwnLanguages()
	}
	if len(o.Languages) == 0 {
		return []string{""}
	}
	var chosen []string
	for _, language := range o.Languages {
		if language == AllLanguages {
			chosen = append(chosen, deck.Languages()...)
		} else {
			chosen = append(chosen, language)
		}
	}
	return chosen
}

// Editions returns the chosen editions of a deck, each once however many names it was given. With
// an error, it returns those named before the one at fault.
func (o Options) Editions(deck *cards.Deck) ([]*cards.Edition, error) {
	var editions []*cards.Edition
	for _, language := range o.LanguagesOf(deck) {
		edition, err := deck.Edition(language)
		if err != nil {
			return editions, fmt.Errorf("--lang: %w", err)
		}
		if !slices.ContainsFunc(editions, func(e *cards.Edition) bool { return e.Language() == edition.Language() }) {
			editions = append(editions, edition)
		}
	}
	return editions, nil
}
