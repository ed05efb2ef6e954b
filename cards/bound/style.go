package bound

// A Style is how a box looks. Each field is the key of that name, and is zero where none is given.
// What is [Written] names something of the theme, which package layout looks up.
type Style struct {
	Inherited

	Width, Height Extent
	// At is the box's corner within layers, and Placed the key that gave it.
	At     [2]Extent
	Placed Written
	// Padding runs clockwise from the top, and Radius from the top left.
	Padding, Radius [4]Extent
	Gap, Border     Extent
	Wrap, Continue  bool
	Align, Valign   Alignment
	Avoid           bool
	Orientation     Orientation
	// Rotate is degrees clockwise. Flip reflects the box across, and down.
	Rotate float64
	Flip   [2]bool
	// Transparency is 1 less the opacity.
	Transparency                   float64
	Background, BorderColor, Shape Written
	BorderStyle                    LineStyle

	Fit Fitting
	// Focus runs from 0 to 1 across and down the image.
	Focus *[2]float64
	Bleed Extent
}

// Inherited is the part of a style that passes from a box to those inside it.
type Inherited struct {
	Font, Color   Written
	Size, MinSize float64
	LineHeight    Extent
	// LetterSpacing is in ems.
	LetterSpacing                   float64
	MaxLines                        int
	Bold, Italic, Uppercase, Mirror bool
	Decorative                      bool
	Figures                         Figures
	Hyphenate                       bool
	Outline, Shadow                 Effect
	// NoReminders is set by "reminders: false".
	NoReminders bool
}

// An Effect is the outline or the shadow of lettering. There is none if Color is zero. Percentages
// are of the lettering's size.
type Effect struct {
	Color Written
	// Width is that of an outline, and Offset how far right and down a shadow lies.
	Width  Extent
	Offset [2]Extent
}

// A LineStyle is how a border is drawn.
type LineStyle uint8

// The styles of line.
const (
	Solid LineStyle = iota
	Dashed
)

// An Orientation is how a piece is held to read a face. Zero is as the set's size has it.
type Orientation uint8

// The orientations.
const (
	Portrait Orientation = iota + 1
	Landscape
)

// A Mode is how a length is found.
type Mode uint8

// The modes of an extent.
const (
	Auto    Mode = iota // none was given
	Fit                 // fit the content
	Fill                // take what is left
	Fixed               // Amount millimetres
	Percent             // Amount hundredths of some whole
	Times               // Amount times the size of the text
	Safe                // as much as keeps clear of the cut
)

// An Extent is a length that may depend on its surroundings.
type Extent struct {
	Mode   Mode
	Amount float64
}

// An Alignment is where content goes in spare room. Top, middle and bottom are Start, Center and End.
type Alignment uint8

// The alignments. Start and End follow the direction of reading.
const (
	Unaligned Alignment = iota
	Start
	Center
	End
	Left
	Right
	// Justify widens lines of text to both edges, and places all else as Start does.
	Justify
)

// Figures is a design of digits. Zero leaves the choice to the theme, and then to the font.
type Figures uint8

// The designs of digits.
const (
	LiningFigures Figures = iota + 1
	OldStyleFigures
	TabularFigures
)

// A Fitting is how an image meets a box of other proportions.
type Fitting uint8

// The fittings.
const (
	Unstated Fitting = iota
	Contain
	Cover
	Stretch
)
