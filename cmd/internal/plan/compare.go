package plan

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
)

// A Comparison is how an edition differs from what ChangedSince names.
type Comparison struct {
	*layout.Changes
	// WithRules is set if the edition has rules, and they were compared.
	WithRules bool
}

// compare tells how a manifest differs from the manifest or the deck that ChangedSince names.
func (e *Edition) compare(now *layout.Manifest) (*layout.Changes, error) {
	since, only := e.options.ChangedSince, e.options.Sheets.Only
	var changes *layout.Changes
	hint := "name the …-manifest.json that was written with the cards you printed, or the deck that yours changes, and build one deck and language"
	if len(e.options.Where) == 0 {
		only = e.asked.Sheets.Only // with Copies alone, a card that is gone is still noticed
	}
	earlier, err := readManifest(since)
	if err == nil && e.options.Copies > 0 && !slices.Contains(earlier.Options, e.options.copiesFlag()) {
		err, hint = fmt.Errorf("it is not from a build with %s", e.options.copiesFlag()), "leave out --copies, or give the number that you printed"
	} else if err == nil {
		changes, err = e.Document.ChangesSince(earlier, now, only)
	} else if base, problems := e.loadBase(); base != nil {
		if earlier, err = e.manifestOf(base, problems); err == nil {
			changes, err = e.Document.ChangesFrom(earlier, now, only)
		}
	} else if mayBeDeck(since) {
		err = faultyBase(problems)
	}
	switch {
	case errors.Is(err, ErrInterrupted):
		return nil, err
	case errors.Is(err, errFaultyBase):
		hint = "to see what is wrong with it, run: pnpress check " + since
	case err == nil:
		return changes, nil
	}
	return nil, &Error{Message: fmt.Sprintf("cannot compare with %s: %v", since, err), Hint: hint}
}

// mayBeDeck reports whether a path exists, and is not named like a manifest or a PDF.
func mayBeDeck(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))))
}

// loadBase reads the deck that ChangedSince names, or returns nil.
func (e *Edition) loadBase() (*cards.Deck, []cards.Problem) {
	since, options := e.options.ChangedSince, e.options
	// A folder that changes a bundled game may have that game's name.
	if slices.Contains(decks.Names(), since) && e.Source.Name() == since && slices.Contains(e.Source.Ancestors(), since) {
		return cards.LoadFS(decks.FS(), since, cards.Options{Bundled: decks.FS()})
	}
	base, problems := options.Load(since)
	if plain := (cards.Loader{Options: cards.Options{Root: options.Reading.Root}}); options.Reading != plain && report.Of(problems).HasErrors() {
		options.Reading = plain // the flags for a bare table do not suit a deck
		base, problems = options.Load(since)
	}
	if report.Of(problems).HasErrors() && !mayBeDeck(since) {
		return nil, problems
	}
	return base, problems
}

var errFaultyBase = errors.New("it is not a manifest, and as a deck it has an error of its own")

// faultyBase names the first error of a deck that is compared with, or returns nil if it has none.
// Its problems are kept out of the report, where they would pass for the user's.
func faultyBase(problems []cards.Problem) error {
	for _, p := range problems {
		if p.Severity == cards.Error && p.File == "" {
			return errors.New(p.Message)
		} else if p.Severity == cards.Error {
			return fmt.Errorf("%w, at %s: %s", errFaultyBase, p.Position, p.Message)
		}
	}
	return nil
}

// manifestOf records how another deck prints in the edition's language, with the same options.
func (e *Edition) manifestOf(base *cards.Deck, problems []cards.Problem) (*layout.Manifest, error) {
	if err := faultyBase(problems); err != nil {
		return nil, err
	}
	source, err := base.Edition(e.Source.Language())
	if err != nil {
		return nil, err
	}
	options := e.options
	options.Sheets.Only, options.Where = nil, nil // it may lack the chosen cards
	composed, err := options.Compose(e.ctx, source)
	if err != nil {
		return nil, err
	}
	var rules *layout.Rules
	if e.withRules {
		rules = composed.Rules()
	}
	if err := faultyBase(composed.Problems); err != nil {
		return nil, err
	}
	return composed.Document.Manifest(options.Sheets, rules)
}

func readManifest(path string) (*layout.Manifest, error) {
	file, err := os.Open(path)
	if os.IsNotExist(err) {
		return nil, errors.New("there is no such file")
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return layout.ReadManifest(file)
}
