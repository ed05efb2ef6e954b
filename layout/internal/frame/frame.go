// Package frame is the display list that every writer draws: a card face, a rules page and a
// sheet with its crop marks are all frames, so no writer makes a layout decision.
//
// Lengths are millimetres, x runs right and y runs down. A frame never changes once it is built,
// so frames may share items and be read by any number of goroutines. Sharing is meaningful: a
// writer stores a *Group, *Outline or Picture once, however often it is placed.
package frame

import "image"

// Point is a typographic point in millimetres.
const Point = 25.4 / 72

// MaxBleed is how far the art of a Face runs past its trim, in millimetres. Whoever places the
// face clips it to the bleed that is wanted.
const MaxBleed = 10.0

// An Item is a *Group, *Shape, *Stamp, *Text or *Image.
type Item interface{ isItem() }

// A Group draws its items in order, later ones on top.
type Group struct {
	// Transform maps the items' coordinates to the parent's. The zero value leaves them alone.
	Transform Matrix
	// Clip, if not nil, hides what lies outside it. It is in the items' coordinates.
	Clip        Path
	ClipEvenOdd bool
	// Transparency fades the group as a whole, from 0 (opaque) to 1 (invisible).
	Transparency float64
	Items        []Item
	// Emblem is set if the group is one icon.
	Emblem *Emblem
	// Backing is nil, except for an outline or a shadow.
	Backing *Backing
}

// A Shape is a path, filled and then stroked.
type Shape struct {
	Path    Path
	Fill    Paint
	EvenOdd bool
	Stroke  *Stroke
	// RuledOn is the text or the icon that the shape underlines or strikes, if it does. It changes
	// nothing that is drawn.
	RuledOn Item
}

// An Outline is a shared silhouette such as an icon, filled by the nonzero rule.
type Outline struct {
	// Name identifies the silhouette: two outlines of one name have the same path.
	Name string
	// Path lies in the square from (0, 0) to (Size, Size).
	Path Path
	Size float64
}

// A Role says whether a text or an icon must be legible. It changes nothing that is drawn.
type Role uint8

// The roles of marks.
const (
	// Usual is text that must be read, or an icon that is ornament.
	Usual Role = iota
	// Value is an icon that says something.
	Value
	// Pip is one of a number of icons, of which some may be dim to mean "empty".
	Pip
	// Watermark is faint on purpose and may be crossed, but some of it must show.
	Watermark
	// Ornament need not be read.
	Ornament
	// Shadow lies under a copy of itself.
	Shadow
)

// A Stamp draws an outline in one colour, scaled to fill Box.
type Stamp struct {
	Outline *Outline
	Box     Rect
	Color   Color
	Role    Role
}

// A Text is a run of shaped glyphs of one font on one baseline, in visual order.
type Text struct {
	Font Font
	// Size is the em in millimetres.
	Size float64
	// Origin is the left end of the baseline.
	Origin Vec
	Color  Color
	Role   Role
	// Continues is set if the run is on the line of the one before it.
	Continues bool
	// LineSize, unless 0, is the em of the line in which the run is raised by Rise millimetres, or
	// lowered. Size and Origin allow for that already.
	LineSize, Rise float64
	// Embolden is the width, in ems, of a stroke around each glyph, for a font with no bold.
	Embolden float64
	// Slant moves each point right by this share of its height, for a font with no italic.
	Slant  float64
	Glyphs []Glyph
	// Chars is what the glyphs stand for: the text of each, joined in the order of Glyphs.
	Chars string
}

// A Glyph is one placed glyph of a Text.
type Glyph struct {
	ID uint16
	// Bytes is how much of Text.Chars this glyph stands for. In a cluster of several glyphs the
	// first takes all the text and the others have 0.
	Bytes uint16
	// X and Y are ems from Text.Origin; Y runs down.
	X, Y float32
}

// A Font gives writers the glyphs of one typeface. It is comparable and safe for concurrent use.
type Font interface {
	// Name is ASCII without spaces, such as "NotoSans-Bold". Fonts that differ have different names.
	Name() string
	UnitsPerEm() int
	// Advance is the glyph's own width in font units.
	Advance(glyph uint16) int
	// Outline is in font units from the glyph's origin, with y running down. It is filled by the
	// nonzero rule, and is empty for a space.
	Outline(glyph uint16) Path
	// AppendOutline spares a writer of thousands of glyphs a new path for each.
	AppendOutline(path Path, glyph uint16) Path
}

// An Image draws a picture stretched over Box.
type Image struct {
	Picture Picture
	Box     Rect
	// Shown, unless empty, holds all of Box that a clip lets through. A writer may drop the rest.
	Shown Rect
}

// A Picture is a bitmap that is decoded only when a writer needs it. It is comparable and safe
// for concurrent use.
type Picture interface {
	// ID is a digest of the file's content, and of any change to its colours.
	ID() string
	// Size is in pixels, upright.
	Size() (width, height int)
	// Pixels decodes the picture, upright and scaled to a size no larger than its own.
	Pixels(width, height int) (image.Image, error)
	// Lossy reports whether the file was a photograph's format, so that JPEG suits it.
	Lossy() bool
	// JPEG returns the file without its metadata if it is a sound, upright, grey or RGB JPEG whose
	// colours need no change, and otherwise nil.
	JPEG() ([]byte, error)
}

func (*Group) isItem() {}
func (*Shape) isItem() {}
func (*Stamp) isItem() {}
func (*Text) isItem()  {}
func (*Image) isItem() {}

// A Face is one side of a card. Its trim runs from (0, 0) to Size, and it must have a Cut.
type Face struct {
	Size    Vec
	Cut     Cut
	Content *Group
	// UsesIcons is set if the face owes the icons' credit.
	UsesIcons bool
	// Turn is the degrees clockwise by which Content was turned to lie on the piece: 0, 90 or -90.
	Turn int
	// Closer is how much closer to the cut than the usual safe zone its text may come.
	Closer float64
}

// Trim is the rectangle around the finished piece.
func (f *Face) Trim() Rect { return Rect{W: f.Size.X, H: f.Size.Y} }

// A Page is one page of a document.
type Page struct {
	Size      Vec
	Content   *Group
	Links     []Link
	Bookmarks []Bookmark
	// Texts holds where the texts that a page of the rules shows are written. It changes nothing that is drawn.
	Texts []Place
	// Trim, unless empty, is what a print shop cuts out of the page. The rest is bleed.
	Trim Rect
}

// A Place is a line and a column of a file.
type Place struct {
	File         string
	Line, Column int
}

// A Link is an area that leads to URL or, when that is empty, to a height on a page.
type Link struct {
	Area Rect
	URL  string
	// Page counts from 0.
	Page int
	Y    float64
}

// A Bookmark is an entry in a document's outline that leads to a height on its page.
type Bookmark struct {
	Title string
	// Level is 0 at the top of the outline.
	Level int
	Y     float64
}
