// Package vet finds mistakes in a generator without running it.
package vet

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/spagen/spu/isa"
)

// Builder is the import path of the package whose use is checked.
const Builder = "github.com/spagen/spu/spagen"

const vectoriser, maths = Builder + "/vec", Builder + "/vmath"

// NewAnalyzer makes the checker.
func NewAnalyzer() *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: "spagen",
		Doc: "check the use of the spagen builder\n\n" +
			"It reports constant immediates out of range, bad shuffle patterns, discarded results,\n" +
			"and Go variables that are assigned across the body of a loop or branch.",
		Run: func(pass *analysis.Pass) (any, error) {
			c := checker{pass, map[ast.Expr]bool{}}
			for _, file := range pass.Files {
				ast.Inspect(file, c.visit)
			}
			return nil, nil
		},
	}
}

type checker struct {
	*analysis.Pass
	reported map[ast.Expr]bool
}

func (c checker) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.CallExpr:
		if callee := c.callee(n); callee != nil {
			c.checkConstants(n, callee)
			c.checkBodies(n, callee)
		}
	case *ast.ExprStmt:
		if call, ok := ast.Unparen(n.X).(*ast.CallExpr); ok {
			c.checkDiscarded(call)
		}
	}
	return true
}

// callee is the function that is called, if it is the builder's or that of vec or vmath.
func (c checker) callee(call *ast.CallExpr) *types.Func {
	callee, _ := typeutil.Callee(c.TypesInfo, call).(*types.Func)
	if callee == nil || callee.Pkg() == nil || !slices.Contains([]string{Builder, vectoriser, maths}, callee.Pkg().Path()) {
		return nil
	}
	return callee
}

func (c checker) checkDiscarded(call *ast.CallExpr) {
	callee := c.callee(call)
	if callee == nil || !holdsValue(c.TypesInfo.TypeOf(call)) {
		return
	}
	op, isInst := isa.Lookup(callee.Name())
	hasEffect := isInst && !op.Pure() && !op.IsLoad()
	if !hasEffect && !slices.Contains([]string{"Param", "PtrParam", "RestrictParam", "Advance", "ParamOfType", "Inst"}, callee.Name()) {
		c.ReportRangef(call, "the result of %s is discarded: it gives a new value, and changes none", callee.Name())
	}
}

// holdsValue reports whether t is a Value, a Cond or a vec.Expr, or is made of one.
// Outer holds the types around t, since a slice can be of its own type.
func holdsValue(t types.Type, outer ...types.Type) bool {
	if t == nil || slices.Contains(outer, t) {
		return false
	}
	outer = append(outer, t)
	for method := range types.NewMethodSet(t).Methods() {
		if m := method.Obj(); m.Name() == "register" && m.Pkg().Path() == Builder || m.Name() == "node" && m.Pkg().Path() == vectoriser {
			return true
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		return holdsValue(t.Elem(), outer...)
	case *types.Slice:
		return holdsValue(t.Elem(), outer...)
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return holdsValue(f.Type(), outer...) })
	}
	return false
}
