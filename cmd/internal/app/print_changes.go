package app

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
)

// recordName tells downloads apart. Cards in one language and ink never replace those in another.
func recordName(language string, lowInk bool) string {
	if lowInk {
		return language + "-low-ink"
	}
	return language
}

// recordPaths are those of the manifests of the last download and of the one before. That is kept
// so that the page can give its files again, and the rest of them, after it has recorded a download.
func recordPaths(name string) (last, previous string) {
	return "printed/" + staging.FileName(name, plan.ManifestEnding), "printed/" + staging.FileName(name, "previous", plan.ManifestEnding)
}

func (g *game) recordPaths(options plan.Options) (last, previous string) {
	language := ""
	if deck := g.deck(); deck != nil {
		if editions, _ := options.Editions(deck); len(editions) > 0 {
			language = editions[0].Language()
		}
	}
	return recordPaths(recordName(language, options.LowInk))
}

func (g *game) downloadTimes(languages []string) map[string]string {
	times := map[string]string{}
	for _, language := range languages {
		for _, name := range []string{recordName(language, false), recordName(language, true)} {
			last, _ := recordPaths(name)
			if info, err := os.Stat(filepath.Join(g.dir, last)); err == nil && !g.bundled() {
				times[name] = info.ModTime().Format(time.RFC3339)
			}
		}
	}
	return times
}

// base returns the path or bundled name of the game that this one changes, or "". Of several, it is
// the bundled game that they come from.
func (g *game) base() string {
	deck := g.deck()
	if deck == nil || g.bundled() {
		return ""
	}
	if parent := deck.Source().Get("extends").Text(); parent != "" && !slices.Contains(decks.Names(), parent) {
		if filepath.IsAbs(parent) {
			return parent
		}
		return filepath.Join(g.dir, parent)
	}
	if edition, err := deck.Edition(""); err == nil {
		for _, name := range edition.Ancestors() {
			if slices.Contains(decks.Names(), name) {
				return name
			}
		}
	}
	return ""
}

// changedSince returns the value of --changed-since. It fills in Earlier.
func (r *printRequest) changedSince(g *game, options plan.Options) (string, error) {
	switch {
	case r.Since == "":
		return "", nil
	case r.Make != "build" || g.bundled():
	case r.Since == "base" && g.base() != "":
		return g.base(), nil
	case r.Since == "last":
		last, previous := g.recordPaths(options)
		for _, path := range []string{last, previous} {
			content, err := g.store.read(path)
			if err != nil {
				return "", err
			}
			if r.Earlier == "" && path == last {
				r.Earlier = digest(content)
			}
			if content != nil && digest(content) == r.Earlier {
				return filepath.Join(g.dir, path), nil
			}
		}
	}
	return "", refused("there is nothing to compare with").because("nothing-earlier")
}

// manifestOf returns the manifest of a plan, or nil if it has none.
func manifestOf(c *call, p *plan.Plan) ([]byte, error) {
	for _, output := range p.Outputs {
		if output.Kind == "manifest" {
			return p.Bytes(c.r.Context(), output)
		}
	}
	return nil, nil
}

// recordPrint keeps the manifest of a plan, once the page has all of its cards.
func recordPrint(c *call) (any, error) {
	if c.game.bundled() {
		return nil, errReadOnly
	}
	var request printRequest
	p, order, err := request.plan(c)
	if err != nil {
		return nil, refusal(err)
	}
	manifest, err := manifestOf(c, p)
	if err != nil {
		return nil, err
	}
	if manifest == nil || digest(manifest) != request.Stamp {
		return nil, refused("the game has changed since these cards were downloaded")
	}
	last, previous := c.game.recordPaths(order.Options)
	if len(order.Options.Sheets.Only) > 0 { // the other sets stay as they were last downloaded
		order.Options.ChangedSince = filepath.Join(c.game.dir, last)
		if joined, err := plan.Make(c.r.Context(), []string{c.game.path}, order.Options, order.Product); err == nil {
			if manifest, err = manifestOf(c, joined); err != nil {
				return nil, err
			}
		}
	}
	if err := c.r.Context().Err(); err != nil {
		return nil, err
	}
	// A store of its own, since this is no step to undo and no reason to read the deck again.
	records := &store{dir: c.game.dir, written: func() {}}
	was, err := records.read(last)
	if err != nil || same(was, manifest) {
		return struct{}{}, err
	}
	older, err := records.read(previous)
	if err != nil {
		return nil, err
	}
	changes := []change{{last, was, manifest}}
	if request.Earlier == "" || request.Earlier != digest(older) { // else the page still compares with that
		changes = slices.Insert(changes, 0, change{previous, older, was})
	}
	return struct{}{}, records.save("", changes...)
}

// printChanges say how to bring a printed game up to date.
type printChanges struct {
	Print   []changedCard `json:"print"`
	Discard []changedCard `json:"discard"`
	Rules   bool          `json:"rules"`
	Partial bool          `json:"partial"`
}

type changedCard struct {
	Ref   string `json:"ref"`
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Edits lists the fields that differ. Replaces is set if a printed card of this ref goes.
	Edits    string `json:"edits"`
	Replaces bool   `json:"replaces"`
}

func describeChanges(changes *plan.Comparison) *printChanges {
	discarded := map[string]bool{}
	for _, pieces := range changes.Discard {
		discarded[pieces.Card] = true
	}
	list := func(all []layout.Pieces) []changedCard {
		listed := []changedCard{}
		for _, pieces := range all {
			listed = append(listed, changedCard{pieces.Card, pieces.Name, pieces.Count, changes.Reasons()[pieces.Card], discarded[pieces.Card]})
		}
		return listed
	}
	return &printChanges{list(changes.Print), list(changes.Discard), changes.Rules, changes.Partial}
}
