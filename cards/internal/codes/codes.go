// Package codes is the register of problem codes. A test keeps it in step with the source.
package codes

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed codes.yaml
var register []byte

// An Entry describes one code. The head of codes.yaml says what each field holds.
type Entry struct {
	Severities                      []string
	Draftable, Literal              bool
	Meaning, Example, Command, Mend string
	Files                           map[string]string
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
	_ = yaml.Unmarshal(register, &entries) // embedded, and read strictly by a test
	return entries
})
