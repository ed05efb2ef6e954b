package release

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var add = flag.Bool("add", false, "add newly exported names to testdata/api.txt")

// exported lists a package's exported declarations, one to a line.
func exported(t *testing.T, pkg string) []string {
	paths, _ := filepath.Glob(filepath.Join("../../..", pkg, "*.go"))
	var lines []string
	note := func(format string, args ...any) { lines = append(lines, pkg+": "+fmt.Sprintf(format, args...)) }
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(path, "_test.go") || file.Name.Name != filepath.Base(pkg) || !ast.FileExports(file) {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv == nil {
					note("%s %s", node.Name, signature(node.Type))
				} else if receiver := types.ExprString(node.Recv.List[0].Type); ast.IsExported(strings.TrimPrefix(receiver, "*")) {
					note("(%s).%s %s", receiver, node.Name, signature(node.Type))
				}
				return false
			case *ast.TypeSpec:
				structure, ok := node.Type.(*ast.StructType)
				if !ok {
					note("type %s %s", node.Name, types.ExprString(node.Type))
					return false
				}
				note("type %s struct", node.Name)
				for _, field := range structure.Fields.List {
					if field.Names == nil {
						note("%s embeds %s", node.Name, types.ExprString(field.Type))
					}
					for _, name := range field.Names {
						note("%s.%s %s", node.Name, name, types.ExprString(field.Type))
					}
				}
			case *ast.ValueSpec:
				for i, name := range node.Names {
					if node.Values == nil { // it repeats an iota
						note("const %s", name)
						continue
					}
					note("%s %s = %s", name, types.ExprString(node.Type), types.ExprString(node.Values[i]))
				}
			}
			return true
		})
	}
	return lines
}

// signature spells a function's type without the names of its parameters, which may change.
func signature(function *ast.FuncType) string {
	list := func(fields *ast.FieldList) string {
		var spelt []string
		for i := 0; fields != nil && i < len(fields.List); i++ {
			spelt = append(spelt, slices.Repeat([]string{types.ExprString(fields.List[i].Type)}, max(1, len(fields.List[i].Names)))...)
		}
		return "(" + strings.Join(spelt, ", ") + ")"
	}
	return "func" + list(function.Params) + " " + list(function.Results)
}

func TestExportedAPI(t *testing.T) {
	var now []string
	for _, pkg := range []string{"cards", "cards/bound", "layout", "fonts", "decks"} {
		now = append(now, exported(t, pkg)...)
	}
	slices.Sort(now)
	snapshot, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(snapshot), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("a promise is broken; this is gone or changed: %s", line)
		}
	}
	if *add && !t.Failed() {
		if err := os.WriteFile("testdata/api.txt", []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			t.Errorf("newly exported, and so permanent (run this test with -add if that is meant): %s", line)
		}
	}
}
