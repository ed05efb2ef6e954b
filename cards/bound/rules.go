package bound

// Rules are a deck's rules in one language.
type Rules struct {
	At Written
	// Cover is the deck's cover template, or nil if it has none.
	Cover   *Box
	Facts   []Fact
	Credits []Written
	// Blocks are the inside pages, and Back the back cover.
	Blocks, Back []Block
}

// A Fact is one of the figures on a game's box, with the name of a bundled icon.
type Fact struct{ Icon, Text string }

// A Block is one part of the rules.
type Block struct {
	At Written
	// Body is a Heading, Paragraph, Code, Divider, PageBreak, List, Callout, Table, Figure or Gallery.
	Body any
}

// A Heading starts a section. Level counts from 1, and links lead to "#" and the Anchor.
type Heading struct {
	Level  int
	Text   Written
	Anchor string
}

// A Paragraph is running text.
type Paragraph struct{ Text Written }

// Code is text that is printed as it was typed.
type Code struct{ Text Written }

// A Divider is a line across the page.
type Divider struct{}

// A PageBreak starts a new page.
type PageBreak struct{}

// A List is numbered from First if it is Ordered, and has bullets if not.
type List struct {
	Ordered bool
	First   int
	Items   []ListItem
}

// A ListItem is one item of a list.
type ListItem struct {
	At     Written
	Blocks []Block
	// Task gives the item a box, which has a tick if Done.
	Task, Done bool
}

// A Callout sets blocks apart. Style is tip, example, note or quote; a quote has no Title.
type Callout struct {
	Style  string
	Title  Written
	Blocks []Block
}

// A Table has an alignment for each column. Its first row is the header.
type Table struct {
	Align []Alignment
	Rows  []TableRow
}

// A TableRow is one row of a table.
type TableRow struct {
	At    Written
	Cells []Written
}

// A Figure is rows of pictures.
type Figure struct{ Rows [][]Group }

// A Group is pictures side by side above one label.
type Group struct {
	At       Written
	Pictures []Picture
	Label    Written
	// Width, unless 0, is the width of each picture, as asked for by WrittenWidth.
	Width        float64
	WrittenWidth Written
	// MaxHeight, unless 0, bounds the height of each image that has no Width, in millimetres.
	MaxHeight float64
}

// A Gallery lists cards or sets.
type Gallery struct{ Entries []Entry }

// An Entry is one item of a gallery.
type Entry struct {
	Pictures    []Picture
	Title, Text Written
	// Set is the id of the set that the entry counts, if any. Title then ends in the number of its
	// pieces, with each card taken as one, since only layout knows which cards continue.
	Set string
}

// A Picture is a Face of the card whose ids are Set and Card, or else the file that Image names.
type Picture struct {
	Face      *Box
	Set, Card string
	Image     Written
	// Back is set if Face is the card's back, whose outline is the front's mirror image.
	Back bool
}
