// Package cards reads a deck and translates it. Package layout turns the result into print.
//
// [Load] reads a deck's files, with those of any deck that it extends, and checks them.
// [Deck.Edition] gives the deck in one language: its [Set] values, their [Card] values, and each
// card's front and back as a read-only tree of [bound.Box] values that know where they were written.
// [Deck.Written] tells what the files say at a path, and [Deck.Edit] gives them with one change.
//
// Faults in a deck are not Go errors. They are [Problem] values, collected so that one run shows
// them all, each with a place, a stable code and a hint.
//
// A deck may come from a stranger, so it reads no file outside its folder unless [Options] allows
// a wider one, and never the network. Lengths are millimetres.
package cards
