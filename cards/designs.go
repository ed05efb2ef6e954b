package cards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A Design is a built-in look for cards, which any set or bare table can name.
type Design struct {
	Name string
	// About says in a few words what it is for.
	About string
	// Templates is the YAML of its templates, by name, and Sample that of a small deck which uses them.
	Templates, Sample string
}

// Designs lists the built-in designs.
func Designs() []Design {
	designs := make([]Design, len(deck.Designs))
	for i, d := range deck.Designs {
		designs[i] = Design{d.Name, d.About, d.Text(".yaml"), d.Text(".sample.yaml")}
	}
	return designs
}

// FindDesign returns the design of a name, in any case. Its error offers the nearest name.
func FindDesign(name string) (Design, error) {
	for _, design := range Designs() {
		if strings.EqualFold(design.Name, strings.TrimSpace(name)) {
			return design, nil
		}
	}
	if near := source.Nearest(name, deck.DesignNames()); near != "" {
		return Design{}, fmt.Errorf("there is no design %q; did you mean %q?", name, near)
	}
	return Design{}, fmt.Errorf("there is no design %q; choose one of %s", name, strings.Join(deck.DesignNames(), ", "))
}

// checkCellsPlaced tells of each filled field that a card's design does not print.
func (d *Deck) checkCellsPlaced(setup []template.Condition, report *source.Report) {
	cells := d.model.DesignCells(d.rules.Source(), setup)
	if len(cells) == 0 {
		return
	}
	unplaced := map[deck.CardField]bool{}
	for _, cell := range cells {
		unplaced[cell.CardField] = true
	}
	if edition, err := d.Edition(d.Language()); err == nil {
		edition.findDrawn(unplaced)
		d.model.ReportUnplaced(slices.DeleteFunc(cells, func(cell deck.DesignCell) bool { return !unplaced[cell.CardField] }), report)
	}
}
