package pdf

import (
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// addLinks writes the links of one page, and returns the page's entry for them.
func (u *update) addLinks(pages []frame.Page, page int) string {
	var list []byte
	top := pages[page].Size.Y
	for _, link := range pages[page].Links {
		var target string
		if link.URL != "" {
			target = fmt.Sprintf("/A<</S/URI/URI%s>>", appendString(nil, asciiURL(link.URL)))
		} else {
			target = destination(pages, link.Page, link.Y)
		}
		a := link.Area
		list = fmt.Appendf(list, "%d 0 R ", u.add(fmt.Sprintf("<</Type/Annot/Subtype/Link/Rect[%.2f %.2f %.2f %.2f]/Border[0 0 0]%s>>",
			a.X/frame.Point, (top-a.Bottom())/frame.Point, a.Right()/frame.Point, (top-a.Y)/frame.Point, target)))
	}
	if list == nil {
		return ""
	}
	return fmt.Sprintf("/Annots[%s]", list)
}

// destination returns the entry that leads to y millimetres from the top of a page.
func destination(pages []frame.Page, page int, y float64) string {
	return fmt.Sprintf("/Dest[%d 0 R/XYZ 0 %.2f null]", pageObject(page), (pages[page].Size.Y-y)/frame.Point)
}

// asciiURL percent-encodes what a PDF's links may not hold.
func asciiURL(url string) string {
	var b []byte
	for _, c := range []byte(url) {
		if c <= ' ' || c > '~' {
			b = fmt.Appendf(b, "%%%02X", c)
		} else {
			b = append(b, c)
		}
	}
	return string(b)
}
