// Package probe turns prints and assertions into instructions, or drops them, before
// any pass sees them. The front ends leave that to it, so that togo can translate
// them and a flag can still remove them once the module is built.
package probe

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Expand returns m without probes. It leaves m unchanged.
func Expand(m *ir.Module) *ir.Module {
	out, text := *m, &texts{}
	out.Funcs = slices.Clone(m.Funcs)
	for i, f := range m.Funcs {
		if !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Values, isProbe) }) {
			continue
		}
		f = f.Clone()
		if out.Funcs[i] = f; f.Settings.Release {
			f.RemoveValues(isProbe)
			f.RemoveDead()
			continue
		}
		e := expander{f: f, texts: text}
		for _, b := range f.Blocks {
			e.expand(b)
		}
		f.Blocks = e.blocks
	}
	out.Data = slices.Concat(m.Data, text.data())
	return &out
}

func isProbe(v *ir.Value) bool { return v.Kind == ir.Probe }

// An expander rewrites a function block by block.
type expander struct {
	*texts
	f      *ir.Func
	blocks []*ir.Block // those done, in order; code goes at the end of the last
	pos    *ir.Pos
}

func (e *expander) block() *ir.Block { return e.blocks[len(e.blocks)-1] }

func (e *expander) expand(b *ir.Block) {
	whole := *b
	b.Values, b.Likely, b.Chance, e.blocks = nil, nil, 0, append(e.blocks, b)
	for _, v := range whole.Values {
		switch {
		case !isProbe(v):
			e.block().Add(v)
		case v.Inspection.Assert:
			e.enter(v, mach.AssertionPrefix+v.Inspection.Text)
			e.inst(isa.HEQI, 0, v.Args[0])
		default:
			e.enter(v, "Printf")
			e.print(v.Inspection, v.Args)
		}
	}
	last := e.block()
	last.End, last.Succs, last.Likely, last.Chance = whole.End, whole.Succs, whole.Likely, whole.Chance
	last.End.Block = last
	for _, s := range last.Succs {
		s.Preds[s.PredIndex(b)] = last
	}
}

// enter makes what follows look like an inlined call. That is how a profile tells it
// from the user's code, and how an assertion's message reaches a debugger.
func (e *expander) enter(v *ir.Value, name string) {
	at := v.Pos.Plain()
	at.In = &mach.Call{Kind: mach.LibraryCall, Name: name, At: at}
	e.pos = &ir.Pos{Pos: at}
}

func (e *expander) inst(op isa.Op, imm int32, args ...*ir.Value) *ir.Value {
	return e.block().Add(e.f.NewInst(op, imm, e.pos, args...))
}

func (e *expander) constant(q isa.Quad) *ir.Value { return e.block().Add(e.f.NewConst(q, e.pos)) }

// ifZero runs body if word 0 of x is zero.
func (e *expander) ifZero(x *ir.Value, body func()) {
	from, arm, join := e.block(), e.f.NewBlock(), e.f.NewBlock()
	cfg.NewWriter(e.f, from, e.pos).Branch(x, join, arm)
	from.Likely = arm
	e.blocks = append(e.blocks, arm)
	body()
	e.block().Close(e.f.NewValue(ir.Jump, e.pos), join)
	e.blocks = append(e.blocks, join)
}
