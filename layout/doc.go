// Package layout turns an edition of a deck into print.
//
// It works in two steps. [Compose] draws every card face once, and finds what would print wrongly,
// such as text that does not fit. [Document.Sheets] then arranges the faces on paper, each back
// behind its front, and [Sheets.WritePDF] writes them. One document serves any number of papers.
// [Document.Rules] sets the deck's rules, if it has any, as a booklet.
//
//	deck, _ := cards.Load("my-game", cards.Options{}) // nil if nothing could be read
//	edition, err := deck.Edition("vi")
//	document := layout.Compose(edition, layout.Options{})
//	sheets, err := document.Sheets(layout.SheetOptions{})
//	err = sheets.WritePDF(file)
//
// A Go error means a wrong call or a failed write. What is wrong with the deck comes as
// [cards.Problem] values from [Document.Problems] and [Sheets.Problems]. Show both lists: nothing
// is written while either holds an error.
//
// Lengths are millimetres. The zero value of every options struct works, and the same input gives
// the same bytes on any machine.
package layout
