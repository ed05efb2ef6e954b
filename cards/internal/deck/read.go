package deck

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/template"
	"github.com/pnpress/pnpress/cards/internal/words"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// Options say where a deck may look for files.
type Options struct {
	// Bundled holds a folder for each deck that is known by name.
	Bundled fs.FS
	// Root is a folder wider than the deck's own from which it may read.
	Root string
	// Seen, if set, is told the path of every file on disk that the deck asks for.
	Seen  func(path string)
	Table TableOptions
	// Without holds the places of keys that are read as if they had not been written.
	Without map[Place]bool
}

type reader struct {
	options Options
	report  *source.Report
	deck    *Deck
	boxes   template.Parser
	// bare holds the bare tables that have been read, by the name that stands for each in its set.
	bare map[*source.Node]*table.Table
	// weight sums the values that cards have been given, in all sets and layers.
	weight int
	// overweight is set once too much weight has been reported.
	overweight bool
	// generated counts the cards that generate has made.
	generated int
	// taken holds the rows that each list or table has given to a set, and refusals those that it has not.
	taken    [][]*source.Node
	refusals []refusal
	results  map[cardValue]result
	// layers holds the decks that have been read, by the identities of their files.
	layers map[string]*Layer
	// needs holds, for each dropped card, the fields that still list it.
	needs map[*Card][]need
	// unread is set if a set's file gave no cards. Every mention of them would be a further error.
	unread bool
	// choosesTemplates is set if a $field is part of the name of some template that is used.
	choosesTemplates bool
}

// Read reads the deck at path: in fsys, or on disk if fsys is nil. It returns nil if there is
// nothing to go on with; otherwise it leaves out what is faulty, so that later checks can run.
func Read(fsys fs.FS, path string, options Options, report *source.Report) *Deck {
	r := &reader{options: options, report: report, boxes: template.Parser{Report: report}, bare: map[*source.Node]*table.Table{}}
	r.layers, r.needs = map[string]*Layer{}, map[*Card][]need{}
	r.results = map[cardValue]result{}
	path = cmp.Or(path, ".")
	file, ok := r.locate(address{fsys: fsys, path: path}, path, "", source.Pos{})
	if !ok {
		return nil
	}
	r.deck = &Deck{Name: file.deckName(), setsByID: map[string]*Set{}}
	if r.readLayers(file, nil) == nil || !r.checkClashes() {
		return nil
	}
	r.mergeRoots()
	if !r.readLanguages() {
		return nil
	}
	r.readTheme()
	r.readShorthand()
	r.readKeywords()
	r.readTemplates()
	if r.readSets(); r.unread {
		return nil
	}
	r.loadChosenDesigns()
	r.tagStyledCells()
	r.checkLanguageKept()
	r.checkLiterals()
	return r.deck
}

// readLayer reads one file. own is set for the deck itself, and not for an ancestor.
func (r *reader) readLayer(file address, at source.Pos, own bool) *Layer {
	dir, err := r.openFolder(file)
	if err != nil {
		r.report.Errorf(at, "unreadable-file", "%v", err)
		return nil
	}
	layer := &Layer{Name: file.deckName(), Folder: dir, Translations: file.translations()}
	keys := TableOptions{}.keys()
	if own {
		keys = r.options.Table.keys()
	}
	if table.IsSpreadsheet(file.base()) {
		options := table.Options{Encoding: keys.Get("encoding"), Sheet: keys.Get("sheet"), HeaderRow: keys.Get("header-row"), Bare: true}
		tables, every := table.ReadBare(dir, source.NewScalar(file.base(), at), options, r.report)
		return r.readBare(layer, tables, every, keys)
	}
	if layer.File = dir.ReadText(file.base(), at, r.report); layer.File == nil {
		return nil
	}
	layer.File.Extent = yamltree.Extent
	before := len(r.report.Problems)
	root := yamltree.Parse(layer.File, r.report)
	if isCardList(root) && !file.isMainFile() {
		table.Options{Sheet: keys.Get("sheet"), HeaderRow: keys.Get("header-row")}.Check(layer.File, r.report)
		t := table.FromTree(layer.File, asGroups(root), r.report)
		if t == nil {
			return nil
		}
		return r.readBare(layer, []*table.Table{t}, false, keys)
	}
	if root != nil {
		r.refuseTableOptions(layer.File, keys)
	}
	nameCards(root.Get("sets"), r.report.Problems[before:])
	if root == nil || !r.knownFormat(root.Get("format")) {
		return nil
	}
	layer.root = format.Deck.Check(withoutKeys(root, r.options.Without), "a deck", r.report)
	layer.root.Pos = source.Pos{File: layer.File, Line: max(root.Pos.Line, 1), Column: 1}
	return layer
}

// nameCards gives each problem that the YAML reader found within a card's lines that card.
func nameCards(sets *source.Node, problems []*source.Problem) {
	for _, problem := range problems[:min(len(problems), 100)] { // each costs a pass over the deck
		for _, set := range sets.Pairs() {
			for _, card := range set.Value.Get("cards").Pairs() {
				if problem.First == card.KeyPos {
					problem.Code, problem.Card = "duplicate-id", set.Key+"/"+card.Key
					problem.WithHint("give each card its own id, or use copies to print one card twice")
				}
				for _, field := range card.Value.Pairs() {
					if field.KeyPos.Line == problem.Pos.Line && problem.Card == "" {
						problem.Card = set.Key + "/" + card.Key
					}
				}
			}
		}
	}
}

func (r *reader) knownFormat(node *source.Node) bool {
	if node.Absent() {
		return true
	}
	version, ok := measure.Count(node.Text)
	switch {
	case !ok || version < 1:
		r.report.Errorf(node.Pos, "bad-value", "format must be a whole number from 1 up").
			WithHint("write \"format: %d\", or leave the line out", format.Version)
		return false
	case version > format.Version:
		r.report.Errorf(node.Pos, "newer-format", "this deck is in format %d, and this pnpress reads up to format %d",
			version, format.Version).WithHint("install a newer pnpress")
		return false
	}
	return true
}

func (r *reader) mergeRoots() {
	var root *source.Node
	for _, layer := range r.deck.Layers {
		own := slices.DeleteFunc(slices.Clone(layer.root.Entries), func(entry source.Entry) bool {
			return entry.Key == "sets" || entry.Key == "templates"
		})
		root = source.Merge(root, &source.Node{Kind: source.Map, Pos: layer.root.Pos, Entries: own})
	}
	r.deck.Root = root
	r.mergeCredits()
	r.mergeAuthors()
	for _, key := range []string{"labels", "words"} {
		for _, entry := range root.Get(key).Pairs() {
			if key == "words" && words.IsCounted(entry.Key) && entry.Value.Kind == source.List {
				continue // its plural forms are checked once its language is known
			}
			if entry.Value.Kind == source.Map && key == "words" || entry.Value.Kind == source.List {
				r.report.Errorf(entry.Value.Pos, "wrong-type", "%s must be text", entry.Key).WithHint("put it in quotes")
			}
		}
	}
}

func (r *reader) badLanguage(pos source.Pos, text string) {
	r.report.Errorf(pos, "bad-language", "%q is not a language tag", text).
		WithHint("use a short tag such as en, de, pt-BR or zh-Hant")
}

// size reads a size key, and gives fallback where it is absent or faulty.
func (r *reader) size(node *source.Node, fallback measure.Size) measure.Size {
	if node == nil {
		return fallback
	}
	size, err := measure.ParseSize(node.Text)
	if err != nil {
		r.report.Errorf(node.Pos, "bad-size", "%v", err)
		return fallback
	}
	return size
}
