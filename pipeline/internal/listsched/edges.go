package listsched

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// enter holds back the readers of what is in flight on the likeliest edge into b.
func (g *graph) enter(b *lir.Block) {
	var from *lir.Block
	for _, p := range b.Preds {
		if p.Index < b.Index && p.FlowsInto(b) && (from == nil || p.EdgeWeight(b) > from.EdgeWeight(b)) {
			from = p
		}
	}
	if from == nil || len(from.InFlight) == 0 {
		return
	}
	edge := slices.Index(b.Preds, from)
	// Whatever reads such a value later than this has waited long enough.
	for n := 1; n < min(len(g.nodes), window); n++ {
		at := &g.nodes[n]
		for _, a := range at.Args {
			a = onEdge(b, edge, a)
			for _, late := range from.InFlight {
				if late.Reg == a {
					at.earliest = max(at.earliest, late.Cycles)
				}
			}
		}
	}
}

// inFlight appends the results that are not ready at the end of the run just scheduled.
func (s *scheduler) inFlight(list []lir.InFlight) []lir.InFlight {
	for n := int32(1); int(n) < len(s.nodes); n++ {
		at := &s.nodes[n]
		if left := at.issued + s.latency(n) - s.cycle; left > 0 && at.Dst != lir.None {
			list = append(list, lir.InFlight{Reg: at.Dst, Cycles: left})
		}
	}
	return list
}

// leaveKernel notes what a kernel leaves in flight, since its order is not this package's to choose.
func (s *scheduler) leaveKernel(b *lir.Block) {
	end := b.End.Place().Cycle + 1
	for _, in := range b.Insts {
		if left := in.Place().Cycle + int32(s.cpu.Latency(in.Op)) - end; left > 0 && in.Dst != lir.None {
			b.InFlight = append(b.InFlight, lir.InFlight{Reg: in.Dst, Cycles: left})
		}
	}
}

// onEdge is what r stands for on one edge into b: a phi's argument, or else r itself.
func onEdge(b *lir.Block, edge int, r lir.Reg) lir.Reg {
	if k := slices.IndexFunc(b.Phis, func(phi lir.Phi) bool { return phi.Dst == r }); k >= 0 {
		return b.Phis[k].Args[edge]
	}
	return r
}

// lookahead is how many instructions of a successor can still wait for a result: a pair
// for each cycle of the longest usual latency.
const lookahead = 14

// blockEnd accounts for what reads the block's results.
func (g *graph) blockEnd(b *lir.Block) {
	for _, a := range b.End.Args {
		if b.End.Kind == lir.Branch || b.End.Kind == lir.Goto || !a.IsVirtual() {
			g.neededAt(a, -leadOf(b.End))
		}
	}
	for _, s := range b.Succs {
		if b.FlowsInto(s) {
			g.successor(s, slices.Index(s.Preds, b))
		}
	}
}

// leadOf is how long before the end of its block a terminator wants its operand. An
// address is wanted in time for a hint.
func leadOf(end *lir.Inst) int32 {
	if end.Kind == lir.Branch {
		return 1
	}
	return isa.HintCycles
}

func (g *graph) successor(s *lir.Block, edge int) {
	for _, phi := range s.Phis {
		if a := phi.Args[edge]; a != lir.None {
			g.afterReaders(phi.Dst, g.reg(a).writer) // so that the two can share a register
		}
	}
	for i, in := range s.Insts[:min(lookahead, len(s.Insts))] {
		cycle := int32(i / 2)
		if s.Fixed() {
			cycle = in.Place().Cycle
		}
		for _, a := range in.Args {
			g.neededAt(onEdge(s, edge, a), cycle)
		}
	}
	g.operandOfEnd(s, func(r lir.Reg) lir.Reg { return onEdge(s, edge, r) })
}

// operandOfEnd asks for what the first terminator from s on reads, if that is not a jump.
// Outer gives what a register of s stands for at the end of the block being scheduled.
func (g *graph) operandOfEnd(s *lir.Block, outer func(lir.Reg) lir.Reg) {
	switch {
	case s.End.Kind == lir.Goto, s.End.Kind == lir.Branch && !s.Fixed():
		g.neededAt(outer(s.End.Args[0]), int32(len(s.Insts))+1-leadOf(s.End))
	case s.End.Kind == lir.Jump && s.Succs[0].End.Kind == lir.Goto:
		next := s.Succs[0] // a latch, on the way to a threaded loop's jump
		g.operandOfEnd(next, func(r lir.Reg) lir.Reg { return outer(onEdge(next, slices.Index(next.Preds, s), r)) })
	}
}

// neededAt notes that r is read so many cycles after the end of the block.
func (g *graph) neededAt(r lir.Reg, cycle int32) {
	if r != lir.None {
		n := g.reg(r).writer
		g.nodes[n].height = max(g.nodes[n].height, g.latency(n)-cycle)
	}
}
