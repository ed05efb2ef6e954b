package layout

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards"
)

const (
	// longestField is the most characters of a field that a manifest spells out.
	longestField = 32
	// digested starts what a manifest holds in place of a longer text.
	digested = "sha256:"
)

// recordFields returns a card's fields as a JSON object. It stays encoded until the card has changed,
// so that a large manifest is quick to read.
func recordFields(card *cards.Card, names []string) json.RawMessage {
	fields := map[string]string{}
	for _, name := range names {
		text := singleSpaced(card.Text(name))
		if utf8.RuneCountInString(text) > longestField {
			sum := sha256.Sum256([]byte(text))
			text = digested + hex.EncodeToString(sum[:6])
		}
		if text != "" {
			fields[name] = text
		}
	}
	encoded, _ := json.Marshal(fields) // strings always encode
	return encoded
}

// singleSpaced returns a text's words with one space between them. Most texts are so already.
func singleSpaced(text string) string {
	text = strings.TrimSpace(text)
	for i, r := range text {
		if (r <= ' ' || r > '~') && unicode.IsSpace(r) && (r != ' ' || text[i+1] == ' ') {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}

// limitFields forgets the fields if they would make the manifest too large to be read again.
func limitFields(records []cardRecord) {
	size := 0
	for _, card := range records {
		size += len(card.Fields)
	}
	for i := 0; size > largestManifest/4 && i < len(records); i++ {
		records[i].Fields = nil
	}
}

// reasons tells, by ref, how each card that still has copies in wanted differs from its earlier self.
// now is wanted with all its copies.
func reasons(earlier, now, wanted []cardRecord) map[string]string {
	before := map[string]cardRecord{}
	for _, card := range earlier {
		if card.Part <= 1 {
			before[card.Card] = card
		}
	}
	printed := map[string]bool{}
	for _, card := range wanted {
		printed[card.Card] = printed[card.Card] || card.Copies > 0
	}
	found := map[string]string{}
	for _, card := range now {
		if old, known := before[card.Card]; known && card.Part <= 1 && printed[card.Card] {
			if edits := editsOf(old, card); len(edits) > 0 {
				found[card.Card] = strings.Join(edits, ", ")
			}
		}
	}
	return found
}

// editsOf lists the fields that differ, or nothing if either record lacks them.
func editsOf(old, now cardRecord) []string {
	var before, after map[string]string
	if json.Unmarshal(old.Fields, &before) != nil || json.Unmarshal(now.Fields, &after) != nil {
		return nil
	}
	var edits []string
	names := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		switch was, is := before[name], after[name]; {
		case was == is:
		case strings.HasPrefix(was, digested) || strings.HasPrefix(is, digested):
			edits = append(edits, name+" changed")
		default:
			edits = append(edits, fmt.Sprintf("%s %s → %s", name, quoted(was), quoted(is)))
		}
	}
	if old.Copies != now.Copies {
		edits = append(edits, fmt.Sprintf("copies %d → %d", old.Copies, now.Copies))
	}
	return edits
}

// quoted marks the ends of a value of several words, or of none.
func quoted(value string) string {
	if value == "" || strings.ContainsAny(value, " ,") {
		return `"` + value + `"`
	}
	return value
}
