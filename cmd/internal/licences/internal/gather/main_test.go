package main

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryLinkedModuleHasItsLicenceEmbedded(t *testing.T) {
	want, err := gather()
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(want, "--- github.com/inconshreveable/mousetrap\n") || strings.Contains(want, "pgregory.net/rapid") {
		t.Error("the list must have what only Windows links, and not what only tests use")
	}
	saved, err := os.ReadFile("../../code.txt")
	if err != nil || string(saved) != want {
		t.Errorf("code.txt is stale (%v); run: go generate ./cmd/internal/licences", err)
	}
}

func TestAModuleWithoutALicenceIsRefused(t *testing.T) {
	root := t.TempDir()
	p := linked{"example.com/m/part", filepath.Join(root, "part"), root}
	save := func(name, text string) {
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(p.dir, 0o755); err != nil {
		t.Fatal(err)
	}
	save("part/NOTICE", "thanks")
	save("license.go", "package m")
	if _, err := p.texts(); err == nil {
		t.Error("a notice and a Go file passed for a licence")
	}
	save("LICENSE.md", "terms\r\n")
	texts, err := p.texts()
	if err != nil || !maps.Equal(texts, map[string]string{"example.com/m": "terms\n\n", "example.com/m/part": "thanks\n\n"}) {
		t.Errorf("got %q, %v", texts, err)
	}
}
