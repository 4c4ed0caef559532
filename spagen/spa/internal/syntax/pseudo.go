package syntax

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/expr"
)

func pseudoMnemonics() []string {
	return []string{"mov", "mve", "mvo", "gpo", "mfpc", "il32", "ilf32", "il128"}
}

func (p *Parser) pseudo(s *Stmt, name string) error {
	s.Op = isa.Invalid
	want := []string{"rt", "value"}
	switch name {
	case "gpo":
		s.Kind, want = ir.PICOffset, want[:1]
	case "mfpc":
		s.Kind, want = ir.PC, want[:1]
	case "il32", "ilf32", "il128":
		s.Kind = ir.Const
	default:
		s.Kind, want[1] = ir.Copy, "ra"
	}
	given := p.countOperands()
	switch {
	case name == "ilf32" && given != 2 && given != 5:
		return p.Line[0].Errorf("ilf32 takes a register and then 1 or 4 floats")
	case name != "ilf32" && given != len(want):
		return p.wrongCount(given, want...)
	}
	dst, err := p.register()
	if s.Dst = dst.Reg; err != nil || given == 1 {
		return err
	}
	if err := p.Expect(","); err != nil {
		return err
	}
	return p.pseudoSource(s, name)
}

func (p *Parser) pseudoSource(s *Stmt, name string) (err error) {
	switch name {
	case "il32":
		return p.il32(s)
	case "ilf32":
		return p.ilf32(s)
	case "il128":
		s.Quad, err = p.quad()
		return err
	case "mve":
		s.Op = isa.ORI
	case "mvo":
		s.Op = isa.ROTQBYI
	}
	src, err := p.register()
	s.Args = []Operand{src}
	return err
}

func (p *Parser) il32(s *Stmt) error {
	start := p.Peek()
	v, err := p.expression()
	if err != nil {
		return err
	}
	if v.Kind == expr.Address {
		s.Kind, s.Op = ir.Inst, isa.ILA
		s.Ref, err = p.reference(start, v, false)
		return err
	}
	n, err := p.inRange(start, v, "the value of il32", minInt32, maxUint32)
	s.Quad = isa.Splat(uint32(n))
	return err
}

func (p *Parser) ilf32(s *Stmt) error {
	var words []uint32
	err := p.List(func() error {
		bits, err := p.float()
		words = append(words, bits)
		return err
	})
	for i := range s.Quad {
		s.Quad[i] = words[i%len(words)]
	}
	return err
}
