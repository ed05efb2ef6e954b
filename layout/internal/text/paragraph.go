package text

import (
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Paragraph is shaped text that can be wrapped to any width and drawn at any size. Its lengths
// are ems. It never changes, so goroutines may share it.
type Paragraph struct {
	styles []style // by span
	// runs and pieces are in reading order.
	runs     []run
	pieces   []piece
	missing  []Missing
	noted    map[Missing]bool
	borrowed []Borrowed
	// heights is set if any span is underlined or struck.
	heights    rulingHeights
	lineHeight float64
}

// A style is the part of a Span that matters after shaping.
type style struct {
	scale, tracking, rise   float64
	underline, strike, name bool
	color                   frame.Color
	icon                    *frame.Outline
	picture                 *Picture
	// figure is the word that stands for an icon or a picture, and nil for text.
	figure *word
	link   string
}

// A run is a word, a space or an icon at its place in a paragraph.
type run struct {
	word *word
	span int32
	// level is the bidi level, which is odd from right to left.
	level uint8
	// hyphen marks a run that is drawn only at the end of a line.
	hyphen bool
}

// A piece is the runs between two possible breaks.
type piece struct {
	// width is what the piece measures at the end of a line, and advance anywhere else.
	width, advance float64
	// inkEnd and runEnd index the run after the piece, without and with its trailing spaces.
	inkEnd, runEnd int32
	end            verdict
}

// Missing is a character that no font has, and the index of the span that holds it.
type Missing struct {
	Rune rune
	Span int
	// FaultyFont, if set, names a deck's font that has the character, but fails to shape the text
	// which starts with it.
	FaultyFont string
}

// Borrowed is a letter or digit that the deck's chosen font lacks and a bundled font prints, and the
// index of the span that holds it.
type Borrowed struct {
	// Letter includes its accents, and Font is the file or bundled family that lacks it.
	Letter, Font string
	Span         int
}

// A Line is a part of a paragraph that Wrap has set on one line.
type Line struct {
	// Width is in ems, without trailing spaces.
	Width float64
	// from and to index the paragraph's runs.
	from, to int32
	// last indexes its last piece.
	last int32
	// betweenCharacters and inSpace are what Justify has added at each such place.
	betweenCharacters, inSpace float64
}

// line returns the line from the piece first to the piece last.
func (p *Paragraph) line(first, last int, width float64) Line {
	return Line{Width: width, from: p.firstRun(first), to: p.pieces[last].inkEnd, last: int32(last)}
}

// Missing lists the characters that cannot be printed, once per span, in reading order. Control
// characters are among them; characters that are invisible by design, such as joiners, are not.
func (p *Paragraph) Missing() []Missing { return p.missing }

// Borrowed lists the letters from an unexpected font, in reading order and as often as they occur.
func (p *Paragraph) Borrowed() []Borrowed { return p.borrowed }

func (p *Paragraph) noteMissing(m Missing) {
	if p.noted == nil {
		p.noted = map[Missing]bool{}
	}
	if !p.noted[m] {
		p.noted[m] = true
		p.missing = append(p.missing, m)
	}
}

func (p *Paragraph) advance(r run) float64 {
	s := &p.styles[r.span]
	return (r.word.advance + float64(r.word.gaps)*s.tracking) * s.scale
}

// endGap is the tracking after a run's last character, which a line that ends there leaves out.
func (p *Paragraph) endGap(r run) float64 {
	if !r.word.endsInGap {
		return 0
	}
	return p.styles[r.span].tracking * p.styles[r.span].scale
}

// firstRun returns the index of a piece's first run.
func (p *Paragraph) firstRun(piece int) int32 {
	if piece == 0 {
		return 0
	}
	return p.pieces[piece-1].runEnd
}

func (p *Paragraph) widestPiece() (index int, width float64) {
	for i := range p.pieces {
		if p.pieces[i].width > width {
			index, width = i, p.pieces[i].width
		}
	}
	return index, width
}

// MinWidth is the width of the widest piece that cannot be broken. No line overflows a width of
// at least this.
func (p *Paragraph) MinWidth() float64 {
	_, width := p.widestPiece()
	return width
}

// WidestWord is the text of the piece that MinWidth measures, without its icons.
func (p *Paragraph) WidestWord() string {
	i, width := p.widestPiece()
	if width == 0 {
		return ""
	}
	var text strings.Builder
	for _, r := range p.runs[p.firstRun(i):p.pieces[i].inkEnd] {
		text.WriteString(r.word.text)
	}
	invisible := strings.NewReplacer(string(softHyphen), "", string(zeroWidthSpace), "")
	return strings.TrimSpace(invisible.Replace(text.String()))
}

// MaxWidth is the width of the widest line if only forced breaks are taken.
func (p *Paragraph) MaxWidth() float64 {
	var x, widest float64
	for i := range p.pieces {
		if piece := &p.pieces[i]; piece.end == mustBreak {
			x, widest = 0, max(widest, x+piece.width)
		} else {
			x += piece.advance
		}
	}
	return widest
}

// tolerance, in ems, lets text fit a width that was worked out from its own.
const tolerance = 1e-6

// Wrap fills lines of the given width greedily and appends them to lines. A piece that is too
// wide and cannot be broken gets a line of its own, whose Width shows it.
func (p *Paragraph) Wrap(width float64, lines []Line) []Line {
	for first := 0; first < len(p.pieces); {
		last, lineWidth := p.fill(first, width+tolerance)
		lines = append(lines, p.line(first, last, lineWidth))
		first = last + 1
	}
	return lines
}

// fill returns the last piece and the width of the line that starts with the piece first.
func (p *Paragraph) fill(first int, limit float64) (last int, width float64) {
	last, width = first, p.pieces[first].width
	proper := false // whether the break after last is better than a last resort
	x := 0.0
	for i := first; ; i++ {
		piece := &p.pieces[i]
		if x+piece.width <= limit {
			if piece.end != lastResort || !proper {
				last, width, proper = i, x+piece.width, piece.end != lastResort
			}
		} else if piece.inkEnd == 0 || !p.runs[piece.inkEnd-1].hyphen || x+piece.advance > limit {
			// Only where the hyphen alone is too much can a longer line still fit.
			return last, width
		}
		if piece.end == mustBreak {
			return last, width
		}
		x += piece.advance
	}
}

// EndsAt reports whether a forced break, or the paragraph's end, follows a line.
func (p *Paragraph) EndsAt(line Line) bool { return p.pieces[line.last].end == mustBreak }
