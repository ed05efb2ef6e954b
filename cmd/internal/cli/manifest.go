package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

const manifestEnding = "manifest.json"

// A job is what is to be printed of one edition.
type job struct {
	// cards has just the pieces to print, and is nil if there are none.
	cards *layout.Document
	// rules is nil if none are to be printed.
	rules    *layout.Rules
	manifest *layout.Manifest
}

// newJob decides what to print: all that --only allows, or what differs from an earlier build.
func (p *press) newJob(document *layout.Document) (*job, error) {
	j := &job{cards: document}
	if len(p.sheets.Only) == 0 {
		j.rules = document.Rules(layout.RulesOptions{Paper: p.sheets.Paper, DPI: p.sheets.DPI})
	}
	if j.rules != nil {
		p.problems.Add(j.rules.Problems()...)
	}
	var err error
	if j.manifest, err = document.Manifest(p.sheets, j.rules); err != nil || p.changedSince == "" {
		return j, err
	}
	earlier, err := readManifest(p.changedSince)
	var changes *layout.Changes
	if err == nil {
		changes, err = document.ChangesSince(earlier, j.manifest, p.sheets.Only)
	}
	if err != nil {
		return nil, &failure{
			fmt.Sprintf("cannot compare with %s: %v", p.changedSince, err),
			"name the …-manifest.json that was written with the cards you printed, and build one deck and language",
		}
	}
	j.cards, j.manifest = changes.Document, changes.Manifest
	if len(changes.Print) == 0 {
		j.cards = nil
	}
	if !changes.Rules {
		j.rules = nil
	}
	if changes.Partial && len(changes.Print) > 0 {
		p.changes += "That manifest is from a build with --only, so the cards that it left out count as new.\n"
	}
	p.changes += describeChanges(changes)
	return j, nil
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

func describeChanges(changes *layout.Changes) string {
	text := listPieces("Throw away", changes.Discard) + listPieces("Print and add", changes.Print)
	switch {
	case text == "" && !changes.Rules:
		return "Nothing has changed, so there is nothing to print.\n\n"
	case text == "":
		return "No card has changed, but the rules have.\n\n"
	case len(changes.Print) == 0:
		return text + "No card needs printing.\n\n"
	}
	return text + "\n"
}

func listPieces(verb string, list []layout.Pieces) string {
	if len(list) == 0 {
		return ""
	}
	total := 0
	var rows [][]string
	for _, pieces := range list {
		total += pieces.Count
		rows = append(rows, []string{pieces.Card, fmt.Sprintf("x%d", pieces.Count), pieces.Name})
	}
	return fmt.Sprintf("%s %s:\n%s", verb, terminal.Count(total, "piece"), terminal.Table(rows))
}
