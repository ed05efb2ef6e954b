package app

// This file changes a game's translations.

import (
	"io"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// translation returns the file of the route's language, which has no content while the game has errors.
// If it is measured, its notes tell how much room each text has.
func (c *call) translation(measured bool) (*cards.Translation, error) {
	deck, language := c.game.deck(), c.r.PathValue("language")
	if deck == nil {
		return nil, refused("the game cannot be read")
	}
	if measured {
		deck = plan.Measured(deck, language)
	}
	file, err := deck.Translation(language)
	if err != nil {
		return nil, refused("%v", err)
	}
	return file, nil
}

// soundTranslation is translation for a request that needs the content.
func (c *call) soundTranslation(measured bool) (*cards.Translation, error) {
	file, err := c.translation(measured)
	if err == nil && file.Content == nil {
		return nil, refused("%s", live.Notes(file.Problems).Notes[0].Message)
	}
	return file, err
}

// startTranslation gives the game a language, in a file that lists every text. One that it has is left as it is.
func startTranslation(c *call) (any, error) {
	file, err := c.soundTranslation(true)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(c.game.deck().Languages(), file.Language) {
		err = c.game.store.save("", change{file.Path, nil, file.Content})
	}
	return struct {
		gameState
		Language string `json:"language"`
	}{c.game.state(), file.Language}, err
}

// translateEntry saves what was typed for one text, and answers with the forms as they now read.
func translateEntry(c *call) (any, error) {
	var typed struct {
		Key    string   `json:"key"`
		Source string   `json:"source"`
		Forms  []string `json:"forms"`
		// Was is what the user saw, with a line for each form.
		Was string `json:"was"`
	}
	if err := c.read(&typed); err != nil {
		return nil, err
	}
	formsIn := func(file *cards.Translation) []string {
		for _, entry := range file.Entries() {
			if entry.Key == typed.Key && entry.Source == typed.Source {
				return entry.Forms
			}
		}
		return nil
	}
	file, err := c.soundTranslation(false)
	if err != nil {
		return nil, err
	}
	if theirs := formsIn(file); theirs != nil && strings.Join(theirs, "\n") != typed.Was && !slices.Equal(theirs, typed.Forms) {
		return nil, conflict(file.Language+".po", strings.Join(theirs, "\n"))
	}
	if err := file.Set(typed.Key, typed.Source, typed.Forms...); err != nil {
		return nil, refused("%v", err)
	}
	if err := c.game.saveTranslation(strings.Join([]string{"translate", file.Language, typed.Key, typed.Source}, "\n"), file); err != nil {
		return nil, err
	}
	forms := formsIn(file)
	if strings.Join(forms, "") == "" { // what is inherited shows again
		if file, err = c.translation(false); err == nil {
			forms = formsIn(file)
		}
	}
	return struct {
		gameState
		Forms []string `json:"forms"`
	}{c.game.state(), forms}, nil
}

func (g *game) saveTranslation(group string, file *cards.Translation) error {
	before, after, err := file.Spliced()
	if err != nil {
		return err
	}
	return g.store.save(group, change{file.Path, before, after})
}

// sendWorksheet gives the texts as a workbook, for a translator who has no pnpress.
func sendWorksheet(c *call) (any, error) {
	file, err := c.soundTranslation(true)
	if err != nil {
		return nil, err
	}
	name := c.game.deck().Name() + "-" + file.Language + ".xlsx"
	content, err := file.Export(name, nil)
	if err != nil {
		return nil, err
	}
	c.w.Header().Set("Content-Type", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
	c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_, _ = c.w.Write(content) // a failure means that the browser has gone
	return nil, nil
}

// takeWorksheet takes in the file that is the request's body, or after an error in it nothing.
func takeWorksheet(c *call) (any, error) {
	content, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxRequest))
	if err != nil {
		return nil, refused("the file cannot be read, or is larger than 64 MB")
	}
	file, err := c.soundTranslation(false)
	if err != nil {
		return nil, err
	}
	known := len(file.Problems)
	added, changed := file.Import(path.Base(c.r.URL.Query().Get("name")), content)
	err = c.game.saveTranslation("", file)
	return struct {
		gameState
		Added    int           `json:"added"`
		Changed  int           `json:"changed"`
		Problems live.NoteList `json:"problems"`
	}{c.game.state(), added, changed, live.Notes(file.Problems[known:])}, err
}
