package layout

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/impose"
)

// Marks is a kind of lines to cut by. The zero value is [Cutter.UsualMarks].
type Marks string

// The kinds of marks.
const (
	CropMarks    Marks = "crop"    // straight cuts are marked, and other pieces have a line round them
	OutlineMarks Marks = "outline" // every piece has a line round it
	NoMarks      Marks = "none"
)

var marksOf = map[Marks]impose.Marks{CropMarks: impose.CropMarks, OutlineMarks: impose.OutlineMarks, NoMarks: impose.NoMarks}

// ParseMarks reads the name of a Marks value.
func ParseMarks(text string) (Marks, error) {
	marks := Marks(strings.ToLower(strings.TrimSpace(text)))
	if _, known := marksOf[marks]; !known {
		return "", fmt.Errorf("%q is not a kind of marks; use %s, %s or %s", text, CropMarks, OutlineMarks, NoMarks)
	}
	return marks, nil
}

// A Cutter is a machine that cuts the pieces out, along [Sheets.CutFiles]. The zero value is none.
type Cutter string

// The cutters.
const (
	Silhouette  Cutter = "silhouette"   // finds the print by a square and two L marks
	Silhouette4 Cutter = "silhouette-4" // finds it by an L in every corner
	CutterFiles Cutter = "files"        // any other machine, for which no marks are added
)

var registrationOf = map[Cutter]impose.Registration{
	Silhouette: impose.ThreeMarks, Silhouette4: impose.FourMarks, CutterFiles: impose.Unregistered,
}

// ParseCutter reads the name of a Cutter.
func ParseCutter(text string) (Cutter, error) {
	cutter := Cutter(strings.ToLower(strings.TrimSpace(text)))
	if _, known := registrationOf[cutter]; !known {
		return "", fmt.Errorf("%q is not a cutter; use %s, %s, or %s for any other machine", text, Silhouette, Silhouette4, CutterFiles)
	}
	return cutter, nil
}

// Registration gives the measures of the cutter's registration marks in mm, or zeros if it has none.
// The inset runs from the paper's edges to the middle of a mark's lines.
func (c Cutter) Registration() (inset, length, thickness float64) {
	if !c.registers() {
		return 0, 0, 0
	}
	return impose.RegistrationInset, impose.RegistrationLength, impose.RegistrationThickness
}

func (c Cutter) registers() bool { return registrationOf[c] != impose.Unregistered }

// UsualMarks are CropMarks, but none beside registration marks, for which a sensor could take them.
func (c Cutter) UsualMarks() Marks {
	if c.registers() {
		return NoMarks
	}
	return CropMarks
}

// usualGap is the gap between cards where none is asked for.
func (c Cutter) usualGap() float64 {
	if c == "" {
		return 0
	}
	return impose.MachineGap
}

// cutting checks Marks and Cutter, which it spells out. Sides must be spelt out already.
func (o *CutOptions) cutting() (cutting impose.Cutting, err error) {
	if o.Cutter != "" {
		if o.Cutter, err = ParseCutter(string(o.Cutter)); err != nil {
			return cutting, err
		}
	}
	if o.Cutter.registers() && o.Sides == Fold {
		return cutting, errors.New("a folded sheet hides half of the registration marks from the cutter")
	}
	marks, err := ParseMarks(string(cmp.Or(o.Marks, o.Cutter.UsualMarks())))
	return impose.Cutting{Marks: marksOf[marks], ByMachine: o.Cutter != "", Registration: registrationOf[o.Cutter]}, err
}

// whyByHand says why the Cutter cannot cut a set, or is "" if it can or there is none.
func (o CutOptions) whyByHand(set *cards.Set) string {
	switch {
	case o.Cutter != "" && set.Piece().Poster:
		return "is a poster, whose sheets are trimmed as they are joined"
	case o.Cutter.registers() && o.Sides.forSet(set) == Fold && !set.Piece().Standee:
		return "is folded, which would hide half of the registration marks"
	}
	return ""
}

// byHandNotice tells of a set that is printed as it would be without the Cutter.
func (o CutOptions) byHandNotice(set *cards.Set) []cards.Problem {
	why := o.whyByHand(set)
	if why == "" {
		return nil
	}
	return []cards.Problem{{
		Severity: cards.Notice, Code: "cut-by-hand", Position: set.Position(),
		Message: fmt.Sprintf("the set %q %s, so it has no cut file", set.ID(), why),
		Hint:    "cut its sheets by hand",
	}}
}

// crowdedByMarks explains that a set's cards would fit the paper but for the registration marks.
// The function fits tries them on a paper.
func (a arranger) crowdedByMarks(set *cards.Set, fits func(Paper, impose.Spacing) bool) (cards.Problem, bool) {
	unmarked := a.spacing
	unmarked.Cutting.Registration = impose.Unregistered
	if !a.Cutter.registers() || !fits(a.Paper, unmarked) {
		return cards.Problem{}, false
	}
	larger := "a larger --paper"
	for i := range namedPapers {
		if paper := (Paper{named: i}); fits(paper, a.spacing) {
			larger = fmt.Sprintf("--paper %s", paper)
			break
		}
	}
	return cards.Problem{
		Severity: cards.Error, Code: "marks-leave-no-room", Position: set.Position(),
		Message: fmt.Sprintf("the registration marks leave no room on %s paper for the %s cards of the set %q", a.Paper, set.Size(), set.ID()),
		Hint:    fmt.Sprintf("use %s, or print this set by itself with --only %s and no --cutter", larger, set.ID()),
	}, true
}
