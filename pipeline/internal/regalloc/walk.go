package regalloc

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// walker is the state of the registers at one point of the walk.
type walker struct {
	block   *lir.Block
	now     point
	holds   [isa.NumRegs]lir.Reg // for those in full
	touched [isa.NumRegs]point   // when each was last read or written
	full    abi.Set
	locked  abi.Set // by the current instruction
	out     []*lir.Inst
	pos     *ir.Pos
	added   bool // out has an instruction that the block had not
}

// location is where a value is at one end of a block. One that is neither in a
// register nor stored has a recipe.
type location struct {
	value  lir.Reg
	at     isa.Reg
	stored bool
}

func (a *allocator) walk(b *lir.Block) {
	info := &a.blocks[b.Index]
	a.block, a.now, a.out, a.added = b, info.from, make([]*lir.Inst, 0, len(b.Insts)), false
	info.entry = a.enter(b)
	for _, l := range info.entry {
		a.values[l.value].stored = l.stored
		if l.at != nowhere {
			a.put(l.value, l.at)
			a.noteHeld(l.value)
		}
	}
	for rest := b.Insts; len(rest) > 0; {
		rest = rest[a.step(rest):]
	}
	a.advance(b.End)
	if b.End.Kind.Leaves() {
		a.passArguments(b.End, abi.Set{})
	} else {
		a.rename(b.End, a.fetch(b.End))
	}
	info.exit = make([]location, len(a.live.Out[b.Index]))
	for i, r := range a.live.Out[b.Index] {
		info.exit[i] = location{r, a.values[r].at, a.values[r].stored}
	}
	for r := range a.full.All() {
		a.release(a.holds[r])
	}
	a.broken = a.broken || b.Fixed() && a.added
	if b.Insts = a.out; a.added {
		b.Disturb()
	}
	if b.Loop != nil && b.Loop.Report != nil {
		b.Loop.Peak = max(b.Loop.Peak, info.peak)
	}
}

func (a *allocator) advance(in *lir.Inst) {
	a.now, a.pos, a.locked = a.now+stride, in.Pos, abi.Set{}
}

// step rewrites the first of insts, or the first few, and says how many.
func (a *allocator) step(insts []*lir.Inst) int {
	in := insts[0]
	if in.Kind == lir.Arrive {
		return a.arrive(insts)
	}
	if a.advance(in); in.Kind == lir.Call {
		a.call(in)
		return 1
	}
	dst, args := in.Dst, a.fetch(in)
	a.rename(in, args)
	switch {
	case in.Tied():
		in.Dst = a.tie(dst, args)
		in.Args[0] = in.Dst
	case dst != lir.None:
		a.releaseDying(args)
		a.locked = abi.Set{}
		in.Dst = lir.Reg(a.pick(dst))
	default:
		a.releaseDying(args)
	}
	if dst != lir.None && a.survives(dst) {
		a.put(dst, isa.Reg(in.Dst))
		a.touched[in.Dst] = a.now
	}
	if in.Kind != lir.Undef && (in.Kind != lir.Move || in.Dst != in.Args[0]) {
		a.out = append(a.out, in)
	}
	return 1
}

// operands are the registers that an instruction read before it was renamed. The
// rest of the array is 0, which is no virtual register.
type operands [3]lir.Reg

// fetch brings an instruction's arguments into registers, and locks them there.
func (a *allocator) fetch(in *lir.Inst) (args operands) {
	copy(args[:], in.Args)
	for _, r := range in.Args {
		if at := a.values[r].at; at != nowhere {
			a.locked = a.locked.With(at)
		}
	}
	for _, r := range in.Args {
		if r.IsVirtual() && a.values[r].at == nowhere {
			to := a.pickForReload(r)
			a.transfer(move{to: place(to), from: a.source(a.locate(r)), value: r, source: r}, abi.Set{})
			a.put(r, to)
			a.locked = a.locked.With(to)
		}
	}
	return args
}

func (a *allocator) rename(in *lir.Inst, args operands) {
	for i, r := range args {
		if r.IsVirtual() {
			in.Args[i] = lir.Reg(a.values[r].at)
			a.touched[in.Args[i]] = a.now
		}
	}
}

// tie finds the register for a result that overwrites its first operand, and
// copies the operand there if it is not there already.
func (a *allocator) tie(dst lir.Reg, args operands) lir.Reg {
	old := a.locate(args[0])
	plan, to := a.web(dst).plan, old.at
	mayOverwrite := old.at == plan || a.file.All().Has(old.at) && (plan == nowhere || a.full.Has(plan))
	if a.survives(old.value) || !mayOverwrite {
		to = a.pick(dst)
		a.transfer(move{to: place(to), from: a.source(old), value: old.value, source: old.value}, abi.Set{})
	}
	a.releaseDying(args)
	return lir.Reg(to)
}

// survives reports whether r is live after the current instruction.
func (a *allocator) survives(r lir.Reg) bool { return a.values[r].spans.covers(a.now + stride) }

func (a *allocator) releaseDying(args operands) {
	for _, r := range args {
		if r.IsVirtual() && !a.survives(r) {
			a.release(r)
		}
	}
}

func (a *allocator) locate(r lir.Reg) location {
	return location{r, a.values[r].at, a.values[r].stored}
}

func (a *allocator) put(r lir.Reg, at isa.Reg) {
	a.values[r].at, a.holds[at], a.full = at, r, a.full.With(at)
}

func (a *allocator) release(r lir.Reg) {
	if v := &a.values[r]; v.at != nowhere {
		a.full, v.at = a.full.Without(v.at), nowhere
	}
}

func (a *allocator) noteHeld(r lir.Reg) {
	if v := a.Virtuals[r].Value; v != nil && v.Name != "" {
		a.block.Held = append(a.block.Held, lir.Held{Reg: a.values[r].at, Value: v})
	}
}
