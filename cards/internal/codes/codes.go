// Package codes is the register of problem codes, in a file for each topic. A code that was released
// never changes. A test keeps the register in step with the source. After an edit, rewrite
// docs/problems.md: go test ./cmd/internal/cli -run ProblemsPage -update
package codes

import (
	"cmp"
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed *.yaml
var topics embed.FS

// An Entry describes one code.
type Entry struct {
	// Severities lists those with which the source reports it, gravest first.
	Severities []string
	// Draftable is set if --draft turns its errors into warnings.
	Draftable bool
	// Literal is set if a value that is spelt out in a template can have it, which warns until a
	// card shows it.
	Literal bool
	// Meaning starts with a line of one short sentence, which the list of all codes shows.
	Meaning string
	// Files is an example, by file name. A test saves the files, runs Command, which is "pnpress
	// check" by default, and looks for the code.
	Files   map[string]string
	Command string
	// Example is one in words, where a few lines of text files cannot be one.
	Example string
	// Mend says what to do. The test also makes each "change `this` to `that`", and sees the code go.
	Mend string
}

// register joins the topics into one map.
func register() (text []byte) {
	files, _ := topics.ReadDir(".") // embedded
	for _, file := range files {
		topic, _ := topics.ReadFile(file.Name())
		text = append(text, topic...)
	}
	return text
}

// FullExample spells the example in Markdown: its words, or else its files and its command.
func (e Entry) FullExample() string {
	if e.Files == nil {
		return e.Example
	}
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		text.WriteString("Save as `" + name + "`:\n\n")
		for line := range strings.Lines(e.Files[name]) {
			text.WriteString(strings.TrimRight("    "+line, " \n") + "\n")
		}
		text.WriteString("\n")
	}
	return text.String() + "Then run `" + cmp.Or(e.Command, "pnpress check") + "`.\n"
}

// All maps each code to its entry. The register is read on first use, so a sound deck never pays for it.
var All = sync.OnceValue(func() (entries map[string]Entry) {
	_ = yaml.Unmarshal(register(), &entries) // embedded, and read strictly by a test
	return entries
})
