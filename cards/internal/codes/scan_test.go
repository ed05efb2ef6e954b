package codes

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A site is a place in the source that gives a problem its code.
type site struct {
	code, place string
	// severities has several where the source alone does not settle which one applies.
	severities []string
}

// A taker is a function with a parameter, or a struct with a field, that is named code.
type taker struct {
	index int
	body  ast.Node // nil for a struct
}

// A scanner finds sites by names alone, which is far quicker than checking types.
type scanner struct {
	positions *token.FileSet
	takers    map[string][]taker
	constants map[string]ast.Expr
	sites     []site
}

// scan finds each text that is given to a parameter, a field or a variable named code or Code.
func scan(t *testing.T, module fs.FS) []site {
	s := &scanner{positions: token.NewFileSet(), takers: map[string][]taker{}, constants: map[string]ast.Expr{}}
	var declarations []ast.Decl
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || name == ".git"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(s.positions, name, text, parser.SkipObjectResolution)
		if err == nil {
			declarations = append(declarations, file.Decls...)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, pass := range []func(ast.Decl, ast.Node){s.declare, s.alias, s.find} {
		for _, declaration := range declarations {
			for node := range ast.Preorder(declaration) {
				pass(declaration, node)
			}
		}
	}
	return s.sites
}

// lastName is "b" for both b and a.b, and "" for anything else.
func lastName(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.SelectorExpr:
		return node.Sel.Name
	}
	return ""
}

func isCode(node ast.Node) bool { return strings.EqualFold(lastName(node), "code") }

// key tells apart the unexported names of different packages, and fmt.Errorf from a report's.
func (s *scanner) key(node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok && lastName(selector.X) == "fmt" {
		return ""
	}
	if name := lastName(node); name == "" || token.IsExported(name) {
		return name
	}
	return path.Dir(s.positions.File(node.Pos()).Name()) + "." + lastName(node)
}

func (s *scanner) addTaker(name ast.Expr, fields *ast.FieldList, body ast.Node) {
	index := 0
	for _, field := range fields.List {
		if i := slices.IndexFunc(field.Names, func(name *ast.Ident) bool { return isCode(name) }); i >= 0 {
			s.takers[s.key(name)] = append(s.takers[s.key(name)], taker{index + i, body})
		}
		index += max(1, len(field.Names))
	}
}

func (s *scanner) declare(_ ast.Decl, node ast.Node) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		s.addTaker(node.Name, node.Type.Params, node.Body)
	case *ast.TypeSpec:
		if structure, ok := node.Type.(*ast.StructType); ok {
			s.addTaker(node.Name, structure.Fields, nil)
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			s.constants[s.key(node.Names[i])] = value
		}
	}
}

// alias notes the variables that hold a function which takes a code.
func (s *scanner) alias(_ ast.Decl, node ast.Node) {
	for name, value := range assigned(node) {
		if function, ok := value.(*ast.FuncLit); ok {
			s.addTaker(name, function.Type.Params, function.Body)
		} else if takers := s.takers[s.key(value)]; len(takers) > 0 && takers[0].body != nil {
			s.takers[s.key(name)] = append(s.takers[s.key(name)], takers...)
		}
	}
}

// assigned maps what a node sets to its new value.
func assigned(node ast.Node) map[ast.Expr]ast.Expr {
	values := map[ast.Expr]ast.Expr{}
	switch node := node.(type) {
	case *ast.AssignStmt:
		for i, value := range node.Rhs {
			values[node.Lhs[i]] = value
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			values[node.Names[i]] = value
		}
	}
	return values
}

func (s *scanner) find(within ast.Decl, node ast.Node) {
	switch node := node.(type) {
	case *ast.CallExpr:
		for _, taker := range s.takers[s.key(node.Fun)] {
			if taker.body != nil && taker.index < len(node.Args) {
				s.note(node.Args[taker.index], node, within)
			}
		}
	case *ast.CompositeLit:
		for i, element := range node.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok && isCode(pair.Key) {
				s.note(pair.Value, node, within)
			} else if slices.Contains(s.takers[s.key(node.Type)], taker{i, nil}) {
				s.note(element, node, within)
			}
		}
	}
	for name, value := range assigned(node) {
		if isCode(name) {
			s.note(value, node, within)
		}
	}
}

// note adds a site if value is a known text. The severity is the one named in the same call, literal
// or assignment, or else in the same function, or else error. A later assignment may change it.
func (s *scanner) note(value ast.Expr, at ast.Node, within ast.Decl) {
	if call, ok := value.(*ast.CallExpr); ok && lastName(call.Fun) == "Or" {
		for _, choice := range call.Args {
			s.note(choice, at, within)
		}
	}
	if constant := s.constants[s.key(value)]; constant != nil && !isCode(value) {
		value = constant
	}
	literal, ok := value.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING || literal.Value == `""` {
		return
	}
	severities := s.severities(at, map[ast.Node]bool{})
	if _, isAssignment := at.(*ast.AssignStmt); isAssignment && severities == nil {
		severities = s.severities(within, map[ast.Node]bool{})
	}
	if severities == nil {
		severities = []string{"error"}
	}
	for node := range ast.Preorder(within) {
		for name, later := range assigned(node) {
			if lastName(name) == "Severity" && node.Pos() > at.Pos() {
				severities = append(severities, s.severities(later, map[ast.Node]bool{})...)
			}
		}
	}
	code, _ := strconv.Unquote(literal.Value) // the parser has checked it
	slices.Sort(severities)
	s.sites = append(s.sites, site{code, s.positions.Position(at.Pos()).String(), slices.Compact(severities)})
}

// severities lists those named in a node, and in the functions that it hands a code to.
func (s *scanner) severities(root ast.Node, seen map[ast.Node]bool) (found []string) {
	called := map[ast.Node]bool{} // err.Error() names no severity
	ast.Inspect(root, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			called[call.Fun] = true
			for _, taker := range s.takers[s.key(call.Fun)] {
				if taker.body != nil && !seen[taker.body] {
					seen[taker.body] = true
					found = append(found, s.severities(taker.body, seen)...)
				}
			}
		}
		name := lastName(node)
		if !called[node] && slices.Contains([]string{"Error", "Warning", "Notice"}, name) {
			found = append(found, strings.ToLower(name))
		}
		return name == ""
	})
	return found
}
