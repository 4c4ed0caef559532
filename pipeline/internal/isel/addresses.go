package isel

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// picOffset takes where the code was linked from where it is.
func (s *selector) picOffset(v *ir.Value) {
	here := s.NewInst(isa.BRSL, 4, s.NewVirtual(nil))
	linked := s.NewInst(isa.ILA, 0, s.NewVirtual(nil))
	here.Pos, linked.Pos, linked.After = v.Pos, v.Pos, here
	s.out.Insts = append(s.out.Insts, linked, here)
	s.emit(v, isa.SF, 0).Args = []lir.Reg{linked.Dst, here.Dst}
}

// label makes the address of a block or a table from the program counter, so that it
// needs no relocation and holds wherever the code is loaded. Reading the counter is a
// taken branch, so a block does it once.
func (s *selector) label(v *ir.Value) {
	if s.anchor == nil {
		s.anchor = s.NewInst(isa.BRSL, 4, s.NewVirtual(nil))
		s.anchor.Pos, s.out.Insts = v.Pos, append(s.out.Insts, s.anchor)
	}
	distance := s.NewInst(isa.ILA, 0, s.NewVirtual(nil))
	if distance.Pos, distance.After = v.Pos, s.anchor; v.Kind == ir.Label {
		distance.Label = s.blocks[v.Imm]
	} else {
		distance.Table = v.Imm + 1
	}
	s.out.Insts = append(s.out.Insts, distance)
	s.emit(v, isa.A, 0).Args = []lir.Reg{s.anchor.Dst, distance.Dst}
}

func (s *selector) makeTables() {
	for _, ids := range s.Source.Tables {
		table := make([]*lir.Block, len(ids))
		for i, id := range ids {
			table[i] = s.blocks[id]
		}
		s.Tables = append(s.Tables, table)
	}
}
