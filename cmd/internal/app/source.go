package app

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/live"
	"github.com/pnpress/pnpress/decks"
)

const (
	// mostSources bounds the files that are listed, and largestSource the bytes of one that is shown.
	mostSources, largestSource = 300, 8 << 20
	// inheritedPrefix starts the id of a file that is not in the game's folder.
	inheritedPrefix = "from:"
)

var (
	textEndings     = []string{".yaml", ".yml", ".json", ".md", ".csv", ".tsv", ".txt", ".po"}
	workbookEndings = []string{".xlsx", ".ods"}
)

// A sourceFile is one of the files that a game is made of.
type sourceFile struct {
	// ID is the path from the game's folder, or inheritedPrefix and the file's name in problems.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Locked says why it cannot be changed: inherited, bundled, workbook, large or encoding.
	Locked string `json:"locked"`
	// File is how problems name it.
	File string `json:"file"`
	read func() ([]byte, error)
}

func ending(name string) string { return strings.ToLower(path.Ext(name)) }

func isSource(name string) bool {
	return slices.Contains(textEndings, ending(name)) || slices.Contains(workbookEndings, ending(name))
}

// sources lists the game's own files, with its main one first, and then those that it inherits.
func (g *game) sources() []sourceFile {
	deck, problems := g.live().Deck()
	paths := []string{g.path}
	if info, err := os.Stat(g.dir); err == nil && info.IsDir() {
		// A deck that is broken has not asked for all its files. A lone file's neighbours may be anything.
		if main := strings.TrimSuffix(filepath.Base(g.path), filepath.Ext(g.path)); g.path == g.dir || main == "deck" {
			for _, pattern := range []string{"deck.*", "*", "translations/*.po"} {
				names, _ := fs.Glob(os.DirFS(g.dir), pattern) // the patterns are sound
				for _, name := range names {
					if !strings.HasSuffix(name, ".schema.json") { // it serves other editors, and is no part of the game
						paths = append(paths, filepath.Join(g.dir, name))
					}
				}
			}
		}
	}
	if deck != nil {
		paths = append(paths, deck.Files()...)
	}
	for _, problem := range problems {
		paths = append(paths, problem.File)
	}
	var own, inherited []sourceFile
	seen := map[string]bool{}
	for _, name := range paths {
		if seen[name] || !filepath.IsAbs(name) || !isSource(name) || strings.HasPrefix(filepath.Base(name), ".") || len(seen) >= mostSources {
			continue
		}
		if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		seen[name] = true
		if inside, err := filepath.Rel(g.dir, name); err == nil && filepath.IsLocal(inside) {
			own = append(own, g.ownSource(filepath.ToSlash(inside)))
		} else {
			shown := filepath.Base(filepath.Dir(name)) + "/" + filepath.Base(name)
			inherited = append(inherited, sourceFile{inheritedPrefix + name, shown, "inherited", name, func() ([]byte, error) { return os.ReadFile(name) }})
		}
	}
	if g.bundled() {
		own = bundledSources(g.path, "bundled")
	}
	if edition, _ := g.live().Edition(""); edition != nil && edition.Shown() != nil {
		for _, name := range slices.Backward(edition.Shown().Source.Ancestors()) {
			if !slices.ContainsFunc(inherited, func(f sourceFile) bool { return path.Dir(f.Name) == name }) {
				inherited = append(inherited, bundledSources(name, "inherited")...)
			}
		}
	}
	return append(append([]sourceFile{}, own...), inherited...)
}

func (g *game) ownSource(id string) sourceFile {
	return sourceFile{ID: id, Name: id, File: filepath.Join(g.dir, id), read: func() ([]byte, error) { return g.store.read(id) }}
}

func bundledSources(deck, locked string) []sourceFile {
	var files []sourceFile
	_ = fs.WalkDir(decks.FS(), deck, func(name string, entry fs.DirEntry, err error) error { // another name has no files
		if err == nil && !entry.IsDir() && isSource(name) {
			files = append(files, sourceFile{inheritedPrefix + name, name, locked, name, func() ([]byte, error) { return fs.ReadFile(decks.FS(), name) }})
		}
		return nil
	})
	return files
}

// A sourceView is one file with its text, and the list of them all.
type sourceView struct {
	sourceFile
	Text   string       `json:"text"`
	Digest string       `json:"digest"`
	Files  []sourceFile `json:"files"`
	// Problems are those of the whole game.
	Problems live.NoteList `json:"problems"`
}

// showSource answers ?file=ID. Without one that it knows, it gives the game's main file.
func showSource(c *call) (any, error) {
	view, id := sourceView{Files: c.game.sources()}, c.r.URL.Query().Get("file")
	if len(view.Files) == 0 {
		return nil, notFound("the game's files are gone")
	}
	view.sourceFile = view.Files[0]
	if i := slices.IndexFunc(view.Files, func(f sourceFile) bool { return f.ID == id }); i >= 0 {
		view.sourceFile = view.Files[i]
	} else if saved, _ := c.game.store.read(id); saved != nil && isSource(id) {
		// The very edit that is being made may keep the deck from asking for the file.
		view.sourceFile = c.game.ownSource(id)
		view.Files = append(view.Files, view.sourceFile)
	}
	deck, problems := c.game.live().Deck()
	language := ""
	if ending(view.Name) == ".po" {
		language = strings.TrimSuffix(path.Base(view.Name), path.Ext(view.Name))
	}
	if edition, stale := c.game.live().Edition(language); !stale {
		problems = slices.Concat(edition.Problems(), rulesProblems(edition))
	}
	view.Problems = live.Notes(problems)
	if slices.Contains(workbookEndings, ending(view.Name)) {
		view.Locked = "workbook"
		return view, nil
	}
	saved, err := view.read()
	if err != nil {
		return nil, err
	}
	if len(saved) > largestSource {
		view.Locked = "large"
		return view, nil
	}
	text, retype := deck.Text(view.File, saved)
	if view.Text, view.Digest = text, digest(saved); retype == nil {
		view.Locked = cmp.Or(view.Locked, "encoding")
	}
	return view, nil
}

func changeSource(c *call) (any, error) {
	var asked struct {
		File string `json:"file"`
		Text string `json:"text"`
		// Was is the digest of the file that the user saw.
		Was   string `json:"was"`
		Group string `json:"group"`
	}
	if err := c.read(&asked); err != nil {
		return nil, err
	}
	if strings.HasPrefix(asked.File, inheritedPrefix) || !slices.Contains(textEndings, ending(asked.File)) {
		return nil, refused("%s is not one of the game's own text files", asked.File)
	}
	saved, err := c.game.store.read(asked.File)
	if err != nil {
		return nil, err
	}
	if digest(saved) != asked.Was {
		return nil, conflict(asked.File, digest(saved))
	}
	_, retype := c.game.deck().Text(filepath.Join(c.game.dir, asked.File), saved)
	if retype == nil {
		return nil, refused("%s must be saved as UTF-8 text before it can be changed", asked.File).because("encoding")
	}
	after, err := retype(asked.Text)
	if err != nil {
		return nil, refused("%v", err).because("encoding")
	}
	if err := c.game.store.save(asked.Group, change{asked.File, saved, after}); err != nil {
		return nil, err
	}
	return struct {
		gameState
		Digest string `json:"digest"`
	}{c.game.state(), digest(after)}, nil
}
