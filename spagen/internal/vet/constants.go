package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// checkConstants checks those immediates, lanes and patterns that are Go constants.
func (c checker) checkConstants(call *ast.CallExpr, callee *types.Func) {
	signature := callee.Signature()
	if signature.Recv() == nil || len(call.Args) == 0 {
		return
	}
	bits := laneBits(signature.Recv().Type())
	switch name := callee.Name(); {
	case name == "Shuffle", name == "Swizzle":
		c.checkPattern(c.argument(call, 0))
	case name == "ShuffleOf":
		c.checkIndices(call)
	case bits > 0 && (name == "Lane" || name == "WithLane" || name == "SplatLane"):
		c.within(c.argument(call, 0), "lane", 0, 128/bits-1)
	case bits > 0 && (name == "ShiftLeft" || name == "ShiftRight" || name == "RotateLeft"):
		c.within(c.argument(call, 0), "shift", 0, bits-1)
	default:
		op, isInst := isa.Lookup(name)
		isInt := func(p *types.Var) bool { return types.Identical(p.Type(), types.Typ[types.Int]) }
		if i := slices.IndexFunc(slices.Collect(signature.Params().Variables()), isInt); isInst && i >= 0 {
			c.checkImmediate(op, c.argument(call, i))
		}
	}
}

// argument is the expression for parameter i, or nil. In T.M(x, y), x is the receiver.
func (c checker) argument(call *ast.CallExpr, i int) ast.Expr {
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && c.TypesInfo.Types[selector.X].IsType() {
		i++
	}
	if i >= len(call.Args) {
		return nil
	}
	return call.Args[i]
}

// laneBits reads 32 from a name such as F32x4 or Mask32x4, or gives 0.
func laneBits(t types.Type) int64 {
	named, ok := t.(*types.Named)
	if !ok {
		return 0
	}
	digits, _, _ := strings.Cut(strings.TrimLeftFunc(named.Obj().Name(), unicode.IsLetter), "x")
	bits, _ := strconv.ParseInt(digits, 10, 64)
	return bits
}

func (c checker) checkImmediate(op isa.Op, arg ast.Expr) {
	kind := op.ImmKind()
	allowed := kind.WarnRange()
	if n, fits := c.within(arg, op.String()+": immediate", int64(allowed.Min), int64(allowed.Max)); fits && n%int64(kind.Align()) != 0 {
		c.ReportRangef(arg, "%v: offset %d is no multiple of %d", op, n, kind.Align())
	}
}

// within reports a constant that is out of range, and gives one that is not.
func (c checker) within(arg ast.Expr, what string, least, most int64) (n int64, fits bool) {
	value := c.TypesInfo.Types[arg].Value
	if value == nil {
		return 0, false
	}
	if n, _ = constant.Int64Val(constant.ToInt(value)); n < least || n > most {
		c.ReportRangef(arg, "%s %d is out of range: use %d to %d", what, n, least, most)
		return n, false
	}
	return n, true
}

func (c checker) checkPattern(arg ast.Expr) {
	if value := c.TypesInfo.Types[arg].Value; value != nil {
		if _, err := lanes.ParsePattern(constant.StringVal(value)); err != nil {
			c.ReportRangef(arg, "%v", err)
		}
	}
}

func (c checker) checkIndices(call *ast.CallExpr) {
	switch n := int64(len(call.Args)); {
	case call.Ellipsis.IsValid(), c.argument(call, 0) != call.Args[0]:
	case n < 2 || 16%n != 0:
		c.ReportRangef(call, "a shuffle takes 2, 4, 8 or 16 indices, not %d", n)
	default:
		for _, arg := range call.Args {
			c.within(arg, "shuffle index", -1, 2*n-1)
		}
	}
}
