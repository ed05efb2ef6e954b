package rules

// This file finds pictures in a phrase, and tells those in a line of text from figures.

import (
	"bytes"
	"html"
	"image"
	_ "image/gif" // for the size of a picture
	_ "image/jpeg"
	_ "image/png"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	// pictureForms matches ![label](target "title"), ![label][name], ![name] and <img>. Unlike
	// Markdown it allows spaces in the target, as people's file names have them.
	pictureForms = `!\[((?:[^\[\]\\]|\\.)*)\](?:(\()\s*<?((?:[^()"<>]|\([^()]*\))*?)>?(?:\s+"([^"]*)")?\s*\)|\[([^\[\]]*)\])?|((?i:<img)\s` +
		`(?:"[^"<]*"|[^<>])*>)`
	// smallPixels and smallWidth, in millimetres, are the most for a picture that is a symbol.
	smallPixels, smallWidth = 160, 12.0
	// pixel is the millimetres for one of a web page's pixels, when its width is a booklet's.
	pixel = 0.13
)

var (
	pictureSyntax = lazy.Regexp(pictureForms)
	pictureFirst  = lazy.Regexp(`\A(?:` + pictureForms + `)`)
	// wrapping matches what may stand around the pictures of a figure, and prints nothing.
	wrapping = lazy.Regexp(`(?i)\[\x00\](\([^()]*\)|\[[^\[\]]*\])|<(/a|/?(br|picture|kbd))` + tagEnd + `|<(a|source)\s[^<>=]*=(?:"[^"<]*"|[^<>])*>|&(nbsp|e[mn]sp);|\x00`)
)

// A picture is one as it is written, from start to end of its phrase.
type picture struct {
	start, end           int
	label, target, title string
	// pixels is the width that an <img> asks for, or else its height, or 0. wide says which.
	pixels int
	wide   bool
	isTag  bool
}

// pictureOf reads a match of pictureForms. It fails for a name that has no definition.
func (d *Document) pictureOf(text string, match []int) (picture, bool) {
	part := func(i int) string { return text[max(match[2*i], 0):max(match[2*i+1], 0)] }
	p := picture{start: match[0], end: match[1], label: part(1), target: part(3), title: part(4)}
	switch tag := part(6); {
	case tag != "":
		p.label, p.target, p.isTag = attribute(tag, "alt"), attribute(tag, "src"), true
		p.pixels, _ = strconv.Atoi(strings.TrimSuffix(attribute(tag, "width"), "px"))
		if p.wide = p.pixels > 0; !p.wide {
			p.pixels, _ = strconv.Atoi(strings.TrimSuffix(attribute(tag, "height"), "px"))
		}
	case part(2) == "":
		name := part(5)
		if name == "" {
			name = p.label
		}
		reference := d.definitions[util.ToLinkReference([]byte(name))]
		if reference == nil {
			return p, false
		}
		p.target, p.title = string(reference.Destination()), string(reference.Title())
	}
	return p, true
}

// picturesIn lists the pictures of a phrase, apart from those that are escaped or in code.
func (d *Document) picturesIn(phrase string) []picture {
	if !strings.ContainsAny(phrase, "!<") {
		return nil
	}
	var pictures []picture
	counted, backticks := 0, 0
	for _, match := range pictureSyntax().FindAllStringSubmatchIndex(phrase, -1) {
		backticks += strings.Count(phrase[counted:match[0]], "`")
		counted = match[0]
		if p, ok := d.pictureOf(phrase, match); ok && backticks%2 == 0 && !strings.HasSuffix(phrase[:p.start], `\`) {
			pictures = append(pictures, p)
		}
	}
	return pictures
}

func (d *Document) isFigureRow(line string) bool {
	pictures := d.picturesIn(line)
	var rest strings.Builder
	done := 0
	for _, p := range pictures {
		rest.WriteString(line[done:p.start] + "\x00")
		done = p.end
	}
	return len(pictures) > 0 && printsNothing(rest.String()+line[done:])
}

func printsNothing(text string) bool {
	return strings.TrimSpace(wrapping().ReplaceAllString(text, "")) == ""
}

func (p picture) showsCards() bool {
	return strings.HasPrefix(p.target, "card:") || strings.HasPrefix(p.target, "back:") || strings.HasPrefix(p.target, "list:")
}

// file returns the name of a picture's file. The ending ?raw=true is for GitHub alone.
func (p picture) file(pos source.Pos) *source.Node {
	target := strings.TrimSuffix(html.UnescapeString(p.target), "?raw=true")
	if path, err := url.PathUnescape(target); err == nil {
		target = path
	}
	return source.NewScalar(target, pos)
}

// A stretch is a part of a phrase, in bytes.
type stretch struct{ start, end int }

// runsOf returns, for each picture, the stretch that it and the pictures right beside it take up.
func runsOf(pictures []picture, phrase string) []*stretch {
	runs := make([]*stretch, len(pictures))
	for i, p := range pictures {
		if i > 0 && printsNothing(phrase[pictures[i-1].end:p.start]) {
			runs[i] = runs[i-1]
		} else {
			runs[i] = &stretch{start: p.start}
		}
		runs[i].end = p.end
	}
	return runs
}

// askedSize returns the millimetres that a picture asks for, or 0.
func (p picture) askedSize() float64 {
	if mm, err := measure.Length(p.title); err == nil {
		return mm
	}
	return float64(p.pixels) * pixel
}

// standsInLine reports whether a picture is part of the text of its phrase, and no figure.
// run is the stretch of pictures that it lies in, with no words between them.
func (e *edition) standsInLine(p picture, run stretch, phrase *source.Node) bool {
	if p.showsCards() {
		return false
	}
	if mm := p.askedSize(); mm > 0 {
		return mm <= smallWidth
	}
	before, after := strings.TrimRight(phrase.Text[:run.start], " ["), strings.TrimLeft(phrase.Text[run.end:], " ")
	starts := endsSentence(before) && !strings.HasSuffix(before, ":")
	ends := after == "" || after[0] == '\n' || strings.HasPrefix(after, "<br")
	if !starts && !ends {
		return true
	}
	data, _, _ := e.file.Folder.Read(p.file(phrase.Pos).Text) // the booklet reports a missing file
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil { // a drawing has no size in pixels
		return !ends || !endsSentence(before)
	}
	return size.Height <= smallPixels && size.Width <= 2*smallPixels
}

// endsSentence reports whether a new sentence or line would start after a text.
func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " *_"))
	return last == utf8.RuneError || strings.ContainsRune(".:!?。：！？\n", last) || strings.HasSuffix(text, "<br>")
}
