package app

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/scaffold"
)

// A shelved game is one on the home screen, which asks for its hand separately.
type shelved struct {
	ID string `json:"id"`
	// Name is its folder's or file's.
	Name    string `json:"name"`
	changed time.Time
}

// home lists the games, with the user's own by when they were last changed, and the designs.
func home(c *call) (any, error) {
	answer := struct {
		Folder  string    `json:"folder"`
		Own     []shelved `json:"own"`
		Bundled []shelved `json:"bundled"`
		Designs []string  `json:"designs"`
	}{Folder: c.server.games.folder, Own: []shelved{}}
	for _, g := range c.server.games.all() {
		if g.bundled() {
			answer.Bundled = append(answer.Bundled, shelved{ID: g.id, Name: g.path})
		} else if info, err := os.Stat(g.path); err == nil {
			answer.Own = append(answer.Own, shelved{g.id, filepath.Base(g.path), info.ModTime()})
		}
	}
	slices.SortStableFunc(answer.Own, func(a, b shelved) int { return b.changed.Compare(a.changed) })
	for _, design := range cards.Designs() {
		answer.Designs = append(answer.Designs, design.Name)
	}
	return answer, nil
}

// gameHand reads the game afresh, since following every game on the shelf would keep the disk busy.
func gameHand(c *call) (any, error) {
	deck, _ := plan.Options{}.Load(c.game.path)
	if c.game.bundled() {
		return c.lasting(deal(c.r.Context(), deck, c.r.URL.Query().Get("lang")))
	}
	return deal(c.r.Context(), deck, "")
}

func designHand(c *call) (any, error) {
	design, err := cards.FindDesign(c.r.PathValue("name"))
	if err != nil {
		return nil, notFound(err.Error())
	}
	deck, _ := loadFiles(scaffold.Files{"deck.yaml": []byte(design.Sample)}, "deck.yaml", cards.Loader{})
	return c.lasting(deal(c.r.Context(), deck, ""))
}

// lasting lets the browser keep an answer that cannot change in this run.
func (c *call) lasting(answer any, err error) (any, error) {
	if err == nil {
		c.w.Header().Set("Cache-Control", "private, max-age=86400")
	}
	return answer, err
}

// startGame starts a game with the sample cards of a design.
func startGame(c *call) (any, error) {
	var w wish
	if err := c.read(&w); err != nil {
		return nil, err
	}
	design, err := cards.FindDesign(w.Design)
	if err != nil {
		return nil, refused("%v", err)
	}
	return c.server.create(w.Title, "my-game", func(dir string) (scaffold.Files, error) { return scaffold.Sample(dir, design), nil })
}

// showFolder opens the folder of the user's games in the system's file manager.
func showFolder(c *call) (any, error) {
	show := c.server.options.Show
	if show == nil {
		return nil, errors.New("no file manager could be started")
	}
	if err := os.MkdirAll(c.server.games.folder, 0o777); err != nil {
		return nil, err
	}
	return struct{}{}, show(c.server.games.folder)
}
