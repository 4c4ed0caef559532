package describe

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A graph is the flow of final code. Its blocks are the IR's, with no values, so that
// package ir can find its loops.
type graph struct {
	code  *mach.Func
	f     *ir.Func
	spans []mach.Span // by block ID; empty for an entrance, a hub or the end
	end   *ir.Block   // where every return and tail call leads
	loops *ir.Loops
}

// targets lists where in the function the instruction at index may branch to, and
// says whether it may leave the function or go on to the next.
func targets(code *mach.Func, index int) (to []int, leaves, falls bool) {
	in := &code.Insts[index]
	switch op := in.Op; {
	case !op.IsBranch() || op.Writes():
		return nil, false, true
	case code.Targets[index] != nil:
		return code.Targets[index], false, op.IsConditional()
	case in.Ref.Symbol != "" || op.ImmKind() != isa.ImmRel:
		return nil, true, op.IsConditional()
	}
	return []int{index + int(in.Imm)/4}, false, in.Op.IsConditional()
}

func newGraph(code *mach.Func) *graph {
	g := &graph{code: code, f: &ir.Func{}, spans: make([]mach.Span, 1)}
	entry, starts := g.add(mach.Span{}), g.cut()
	g.end = g.add(mach.Span{})
	g.link(g.end)
	// An outer loop may go straight back to the top of an inner one. An entrance for all
	// edges from outside a kernel keeps the two apart.
	entrances := map[*ir.Block]*ir.Block{}
	from := func(kernel *mach.Loop, index int) *ir.Block {
		if index < 0 || index >= len(starts) {
			return g.end
		}
		b := starts[index]
		if into := g.kernelOf(b); into == nil || into == kernel {
			return b
		}
		if entrances[b] == nil {
			entrances[b] = g.add(mach.Span{})
			g.link(entrances[b], b)
		}
		return entrances[b]
	}
	g.link(entry, from(nil, 0))
	hubs := map[string]*ir.Block{} // by their targets
	for _, b := range starts {
		if b == nil {
			continue
		}
		var succs []*ir.Block
		span, kernel := g.spans[b.ID], g.kernelOf(b)
		to, leaves, falls := targets(code, span.To-1)
		if falls {
			succs = append(succs, from(kernel, span.To))
		}
		// The copies of a computed jump meet in a hub, or each arm of a threaded loop would
		// be a loop of its own.
		var key string
		if code.Targets[span.To-1] != nil && (kernel == nil || !kernel.Pipelined) {
			key = fmt.Sprint(to)
		}
		if hubs[key] != nil {
			g.link(b, hubs[key])
			continue
		}
		for _, index := range to {
			succs = appendNew(succs, from(kernel, index))
		}
		if key != "" {
			hubs[key] = g.add(mach.Span{From: span.To, To: span.To}) // so that its last is the jump
			g.link(hubs[key], succs...)
			succs = []*ir.Block{hubs[key]}
		}
		if leaves {
			succs = appendNew(succs, g.end)
		}
		g.link(b, succs...)
	}
	g.f.RemoveUnreachable()
	g.loops = g.f.Loops()
	return g
}

// cut makes the blocks, and returns them by the index of their first instruction.
func (g *graph) cut() []*ir.Block {
	n := len(g.code.Insts)
	leads := make([]bool, n+1)
	for i := range n {
		to, leaves, _ := targets(g.code, i)
		for _, target := range to {
			leads[min(max(target, 0), n)] = true
		}
		leads[i+1] = leads[i+1] || leaves || to != nil
	}
	starts, from := make([]*ir.Block, n), 0
	for i := 1; i <= n; i++ {
		if leads[i] || i == n {
			starts[from], from = g.add(mach.Span{From: from, To: i}), i
		}
	}
	return starts
}

func (g *graph) add(s mach.Span) *ir.Block {
	g.spans = append(g.spans, s)
	return g.f.NewBlock()
}

func (g *graph) link(b *ir.Block, succs ...*ir.Block) { b.Close(g.f.NewValue(ir.Jump, nil), succs...) }

func (g *graph) insts(b *ir.Block) []mach.Inst {
	return g.code.Insts[g.spans[b.ID].From:g.spans[b.ID].To]
}

// kernelOf is the innermost loop of the source whose kernel a block is part of, or nil.
func (g *graph) kernelOf(b *ir.Block) *mach.Loop {
	if g.spans[b.ID].To > 0 && g.last(b).Part == mach.Kernel {
		return g.last(b).Loop
	}
	return nil
}
