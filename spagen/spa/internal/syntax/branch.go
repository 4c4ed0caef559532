package syntax

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// returnLabel stands before the .endfunc of a function that returns in other places too.
const returnLabel = "@return"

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
	p.fn.branches = append(p.fn.branches, target)
	if !p.Accept(":") || p.Done() {
		return nil
	}
	return p.annotations(s)
}

// indirect parses where a branch through a register goes.
func (p *Parser) indirect(s *Stmt) error {
	at := p.Peek()
	if r, err := p.physical(); err != nil || r != ir.LinkReg {
		return at.Errorf("only a return, through $0, can be indirect")
	}
	s.Target, at.Text = p.fn.label(returnLabel), returnLabel
	p.fn.branches = append(p.fn.branches, at)
	return nil
}

// placeReturn gives the returns their label. They go where $0 pointed at entry, so
// one that the source meant to go elsewhere is an error.
func (p *Parser) placeReturn(f *function) {
	l := f.labels[returnLabel]
	if l == nil || l.Pos != nil {
		return
	}
	l.Pos, l.Index = f.End, len(f.Body)
	f.Labels = append(f.Labels, l)
	for _, s := range f.Body {
		if s.Dst != nil && s.Dst.Var == f.Physical[ir.LinkReg] && !s.MayRestore() {
			p.Log.Error(ir.Errorf(s.Pos, "%s returns through $0, and so must not put another address there", f.Name))
		}
	}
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
