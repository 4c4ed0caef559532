package vet

import (
	"go/ast"
	"go/types"
)

// checkBodies looks in the body of a loop or branch for assignments to Go variables
// from outside it. The body runs once, while generating, so they carry nothing.
func (c checker) checkBodies(call *ast.CallExpr, callee *types.Func) {
	var advice string
	remedy := "a spagen.Var"
	switch callee.Name() {
	case "For":
		remedy = "vec.Reduce, or a vec.Var in an inner loop"
		fallthrough
	case "Loop", "DoWhile", "While", "Forever":
		advice = "a loop's body, which runs once while generating, so it carries nothing to the next trip"
	case "If", "Else", "Case", "Cases", "Default":
		if callee.Pkg().Path() == vectoriser {
			remedy = "a vec.Var, or vec.Select"
		}
		advice = "a branch, which always runs while generating, so it does not depend on the condition"
	default:
		return
	}
	body, ok := ast.Unparen(call.Args[len(call.Args)-1]).(*ast.FuncLit)
	if !ok {
		return
	}
	ast.Inspect(body, func(n ast.Node) bool {
		if assign, ok := n.(*ast.AssignStmt); ok {
			for _, target := range assign.Lhs {
				if c.crosses(target, body) && !c.reported[target] {
					c.reported[target] = true
					c.ReportRangef(target, "%s is assigned in %s: use %s", types.ExprString(target), advice, remedy)
				}
			}
		}
		return true
	})
}

func (c checker) crosses(target ast.Expr, body *ast.FuncLit) bool {
	variable, ok := c.TypesInfo.Uses[root(target)].(*types.Var)
	return ok && (variable.Pos() < body.Pos() || variable.Pos() >= body.End()) && holdsValue(c.TypesInfo.TypeOf(target))
}

// root is x in x.a[i] and *x.
func root(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return root(e.X)
	case *ast.IndexExpr:
		return root(e.X)
	case *ast.StarExpr:
		return root(e.X)
	}
	return nil
}
