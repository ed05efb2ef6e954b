package live

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// The sides of a card or a sheet, as a page is told of them.
const (
	sideFront = "front"
	sideBack  = "back"
)

// faults say which pictures of an edition its problems lie on.
type faults struct {
	// marks gives, for a card's ref and then a side, the gravest problem there.
	marks map[string]map[string]cards.Severity
	// sides gives the side of each problem that lies on just one.
	sides map[fault]string
}

// A fault tells one problem of a card from its others.
type fault struct {
	card, code, file string
	line, column     int
}

func faultOf(p cards.Problem) fault { return fault{p.Card, p.Code, p.File, p.Line, p.Column} }

// findFaults is given a document's problems as they are shown: in order, but traced to their causes.
func findFaults(document *layout.Document, traced []cards.Problem) faults {
	f := faults{map[string]map[string]cards.Severity{}, map[fault]string{}}
	fronts, backs := document.FaceProblems()
	found := map[fault]string{}
	for side, problems := range map[string][]cards.Problem{sideFront: fronts, sideBack: backs} {
		for _, p := range problems {
			if other, known := found[faultOf(p)]; !known {
				found[faultOf(p)] = side
			} else if other != side {
				found[faultOf(p)] = ""
			}
			if f.marks[p.Card] == nil {
				f.marks[p.Card] = map[string]cards.Severity{}
			}
			if f.marks[p.Card][side] != cards.Error && p.Severity != cards.Notice {
				f.marks[p.Card][side] = p.Severity
			}
		}
	}
	for i, p := range document.Problems() {
		f.sides[faultOf(traced[i])] = found[faultOf(p)]
	}
	return f
}
