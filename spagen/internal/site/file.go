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
	indirect bool // of a function value in a variable
	col      int32
	results  []target // the variables that it is assigned to
	// Returns, unless it is 0, is the number of operands of the return statement that the
	// call is one of, and operand says which.
	returns, operand int
}

// A target is a variable, and the line that declares it. The blank one is the zero target.
type target struct {
	name string
	line int32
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
		c.indirect = id.Obj != nil && id.Obj.Kind == ast.Var
	}
	for ; isView(around); around = around[:len(around)-2] {
		expr = around[len(around)-2].(*ast.CallExpr)
	}
	var targets []ast.Expr
	switch p := around[len(around)-1].(type) {
	case *ast.AssignStmt:
		targets = receivers(p.Lhs, p.Rhs, expr)
	case *ast.ValueSpec:
		for _, id := range receivers(p.Names, p.Values, expr) {
			targets = append(targets, id)
		}
	case *ast.ReturnStmt:
		c.returns, c.operand = len(p.Results), slices.Index(p.Results, ast.Expr(expr))
	}
	c.results = make([]target, len(targets))
	for i, t := range targets {
		if id, _ := lastName(t); id != nil && id.Name != "_" {
			c.results[i] = target{id.Name, int32(fset.Position(declaration(id)).Line)}
		}
	}
	return c
}

// receivers is the part of an assignment's left side that takes the results of a call.
func receivers[T ast.Expr](left []T, right []ast.Expr, call ast.Expr) []T {
	switch i := slices.Index(right, call); {
	case i < 0:
	case len(right) == 1:
		return left
	case len(right) == len(left):
		return left[i : i+1]
	}
	return nil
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
	if !ok || !slices.Contains([]string{"Quad", "Signed", "Unsigned", "Bits", "AsFloat", "Addr", "Aligned", "In"}, method.Sel.Name) {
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
	if slices.ContainsFunc(matches, func(c call) bool { return c.indirect }) {
		matches = slices.DeleteFunc(matches, func(c call) bool { return !c.indirect })
	}
	if len(matches) == 0 || slices.ContainsFunc(matches, func(c call) bool { return c.callee != matches[0].callee }) {
		return call{}
	}
	return matches[nth%len(matches)]
}
