// Package layout turns an edition of a deck into print.
//
// It works in two steps. [ComposeContext] draws every card face once, and finds what would print wrongly,
// such as text that does not fit. [Document.Sheets] then arranges the faces on paper, each back
// behind its front, and [Sheets.WritePDF] writes them. One document serves any number of papers.
//
// The same document gives the rest: [Document.Rules] a booklet, [Document.Box] a tuck box,
// [Document.Faces] pictures, and [Document.Manifest] with [Document.ChangesSince] a reprint of just
// what has changed. [Calibration] needs no deck.
//
// A Go error means a wrong call or a failed write. What is wrong with the deck comes as
// [cards.Problem] values from [Document.Problems] and [Sheets.Problems]. Show both lists: nothing
// is written while either holds an error.
//
// Lengths are millimetres. The zero value of every options struct works, and the same input gives
// the same bytes on any machine.
package layout
