package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
)

// A rulesView is what the rules screen shows.
type rulesView struct {
	// File is the game's own Markdown file, if it names one, and Digest stands for its text.
	File   string `json:"file"`
	Digest string `json:"digest"`
	// Named is set if the game should have rules. Without sections, they are then empty or cannot be read.
	Named    bool          `json:"named"`
	Sections []sectionView `json:"sections"`
	Pages    []rulesPage   `json:"pages"`
	Problems live.NoteList `json:"problems"`
	// Names holds what a text can name, such as "$(rooms/study)", in pairs with what that prints.
	Names [][2]string `json:"names"`
}

type sectionView struct {
	Key       string `json:"key"`
	Level     int    `json:"level"`
	Title     string `json:"title"`
	Text      string `json:"text"`
	OnBack    bool   `json:"onBack"`
	Inherited bool   `json:"inherited"`
	Removed   bool   `json:"removed"`
	// Changed is set if the game's own file changes or removes an inherited section.
	Changed bool `json:"changed"`
	// Page counts from 0, and is -1 if unknown. Lines are the first and last in the own file, or 0.
	Page  int    `json:"page"`
	Lines [2]int `json:"lines"`
}

type rulesPage struct {
	Look   string  `json:"look"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// mostNames keeps the list of things to insert short enough to choose from.
const mostNames = 300

func showRules(c *call) (any, error) {
	view := rulesView{Sections: []sectionView{}, Pages: []rulesPage{}, Names: [][2]string{}}
	deck, problems := c.game.live().Deck()
	if deck == nil {
		view.Named, view.Problems = true, live.Notes(problems)
		return view, nil
	}
	book := rulebookOf(deck)
	named := deck.Written("rules").Value
	view.File, view.Named = ownRules(deck), !named.IsZero() && !strings.EqualFold(named.Text(), "none")
	if saved, err := c.game.store.read(view.File); err == nil {
		text, _ := deck.Text(view.File, saved)
		if len(book.sections) > 0 {
			text = book.own // which the sections are of, even if the file has moved on
		}
		view.Digest = digest([]byte(text))
	}
	pageOf := func(cards.Position) int { return -1 }
	if edition, stale := c.game.live().Edition(""); edition != nil && edition.Shown() != nil {
		view.Names = namesOf(edition.Shown().Source)
		if rules := edition.Shown().Rules(); rules != nil {
			pageOf = rules.PageOf
			for _, page := range rules.Views() {
				view.Pages = append(view.Pages, rulesPage{edition.Offer(page), page.Size().Width, page.Size().Height})
			}
		}
		if !stale {
			problems = slices.Concat(problems, rulesProblems(edition))
		}
	}
	// The faults of cards have a screen of their own.
	view.Problems = live.Notes(slices.DeleteFunc(slices.Clone(problems), func(p cards.Problem) bool {
		return p.Card != "" && !strings.EqualFold(filepath.Ext(p.File), ".md")
	}))
	for i, key := range book.keys() {
		s := book.sections[i]
		if c.game.bundled() { // a change goes to a game that extends this one
			s.Text, s.Inherited, s.End = unwrap(s.Text), true, 0
		}
		shown := sectionView{key, s.Level, s.Title, s.Text, s.OnBack, s.Inherited, s.Removed, false, pageOf(s.Position), [2]int{}}
		if isWritten(s) {
			shown.Changed = s.Inherited && (s.Body < s.End || s.Removed)
			shown.Lines = [2]int{1 + strings.Count(book.own[:s.Start], "\n"), 1 + strings.Count(book.own[:s.End], "\n")}
		}
		if s.Level > 0 || s.Text != "" {
			view.Sections = append(view.Sections, shown)
		}
	}
	return view, nil
}

func rulesProblems(edition *live.Edition) []cards.Problem {
	if exact := edition.Exact(); exact != nil && exact.Rules() != nil {
		return exact.Rules().Problems()
	}
	return nil
}

func namesOf(edition *cards.Edition) [][2]string {
	names := [][2]string{{"$deck.title", edition.Title()}}
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			if len(names) < mostNames {
				names = append(names, [2]string{"$(" + card.Ref() + ")", card.Name()})
			}
		}
	}
	return names
}

// ownRules returns the Markdown file that the deck's own file names, or "".
func ownRules(deck *cards.Deck) string {
	rules := deck.Source().Get("rules")
	if name := rules.Get("add").Text() + rules.Text(); !strings.EqualFold(name, "none") {
		return strings.ReplaceAll(name, `\`, "/")
	}
	return ""
}

// A rulesChange is what the rules screen asks for.
type rulesChange struct {
	// Action is write, add, rename, remove or restore. Adding to a game with no rules starts them.
	Action string `json:"action"`
	Key    string `json:"key"`
	Title  string `json:"title"`
	Text   string `json:"text"`
	// Was is the section's text as the user saw it.
	Was   string `json:"was"`
	Group string `json:"group"`
	// At is from the answer to the last write. It finds Was whatever that has made of the sections,
	// since half-typed text may hold a heading, or keep the rules from being read.
	At *anchor `json:"at"`
}

type anchor struct {
	Digest string `json:"digest"`
	Start  int    `json:"start"`
}

func changeRules(c *call) (any, error) {
	var asked rulesChange
	if err := c.read(&asked); err != nil {
		return nil, err
	}
	if c.game.bundled() {
		return nil, errReadOnly
	}
	c.game.editing.Lock()
	defer c.game.editing.Unlock()
	file, err := c.game.openRules()
	if err != nil {
		return nil, err
	}
	asked.Text = strings.ReplaceAll(asked.Text, "\r\n", "\n")
	text, start, err := file.changed(asked)
	if err != nil {
		return nil, err
	}
	after, err := file.retype(text)
	if err != nil {
		return nil, refused("%v", err)
	}
	if err := c.game.store.save(asked.Group, append(file.naming, change{file.name, file.saved, after})...); err != nil {
		return nil, err
	}
	answer := struct {
		gameState
		At anchor `json:"at"`
		// Key is that of the section now.
		Key string `json:"key"`
	}{c.game.state(), anchor{digest([]byte(text)), start}, asked.Key}
	if deck := c.game.deck(); deck != nil && (asked.Action == "add" || asked.Action == "rename") {
		book := rulebookOf(deck)
		if i := slices.IndexFunc(book.sections, func(s cards.Section) bool { return s.Level > 0 && s.Start <= start && start < s.End }); i >= 0 {
			answer.Key = book.keys()[i]
		}
	}
	return answer, nil
}

// A rulesFile is the game's own file of rules, which may be yet to make.
type rulesFile struct {
	rulebook
	name   string
	saved  []byte
	retype func(string) ([]byte, error)
	// naming puts a new file's name in the deck.
	naming []change
}

func (g *game) openRules() (*rulesFile, error) {
	f := &rulesFile{}
	// The files may have changed since they were last looked at.
	for range 2 {
		deck := g.deck()
		if deck == nil {
			return nil, refused("the game cannot be read, so its rules cannot be changed").because("broken")
		}
		f.rulebook = rulebookOf(deck)
		loaded := f.own
		var err error
		if f.name = ownRules(deck); f.name == "" {
			return f, g.nameRules(deck, f)
		}
		if f.saved, err = g.store.read(f.name); err != nil {
			return nil, err
		}
		if f.own, f.retype = deck.Text(f.name, f.saved); f.retype == nil {
			return nil, refused("%s must be saved as UTF-8 text before it can be changed", f.name).because("encoding")
		}
		if f.own == loaded || len(f.sections) == 0 {
			return f, nil
		}
		g.live().Reload()
	}
	return nil, conflict(f.name, nil)
}

// nameRules chooses a name that no file has, and has the deck name it.
func (g *game) nameRules(deck *cards.Deck, f *rulesFile) error {
	for n := 1; f.name == "" || f.saved != nil; n++ {
		if f.name = "rules.md"; n > 1 {
			f.name = fmt.Sprintf("rules-%d.md", n)
		}
		var err error
		if f.saved, err = g.store.read(f.name); err != nil {
			return err
		}
	}
	_, f.retype = deck.Text(f.name, nil)
	var value any = f.name
	if deck.Written("rules").Inherited {
		value = map[string]string{"add": f.name}
	}
	edited, err := deck.Edit(cards.Change{Path: []string{"rules"}, Value: value})
	if err != nil {
		return refused("%v", err)
	}
	for _, file := range edited.Files {
		f.naming = append(f.naming, change{file.Path, file.Before, file.After})
	}
	return nil
}

// changed returns the file's new text, and where the text or the heading that it was given starts.
func (f *rulesFile) changed(asked rulesChange) (text string, start int, err error) {
	if at := asked.At; at != nil && at.Digest == digest([]byte(f.own)) && at.Start >= 0 && at.Start <= len(f.own) {
		if rest, found := strings.CutPrefix(f.own[at.Start:], asked.Was); found {
			return f.own[:at.Start] + asked.Text + rest, at.Start, nil
		}
	}
	if (asked.Action == "add" || asked.Action == "rename") && strings.TrimSpace(asked.Title) == "" {
		return "", 0, refused("a section needs a heading")
	}
	i := slices.Index(f.keys(), asked.Key)
	switch {
	case asked.Action == "add" && slices.ContainsFunc(f.sections, func(s cards.Section) bool { return s.Inherited && sameWords(s.Title, asked.Title) }):
		return "", 0, refused("the rules already have a section called %q", asked.Title).because("taken")
	case asked.Action == "add", asked.Action == "write" && i < 0 && asked.Was == "":
		// The second is the user's choice of their text over a file that has lost its section.
		text = f.add(asked.Title, "\x00")
		start = strings.IndexByte(text, 0)
		return text[:start] + asked.Text + text[start+1:], start, nil
	case i < 0:
		if asked.Action == "write" {
			return "", 0, conflict(f.name, "")
		}
		return "", 0, refused("the rules no longer have this section")
	case strings.TrimSpace(f.sections[i].Text) != strings.TrimSpace(asked.Was):
		return "", 0, conflict(f.name, f.sections[i].Text)
	}
	switch s := f.sections[i]; {
	case asked.Action == "write":
		text, start = f.write(i, asked.Text)
		return text, start, nil
	case asked.Action == "remove" && s.Level > 0:
		return f.remove(i), 0, nil
	case asked.Action == "restore" && s.Inherited:
		return f.restore(i), 0, nil
	case asked.Action == "rename" && !s.Inherited && s.Level > 0:
		return f.rename(i, asked.Title), s.Start, nil
	}
	return "", 0, refused("this section cannot be given the action %q", asked.Action)
}
