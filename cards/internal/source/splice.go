package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// Range returns the offsets between which a value is written in saved, the bytes of its file. The
// range of an alias is that of the value that it repeats, and an empty value has an empty range.
func (n *Node) Range(saved []byte) (start, end int, err error) {
	if n == nil || n.Pos.File == nil || n.Pos.File.Extent == nil {
		return 0, 0, errors.New("this value is not written in a file that can be changed")
	}
	file := n.Pos.File
	decoded, _ := file.encoding.NewDecoder().String(string(saved))
	// A table's text lacks the Ctrl-Z with which some old programs end a file.
	if strings.TrimSuffix(plainText(decoded), "\x1a") != file.Text {
		return 0, 0, fmt.Errorf("%s has changed since it was read", file.Name)
	}
	from, to, ok := file.Extent(n)
	if !ok {
		return 0, 0, fmt.Errorf("this value is not written at %s", n.Pos)
	}
	return from.offsetIn(saved, decoded), to.offsetIn(saved, decoded), nil
}

var lineEnd = lazy.Regexp(`\r\r\n|\r\n|\r|\n`)

// offsetIn returns the offset of a place in the bytes of its file. decoded is those bytes as UTF-8,
// with their own mark and line ends.
func (p Pos) offsetIn(saved []byte, decoded string) int {
	rest := strings.TrimLeft(decoded, "\uFEFF")
	for _, end := range lineEnd().FindAllStringIndex(decoded, int(p.Line)-1) {
		rest = decoded[end[1]:]
	}
	for range p.Column - 1 {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	// A decoder with room for just the text before the place stops reading there.
	_, read, _ := p.File.encoding.NewDecoder().Transform(make([]byte, len(decoded)-len(rest)), saved, true)
	return read
}

// Splice returns saved, the bytes of a value's file, with spelling in the place of the value.
// spelling is in the file's syntax, and is given the file's encoding and line ends.
func (n *Node) Splice(saved []byte, spelling string) ([]byte, error) {
	start, end, err := n.Range(saved)
	if err != nil {
		return nil, err
	}
	file := n.Pos.File
	if file.encoding == japanese.ISO2022JP { // what its bytes mean depends on those before them
		return nil, fmt.Errorf("%s must be saved as UTF-8 before it can be changed", file.Name)
	}
	decoded, _ := file.encoding.NewDecoder().Bytes(saved)
	if first := lineEnd().Find(decoded); first != nil {
		spelling = strings.ReplaceAll(spelling, "\n", string(first))
	}
	encoded, err := file.encoding.NewEncoder().Bytes([]byte(spelling))
	if err != nil {
		return nil, fmt.Errorf("%s must be saved as UTF-8 before it can hold %q", file.Name, spelling)
	}
	return slices.Concat(saved[:start], encoded, saved[end:]), nil
}
