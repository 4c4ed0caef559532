package layout

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/codemap"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

type assembler struct {
	*layout
	out  *mach.Func
	used abi.Set
	here map[*lir.Inst]int // the index of each brsl that only reads the program counter
}

// assemble makes the padding real, and then the instructions.
func (l *layout) assemble() *mach.Func {
	f := l.Source
	a := assembler{layout: l, here: map[*lir.Inst]int{}}
	size := a.fixAddresses()
	a.out = &mach.Func{
		Name: f.Name, Pos: f.Pos.Plain(), Local: f.Local, Section: f.Section, Signature: f.Signature,
		Insts: make([]mach.Inst, size), Stack: int(l.Frame.Bytes),
	}
	a.out.Map = codemap.Map{Blocks: l.blockStarts(), Arrays: l.Frame.Arrays, Scratch: l.Frame.Scratch}
	a.addTables()
	a.addSymbols()
	debug := newDebugInfo(l.Func, a.out)
	for _, c := range l.chunks {
		for i, it := range c.items {
			a.inst(c, i)
			debug.note(it, c.address+i, i == len(c.items)-1 && !c.falls)
		}
	}
	debug.finish()
	a.out.Registers = a.used.Len()
	return a.out
}

func (a *assembler) fixAddresses() (size int) {
	for _, c := range a.chunks {
		c.address = size
		if words := c.words(); words > len(c.items) {
			c.items, c.pads = a.padded(c, words), nil
		}
		for i, it := range c.items {
			if it.Kind == lir.Plain && it.Op == isa.BRSL {
				a.here[it.Inst] = size + i
			}
		}
		size += len(c.items)
	}
	return size
}

func (l *layout) blockStarts() []int32 {
	starts := slices.Repeat([]int32{-1}, l.Source.NumBlocks())
	for _, b := range l.Blocks {
		if c := l.chunkOf(b); c.entered && b.Source != 0 {
			starts[b.Source] = int32(c.address)
		}
	}
	return starts
}

func (a *assembler) padded(c *chunk, words int) []item {
	items := make([]item, 0, words)
	for i, pad := range c.pads {
		if pad {
			pos := a.Source.Pos
			if len(c.items) > 0 {
				pos = c.items[max(i-1, 0)].Pos
			}
			items = append(items, item{Inst: a.filler(padOp((c.address+len(items))%2), pos)})
		}
		if i < len(c.items) {
			items = append(items, c.items[i])
		}
	}
	if c.pads[0] && len(c.items) > 0 {
		items[0].opens, items[1].opens = items[1].opens, nil
	}
	return items
}

// branchAt is the index in the chunk of its branch, which only padding can follow.
func (c *chunk) branchAt() int {
	return slices.IndexFunc(c.items, func(it item) bool { return it.Kind >= lir.Call })
}

func (a *assembler) inst(c *chunk, i int) {
	it, index := c.items[i], c.address+i
	out := &a.out.Insts[index]
	out.Op, out.Imm, out.Const, out.Pos = it.Op, it.Imm, it.Pooled, it.Pos.Plain()
	for k, field := range it.Op.Reads() {
		out.SetReg(field, isa.Reg(it.Args[k]))
		a.used = a.used.With(isa.Reg(it.Args[k]))
	}
	if it.Dst != lir.None {
		out.RT, a.used = isa.Reg(it.Dst), a.used.With(isa.Reg(it.Dst))
	}
	if it.Holds != nil {
		out.Name = it.Holds.Name
	}
	if v := it.Value; v != nil {
		a.describe(out, v)
	}
	switch {
	case it.After != nil:
		a.address(out, it.Inst)
	case c.targets != nil && it.Kind.Ends():
		a.noteTargets(index, c)
	case it.Op.IsHint():
		a.hint(out, index, c.hintFor)
	case it.Kind > lir.Call && c.target != nil:
		out.Imm = int32(4 * (c.target.address - index))
	}
	a.locate(out, c, i)
}

func (a *assembler) describe(out *mach.Inst, v *ir.Value) {
	out.Origin, out.Trip = v.Origin, v.Place.Trip
	out.Loop, out.Part, out.Stage = v.Place.Loop, v.Place.Part, int(v.Place.Stage)
	if v.Ref != nil {
		out.Ref = *v.Ref
	}
}

func (a *assembler) hint(out *mach.Inst, index int, branch *chunk) {
	at := branch.branchAt()
	switch in := branch.items[at]; {
	case out.Op == isa.HBR:
	case branch.target != nil:
		out.Imm = int32(4 * (branch.target.address - index))
	case in.Value != nil && in.Value.Ref != nil:
		out.Ref = *in.Value.Ref
	}
	out.Hint = int32(4 * (branch.address + at - index))
	if !isa.ImmHint.Range().Contains(int64(out.Hint)) {
		out.Inst, out.Ref, branch.hinted = isa.Inst{Op: isa.LNOP}, mach.Ref{}, false
	}
}

// locate says which loop an instruction belongs to, where the pipeliner did not.
func (a *assembler) locate(out *mach.Inst, c *chunk, i int) {
	loop, op := c.block.Loop, c.items[i].Op
	afterLoop := c.advantage() > 0 && i > 0 && c.items[i-1].Kind >= lir.Branch
	switch {
	case loop != nil && loop.Report != nil && !afterLoop && (i == 0 || c.items[i-1].Kind != lir.Jump):
		out.Loop, out.Part = loop.Report, mach.Kernel
	case (op == isa.NOP || op == isa.LNOP) && i > 0 && !afterLoop:
		before := &a.out.Insts[c.address+i-1]
		if before.Part != mach.Kernel {
			out.Loop, out.Part, out.Stage = before.Loop, before.Part, before.Stage
		}
	case out.Part == mach.Kernel:
		out.Loop, out.Part = nil, mach.Outside // it was made again outside
	}
}
