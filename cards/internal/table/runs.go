package table

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A run is a stretch of a cell's text in one style.
type run struct {
	text  string
	style style
}

type style uint8

const (
	bold style = 1 << iota
	italic
	underlined
	struck
	raised
	lowered
)

func plainText(runs []run) string {
	if len(runs) == 1 {
		return runs[0].text
	}
	var text strings.Builder
	for _, r := range runs {
		text.WriteString(r.text)
	}
	return text.String()
}

// stylesOf returns the styles that some of a cell's words have, and those that all have.
func stylesOf(runs []run) (anywhere, everywhere style) {
	everywhere = ^everywhere
	for _, r := range runs {
		if strings.TrimSpace(r.text) != "" {
			anywhere, everywhere = anywhere|r.style, everywhere&r.style
		}
	}
	return anywhere, everywhere
}

func spansOf(runs []run) []source.Span {
	var spans []source.Span
	for _, r := range runs {
		spans = append(spans, source.Span{
			Text: lineEnds.Replace(r.text), Bold: r.style&bold != 0, Italic: r.style&italic != 0,
			Underline: r.style&underlined != 0, Strike: r.style&struck != 0,
			Superscript: r.style&raised != 0, Subscript: r.style&lowered != 0,
		})
	}
	return spans
}
