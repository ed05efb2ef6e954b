package cli

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/pnpress/pnpress/"

// ownImports says which of the module's trees the code in a tree may import. The first match holds.
var ownImports = []struct {
	tree    string
	allowed []string
}{
	{"cmd/pnpress", []string{"cmd/internal/cli", "cmd/internal/collector"}},
	{"cmd", []string{"cmd/internal", "cards", "layout", "decks", "fonts"}},
	{"layout/internal/frame", nil},
	{"layout/internal/impose", []string{"layout/internal"}},
	{"layout/internal/pdf", []string{"layout/internal"}},
	{"layout/internal/raster", []string{"layout/internal"}},
	{"layout", []string{"layout/internal", "cards", "fonts"}},
	{"cards", []string{"cards/internal", "cards/bound"}},
	{"fonts", nil},
	{"decks", nil},
}

var (
	// standardOnly trees import no other module.
	standardOnly = []string{"layout/internal/frame", "fonts", "decks"}
	// deckless trees see frames and never a deck, not even through another package.
	deckless = []string{"layout/internal/impose", "layout/internal/pdf", "layout/internal/raster"}
	// confined libraries may be imported in one tree only.
	confined = map[string]string{
		"github.com/jung-kurt/gofpdf": "layout/internal/pdf",
		"github.com/spf13/cobra":      "cmd/internal/cli",
		"gopkg.in/yaml.v3":            "cards",
	}
)

func TestImportsGoOneWay(t *testing.T) {
	graph := importGraph(t)
	if !reaches(graph, "cmd/pnpress", "layout/internal/pdf") {
		t.Fatal("the command does not reach the PDF writer, so the source was not read rightly")
	}
	for pkg, imports := range graph {
		for _, imported := range imports {
			if !mayImport(pkg, imported) {
				t.Errorf("%s may not import %s", pkg, imported)
			}
		}
		if within(pkg, deckless...) && reaches(graph, pkg, "cards") {
			t.Errorf("%s depends on cards", pkg)
		}
	}
}

func mayImport(pkg, imported string) bool {
	if own, ok := strings.CutPrefix(imported, module); ok {
		for _, rule := range ownImports {
			if within(pkg, rule.tree) {
				return within(own, rule.allowed...)
			}
		}
		return false
	}
	for library, tree := range confined {
		if within(imported, library) {
			return within(pkg, tree)
		}
	}
	host, _, _ := strings.Cut(imported, "/")
	return imported != "C" && (!strings.Contains(host, ".") || !within(pkg, standardOnly...))
}

func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return strings.HasPrefix(pkg+"/", tree+"/") })
}

func reaches(graph map[string][]string, pkg, tree string) bool {
	return within(pkg, tree) || slices.ContainsFunc(graph[pkg], func(imported string) bool {
		own, ok := strings.CutPrefix(imported, module)
		return ok && reaches(graph, own, tree)
	})
}

// importGraph maps each package's folder to its imports on any system, without tests and generators.
func importGraph(t *testing.T) map[string][]string {
	repository := os.DirFS("../../..")
	graph := map[string][]string{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || name == ".git"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil || file.Name.Name == "main" && !within(name, "cmd") {
			return err
		}
		pkg := path.Dir(name)
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !slices.Contains(graph[pkg], imported) {
				graph[pkg] = append(graph[pkg], imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}
