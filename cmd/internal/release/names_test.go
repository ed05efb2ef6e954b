package release

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// keep compares names with those of a snapshot, which only grows.
func keep(t *testing.T, snapshot string, now []string) {
	t.Helper()
	slices.Sort(now)
	now = slices.Compact(now)
	saved, err := os.ReadFile(snapshot)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(saved), func(r rune) bool { return r == '\n' })
	for _, name := range promised {
		if !slices.Contains(now, name) {
			t.Errorf("a promise is broken; this is gone or changed: %s", name)
		}
	}
	if *add && !t.Failed() {
		if err := os.WriteFile(snapshot, []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, name := range now {
		if !slices.Contains(promised, name) {
			t.Errorf("new, and so permanent (run this test with -add if that is meant): %s", name)
		}
	}
}

// keysIn lists the keys that a part of the schema allows, each after those that lead to it.
func keysIn(path string, schema any) (keys []string) {
	switch schema := schema.(type) {
	case []any:
		for _, choice := range schema {
			keys = append(keys, keysIn(path, choice)...)
		}
	case map[string]any:
		properties, _ := schema["properties"].(map[string]any)
		for name, value := range properties {
			keys = append(append(keys, path+"."+name), keysIn(path+"."+name, value)...)
		}
		definitions, _ := schema["definitions"].(map[string]any)
		for name, value := range definitions {
			keys = append(keys, keysIn(name, value)...)
		}
		values, _ := schema["enum"].([]any)
		for _, value := range values {
			if word, ok := value.(string); ok {
				keys = append(keys, path+": "+word)
			}
		}
		keys = slices.Concat(keys, keysIn(path, schema["anyOf"]), keysIn(path, schema["allOf"]),
			keysIn(path+".*", schema["items"]), keysIn(path+".*", schema["additionalProperties"]))
	}
	return keys
}

func TestEveryKeyIsFrozen(t *testing.T) {
	var schema any
	if err := json.Unmarshal(cards.Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	keep(t, "testdata/keys.txt", keysIn("deck", schema))
}

// callsOf lists a command with its flags, and then its subcommands with theirs, as their help shows them.
func callsOf(t *testing.T, command ...string) []string {
	help, name := run(t, slices.Concat(command, []string{"--help"})...), strings.Join(slices.Concat([]string{"pnpress"}, command), " ")
	calls := []string{name}
	for _, flag := range regexp.MustCompile(`(?m)^  (?:-\w, |    )--[\w-]+`).FindAllString(help, -1) {
		for spelt := range strings.SplitSeq(flag, ",") {
			calls = append(calls, name+" "+strings.TrimSpace(spelt))
		}
	}
	_, list, _ := strings.Cut(help, "Available Commands:\n")
	list, _, _ = strings.Cut(list, "\n\n")
	for line := range strings.Lines(list) {
		calls = append(calls, callsOf(t, slices.Concat(command, strings.Fields(line)[:1])...)...)
	}
	return calls
}

func TestEveryCommandAndFlagIsFrozen(t *testing.T) {
	keep(t, "testdata/commands.txt", callsOf(t))
}

func TestEveryRouteIsFrozen(t *testing.T) {
	pattern := regexp.MustCompile(`"((?:GET|POST|PUT|PATCH|DELETE) /[^"]*)"`)
	paths, _ := filepath.Glob("../*/*.go")
	var routes []string
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		code, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range pattern.FindAllSubmatch(code, -1) {
			routes = append(routes, filepath.Base(filepath.Dir(path))+": "+string(match[1]))
		}
	}
	keep(t, "testdata/routes.txt", routes)
}
