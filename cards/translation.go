package cards

import (
	"cmp"
	"fmt"

	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// Completeness counts the texts of a deck by the state of their translation. A stale one was
// written for other wording, or is marked fuzzy; like a missing one, it is never printed.
type Completeness struct{ Translated, Stale, Missing int }

// Completeness says how far the edition is translated. It is zero in the deck's own language.
func (e *Edition) Completeness() Completeness {
	if e.language == e.deck.Language() {
		return Completeness{}
	}
	return Completeness(e.translation.Progress)
}

// A TranslationFile is a deck's PO file for one language, in step with all that the deck prints.
type TranslationFile struct {
	// Language is the file's BCP 47 tag.
	Language string
	// Path is where the file belongs. It is "" if the deck is not on disk.
	Path string
	// Content is nil if Problems holds an error, such as a present file that cannot be read.
	Content      []byte
	Completeness Completeness
	Problems     []Problem
}

// A Translation is a [TranslationFile] whose entries can be read, changed and exchanged.
type Translation struct {
	TranslationFile

	deck   *Deck
	update *translate.Update
}

// TranslationFile creates or updates a language's PO file, and leaves it to the caller to save.
// All that the translator wrote is kept: a changed text's entry becomes fuzzy, and a removed one's
// obsolete. The error says that language is not a tag, or that all the deck is written in it.
func (d *Deck) TranslationFile(language string) (*TranslationFile, error) {
	translation, err := d.Translation(language)
	if err != nil {
		return nil, err
	}
	return &translation.TranslationFile, nil
}

// Translation is [Deck.TranslationFile] for a caller that works on the entries.
func (d *Deck) Translation(language string) (*Translation, error) {
	tag, ok := locale.Canonical(language)
	if !ok {
		return nil, fmt.Errorf("%q is not a language tag such as de, pt-BR or zh-Hans; %s has %s",
			language, d.Name(), d.languageList())
	}
	tag = locale.ForFile(tag, d.Languages())
	// A faulty deck lacks some of its texts, whose translations would be taken for obsolete.
	printed, faults := d.printed()
	phrases, _ := translate.Split(d.model, d.described(printed), tag)
	if tag == d.Language() && len(phrases) == 0 || tag == locale.Pseudo(d.Language()) {
		return nil, fmt.Errorf("%s needs no translation into %s: it is written in %s", d.Name(), tag, d.Language())
	}
	if tag == d.Language() {
		tag = cmp.Or(d.model.InheritedEdition, tag)
	}
	report := source.Report{Problems: append(faults, d.problems...)}
	file := &Translation{TranslationFile: TranslationFile{Language: tag}, deck: d}
	if update := translate.NewUpdate(d.model, d.translations, tag, phrases, &report); update != nil {
		file.Content, file.Completeness = update.Content, Completeness(update.Progress)
		file.update = update
		if update.Layer.Folder.IsOnDisk() {
			file.Path = update.Layer.Folder.Name(update.Path)
		}
	}
	file.Problems = publish(report.Problems, "", "")
	return file, nil
}

// Source returns the deck's own files as they would be written in the edition's language: in UTF-8,
// by their paths from the deck's folder, and just those that change. A text stays as it is if it has
// no translation, or no file spells it out.
func (e *Edition) Source() map[string][]byte {
	own, builtIn := &source.Node{Kind: source.Map}, words.In(e.language)
	for _, word := range e.chooseWords().Entries {
		if known := builtIn.Get(word.Key); known == nil || !words.Same(word.Value, known) {
			own.Put(word)
		}
	}
	rewrite := translate.NewRewrite(e.deck.model, e.translation, e.language, own)
	binder := e.deck.sourceBinder(rewrite.Translate)
	e.deck.bindAll(binder)
	if e.deck.rules != nil {
		e.deck.rules.BindHidden(binder)
		rewrite.AddCredit()
	}
	return rewrite.Files()
}
