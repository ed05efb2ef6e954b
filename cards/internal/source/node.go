// Package source holds what every reader of a deck's files shares: files, positions in them, the
// tree of values read from them, and the problems found on the way.
package source

import "strings"

// A Pos is a place in a file. Line and Column count from 1, and are 0 where unknown; Column
// counts characters.
type Pos struct {
	File         *File
	Line, Column int32
}

// ColumnLetters names a column, counting from 1, as spreadsheets do: A, B, … Z, AA.
func ColumnLetters(column int) string {
	if column < 1 {
		return ""
	}
	return ColumnLetters((column-1)/26) + string(rune('A'+(column-1)%26))
}

// Kind tells what a Node holds.
type Kind uint8

// The kinds of node. Null is a key written with no value.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

// A Node is a value and the place where it was written. Nodes are shared, and never change once
// their reader has returned them.
type Node struct {
	Kind Kind
	Pos  Pos
	// Text is a Scalar as it was spelt, in composed form (NFC).
	Text    string
	Items   []*Node
	Entries []Entry
	// Spans is set on a Scalar whose markup has been read.
	Spans []Span
}

// An Entry is one key of a Map, which keeps its keys in the order written.
type Entry struct {
	Key    string
	KeyPos Pos
	Value  *Node
}

// A Span is a stretch of text in one style, from one place.
type Span struct {
	Text         string
	Bold, Italic bool
	// Underline and Strike rule a line under or through the text.
	Underline, Strike bool
	// Superscript and Subscript raise or lower it, in a smaller size. At most one is set.
	Superscript, Subscript bool
	// Image, if set, is the path of a picture that stands in the line in place of Text.
	Image *Node
	// Icon is the name inside <…> when Text has the form of an inline icon.
	Icon string
	// Marker is set on the bullet or number that starts a list item.
	Marker bool
	// Verbatim is set on a piece of text in which nothing is markup.
	Verbatim bool
	// CardName is set on the name of a card that a reference put into the text.
	CardName bool
	// Reminder is set on the reminder of a keyword, with its brackets.
	Reminder bool
	// Styles names the theme's styles that the text is in, outermost first. Once they are bound, Style
	// holds their keys as a *bound.Box, which this package cannot name.
	Styles []string
	Style  any
	// Link is a web address, or "#" and the anchor of a heading.
	Link string
	// Field names the field that the text came from, if any.
	Field string
	Pos   Pos
}

// Plain returns the text of spans without their styles.
func Plain(spans []Span) string {
	if len(spans) == 1 && !spans[0].Marker {
		return spans[0].Text
	}
	var text strings.Builder
	for _, span := range spans {
		if text.WriteString(span.Text); span.Marker {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

// NewScalar returns a Scalar node.
func NewScalar(text string, pos Pos) *Node { return &Node{Kind: Scalar, Text: text, Pos: pos} }

// Get returns the value of a Map's key, or nil. A nil node has no keys.
func (n *Node) Get(key string) *Node {
	for _, entry := range n.Pairs() {
		if entry.Key == key {
			return entry.Value
		}
	}
	return nil
}

// Pairs returns a Map's entries, and none for any other node or nil.
func (n *Node) Pairs() []Entry {
	if n == nil {
		return nil
	}
	return n.Entries
}

// Keys returns a Map's keys in order.
func (n *Node) Keys() []string {
	return Names(n.Pairs(), func(entry Entry) string { return entry.Key })
}

// String returns a Scalar's text, and "" for any other node or nil.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Absent reports whether the node is nil or Null.
func (n *Node) Absent() bool { return n == nil || n.Kind == Null }

// AsList returns a List's items, nothing for an absent or blank node, and any other node alone.
func (n *Node) AsList() []*Node {
	switch {
	case n.Absent() || n.Kind == Scalar && n.Text == "":
		return nil
	case n.Kind == List:
		return n.Items
	}
	return []*Node{n}
}
