package pdf

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// resourcesObject is the number of the dictionary that gofpdf has all pages share.
const resourcesObject = 2

// An update is objects appended to a finished PDF, which add to or replace its own.
type update struct {
	base    *baseFile
	out     []byte
	offsets map[int]int
	// size is the number of the next new object.
	size int
}

// writeUpdate returns the bytes that follow gofpdf's.
func writeUpdate(doc *Document, res *resources, base *baseFile) []byte {
	u := &update{base: base, offsets: map[int]int{}, size: base.size}
	u.putResources(res)
	u.putPages(doc.Pages, res)
	u.put(base.size-1, "<</Type /Catalog\n/Pages 1 0 R\n"+u.addBookmarks(doc.Pages)+catalogEntries(doc)+">>")
	u.putCrossReferences()
	return u.out
}

// putPages rewrites the dictionaries of the pages that have links, a trim or transparency.
func (u *update) putPages(pages []frame.Page, res *resources) {
	search := transparencySearch{res: res, masked: u.base.masked, groups: map[*frame.Group]bool{}}
	possible := search.possible()
	for i, page := range pages {
		entries := u.addLinks(pages, i) + pageBoxes(&page)
		if possible && search.finds(page.Content) {
			entries += pageGroup
		}
		if entries != "" {
			u.put(pageObject(i), fmt.Sprintf("<<%s%s>>", u.base.pages[i], entries))
		}
	}
}

// putResources writes the objects that content streams name, and the dictionary of those names.
func (u *update) putResources(res *resources) {
	var fonts, xObjects, shadings, patterns, states strings.Builder
	for i, s := range res.subsets {
		fmt.Fprintf(&fonts, "/F%d %d 0 R", i+1, u.addFont(s))
	}
	for i, object := range u.base.images {
		fmt.Fprintf(&xObjects, "/I%d %d 0 R\n", i+1, object)
	}
	// Each kind's dictionary is an object of its own, so that a form can name just those it uses.
	dictionaries := u.size
	u.size += len(resourceNames)
	beforeForms := u.size - 1
	for _, f := range res.forms {
		entries := fmt.Sprintf("/Subtype/Form/BBox%s/Resources%s%s", f.box(), f.uses.dictionary(dictionaries), f.group)
		fmt.Fprintf(&xObjects, "/X%d %d 0 R\n", f.number, u.add(stream(entries, f.content)))
	}
	beforeShadings := u.size - 1
	for i, dictionary := range res.shadings {
		fmt.Fprintf(&shadings, "/S%d %d 0 R\n", i+1, u.add(dictionary))
	}
	for _, b := range res.patterns {
		m := b.gradient.Transform.OrIdentity()
		fmt.Fprintf(&patterns, "/P%d %d 0 R\n", b.pattern, u.add(fmt.Sprintf(
			"<</PatternType 2/Shading %d 0 R/Matrix%s>>", beforeShadings+b.shading, array(m.A, m.B, m.C, m.D, m.E, m.F))))
	}
	for alpha, used := range res.alphas {
		if used {
			fmt.Fprintf(&states, "/A%d<</ca %.4f/CA %.4[2]f>>\n", alpha, share(uint8(alpha)))
		}
	}
	for i, mask := range res.masks {
		fmt.Fprintf(&states, "/M%d<</SMask<</S/Luminosity/G %d 0 R>>>>\n", i+1, beforeForms+mask.number)
	}
	for i, names := range [...]*strings.Builder{&fonts, &xObjects, &shadings, &patterns, &states} {
		u.put(dictionaries+i, "<<"+names.String()+">>")
	}
	u.put(resourcesObject, allResources.dictionary(dictionaries))
}

// resourceNames holds each kind of resource and the letters that its names start with.
var resourceNames = [...]struct{ key, letters string }{
	{"Font", "F"}, {"XObject", "XI"}, {"Shading", "S"}, {"Pattern", "P"}, {"ExtGState", "AM"},
}

// resourceKinds is a set with a bit for each of resourceNames. A form lists only the kinds that it
// uses, because poppler loads every listed font each time a form is placed, which takes seconds
// on a page of patterned backs.
type resourceKinds uint8

const allResources resourceKinds = 1<<len(resourceNames) - 1

func (k *resourceKinds) add(letter byte) {
	for i, kind := range resourceNames {
		if strings.IndexByte(kind.letters, letter) >= 0 {
			*k |= 1 << i
		}
	}
}

// dictionary returns the resources of these kinds, whose objects are numbered from first.
func (k resourceKinds) dictionary(first int) string {
	entries := ""
	for i, kind := range resourceNames {
		if k&(1<<i) != 0 {
			entries += fmt.Sprintf("/%s %d 0 R", kind.key, first+i)
		}
	}
	return "<<" + entries + ">>"
}

var duplexNames = map[Duplex]string{Simplex: "Simplex", LongEdge: "DuplexFlipLongEdge", ShortEdge: "DuplexFlipShortEdge"}

func catalogEntries(doc *Document) string {
	entries := "/Version /1.7\n"
	if doc.Language != "" {
		entries += "/Lang " + string(appendString(nil, doc.Language)) + "\n"
	}
	entries += "/ViewerPreferences <</PrintScaling /None"
	if name := duplexNames[doc.Duplex]; name != "" {
		entries += " /Duplex /" + name
	}
	if doc.RightToLeft {
		entries += " /Direction /R2L"
	}
	if doc.Title != "" {
		entries += " /DisplayDocTitle true"
	}
	return entries + ">>\n"
}

func (u *update) add(value string) int {
	u.put(u.size, value)
	u.size++
	return u.size - 1
}

func (u *update) put(object int, value string) {
	u.offsets[object] = len(u.base.data) + len(u.out)
	u.out = append(append(fmt.Appendf(u.out, "%d 0 obj\n", object), value...), "\nendobj\n"...)
}

func stream(entries string, deflated []byte) string {
	return fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n", entries, len(deflated)) + string(deflated) + "\nendstream"
}

func (u *update) putCrossReferences() {
	start := len(u.base.data) + len(u.out)
	// Some readers take a table that does not start with object 0 for a damaged one.
	u.out = append(u.out, "xref\n0 1\n0000000000 65535 f \n"...)
	for objects := slices.Sorted(maps.Keys(u.offsets)); len(objects) > 0; {
		n := 1
		for n < len(objects) && objects[n] == objects[0]+n {
			n++
		}
		u.out = fmt.Appendf(u.out, "%d %d\n", objects[0], n)
		for _, object := range objects[:n] {
			u.out = fmt.Appendf(u.out, "%010d 00000 n \n", u.offsets[object])
		}
		objects = objects[n:]
	}
	u.out = fmt.Appendf(u.out, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R/Prev %d>>\nstartxref\n%d\n%%%%EOF\n",
		u.size, u.base.size-1, u.base.size-2, u.base.xref, start)
}
