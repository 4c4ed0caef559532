package syntax

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// direct has the branch to a label that tests what each indirect one tests.
func direct(op isa.Op) (isa.Op, bool) {
	switch op {
	case isa.BI:
		return isa.BR, true
	case isa.BIZ:
		return isa.BRZ, true
	case isa.BINZ:
		return isa.BRNZ, true
	case isa.BIHZ:
		return isa.BRHZ, true
	case isa.BIHNZ:
		return isa.BRHNZ, true
	}
	return op, false
}

func (p *Parser) branch(s *Stmt) error {
	var indirect bool
	switch s.Op, indirect = direct(s.Op); s.Op {
	case isa.BRSL, isa.BRASL, isa.BISL:
		return p.call(s)
	case isa.BR, isa.BRA:
		s.Kind = ir.Jump
	case isa.BRZ, isa.BRNZ, isa.BRHZ, isa.BRHNZ:
		cond, err := p.register()
		if err == nil {
			err = p.Expect(",")
		}
		if err != nil {
			return err
		}
		s.Kind, s.Args = ir.Branch, []Operand{cond}
	default:
		return p.Line[0].Errorf("%v is not supported in a function, whose instructions move: put such code in a .verbatim block", s.Op)
	}
	if indirect {
		return p.indirect(s)
	}
	target := p.Peek()
	if !isLabelName(target) {
		return p.Expected("a label to branch to")
	}
	s.Target = p.fn.label(p.Take().Text)
	p.fn.branches = append(p.fn.branches, branch{s, target})
	if !p.Accept(":") || p.Done() {
		return nil
	}
	return p.annotations(s)
}

// MayRestore reports whether the statement may give a register back a value that it had.
func (s *Stmt) MayRestore() bool { return s.Kind == ir.Copy || s.Op.IsLoad() }

func (p *Parser) call(s *Stmt) error {
	s.Kind = ir.Call
	link := p.Peek()
	if err := p.operands(s); err != nil {
		return err
	}
	if v := s.Dst.Var; !v.Physical || v.Reg != ir.LinkReg {
		return link.Errorf("a call must put its return address in $0, where the callee looks for it")
	}
	s.Dst = nil
	return nil
}
