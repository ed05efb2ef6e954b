package format

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

var update = flag.Bool("update", false, "write docs/keys.md from the tables")

func reference() string {
	var page strings.Builder
	page.WriteString(`# Every key

<!-- Written by "go test ./cards/internal/format -update". Change the tables there, not this page. -->

This page lists the keys that a deck may use. [The deck format](format.md), [templates](templates.md)
and [set-up](setup.md) explain how they work together.
`)
	for _, section := range []struct {
		title string
		keys  Table
	}{
		{"At the top of a deck", Deck}, {"In a set", Set}, {"On a card", Card}, {"In a keyword", Keyword}, {"In the theme", Theme},
		{"What a box shows", Content}, {"When a box appears", Control}, {"How a box looks", Style},
		{"In a step of the set-up", SetupStep},
	} {
		fmt.Fprintf(&page, "\n## %s\n\n| Key | Meaning |\n|---|---|\n", section.title)
		for _, key := range section.keys {
			meaning := strings.NewReplacer("<", `\<`, "*", `\*`, "$", `\$`).Replace(key.Help)
			if key.Inherited {
				meaning += " The boxes inside inherit it."
			}
			if key.Example != "" {
				meaning += fmt.Sprintf(" Example: `%s: %s`", key.Name, key.Example)
			}
			fmt.Fprintf(&page, "| `%s` | %s |\n", key.Name, meaning)
		}
	}
	return page.String()
}

func TestTheManualListsTheKeysOfTheTables(t *testing.T) {
	const path = "../../../docs/keys.md"
	if *update {
		if err := os.WriteFile(path, []byte(reference()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if page, _ := os.ReadFile(path); string(page) != reference() {
		t.Error("docs/keys.md is out of date; run this test with -update")
	}
}

// Package template has the other half: that each of these examples changes what is drawn.
func TestSomeKeySetsEachFieldOfAStyle(t *testing.T) {
	style := bound.Style{Inherited: bound.Inherited{Mirror: true}}
	before := reflect.ValueOf(style)
	for _, key := range Style {
		var report source.Report
		example := yamltree.Parse(&source.File{Text: "key: " + key.Example}, &report).Get("key")
		setting, problems := key.Read(example)
		if example.Absent() || len(problems) > 0 {
			t.Errorf("%s needs a sound example, not %q", key.Name, key.Example)
		} else if setting.Apply != nil {
			setting.Apply(&style)
		}
	}
	for _, field := range reflect.VisibleFields(before.Type()) {
		if reflect.ValueOf(style).FieldByIndex(field.Index).Equal(before.FieldByIndex(field.Index)) {
			t.Errorf("no key of the table sets Style.%s", field.Name)
		}
	}
}
