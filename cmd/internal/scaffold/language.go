package scaffold

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
)

// ErrNotRewritten says that a deck's text cannot all be put into another language where it stands.
var ErrNotRewritten = errors.New("this deck cannot be copied in another language")

// InLanguage returns a copy's files with its text in one of its languages, and without its
// translations, which were made from the old text. copyTo returns the copy for a folder.
func InLanguage(dir, language string, copyTo func(dir string) (Files, error)) (Files, error) {
	temporary, err := os.MkdirTemp("", "pnpress-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(temporary) }()
	dir, err = filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	before, after := filepath.Join(temporary, "before", filepath.Base(dir)), filepath.Join(temporary, "after", filepath.Base(dir))
	files, err := copyTo(before)
	if err != nil {
		return nil, err
	}
	_, original, err := files.load(before, language)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasPrefix(name, "translations/") })
	maps.Copy(files, original.Source())
	deck, rewritten, err := files.load(after, "")
	if err != nil {
		return nil, err
	}
	// Names may give ids or meet conditions, and some texts are written nowhere. Only printing tells.
	want, got := printedTexts(original), printedTexts(rewritten)
	for i, text := range want {
		if i >= len(got) || got[i] != text {
			return nil, fmt.Errorf("%w: it would no longer print %q as it does", ErrNotRewritten, text)
		}
	}
	if len(got) > len(want) {
		return nil, fmt.Errorf("%w: it would also print %q", ErrNotRewritten, got[len(want)])
	}
	return Copy(dir, deck, after)
}

// load saves the files in dir, and reads them as a deck.
func (f Files) load(dir, language string) (*cards.Deck, *cards.Edition, error) {
	if err := f.Create(dir); err != nil {
		return nil, nil, err
	}
	deck, problems := cards.Load(dir, cards.Options{Bundled: decks.FS()})
	if i := slices.IndexFunc(problems, func(p cards.Problem) bool { return p.Severity == cards.Error }); i >= 0 {
		return nil, nil, fmt.Errorf("%w: %s", ErrNotRewritten, problems[i].Message)
	}
	edition, err := deck.Edition(language)
	return deck, edition, err
}

// printedTexts lists every text of an edition's cards and rules, in order.
func printedTexts(edition *cards.Edition) []string {
	texts := []string{edition.Title()}
	var add func(cards.Value)
	add = func(value cards.Value) {
		var text strings.Builder
		for _, span := range value.Runs() {
			text.WriteString(span.Text)
		}
		if text.Len() > 0 {
			texts = append(texts, text.String())
		}
		for _, member := range value.Entries() {
			add(member)
		}
		for _, item := range value.Items() {
			if item != value {
				add(item)
			}
		}
	}
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			front, _ := card.Front()
			back, _ := card.Back()
			add(front)
			add(back)
		}
	}
	rules, _ := edition.Rules()
	add(rules)
	return texts
}
