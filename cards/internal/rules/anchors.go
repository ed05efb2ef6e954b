package rules

import (
	"cmp"
	"html"
	"strconv"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// mostSuggested is how many broken links get a hint, each of which reads every anchor.
const mostSuggested = 20

// anchors names the headings so that links can lead to them. The zero value is empty.
type anchors struct {
	names []string
	// repeats holds every name, with the last number that was put after it.
	repeats map[string]int
}

// add returns a new anchor: "setup", then "setup-1", "setup-2" and so on.
func (a *anchors) add(stem string) string {
	if a.repeats == nil {
		a.repeats = map[string]int{}
	}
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

// namedPlace matches a tag that names a place for links.
var namedPlace = lazy.Regexp(`(?i)<a\s[^<>]*\b(?:name|id)\s*=[^<>]*>`)

// gitHubAnchor spells a heading's text as GitHub does in links to it.
func gitHubAnchor(heading string) string {
	heading = inlineTag().ReplaceAllString(linkTarget().ReplaceAllString(pictureSyntax().ReplaceAllString(heading, ""), ""), "")
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, html.UnescapeString(strings.Trim(heading, "_")))
}

var linkTarget = lazy.Regexp(`\](\([^()]*\)|\[[^\[\]]*\])`)

// nameHeading returns a new heading's anchor, and lets GitHub's name for it lead there too.
func (e *edition) nameHeading(heading string) string {
	anchor := e.anchors.add(deck.Slug(inlineTag().ReplaceAllString(heading, "")))
	e.aliases[e.gitHubAnchors.add(gitHubAnchor(heading))] = anchor
	for _, name := range append(e.placesAhead, placesIn(heading)...) {
		e.aliases[name] = anchor
	}
	e.placesAhead = nil
	return anchor
}

// namePlaces lets the places that a paragraph names lead to its section, or to the heading that
// follows if they stand alone.
func (e *edition) namePlaces(phrase string, alone bool) {
	names := placesIn(phrase)
	if len(e.anchors.names) > 0 {
		for _, name := range names {
			e.aliases[name] = e.anchors.names[len(e.anchors.names)-1]
		}
	}
	if e.placesAhead = append(e.placesAhead, names...); !alone {
		e.placesAhead = nil
	}
}

func placesIn(phrase string) []string {
	var names []string
	for _, tag := range namedPlace().FindAllString(phrase, -1) {
		names = append(names, strings.ToLower(cmp.Or(attribute(tag, "name"), attribute(tag, "id"))))
	}
	return names
}

// headingAt returns the anchor of the heading that a link names, or "".
func (e *edition) headingAt(name string) string {
	if e.anchors.has(name) {
		return name
	}
	if anchor, found := e.aliases[strings.TrimPrefix(strings.ToLower(name), "user-content-")]; found {
		return anchor
	}
	if slug := deck.Slug(name); e.anchors.has(slug) {
		return slug
	}
	return ""
}

func (e *edition) checkLinks() {
	broken := 0
	for _, node := range e.linking {
		for i, span := range node.Spans {
			name, inside := strings.CutPrefix(span.Link, "#")
			if !inside {
				continue
			}
			anchor := e.headingAt(name)
			if name == "" || anchor == "" && name == "top" {
				node.Spans[i].Link = "" // the top of a web page
				continue
			}
			if anchor != "" {
				node.Spans[i].Link = "#" + anchor
				continue
			}
			problem := e.report.Warnf(span.Pos, "unknown-heading", "this link leads to no heading: #%s", name)
			if broken++; broken <= mostSuggested {
				problem.Suggest(name, e.anchors.names)
			}
			node.Spans[i].Link = ""
		}
	}
}
