package format

import (
	"encoding/json"
	"maps"

	"github.com/pnpress/pnpress/cards/internal/measure"
)

type schema = map[string]any

// Schema returns a JSON Schema of a deck's file, made from the tables that the reader checks
// against. words maps the keys of pnpress's own words to where they appear.
func Schema(words map[string]string) []byte {
	wordKeys := schema{}
	for key, note := range words {
		wordKeys[key] = schema{"description": note, "type": []string{"string", "number", "array", "null"}}
	}
	fontFiles := schema{"type": []string{"string", "object", "null"}}
	parts := schema{"colors": mapOf(ref("value")), "images": mapOf(ref("value")), "styles": mapOf(ref("style")), "fonts": mapOf(fontFiles)}
	parts["icons"] = mapOf(anyOf(ref("value"), Icon.object(nil)))
	size := suggesting(measure.SizeNames()...)
	template := suggesting("basic", "table", "plain", "none")
	card := Card.object(schema{"front": template, "back": template})
	card["additionalProperties"], card["type"] = true, []string{"object", "string", "number", "boolean", "null"}
	cardList := schema{"type": []string{"array", "string", "null"}, "items": anyOf(ref("value"), SetupChoice.object(nil))}

	root := Deck.object(schema{
		"format": schema{"enum": []any{Version, "1", nil}}, "size": size, "theme": ref("theme"), "rules": anyOf(ref("value"), Rules.object(nil)),
		"words": schema{"type": []string{"object", "null"}, "properties": wordKeys, "additionalProperties": false},
		"sets":  mapOf(ref("set")), "templates": mapOf(ref("box")), "setup": mapOf(anyOf(schema{"const": "none"}, ref("step"))),
		"keywords": mapOf(Keyword.object(nil)),
	})
	root["$schema"], root["title"] = "http://json-schema.org/draft-07/schema#", "pnpress deck"
	root["definitions"] = schema{
		"value": schema{"type": []string{"string", "number", "boolean", "null"}},
		"theme": Theme.object(with(parts, "languages", mapOf(Edition.object(parts)))),
		"set": Set.object(schema{
			"size": size, "front": template, "back": template,
			"fields":   mapOf(suggesting("text", "number", "keyword", "color", "icon", "image", "symbols", "list of text")),
			"generate": schema{"type": []string{"object", "array", "null"}, "items": ref("card")},
			"cards":    schema{"type": []string{"object", "array", "string", "null"}, "items": ref("card"), "additionalProperties": ref("card")},
		}),
		"card": card, "style": Style.object(nil), "box": with(Box.object(nil), "not", anyTwo(Content.Names())),
		"step": SetupStep.object(schema{
			"cards":     cardList,
			"players":   mapOf(anyOf(cardList, SetupRow.object(schema{"cards": cardList}))),
			"otherwise": SetupRow.object(schema{"cards": cardList}),
		}),
	}
	text, _ := json.MarshalIndent(root, "", "  ") // maps of plain values always encode
	return append(text, '\n')
}

// object returns the schema of a map with the table's keys. special replaces the schema that a
// key's shape implies.
func (t Table) object(special schema) schema {
	properties := schema{}
	for _, key := range t {
		property, ok := special[key.Name].(schema)
		if key.offered != nil {
			property = suggesting(key.offered...) // it may also be a $field
		} else if !ok {
			property = key.Shape.schema()
		}
		// Draft 7 ignores whatever stands beside a $ref.
		if property["$ref"] != nil {
			property = schema{"allOf": []schema{property}}
		}
		properties[key.Name] = with(property, "description", key.Help)
	}
	return schema{"type": []string{"object", "null"}, "properties": properties, "additionalProperties": false}
}

func (s Shape) schema() schema {
	switch s {
	case One, Quantity:
		return ref("value")
	case YesOrNo:
		return suggesting[any](true, false)
	case Several:
		return anyOf(ref("value"), schema{"type": "array", "items": ref("value")})
	case Mapping:
		return schema{"type": []string{"object", "null"}}
	case BoxList:
		return schema{"type": []string{"array", "null"}, "items": ref("box")}
	case OneBox:
		return ref("box")
	default:
		return schema{}
	}
}

func ref(name string) schema { return schema{"$ref": "#/definitions/" + name} }

func anyOf(choices ...schema) schema { return schema{"anyOf": choices} }

func mapOf(value schema) schema {
	return schema{"type": []string{"object", "null"}, "additionalProperties": value}
}

// suggesting accepts any single value, and has editors offer these.
func suggesting[T any](values ...T) schema { return anyOf(schema{"enum": values}, ref("value")) }

// anyTwo matches a map that has two of the keys.
func anyTwo(keys []string) schema {
	var pairs []schema
	for i, key := range keys {
		for _, other := range keys[:i] {
			pairs = append(pairs, schema{"required": []string{other, key}})
		}
	}
	return schema{"type": "object", "anyOf": pairs}
}

func with(s schema, key string, value any) schema {
	extended := maps.Clone(s)
	extended[key] = value
	return extended
}
