// Package theme turns the names that a deck uses for colours, fonts and images into things that
// can be drawn. Cards and rules share it.
package theme

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// A Theme is one edition's theme. It is safe for concurrent use.
type Theme struct {
	// Figures is the design of digits wherever a box names none.
	Figures text.Figures

	library *text.Library
	colors  map[string]frame.Color
	// fonts holds nil for the default family, which depends on the language.
	fonts map[string]*text.Family
	// families maps each family to itself backed by the theme's own fonts.
	families map[*text.Family]*text.Family
	images   cards.Value
	styles   cards.Value
	ownIcons map[string]*Icon
	// numbers maps digits to their icon.
	numbers sync.Map
	// loaded maps an imageKey to a function that loads that image once.
	loaded sync.Map
	// pictures maps a digest to the first picture that had it.
	pictures sync.Map
	mu       sync.Mutex // guards mentions
	mentions Images
}

var figuresByName = map[string]text.Figures{"lining": text.Lining, "old-style": text.OldStyle, "tabular": text.Tabular}

// New reads a theme. What is faulty in it is reported and replaced by a default.
func New(value cards.Value, library *text.Library) (*Theme, []cards.Problem) {
	t := &Theme{
		Figures: figuresByName[strings.ToLower(value.Get("figures").Text())],
		library: library,
		colors: map[string]frame.Color{
			"ink": {R: 0x1f, G: 0x23, B: 0x2b, A: 255}, "paper": frame.White, "accent": {R: 0x27, G: 0x4b, B: 0x6d, A: 255},
		},
		fonts:    map[string]*text.Family{"body": nil},
		images:   value.Get("images"),
		styles:   value.Get("styles"),
		mentions: Images{},
	}
	var problems []cards.Problem
	for name, written := range inOrderOfUse(value.Get("colors")) {
		color, problem := t.Color(written)
		if t.colors[name] = color; problem != nil {
			problems = append(problems, *problem)
		}
	}
	problems = append(problems, t.readFonts(value.Get("fonts"))...)
	if _, ok := t.fonts["display"]; !ok {
		t.fonts["display"] = t.fonts["body"]
	}
	return t, append(problems, t.readIcons(value.Get("icons"))...)
}

// inOrderOfUse yields a map's entries so that one which names another comes after it.
func inOrderOfUse(names cards.Value) iter.Seq2[string, cards.Value] {
	return func(yield func(string, cards.Value) bool) {
		waiting := maps.Collect(names.Entries())
		for name := range names.Entries() {
			var chain []string
			for written, ok := waiting[name]; ok; written, ok = waiting[name] {
				delete(waiting, name)
				chain, name = append(chain, name), written.Text()
			}
			for _, name := range slices.Backward(chain) {
				if !yield(name, names.Get(name)) {
					return
				}
			}
		}
	}
}

// Named returns a colour of the theme; ink, paper and accent always exist.
func (t *Theme) Named(name string) (frame.Color, bool) {
	color, ok := t.colors[name]
	return color, ok
}

// Family returns the font of the theme called body or display.
func (t *Theme) Family(name string) *text.Family { return t.withSpares(t.fonts[name]) }

// Font returns the theme's font or the bundled family that a value names.
func (t *Theme) Font(value cards.Value) (*text.Family, *cards.Problem) {
	name := value.Text()
	if family, ok := t.fonts[name]; ok {
		return t.withSpares(family), nil
	}
	if family, ok := t.library.Family(strings.ReplaceAll(strings.ToLower(name), " ", "-")); ok {
		return t.withSpares(family), nil
	}
	problem := Fault(value, "unknown-font", "there is no font %q", name)
	names := append(slices.Sorted(maps.Keys(t.fonts)), text.FamilyNames()...)
	if isPath(name) {
		problem.Hint = "give the file a name under theme: fonts:, and use that name here"
	} else if problem.Hint = cards.Suggest(name, names); problem.Hint == "" {
		problem.Hint = "fonts installed on this computer are never used; choose from: " + strings.Join(names, ", ")
	}
	return nil, problem
}

// Fault returns an error at the place where a value was written.
func Fault(value cards.Value, code, format string, args ...any) *cards.Problem {
	return hintedFault(value, code, "", format, args...)
}

func hintedFault(value cards.Value, code, hint, format string, args ...any) *cards.Problem {
	return &cards.Problem{Severity: cards.Error, Code: code, Position: value.Position(), Message: fmt.Sprintf(format, args...), Hint: hint}
}
