package lower

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

func (l *lowerer) warn(usage ir.Usage) {
	warned := map[*ir.Var]bool{}
	for i, use := range slices.Concat(usage.Uninitialised, usage.Partial) {
		if !warned[use.Var] {
			warned[use.Var] = l.warnOfRead(use, i >= len(usage.Uninitialised))
		}
	}
	for _, use := range usage.Unread {
		if s := l.stmts[use.Pos]; s != nil {
			l.warnOfWrite(s)
		}
	}
}

func (l *lowerer) warnOfRead(use ir.Use, onSomePath bool) (warned bool) {
	name, pos, verb := use.Var.Name, use.Pos, "returned"
	if s := l.stmts[pos]; s != nil {
		o := s.Args[slices.IndexFunc(s.Args, func(o syntax.Operand) bool { return o.Var == use.Var })]
		if name, verb = token.Written(o.Name), "read"; o.Line != 0 {
			pos = new(*pos)
			pos.Line, pos.Col = o.Line, o.Col
		}
	} else if pos != l.src.End {
		return false
	}
	how, hint := "is", ""
	if onSomePath {
		how = "may be"
	}
	if use.Var.Physical && verb == "read" && l.calls == nil {
		hint = "; if the caller sets it, declare it with .input"
	}
	l.log.Warnf(pos, "'%s' %s uninitialised when it is %s%s", name, how, verb, hint)
	return true
}

func (l *lowerer) warnOfWrite(s *syntax.Stmt) {
	switch x := s.Dst.Var; {
	case s.Dst.ReadOptional, s.Op == isa.RDCH: // a channel is often read only to wait
	case x.Physical && x.Reg == ir.LinkReg:
		if !s.MayRestore() {
			l.log.Notef(s.Pos, "this write to $0 has no effect: a function returns to the address that $0 held at entry")
		}
	default:
		l.log.Warnf(s.Pos, "the value written to '%s' is never read", token.Written(s.Dst.Name))
	}
}

// WarnOfAddresses reports the absolute addresses in a function that does not correct them with gpo.
func WarnOfAddresses(f *syntax.Func, log *token.Log) {
	if slices.ContainsFunc(f.Body, func(s *syntax.Stmt) bool { return s.Kind == ir.PICOffset }) {
		return
	}
	for _, s := range f.Body {
		if s.Ref != nil && s.Op.ImmKind() != isa.ImmRel {
			log.Warnf(s.Pos, "%v of '%s' is not position-independent; add the offset from gpo, or pass --nopicwarn", s.Op, s.Ref.Symbol)
		}
	}
}
