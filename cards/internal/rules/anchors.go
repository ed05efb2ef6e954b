package rules

import (
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
)

// mostSuggested is how many broken links get a hint, each of which reads every anchor.
const mostSuggested = 20

// anchors names the headings so that links can lead to them. The zero value is empty.
type anchors struct {
	names []string
	// repeats holds every name, with the last number that was put after it.
	repeats map[string]int
}

// add returns a new anchor for a heading: "setup", then "setup-1", "setup-2" and so on.
func (a *anchors) add(heading string) string {
	if a.repeats == nil {
		a.repeats = map[string]int{}
	}
	stem := deck.Slug(heading)
	name := stem
	for a.has(name) {
		a.repeats[stem]++
		name = stem + "-" + strconv.Itoa(a.repeats[stem])
	}
	a.names, a.repeats[name] = append(a.names, name), 0
	return name
}

func (a *anchors) has(name string) bool {
	_, found := a.repeats[name]
	return found
}

func (e *edition) checkLinks() {
	broken := 0
	for _, node := range e.linking {
		for i, span := range node.Spans {
			anchor, inside := strings.CutPrefix(span.Link, "#")
			if !inside || e.anchors.has(anchor) {
				continue
			}
			problem := e.report.Warnf(span.Pos, "unknown-heading", "this link leads to no heading: #%s", anchor)
			if broken++; broken <= mostSuggested {
				problem.Suggest(anchor, e.anchors.names)
			}
			node.Spans[i].Link = ""
		}
	}
}
