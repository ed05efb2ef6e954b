// Package codes is the register of problem codes. A test keeps it in step with the source.
package codes

import (
	_ "embed"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed codes.yaml
var register []byte

// An Entry describes one code. The head of codes.yaml says what each field holds.
type Entry struct {
	Severities             []string
	Draftable              bool
	Meaning, Example, Mend string
}

// All maps each code to its entry. The register is read on first use, so a sound deck never pays for it.
var All = sync.OnceValue(func() (entries map[string]Entry) {
	_ = yaml.Unmarshal(register, &entries) // embedded, and read strictly by a test
	return entries
})
