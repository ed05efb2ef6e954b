package cards_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/decks"
)

// validator returns a function that judges a deck's text by the schema, as an editor would.
func validator(t *testing.T) func(deck string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(cards.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("deck.schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("deck.schema.json")
	return func(deck string) error {
		var value any
		if err := yaml.Unmarshal([]byte(deck), &value); err != nil {
			t.Fatal(err)
		}
		text, err := json.Marshal(textKeys(value))
		if err != nil {
			t.Fatal(err)
		}
		instance, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		return schema.Validate(instance)
	}
}

func textKeys(value any) any {
	converted := map[string]any{}
	switch value := value.(type) {
	case map[any]any:
		for key, member := range value {
			converted[fmt.Sprint(key)] = textKeys(member)
		}
	case map[string]any:
		for key, member := range value {
			converted[key] = textKeys(member)
		}
	default:
		return value
	}
	return converted
}

func TestSchemaAcceptsTheBundledGames(t *testing.T) {
	validate := validator(t)
	for _, name := range decks.Names() {
		text, err := fs.ReadFile(decks.FS(), name+"/deck.yaml")
		if err == nil {
			err = validate(string(text))
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSchemaAndReaderKnowTheSameKeysInEveryPlace(t *testing.T) {
	validate := validator(t)
	keys := []string{"nonsense", "contents"}
	for _, table := range []format.Table{format.Deck, format.Set, format.Card, format.Theme, format.Box, format.SetupStep} {
		keys = append(keys, table.Names()...)
	}
	const dealt = "players: 2\nsets: {s: {cards: [A]}}\n"
	for _, place := range []string{
		"%s:", "sets: {s: {%s: }}", "sets: {s: {cards: [{%s: }]}}", "words: {%s: }", "theme: {%s: }",
		"theme: {styles: {a: {%s: }}}", "theme: {languages: {de: {%s: }}}", "templates: {t: {%s: }}",
		"templates: {t: {row: [{tile: {%s: }}]}}", dealt + "setup: {a: {%s: }}",
	} {
		for _, key := range keys {
			deck := fmt.Sprintf(place, key)
			_, problems := cards.LoadFS(files(deck), "game", cards.Options{})
			unknown := slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Code == "unknown-key" })
			if err := validate(deck); unknown != (err != nil) {
				t.Errorf("%s: the reader says %v, and the schema %v", deck, problems, err)
			}
		}
	}
}

func TestSchemaAndReaderAgreeOnTheShapesOfABoxsValues(t *testing.T) {
	validate := validator(t)
	decks := []string{"templates: {t: {text: a, icon: b}}"}
	for _, key := range format.Box.Names() {
		for _, value := range []string{"a", "[a]", "[{gap: 1}]", "{gap: 1}"} {
			decks = append(decks, fmt.Sprintf("templates: {t: {%s: %s}}", key, value))
		}
	}
	for _, deck := range decks {
		_, problems := cards.LoadFS(files(deck), "game", cards.Options{})
		refused := slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Code == "wrong-type" || p.Code == "mixed-content" })
		if err := validate(deck); refused != (err != nil) {
			t.Errorf("%s: the reader says %v, and the schema %v", deck, problems, err)
		}
	}
}
