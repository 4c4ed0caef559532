package site

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"sync"
)

// file is what the source says about the calls in one Go file.
type file struct {
	name  string
	text  []byte
	calls map[int][]call // by line, in the order of evaluation
}

type call struct {
	callee   string
	method   bool // written with a dot
	col      int32
	result   string // the variable that it is assigned to
	declared int32  // the line that declares that variable
	returned bool
}

// readFile gives a file without calls if the source is not at hand.
func readFile(path string) *file {
	text, _ := os.ReadFile(path)
	calls, known := parsed.Load(string(text))
	if !known {
		calls, _ = parsed.LoadOrStore(string(text), findCalls(text))
	}
	return &file{text: text, calls: calls.(map[int][]call)}
}

// parsed remembers findCalls by its text, for a program that makes many modules.
var parsed sync.Map

func findCalls(text []byte) map[int][]call {
	calls, fset := map[int][]call{}, token.NewFileSet()
	tree, err := parser.ParseFile(fset, "", text, 0)
	if err != nil {
		return nil
	}
	var open []ast.Node
	ast.Inspect(tree, func(n ast.Node) bool {
		if n != nil {
			open = append(open, n)
			return true
		}
		n, open = open[len(open)-1], open[:len(open)-1]
		if expr, ok := n.(*ast.CallExpr); ok {
			line := fset.Position(expr.Lparen).Line
			calls[line] = append(calls[line], describe(fset, expr, open))
		}
		return true
	})
	return calls
}

func describe(fset *token.FileSet, expr *ast.CallExpr, around []ast.Node) call {
	var c call
	if id, dotted := lastName(expr.Fun); id != nil {
		c.callee, c.method, c.col = id.Name, dotted, int32(fset.Position(id.Pos()).Column)
	}
	for ; isView(around); around = around[:len(around)-2] {
		expr = around[len(around)-2].(*ast.CallExpr)
	}
	var target *ast.Ident
	switch p := around[len(around)-1].(type) {
	case *ast.AssignStmt:
		if i := slices.Index(p.Rhs, ast.Expr(expr)); i >= 0 && len(p.Lhs) == len(p.Rhs) {
			target, _ = lastName(p.Lhs[i])
		}
	case *ast.ValueSpec:
		if i := slices.Index(p.Values, ast.Expr(expr)); i >= 0 && len(p.Names) == len(p.Values) {
			target = p.Names[i]
		}
	case *ast.ReturnStmt:
		c.returned = len(p.Results) == 1
	}
	if target != nil && target.Name != "_" {
		c.result, c.declared = target.Name, int32(fset.Position(declaration(target)).Line)
	}
	return c
}

// declaration is where a local variable is declared. A field counts as declared where
// it is assigned. The parser's own resolution is enough, and needs no type checker.
func declaration(id *ast.Ident) token.Pos {
	if id.Obj == nil {
		return id.Pos()
	}
	return id.Obj.Pos()
}

// isView reports whether the innermost nodes call a method that gives the same
// register under another type, so that in x := f().Quad() the result of f is x.
func isView(around []ast.Node) bool {
	method, ok := around[len(around)-1].(*ast.SelectorExpr)
	if !ok || !slices.Contains([]string{"Quad", "Signed", "Unsigned", "Addr", "Aligned", "In"}, method.Sel.Name) {
		return false
	}
	outer, ok := around[len(around)-2].(*ast.CallExpr)
	return ok && outer.Fun == method
}

// lastName is x in x, x[i], a.x and a.x[i].
func lastName(e ast.Expr) (id *ast.Ident, dotted bool) {
	switch e := e.(type) {
	case *ast.Ident:
		return e, false
	case *ast.SelectorExpr:
		return e.Sel, true
	case *ast.IndexExpr:
		return lastName(e.X)
	case *ast.IndexListExpr:
		return lastName(e.X)
	}
	return nil, false
}

// find gives the nth call of callee on a line, or the zero call.
func (f *file) find(line int, callee string, nth int) call {
	matches := slices.DeleteFunc(slices.Clone(f.calls[line]), func(c call) bool { return c.callee != callee })
	if len(matches) > 0 {
		return matches[nth%len(matches)]
	}
	// A function value runs under another name than the one that it is called by.
	matches = slices.DeleteFunc(slices.Clone(f.calls[line]), func(c call) bool { return c.method })
	if len(matches) == 1 {
		return matches[0]
	}
	return call{}
}
