package numfmt

import (
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// longestPattern is in bytes. Excel allows 255 characters.
const longestPattern = 1024

type kind uint8

const (
	literal kind = iota
	// digit is one of 0, # and ?.
	digit
	point
	comma
	percent
	exponent
	slash
	general
	at
	date
)

type token struct {
	kind kind
	text string
}

var (
	word        = lazy.Regexp(`(?is)"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|.`)
	comparison  = lazy.Regexp(`^\[(<=|>=|<>|<|>|=) *(-?[0-9.]+)\]$`)
	colour      = lazy.Regexp(`(?i)^\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]$`)
	currency    = lazy.Regexp(`^\[\$([^-]*)(-[0-9A-Fa-f]{1,4}|-[a-z]{1,3}-[\w-]+)?\]$`)
	dateOrClock = lazy.Regexp(`(?i)^([ymdhseg]|am/pm|a/p|\[(h+|m+|s+)\])$`)
	letter      = lazy.Regexp(`(?i)^[abnqrw]$`)
	marks       = map[string]kind{"0": digit, "#": digit, "?": digit, ".": point, ",": comma, "%": percent, "/": slash, "@": at}
)

// Parse reads a format. One that makes no sense is found out when it is applied.
func Parse(pattern string) *Format {
	if pattern == "" || len(pattern) > longestPattern {
		return &Format{faulty: pattern != ""}
	}
	sections := []section{{}}
	for _, text := range word().FindAllString(pattern, -1) {
		if text == ";" {
			sections = append(sections, section{})
		} else {
			sections[len(sections)-1].add(text)
		}
	}
	last := len(sections) - 1
	switch {
	case last > 3:
		return &Format{faulty: true}
	case last == 3 || sections[last].has(at):
		return &Format{numbers: sections[:last], text: &sections[last]}
	}
	return &Format{numbers: sections}
}

func (s *section) add(text string) {
	if match := comparison().FindStringSubmatch(text); match != nil {
		limit, err := strconv.ParseFloat(match[2], 64)
		s.condition, s.foreign = &condition{match[1], limit}, s.foreign || err != nil
		return
	}
	s.pattern += text
	t := token{marks[text], text}
	switch {
	case colour().MatchString(text):
		return
	case currency().MatchString(text):
		t.text = currency().FindStringSubmatch(text)[1]
	case dateOrClock().MatchString(text):
		t.kind = date
	case strings.EqualFold(text, "general"):
		t.kind = general
	case strings.EqualFold(text, "e+") || strings.EqualFold(text, "e-"):
		t.kind = exponent
	case text[0] == '[' || text == `"` || letter().MatchString(text): // some programs take these letters for parts of a date
		s.foreign = true
	case text[0] == '"':
		t.text = text[1 : len(text)-1]
	case text[0] == '\\':
		t.text = text[1:]
	case text[0] == '_': // a gap as wide as the next character
		t.text = " "
	case text[0] == '*': // fills what is left of the column
		return
	}
	s.tokens = append(s.tokens, t)
}
