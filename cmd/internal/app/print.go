package app

import (
	"cmp"
	"errors"
	"maps"
	"mime"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// A printRequest is the choices of the print screen. They are read as a command line.
type printRequest struct {
	// Make is "build", "pack" or a kind of export.
	Make  string            `json:"make"`
	Flags map[string]string `json:"flags"`
	// Since is "", "last" or "base".
	Since string `json:"since"`
	// Earlier, unless "", names the download that "last" meant when the page asked for its plan.
	Earlier string `json:"earlier"`
	// File is the one to download, and Stamp that of the plan to record.
	File  string `json:"file"`
	Stamp string `json:"stamp"`
}

var (
	exportKinds = []string{"png", "tts", "tgc", "mpc", "shop", "vtt", "overview", "proof"}
	// pageFlags leave out all that name a path, and --draft, which would let a faulty deck through.
	pageFlags = []string{
		"lang", "paper", "sides", "low-ink", "back-offset", "reverse-backs", "turn-backs", "margin", "only", "box", "sleeved",
		"marks", "cutter", "max-size", "dpi", "bleed", "order", "batch", "base-url",
	}
)

// order reads the choices with the code of the command itself.
func (r *printRequest) order(c *call) (plan.Order, error) {
	args := []string{r.Make}
	if slices.Contains(exportKinds, r.Make) {
		args = []string{"export", r.Make}
	} else if r.Make != "build" && r.Make != "pack" {
		return plan.Order{}, refused("%q is nothing that can be made", r.Make)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Flags)) {
		if !slices.Contains(pageFlags, name) {
			return plan.Order{}, refused("there is no choice called %q", name)
		}
		args = append(args, "--"+name+"="+r.Flags[name])
	}
	order, err := c.server.options.ReadOrder(args)
	if err != nil {
		return order, refusal(err)
	}
	// Nothing is written there. Tabletop Simulator must be told where its pictures will be.
	order.Options.Dir = ""
	if r.Make == "tts" {
		home, _ := os.UserHomeDir()
		order.Options.Dir = filepath.Join(home, "Downloads")
	}
	order.Options.ChangedSince, err = r.changedSince(c.game, order.Options)
	return order, err
}

// plan makes the plan, which ends if the page leaves. It is nil if the choices are wrong.
func (r *printRequest) plan(c *call) (*plan.Plan, plan.Order, error) {
	if err := c.read(r); err != nil {
		return nil, plan.Order{}, err
	}
	order, err := r.order(c)
	if err != nil {
		return nil, order, err
	}
	p, err := plan.Make(c.r.Context(), []string{c.game.path}, order.Options, order.Product)
	return p, order, err
}

func refusal(err error) *fault {
	if stopped, ok := errors.AsType[*plan.Error](err); ok && !stopped.WrongCall && stopped.Hint != "" {
		return refused("%v (%s)", err, stopped.Hint)
	}
	return refused("%v", err)
}

// A printPlan is what some choices would give.
type printPlan struct {
	Problems live.NoteList `json:"problems"`
	// Names are those of the cards, by "set/id", for the problems.
	Names   map[string]string `json:"names"`
	Files   []plan.Output     `json:"files"`
	Sheets  []live.Page       `json:"sheets"`
	Rules   []live.Page       `json:"rules"`
	Changes *printChanges     `json:"changes,omitempty"`
	// Folder is where the ZIP of an export is expected to be unpacked.
	Folder string `json:"folder,omitempty"`
	// Stamp stands for how the cards look, and Earlier for the download that they were compared with.
	Stamp   string `json:"stamp"`
	Earlier string `json:"earlier"`
}

func planPrint(c *call) (any, error) {
	var request printRequest
	p, _, err := request.plan(c)
	if p == nil {
		return nil, err
	} else if err != nil && !p.Problems.HasErrors() {
		return nil, refusal(err)
	}
	answer := printPlan{
		Problems: live.Notes(p.Problems.Problems()), Names: cardNames(p), Earlier: request.Earlier,
		Files: []plan.Output{}, Sheets: []live.Page{}, Rules: []live.Page{},
	}
	if err != nil {
		return answer, nil
	}
	manifest, err := manifestOf(c, p)
	if err != nil {
		return nil, err
	}
	answer.Stamp = digest(manifest)
	for _, changes := range p.Changes {
		answer.Changes = describeChanges(changes)
	}
	for _, folder := range p.Folders {
		answer.Folder = folder.Path
	}
	pictures, _ := c.game.live().Edition(request.Flags["lang"])
	before := 0
	for _, file := range p.Downloads() {
		if file.Kind == "manifest" {
			continue
		}
		answer.Files = append(answer.Files, file)
		switch {
		case pictures == nil:
		case file.Kind == "cards" || file.Kind == "fronts":
			answer.Sheets = append(answer.Sheets, pictures.SheetPages(file.Sheets(), before)...)
			before += file.Sheets().Count()
		case file.Kind == "booklet":
			answer.Rules = pictures.RulesPages(file.Booklet())
		}
	}
	return answer, nil
}

func cardNames(p *plan.Plan) map[string]string {
	names := map[string]string{}
	for _, problem := range p.Problems.Problems() {
		names[problem.Card] = ""
	}
	for _, edition := range slices.Backward(p.Editions) {
		for _, set := range edition.Sets() {
			for _, card := range set.Cards() {
				if _, wanted := names[card.Ref()]; wanted {
					names[card.Ref()] = card.Name()
				}
			}
		}
	}
	return names
}

// downloadPrint sends one file of a plan, once it is whole.
func downloadPrint(c *call) (any, error) {
	var request printRequest
	p, _, err := request.plan(c)
	if p == nil {
		return nil, err
	}
	var content []byte
	if err == nil {
		files := p.Downloads()
		i := slices.IndexFunc(files, func(file plan.Output) bool { return file.Name == request.File })
		if i < 0 {
			return nil, refused("these choices no longer give %s", request.File)
		}
		content, err = p.Bytes(c.r.Context(), files[i])
	}
	for _, problem := range p.Problems.Problems() {
		if problem.Severity == cards.Error {
			return nil, refused("%s", problem.Message).because(problem.Code)
		}
	}
	if err != nil {
		return nil, refusal(err)
	}
	if p.WroteLarge() { // which is not known until then, so the plan cannot say
		c.w.Header().Set("Pnpress-Notice", "large-file")
	}
	c.sendFile(request.File, content)
	return nil, nil
}

// sendFile gives the length, by which a browser can tell a file that was cut short.
func (c *call) sendFile(name string, content []byte) {
	header := c.w.Header()
	header.Set("Content-Type", cmp.Or(map[string]string{".pdf": "application/pdf"}[filepath.Ext(name)], "application/octet-stream"))
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	header.Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = c.w.Write(content) // a failure means that the browser has gone
}

// printChoices are what the screen can offer for a game.
type printChoices struct {
	Languages []string   `json:"languages"`
	Sets      []printSet `json:"sets"`
	// Base is the title of the game that this one changes, or "".
	Base string `json:"base"`
	// Downloaded has the time of the last download, by the names of recordName.
	Downloaded map[string]string `json:"downloaded"`
	Printer    printerState      `json:"printer"`
}

type printSet struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func offerPrint(c *call) (any, error) {
	answer := printChoices{Languages: []string{}, Sets: []printSet{}, Printer: savedPrinter()}
	deck := c.game.deck()
	if deck == nil {
		return answer, nil
	}
	answer.Languages, answer.Downloaded = deck.Languages(), c.game.downloadTimes(deck.Languages())
	language := c.r.URL.Query().Get("lang")
	if !slices.Contains(answer.Languages, language) {
		language = ""
	}
	if edition, err := deck.Edition(language); err == nil {
		for _, set := range edition.Sets() {
			answer.Sets = append(answer.Sets, printSet{set.ID(), cmp.Or(set.Name(), set.ID())})
		}
	}
	if path := c.game.base(); path != "" {
		if base, _ := (plan.Options{}).Load(path); base != nil {
			answer.Base = base.Title()
		}
	}
	return answer, nil
}
