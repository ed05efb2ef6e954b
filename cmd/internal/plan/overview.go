package plan

import (
	"io"

	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// Overview is the [Product] for a shop's page: one picture of the whole game, or of the chosen cards.
func Overview(e *Edition) ([]Output, error) {
	if _, err := e.Document.Sheets(e.options.Sheets); err != nil { // a name in Only that the deck lacks
		return nil, err
	}
	var rules *layout.Rules
	if e.withRules = len(e.options.Sheets.Only) == 0; e.withRules && e.Rules() != nil {
		rules = e.Rules()
		e.Problems = append(e.Problems, rules.Problems()...)
	}
	view, problems := e.Document.Overview(rules)
	e.Problems = append(e.Problems, problems...)
	language := e.Source.Language()
	if !e.withRules || e.options.isTrial() {
		language += "-partial"
	}
	name := staging.FileName(e.Source.Name(), language, "overview.png")
	return []Output{{Name: name, Label: "overview", Contents: "3000 x 2000 pixels", Write: picture(view)}}, nil
}

func picture(view *layout.View) func(io.Writer) error {
	return func(w io.Writer) error { return view.WritePNG(w, layout.ImageOptions{}) }
}
