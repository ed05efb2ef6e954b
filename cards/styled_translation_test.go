package cards_test

import (
	"errors"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards"
)

func TestATranslationOutlivesBoldWordsInACell(t *testing.T) {
	book := excelize.NewFile()
	if err := errors.Join(
		book.SetSheetRow("Sheet1", "A1", &[]string{"id", "text"}), book.SetCellStr("Sheet1", "A2", "rope"),
		book.SetCellRichText("Sheet1", "B2", []excelize.RichTextRun{{Text: "Climb "}, {Text: "one", Font: &excelize.Font{Bold: true}}}),
	); err != nil {
		t.Fatal(err)
	}
	saved, _ := book.WriteToBuffer()
	fsys := files("sets: {s: {front: t, cards: c.xlsx}}\ntemplates: {t: {text: $text}}\n-- translations/de.po --\n" +
		"msgctxt \"s/rope/text\"\nmsgid \"Climb one\"\nmsgstr \"Klettere\"\n")
	fsys["game/c.xlsx"] = &fstest.MapFile{Data: saved.Bytes()}
	deck, _ := cards.LoadFS(fsys, "game", cards.Options{})
	textIn := func(language string) cards.Value {
		edition, _ := deck.Edition(language)
		front, _ := edition.Sets()[0].Cards()[0].Front()
		return front.Get("text")
	}
	if spans := textIn("en").Spans(); !spans[len(spans)-1].Bold {
		t.Errorf("the original lost its bold word: %+v", spans)
	}
	if got := textIn("de").Text(); got != "Klettere" {
		t.Errorf("got %q", got)
	}
}
