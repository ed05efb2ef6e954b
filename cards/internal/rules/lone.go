package rules

// This file finds the tags that start and never end. Most are no HTML: "<p>" may be a game's icon.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// hidden stands for the < of a tag that is a word, while HTML is converted. No UTF-8 text has it.
const hidden = "\xff"

var (
	wholeTag = lazy.Regexp(`<(/?)([A-Za-z]\w*)` + tagEnd)
	// partFirst matches the first part of a table or a list.
	partFirst = lazy.Regexp(`\A(?i)[\s>]*<(?:` + strings.Join(partNames, "|") + `)[\s>]`)
	// partNames are the parts of tables and lists, which need no end there, and voidNames never do.
	partNames  = []string{"li", "dt", "dd", "tr", "td", "th", "thead", "tbody", "tfoot", "caption", "colgroup", "col"}
	voidNames  = []string{"br", "hr", "wbr", "img"}
	wholeNames = []string{"table", "ul", "ol", "dl"}
)

// loneTags has the offset of each tag that has no end, with true for those that are words.
type loneTags map[int]bool

// findLoneTags pairs the tags of a text. A lone one is a word unless it has an attribute, is void, or
// makes up a table or a list.
func findLoneTags(text string) loneTags {
	lone, open := loneTags{}, map[string][]int{}
	isOpen := func(name string) bool { return len(open[name]) > 0 }
	for _, at := range wholeTag().FindAllStringSubmatchIndex(text, -1) {
		tag, name := text[at[0]:at[1]], strings.ToLower(text[at[4]:at[5]])
		if at[3] > at[2] {
			if last := len(open[name]) - 1; last >= 0 {
				delete(lone, open[name][last])
				open[name] = open[name][:last]
			}
			continue
		}
		isHTML := strings.Contains(tag, "=") || strings.HasSuffix(tag, "/>") || slices.Contains(voidNames, name) ||
			slices.Contains(wholeNames, name) && partFirst().MatchString(text[at[1]:]) ||
			slices.Contains(partNames, name) && slices.ContainsFunc(wholeNames, isOpen)
		lone[at[0]], open[name] = !isHTML, append(open[name], at[0])
	}
	return lone
}
