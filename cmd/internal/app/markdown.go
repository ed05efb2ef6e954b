package app

// This file changes the text of a game's own file of rules, section by section.

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards"
)

// A rulebook is the text of the game's own file of rules, and all the sections that it prints.
type rulebook struct {
	own      string
	sections []cards.Section
}

func rulebookOf(deck *cards.Deck) rulebook {
	own, sections := deck.Sections()
	for i, s := range sections {
		if s.Body == s.End {
			sections[i].Text = unwrap(s.Text)
		}
	}
	return rulebook{own, sections}
}

var (
	// wrapped matches a long line of prose, and carriesOn the start of a line that can only be more of it.
	wrapped   = regexp.MustCompile(`^ {0,3}[^ \t|!<{].{60,}[^ \\|>]$`)
	carriesOn = regexp.MustCompile(`^(?:> )? *((?:\*{0,2}[\p{Latin}$(“†]|\d+[ ,])[^|]*)$`)
)

// unwrap joins the lines of an inherited text's paragraphs, which would be ragged in a narrower field.
func unwrap(text string) string {
	if strings.Contains(text, "```") || strings.Contains(text, "~~~") || strings.Contains(text, "<pre") {
		return text
	}
	lines := strings.Split(text, "\n")
	joined := lines[0]
	for i, line := range lines[1:] {
		rest := carriesOn.FindStringSubmatch(line)
		inQuote := strings.HasPrefix(line, ">") == strings.HasPrefix(lines[i], ">")
		if rest != nil && inQuote && wrapped.MatchString(lines[i]) {
			joined += " " + rest[1]
		} else {
			joined += "\n" + line
		}
	}
	return joined
}

// keys names each section in a way that lasts while others change.
func (b rulebook) keys() []string {
	keys, seen := make([]string, len(b.sections)), map[string]int{}
	for i, s := range b.sections {
		if keys[i] = s.Title; s.Level == 0 || s.Title == "" {
			keys[i] = "#" + strconv.FormatBool(s.OnBack)
		}
		if seen[keys[i]]++; seen[keys[i]] > 1 {
			keys[i] += "#" + strconv.Itoa(seen[keys[i]])
		}
	}
	return keys
}

func isWritten(s cards.Section) bool { return s.End > 0 }

// headingEnd is where the heading of a section of the own file ends.
func (b rulebook) headingEnd(s cards.Section) int {
	return max(s.Start, len(strings.TrimRight(b.own[:s.Body], " \t\n")))
}

// parent returns the index of the section that another stands under, or -1.
func (b rulebook) parent(i int) int {
	for j, s := range slices.Backward(b.sections[:i]) {
		if s.Level > 0 && s.Level < b.sections[i].Level && s.OnBack == b.sections[i].OnBack {
			return j
		}
	}
	return -1
}

// written lists the sections of the own file, in its order.
func (b rulebook) written() []cards.Section {
	sections := slices.DeleteFunc(slices.Clone(b.sections), func(s cards.Section) bool { return !isWritten(s) })
	slices.SortFunc(sections, func(a, b cards.Section) int { return cmp.Compare(a.Start, b.Start) })
	return sections
}

// reach is where a section of the own file ends, with the smaller ones that follow it there.
func (b rulebook) reach(s cards.Section) int {
	end := s.End
	for _, next := range b.written() {
		if next.Start <= s.Start {
			continue
		}
		if next.Level <= s.Level || s.Level == 0 {
			break
		}
		end = next.End
	}
	return end
}

// last is where the inside pages end in the own file.
func (b rulebook) last() int {
	for _, s := range b.sections {
		if s.Level == 0 && s.OnBack {
			return s.Start
		}
	}
	return len(b.own)
}

func heading(level int, title string) string {
	return strings.Repeat("#", level) + " " + strings.Join(strings.Fields(title), " ")
}

// insert puts a block at an offset, between blank lines, and returns the text and where the block ends.
func (b rulebook) insert(at int, block string) (string, int) {
	before, after := b.own[:at], b.own[at:]
	for before != "" && !strings.HasSuffix(before, "\n\n") {
		before += "\n"
	}
	if after == "" {
		after = "\n"
	}
	for strings.Trim(after, "\n") != "" && !strings.HasPrefix(after, "\n\n") {
		after = "\n" + after
	}
	return before + block + after, len(before + block)
}

// mention adds the heading of an inherited section to the own file, and returns where that ends.
func (b rulebook) mention(i int) (string, int) {
	s := b.sections[i]
	at, block := b.last(), heading(s.Level, s.Title)
	// The headings above it are repeated if it could be taken for a namesake, or for a part of the file's last section.
	namesake := slices.ContainsFunc(b.sections, func(other cards.Section) bool { return other != s && strings.EqualFold(other.Title, s.Title) })
	swallowed := slices.ContainsFunc(b.written(), func(other cards.Section) bool { return other.Level > 0 && other.Level < s.Level && other.Start < at })
	for up := b.parent(i); up >= 0 && (namesake || swallowed); up = b.parent(up) {
		if isWritten(b.sections[up]) {
			at = b.sections[up].End
			break
		}
		block = heading(b.sections[up].Level, b.sections[up].Title) + "\n\n" + block
	}
	return b.insert(at, block)
}

// write gives a section a text, and returns the file and where that text starts.
func (b rulebook) write(i int, text string) (string, int) {
	s := b.sections[i]
	if !isWritten(s) {
		b.own, s.Body = b.mention(i)
		s.End = s.Body
	}
	before := b.own[:s.Body]
	if s.Body == s.End {
		before += "\n\n"
	}
	return before + text + b.own[s.End:], len(before)
}

// add puts a new section at the end of the inside pages, as large as the others.
func (b rulebook) add(title, text string) string {
	level := 2
	for _, s := range b.sections {
		if s.Level > 0 && s.Level != level && !slices.ContainsFunc(b.sections, func(s cards.Section) bool { return s.Level == level }) {
			level = s.Level
		}
	}
	own, _ := b.insert(b.last(), heading(level, title)+"\n\n"+text)
	return own
}

func (b rulebook) rename(i int, title string) string {
	s := b.sections[i]
	return b.own[:s.Start] + heading(s.Level, title) + b.own[b.headingEnd(s):]
}

// remove takes a section out of the rules, with its subsections.
func (b rulebook) remove(i int) string {
	switch s := b.sections[i]; {
	case !isWritten(s):
		own, _ := b.mention(i)
		return own
	case s.Inherited:
		return b.own[:b.headingEnd(s)] + b.own[b.reach(s):]
	default:
		return b.cut(s.Start, b.reach(s))
	}
}

// restore takes the own file's change to an inherited section out of it.
func (b rulebook) restore(i int) string {
	s := b.sections[i]
	if !isWritten(s) {
		return b.own
	}
	if b.reach(s) > s.End { // the heading still says where its subsections are
		return b.own[:b.headingEnd(s)] + b.own[s.End:]
	}
	// A heading that is left with nothing under it would remove its section.
	start := s.Start
	for up := b.parent(i); up >= 0; up = b.parent(up) {
		above := b.sections[up]
		if !isWritten(above) || !above.Inherited || above.Body < above.End || above.End > start ||
			strings.TrimSpace(b.own[above.End:start]) != "" || b.reach(above) > s.End {
			break
		}
		start = above.Start
	}
	return b.cut(start, s.End)
}

// cut takes out a block, and the blank lines on one side of it.
func (b rulebook) cut(from, to int) string {
	before, after := b.own[:from], strings.TrimLeft(b.own[to:], "\n")
	if after == "" && strings.HasSuffix(before, "\n\n") {
		before = before[:len(before)-1]
	}
	return before + after
}

// sameWords reports whether two headings differ only in capitals, spaces and punctuation.
func sameWords(a, b string) bool {
	words := func(title string) string {
		return strings.Join(strings.FieldsFunc(title, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), " ")
	}
	return strings.EqualFold(words(a), words(b))
}
