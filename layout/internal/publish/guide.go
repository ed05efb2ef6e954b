package publish

import (
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/tuckbox"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// A Guide is what the guide to printing says, in the edition's language.
type Guide struct {
	Folders []Folder
	// Papers head the columns of Row.Sheets.
	Papers []string
	Rows   []Row
	// Note, unless empty, follows the rows.
	Note string
}

// A Folder holds the whole game for one paper and ink.
type Folder struct {
	Name, Paper, Ink string
	Sample           *frame.Face
}

// A Step is what to do with printed sheets. For, unless empty, names the sets that it concerns.
type Step struct{ For, Text string }

// A Row is one file of each folder, or the two that are printed on the same sheets.
type Row struct {
	// Setting is for the print dialog.
	Title, Setting string
	// Names are those of the files, shortened.
	Names []string
	Steps []Step
	// Sheets has an entry for each paper, or none for a file that is not printed.
	Sheets []string
	Sample *frame.Face
}

// Lengths are millimetres. The page is as wide as A4 and as tall as Letter, so that it prints on both.
const (
	guideWidth, guideHeight = 210.0, 279.4
	guideMargin             = 13.0
	bodySize                = 9.2 * frame.Point
	smallSize               = 8 * frame.Point
)

var (
	ink   = frame.Color{R: 30, G: 28, B: 32, A: 255}
	muted = frame.Color{R: 95, G: 92, B: 100, A: 255}
)

// Draw sets the guide on one page. A long one is set on a larger page, which is then scaled down.
func (g Guide) Draw(source Source) (frame.Page, []finding.Finding) {
	widest := guideWidth + countWidth*float64(max(0, len(g.Papers)-3))
	for scale := guideWidth / widest; ; scale *= 0.97 {
		height := guideHeight / scale
		a := newArtist(source, guideWidth/scale)
		spare := height - g.draw(a, height, 0)
		if spare < 0 {
			continue
		}
		a = newArtist(source, a.width)
		g.draw(a, height, min(spare/float64(2*len(g.Rows)+6), 3))
		content := &frame.Group{Transform: frame.Scale(scale, scale), Items: a.items}
		return frame.Page{Size: frame.Vec{X: guideWidth, Y: guideHeight}, Content: &frame.Group{Items: []frame.Item{content}}}, a.problems
	}
}

// draw returns the height that the guide needs. air is added to each of its gaps.
func (g Guide) draw(a *artist, height, air float64) float64 {
	const footer = 16.0
	word := a.Edition.Word
	r := frame.Rect{X: guideMargin, Y: guideMargin - 2, W: a.width - 2*guideMargin}
	r.Y += a.banner(r) + 6 + 2*air
	r.Y += a.step(1, word("guide-choose"), word("guide-folders"), r) + 3 + air/2
	r.Y += a.folders(g.Folders, r) + 6 + 2*air
	r.Y += a.step(2, word("guide-print"), word("guide-scale"), r) + air/2
	r.Y += a.columnHeads(g.Papers, r)
	for _, row := range g.Rows {
		a.rule(r)
		r.Y += 2.2 + air
		r.Y += a.row(row, len(g.Papers), r) + 2.2 + air
	}
	a.rule(r)
	r.Y += 2.5
	needed := r.Y + a.write(g.Note, a.body(smallSize, muted), r) + 2 + footer
	r.Y, r.H = height-footer, 3.2
	small := a.body(6.5*frame.Point, muted).centred()
	a.write(joined(a.byline(), word("made-with")), small, r)
	r.Y += r.H
	a.credit(small, r)
	return needed
}

// Like step, folders, columnHeads and row, banner draws at the top of r and returns its height.
func (a *artist) banner(r frame.Rect) float64 {
	r.H = 46
	a.backdrop(r, 0.75)
	const hand = 62.0
	words := frame.Rect{X: r.X + 7, Y: r.Y + 6, W: r.W - hand - 17, H: 16}
	if len(a.Edition.Facts()) == 0 {
		words.Y += 3
	}
	a.write(a.Edition.Title(), a.display(10, a.Title).centred(), words)
	a.add(tuckbox.Flourish(frame.Vec{X: a.box(words).Center().X, Y: words.Bottom() + 1.2}, 0.8, a.Metal)...)
	a.write(a.Edition.Word("guide-title"), a.body(4.8, a.Text).centred(), frame.Rect{X: words.X, Y: words.Bottom() + 3, W: words.W, H: 8.5})
	a.facts(frame.Rect{X: words.X, Y: r.Bottom() - 11.5, W: words.W, H: 5.6})
	a.fan(3, frame.Rect{X: r.Right() - hand - 7, Y: r.Y + 6, W: hand, H: r.H - 12})
	return r.H
}

// step is a numbered heading, with a sentence under it.
func (a *artist) step(number int, heading, text string, r frame.Rect) float64 {
	const badge, indent = 7.5, 10.5
	disc := frame.Rect{X: r.X, Y: r.Y, W: badge, H: badge}
	a.add(frame.Filled(a.box(disc).Ellipse(), a.Glow))
	numeral := a.sans(a.Text).bold().centred()
	numeral.size = 4.4
	a.write(fmt.Sprint(number), numeral, disc)
	a.write(heading, a.display(5.4, a.Glow), frame.Rect{X: r.X + indent, Y: r.Y - 1, W: r.W - indent, H: badge + 2})
	return badge + a.write(text, a.body(bodySize, ink), frame.Rect{X: r.X + indent, Y: r.Y + badge, W: r.W - indent})
}

// folders draws a tile for each, in the shape of a folder.
func (a *artist) folders(folders []Folder, r frame.Rect) float64 {
	const across, gap, tab, height, sample = 4, 3.0, 4.6, 27.0, 14.0
	columns := min(across, len(folders))
	width, tint := (r.W+gap)/float64(columns)-gap, frame.Tint(a.Glow, 0.09)
	for i, folder := range folders {
		tile := frame.Rect{X: r.X + float64(i%columns)*(width+gap), Y: r.Y + float64(i/columns)*(height+gap), W: width, H: height}
		name := a.sans(a.Glow).bold()
		flap := frame.Rect{X: tile.X, Y: tile.Y, W: min(width, a.shape(folder.Name, name).MaxWidth()*name.size+5.1), H: 2 * tab}
		tile.Y, tile.H = tile.Y+tab, tile.H-tab
		a.add(frame.Filled(a.box(flap).Rounded(1.5), tint), frame.Filled(a.box(tile).Rounded(1.5), tint))
		a.write(folder.Name, name, frame.Rect{X: flap.X + 2.5, Y: flap.Y + 0.3, W: flap.W - 5, H: tab + 0.6})
		a.sample(folder.Sample, frame.Rect{X: tile.X + 2.5, Y: tile.Y + 2, W: sample, H: tile.H - 4})
		words := frame.Rect{X: tile.X + sample + 5, Y: tile.Y + 3.5, W: tile.W - sample - 6.5, H: 7.5}
		paper := a.sans(ink).bold()
		paper.size = 4.4
		a.write(folder.Paper, paper, words)
		words.Y, words.H = words.Bottom(), 0
		a.write(folder.Ink, a.body(bodySize, ink), words)
	}
	return float64(divideUp(len(folders), columns))*(height+gap) - gap
}

// sans is the font of file names and figures, which must be clear whatever the theme.
func (a *artist) sans(color frame.Color) font {
	return font{Style: typeset.Style{Family: a.Sans, Color: color}, size: smallSize}
}

func (a *artist) sample(face *frame.Face, r frame.Rect) {
	if face != nil {
		a.add(lie{shade: 5}.draw(face, a.box(r)))
	}
}

func (a *artist) rule(r frame.Rect) {
	r.H = 0.15
	a.add(frame.Filled(r.Path(), frame.Tint(a.Glow, 0.35)))
}

// countWidth is that of a paper's column.
const countWidth = 13.0

// countColumn returns the column of one of so many papers, at the end of r.
func countColumn(r frame.Rect, paper, papers int) frame.Rect {
	r.X, r.W = r.Right()-float64(papers-paper)*countWidth, countWidth
	return r
}

func (a *artist) columnHeads(papers []string, r frame.Rect) float64 {
	r.H = 4.4
	all := countColumn(r, 0, len(papers))
	all.W *= float64(len(papers))
	a.write(a.Edition.Word("guide-sheets"), a.body(smallSize, muted).centred(), all)
	r.Y += r.H - 0.5
	for i, paper := range papers {
		a.write(paper, a.sans(ink).bold().centred(), countColumn(r, i, len(papers)))
	}
	return 2 * r.H
}

func (a *artist) row(row Row, papers int, r frame.Rect) float64 {
	const sample, gap = 19.0, 4.0
	a.sample(row.Sample, frame.Rect{X: r.X, Y: r.Y, W: sample, H: sample})
	room := r.W - sample - 3*gap - float64(papers)*countWidth
	what := frame.Rect{X: r.X + sample + gap, Y: r.Y, W: room * 0.34}
	how := frame.Rect{X: what.Right() + gap, Y: r.Y + 0.3, W: room - what.W}
	what.Y += a.write(row.Title, a.body(11*frame.Point, ink).bold(), what) + 0.5
	for _, name := range row.Names {
		what.Y += a.write(name, a.sans(muted), what)
	}
	how.Y += a.write(row.Setting, a.body(bodySize, a.Glow).bold(), how)
	for _, step := range row.Steps {
		how.Y += 0.5
		how.Y += a.write(step.For, a.body(bodySize, ink).bold(), how)
		how.Y += a.write(step.Text, a.body(bodySize, ink), how)
	}
	count := a.sans(a.Glow).bold().centred()
	count.size = 4.6
	for i, sheets := range row.Sheets {
		a.write(sheets, count, countColumn(r, i, papers))
	}
	return max(sample, what.Y-r.Y, how.Y-r.Y)
}
