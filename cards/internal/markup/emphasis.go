package markup

import (
	"unicode"
	"unicode/utf8"
)

// An opener is a run of asterisks that waits for its match.
type opener struct{ at, count int }

// deepestEmphasis bounds the openers that wait on one line, so that marking stays linear.
const deepestEmphasis = 8

// markEmphasis marks the bold and italic bytes of one line, and hides the asterisks that say so.
func markEmphasis(line string, marks []mark) {
	var open []opener
	for at := 0; at < len(line); {
		if line[at] == '\\' && at+1 < len(line) && line[at+1] == '*' {
			marks[at] |= hidden
			at += 2
			continue
		}
		end := at
		for end < len(line) && line[end] == '*' {
			end++
		}
		if end == at {
			at++
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(" " + line[max(0, at-utf8.UTFMax):at])
		after, _ := utf8.DecodeRuneInString(line[end:min(len(line), end+utf8.UTFMax)] + " ")
		opens, closes := flanks(before, after, end-at)
		if closes {
			open, at = closeEmphasis(open, at, end, marks)
		}
		if opens && at < end && len(open) < deepestEmphasis {
			open = append(open, opener{at, end - at})
		}
		at = end
	}
}

// closeEmphasis matches the asterisks from at to end with waiting openers, and returns the
// openers and the first asterisk that are left.
func closeEmphasis(open []opener, at, end int, marks []mark) ([]opener, int) {
	for at < end && len(open) > 0 {
		last := &open[len(open)-1]
		// In "**a *b** c" and "*a **b** c*", unlike runs belong to different pairs.
		if last.count == 1 && end-at == 2 && len(open) > 1 && open[len(open)-2].count >= 2 {
			open = open[:len(open)-1]
			continue
		}
		if last.count+end-at == 3 {
			break
		}
		used, style := 1, italic
		if last.count >= 2 && end-at >= 2 {
			used, style = 2, bold
		}
		last.count -= used
		from := last.at + last.count
		for i := from; i < at+used; i++ {
			if marks[i] |= style; i < from+used || i >= at {
				marks[i] |= hidden
			}
		}
		if at += used; last.count == 0 {
			open = open[:len(open)-1]
		}
	}
	return open, at
}

// flanks reports whether a run of asterisks between two characters can open and close emphasis.
// Unlike CommonMark it minds no punctuation, so that 請**「兇手」**睜眼 is bold, and it leaves
// figures such as 2*3*4, (a)*(b) and */* alone.
func flanks(before, after rune, count int) (opens, closes bool) {
	if count > 3 || (unicode.IsDigit(before) || before == ')' && count == 1) && (unicode.IsDigit(after) || after == '(' && count == 1) {
		return false, false
	}
	opens, closes = !unicode.IsSpace(after), !unicode.IsSpace(before)
	if count == 1 {
		opens, closes = opens && !inSpacedWord(before) && after != '/', closes && !inSpacedWord(after) && before != '/'
	}
	return opens, closes
}

// inSpacedWord reports whether r is part of a word in a script that puts spaces around words.
func inSpacedWord(r rune) bool {
	return unicode.IsDigit(r) || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}
