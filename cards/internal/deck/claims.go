package deck

// This file says what each layer of a deck sets, in a form in which two layers can be compared.

import (
	"bytes"
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A claim is the value that one layer gives to a key.
type claim struct {
	layer *Layer
	at    source.Pos
	value *source.Node
}

// claimsOf lists what the layers give to a top-level key.
func (r *reader) claimsOf(key string) []claim {
	var claims []claim
	for _, layer := range r.deck.Layers {
		if value := layer.root.Get(key); value != nil {
			claims = append(claims, claim{layer, value.Pos, value})
		}
	}
	return claims
}

// latest returns the claims whose layers no other claim's layer extends.
func latest(claims []claim) []claim {
	return slices.DeleteFunc(slices.Clone(claims), func(c claim) bool {
		return slices.ContainsFunc(claims, func(other claim) bool { return other.layer.Extends(c.layer) })
	})
}

// A keyPath leads from the top of a deck's file to a value.
type keyPath []string

func (p keyPath) with(key string) keyPath { return append(slices.Clip(p), key) }

// is matches a pattern such as "sets/*/cards".
func (p keyPath) is(pattern string) bool {
	return slices.EqualFunc(p, strings.Split(pattern, "/"), func(key, want string) bool { return want == "*" || key == want })
}

// replaces reports whether a value takes the place of an inherited one, and is not merged with it.
func (p keyPath) replaces(value *source.Node) bool {
	return value.Kind != source.Map || p.is("templates/*") || p.is("setup/*/players/*")
}

// members returns the keys of the maps at a path in order of first mention, and the claims on each.
func (p keyPath) members(maps []claim) ([]string, map[string][]claim) {
	var keys []string
	claims := map[string][]claim{}
	for _, c := range maps {
		for _, written := range c.value.Entries {
			for _, entry := range p.meaning(written, c.value) {
				if claims[entry.Key] == nil {
					keys = append(keys, entry.Key)
				}
				claims[entry.Key] = append(claims[entry.Key], claim{c.layer, entry.KeyPos, entry.Value})
			}
		}
	}
	return keys, claims
}

// meaning respells an entry of the map at a path, so that all ways to write one thing come out alike.
// It returns none for an entry that cannot clash.
func (p keyPath) meaning(entry source.Entry, within *source.Node) []source.Entry {
	value := entry.Value
	switch {
	case value.Absent(),
		len(p) == 0 && slices.Contains([]string{"format", "extends", "language", "credits", "authors"}, entry.Key),
		len(p) == 0 && entry.Key == "rules" && value.Kind == source.Map,
		p.is("sets/*") && slices.Contains(tableKeys, entry.Key),
		p.is("sets/*/cards/*") && format.Card.Has(entry.Key) && strings.TrimSpace(value.Text) == "":
		return nil
	case p.is("sets/*") && entry.Key == "cards" && value.Kind == source.Scalar:
		// A file gives other cards when it is read in another way.
		entry.Value = &source.Node{Kind: source.List, Items: []*source.Node{value}}
		for _, key := range tableKeys {
			entry.Value.Items = append(entry.Value.Items, cmp.Or(within.Get(key), &source.Node{}))
		}
	case p.is("sets/*/cards") && value.Kind == source.Scalar:
		entry.Value = &source.Node{Kind: source.Map, Entries: []source.Entry{{Key: "name", KeyPos: value.Pos, Value: value}}}
	case p.is("sets/*/cards/*"), p.is("sets/*/fields"):
		entry.Key = fold(entry.Key)
	case p.is("theme/languages"):
		tag, _ := locale.Canonical(entry.Key)
		entry.Key = cmp.Or(tag, entry.Key)
	case p.is("setup/*/players"):
		return eachCount(entry)
	}
	return []source.Entry{entry}
}

// eachCount turns a row of the set-up for "5-9" players into one for each number.
func eachCount(row source.Entry) []source.Entry {
	counts, ok := measure.Players(row.Key)
	if !ok {
		return []source.Entry{row}
	}
	var rows []source.Entry
	for _, count := range counts {
		row.Key = strconv.Itoa(count)
		rows = append(rows, row)
	}
	return rows
}

// agree reports whether two values at a path mean the same.
func (p keyPath) agree(a, b *source.Node) bool {
	if p.is("size") || p.is("sets/*/size") {
		one, err := measure.ParseSize(a.Text)
		if other, _ := measure.ParseSize(b.Text); err == nil && one.String() == other.String() && measure.HexagonOf(a.Text) == measure.HexagonOf(b.Text) {
			return true
		}
	}
	if p.is("sets/*/radius") || p.is("sets/*/safe") || p.is("sets/*/gap") {
		one, err := measure.Length(a.Text)
		if other, errOther := measure.Length(b.Text); err == nil && errOther == nil {
			return math.Abs(one-other) < 0.005
		}
	}
	if p.is("theme/colors/*") && strings.HasPrefix(a.Text, "#") {
		return strings.EqualFold(a.Text, b.Text)
	}
	return comparer{}.equal(a, b)
}

// A comparer holds the pairs of values found equal, since YAML's aliases can repeat one many times.
type comparer map[[2]*source.Node]bool

func (c comparer) equal(a, b *source.Node) bool {
	if c[[2]*source.Node{a, b}] {
		return true
	}
	if b == nil || a.Kind != b.Kind || a.Text != b.Text || len(a.Entries) != len(b.Entries) || !slices.EqualFunc(a.Items, b.Items, c.equal) {
		return false
	}
	for i, entry := range a.Entries {
		other := b.Entries[i].Value
		if b.Entries[i].Key != entry.Key {
			other = b.Get(entry.Key)
		}
		if !c.equal(entry.Value, other) {
			return false
		}
	}
	c[[2]*source.Node{a, b}] = bytes.Equal(fileNamedBy(a), fileNamedBy(b))
	return c[[2]*source.Node{a, b}]
}

var fileEnding = lazy.Regexp(`^\.[A-Za-z][A-Za-z0-9]{1,7}$`)

// fileNamedBy returns the content of the file that a value names, if it does. One name is a
// different file in each deck's folder.
func fileNamedBy(value *source.Node) []byte {
	name := value.Text
	if before, _, found := strings.Cut(name, ".svg#"); found {
		name = before + ".svg"
	}
	if !fileEnding().MatchString(path.Ext(name)) || value.Pos.File == nil || value.Pos.File.Folder == nil {
		return nil
	}
	content, _, _ := value.Pos.File.Folder.Read(name) // whoever uses the file reports that it is missing
	return content
}
