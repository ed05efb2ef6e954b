package cards

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/edit"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/rules"
	"github.com/pnpress/pnpress/cards/internal/setup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/translate"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// Options adjust how a deck is loaded. The zero value works.
type Options struct {
	// Bundled holds a folder for each deck that may be loaded or extended by name.
	Bundled fs.FS
	// Root is a folder, wider than the deck's own, from which a deck on disk may read files.
	Root string
	// Size, Encoding, Sheet and CopiesColumn stand in for the set keys of those names when
	// the deck is a bare table. Setting one for any other deck is an error.
	Size, Encoding, Sheet, CopiesColumn string
}

// A Loader reads decks with its Options, and with more keys for a bare table.
type Loader struct {
	Options
	// HeaderRow and Design stand in for the set keys of those names, as Size does.
	HeaderRow, Design string
}

// A Deck is a game as its files define it, in all its languages. It is safe for concurrent use.
type Deck struct {
	model        *deck.Deck
	translations []translate.Location
	// files holds the path of each file on disk that has been asked for.
	files *sync.Map
	// rules is nil for a deck that has none.
	rules    *rules.Book
	problems []*source.Problem
	// rulesProblems are those of problems that lie in the rules or their set-up.
	rulesProblems []*source.Problem
	// without reads the deck again, less the keys at some places. It returns nil if nothing can be read.
	without func(map[deck.Place]bool) *Deck
	editor  *edit.Editor
	// rooms is nil unless it was given to WithRooms.
	rooms map[Position]Room
	// printed is print, run once.
	printed func() ([]bind.Phrase, []*source.Problem)
}

// Load reads the deck at a path on disk: a folder that holds deck.yaml, a deck's file, a bare
// table of cards (CSV, TSV, XLSX, ODS, or a YAML or JSON list), or the name of a bundled deck.
// It returns every problem that it finds. The deck is nil only if nothing
// could be read; a deck with errors lacks its faulty parts, and is good for finding further ones.
func Load(path string, options Options) (*Deck, []Problem) {
	return Loader{Options: options}.Load(nil, path)
}

// LoadFS is Load for a path in fsys.
func LoadFS(fsys fs.FS, path string, options Options) (*Deck, []Problem) {
	return Loader{Options: options}.Load(fsys, path)
}

// Load is [LoadFS], or [Load] if fsys is nil.
func (l Loader) Load(fsys fs.FS, path string) (*Deck, []Problem) {
	d, problems := l.read(fsys, path, nil)
	if d == nil {
		return nil, publish(problems, "", "")
	}
	d.without = func(places map[deck.Place]bool) *Deck {
		trial, _ := l.read(fsys, path, places)
		return trial
	}
	d.editor = edit.New(d.model, func() *deck.Deck {
		if fresh := d.without(nil); fresh != nil {
			return fresh.model
		}
		return nil
	})
	d.traceLoading()
	return d, publish(d.problems, "", "")
}

func (l Loader) read(fsys fs.FS, path string, without map[deck.Place]bool) (*Deck, []*source.Problem) {
	go words.English() // every edition needs them, and reading the deck takes only one core
	var report source.Report
	files := &sync.Map{}
	keys := deck.TableOptions{Size: l.Size, Encoding: l.Encoding, Sheet: l.Sheet, CopiesColumn: l.CopiesColumn, HeaderRow: l.HeaderRow, Design: l.Design}
	model := deck.Read(fsys, path, deck.Options{Bundled: l.Bundled, Root: l.Root, Table: keys, Without: without, Seen: func(path string) { files.Store(path, true) }}, &report)
	if model == nil {
		return nil, report.Problems
	}
	d := &Deck{files: files, model: model, translations: translate.Find(model, &report)}
	d.printed = sync.OnceValues(d.print)
	checkWords(model, &report)
	before := len(report.Problems)
	dealing := setup.Read(model, &report)
	d.rules = rules.Read(model, dealing, d.roughBinder, &report)
	d.rulesProblems = slices.Clone(report.Problems[before:])
	checkLanguageIsNamed(model, d.rules.Source(), &report)
	if !report.HasErrors() { // a faulty part is left out, and may be the one that uses a name
		model.CheckUnused(d.rules.Source(), dealing.Conditions(), &report)
		model.CheckConditions(&report)
		d.checkCellsPlaced(dealing.Conditions(), &report)
		d.checkPicturesDrawn(&report)
	}
	d.problems = report.Problems
	return d, d.problems
}

// Name is the stem of the deck's file, or its folder's name for a deck.yaml.
func (d *Deck) Name() string { return d.model.Name }

// Title is the game's title in the deck's own language.
func (d *Deck) Title() string {
	own := d.translation(d.Language(), &source.Report{}) // the edition reports its problems
	return own.Translate(bind.Phrase{Context: "title", Text: d.model.Title()}).Text
}

// Language is the BCP 47 tag of the language that the deck is written in.
func (d *Deck) Language() string { return d.model.Language }

// Languages lists the deck's own language and then, sorted, the others that it has editions in,
// those of the decks that it extends included.
func (d *Deck) Languages() []string {
	others := source.Names(d.translations, func(file translate.Location) string { return file.Language })
	for _, layer := range d.model.Layers {
		if d.model.InheritedEdition != "" && !d.model.WrittenIn(layer, d.Language()) {
			others = append(others, layer.Language)
		}
	}
	return d.afterOwnLanguage(others)
}

// OwnLanguages is Languages without those that only the decks it extends have. It lists the editions
// that the deck's author has taken on.
func (d *Deck) OwnLanguages() []string {
	var others []string
	for _, file := range d.translations {
		if file.Layer == d.model.Own() {
			others = append(others, file.Language)
		}
	}
	return d.afterOwnLanguage(others)
}

func (d *Deck) afterOwnLanguage(others []string) []string {
	slices.Sort(others)
	others = slices.DeleteFunc(slices.Compact(others), func(tag string) bool { return tag == d.Language() })
	return append([]string{d.Language()}, others...)
}

// Files lists, sorted, the absolute paths of the files on disk that the deck has asked for so far,
// found or not. Translations and pictures join the list as editions are made and composed.
func (d *Deck) Files() []string {
	var paths []string
	for path := range d.files.Range {
		paths = append(paths, path.(string))
	}
	slices.Sort(paths)
	return paths
}

// TableRows returns how many rows of each spreadsheet became cards that are printed. A file is
// named as problems name it.
func (d *Deck) TableRows() map[string]int {
	rows := map[string]int{}
	for _, set := range d.model.Printed() {
		for _, card := range set.Cards {
			if file := card.Pos.File; file != nil && table.IsSpreadsheet(file.Name) {
				rows[file.Name]++
			}
		}
	}
	return rows
}

// Edition returns the deck in the language that best serves a tag, so that "zh-TW" finds
// "zh-Hant"; "" is the deck's own, and "pseudo" is that with every text accented and 30% longer.
// The error says that the deck has no such language.
func (d *Deck) Edition(language string) (*Edition, error) {
	language = cmp.Or(language, d.Language())
	if pseudo := locale.Pseudo(d.Language()); strings.EqualFold(language, "pseudo") || strings.EqualFold(language, pseudo) {
		phrases, _ := d.printed()
		own := d.translation(d.Language(), &source.Report{}) // the deck's own edition reports its problems
		return newEdition(d, pseudo, translate.Pseudo(d.model, phrases, own, words.In(d.Language())), nil), nil
	}
	tag, ok := locale.Match(language, d.Languages())
	if !ok {
		return nil, fmt.Errorf("%s has no edition in %q; it has %s", d.Name(), language, d.languageList())
	}
	var report source.Report
	translation := d.translation(tag, &report)
	return newEdition(d, tag, translation, report.Problems), nil
}

// translation puts what is written in other languages into one of the deck's. It is nil for the
// deck's own, unless inherited text comes from an edition.
func (d *Deck) translation(language string, report *source.Report) *translate.Translation {
	files := language
	if language == d.Language() {
		files = d.model.InheritedEdition
	}
	if files == "" {
		return nil
	}
	phrases, _ := d.printed()
	foreign, native := translate.Split(d.model, phrases, language)
	return translate.Read(d.model, d.translations, files, report).Apply(foreign, append(native, translate.WordPhrases()...), report)
}

// roughBinder binds text in a language before it is known what the deck prints, and so with no check
// of the translations.
func (d *Deck) roughBinder(language string) *bind.Binder {
	files, _ := locale.Match(language, source.Names(d.translations, func(file translate.Location) string { return file.Language }))
	catalog := translate.Read(d.model, d.translations, files, &source.Report{}) // the edition reports its problems
	return bind.New(d.model, d.model.Theme(language), words.In(language), catalog.Lookup)
}

func (d *Deck) languageList() string { return strings.Join(d.Languages(), ", ") }

// print binds the whole deck as it is written. It returns the texts that reach paper, which a
// translator must see, and the errors that kept any others from it.
func (d *Deck) print() (phrases []bind.Phrase, faults []*source.Problem) {
	recorder := translate.Recorder{IsName: d.model.HasBarInName}
	binder := d.sourceBinder(recorder.Translate)
	faults = slices.DeleteFunc(d.bindAll(binder), func(p *source.Problem) bool { return p.Severity != source.Error })
	if d.rules != nil {
		recorder.Hidden = true
		d.rules.BindHidden(binder)
	}
	for i, phrase := range recorder.Phrases {
		if phrase.Context == "credits" && d.model.KeepsCredit(phrase.Text) {
			recorder.Phrases[i].Hidden = true // it is offered to translators, and never missed
		}
	}
	return recorder.Phrases, slices.Clip(faults)
}

// sourceBinder returns a binder that shows a translator each text as it is written.
func (d *Deck) sourceBinder(translator bind.Translator) *bind.Binder {
	return bind.New(d.model, d.model.Theme(d.Language()), words.English(), translator)
}

// bindAll binds everything of the deck that reaches paper.
func (d *Deck) bindAll(binder *bind.Binder) []*source.Problem {
	var report source.Report
	binder.Title()
	for _, set := range d.model.Printed() {
		binder.SetName(set)
		for _, card := range set.Cards {
			_, front := binder.Face(card, card.Front)
			_, back := binder.Face(card, card.Back)
			report.Problems = append(append(report.Problems, front...), back...)
		}
	}
	if d.rules != nil {
		d.rules.Bind(binder, &report)
	}
	return report.Problems
}
